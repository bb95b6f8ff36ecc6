//! A board on another page.

use crate::text::framed::Framed;

pub fn framed(phrase: Framed) -> String {
    match phrase {
        Framed::StartAgain => "最初から".into(),
        Framed::PuzzleIsOver => "問題を出せません：この対局はすでに終わっています。".into(),
        Framed::NotOneOf(name, value, values) => format!(
            "盤を表示できません：{name} が「{value}」になっています。{} のいずれかを指定してください。",
            values.join("、")
        ),
        Framed::NotACount(name, value, least, most) => format!(
            "盤を表示できません：{name} が「{value}」になっています。{least} から {most} までの手数を指定してください。"
        ),
    }
}
