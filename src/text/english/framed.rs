//! A board on another page.

use crate::text::framed::Framed;

pub fn framed(phrase: Framed) -> String {
    match phrase {
        Framed::StartAgain => "Start again".into(),
        Framed::PuzzleIsOver => "Can’t set this puzzle: its game is already over.".into(),
        Framed::NotOneOf(name, value, values) => {
            format!("Can’t show this board: {name} is “{value}”. Use {}.", values.join(" or "))
        }
        Framed::NotACount(name, value, least, most) => format!(
            "Can’t show this board: {name} is “{value}”. Use a count of moves from {least} to {most}."
        ),
    }
}
