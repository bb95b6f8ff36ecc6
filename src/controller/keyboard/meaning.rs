//! What keys mean.

use crate::{
    controller::{Context, Key, KeyPlace},
    library::Setting,
    record::typed::normalize,
    rules::Cell,
};

pub enum Meaning {
    Click(&'static str),
    /// One move back on the analysis board.
    Back,
    GoTo(Cell),
    Play(Cell),
}

/// `None` leaves the key to the browser.
pub fn meaning(key: &Key, is_reviewing: bool, cx: &Context) -> Option<Meaning> {
    let (rules, on_board) = (cx.rules(), key.place == KeyPlace::Board);
    let cursor = cx.gestures.cursor(rules);
    // An arrow from elsewhere first shows where the cursor is.
    let step = |right: isize, up: isize| {
        let targets = rules.targets();
        let next =
            targets.iter().position(|row| row.contains(&cursor)).filter(|_| on_board).and_then(
                |row| {
                    let column = usize::from(cursor.column).checked_add_signed(right)?;
                    targets.get(row.checked_add_signed(-up)?)?.get(column).copied()
                },
            );
        Meaning::GoTo(next.unwrap_or(cursor))
    };
    let play = |cell| if key.repeat { Meaning::GoTo(cell) } else { Meaning::Play(cell) };
    Some(match normalize(&key.name).as_str() {
        _ if key.alt => return None,
        "z" if key.control && !key.shift => {
            Meaning::Click(if cx.board.is_editing { "undo-edit" } else { "undo" })
        }
        "z" | "y" if key.control => {
            Meaning::Click(if cx.board.is_editing { "redo-edit" } else { "redo" })
        }
        _ if key.control => return None,
        "arrowleft" if is_reviewing && !on_board => Meaning::Back,
        "arrowright" if is_reviewing && !on_board => Meaning::Click("redo"),
        "arrowleft" => step(-1, 0),
        "arrowright" => step(1, 0),
        "arrowup" => step(0, 1),
        "arrowdown" => step(0, -1),
        "home" if on_board => Meaning::GoTo(Cell::new(0, cursor.row)),
        "end" if on_board => Meaning::GoTo(Cell::new(rules.width() - 1, cursor.row)),
        "enter" | " " if on_board => play(cursor),
        _ if !on_board && !cx.is_on(Setting::Shortcuts) => return None,
        "u" => Meaning::Click("undo"),
        "r" => Meaning::Click("redo"),
        "t" => Meaning::Click("threats"),
        "a" => Meaning::Click("analysis"),
        "h" => Meaning::Click("hint"),
        digit => {
            let column = digit
                .parse::<u8>()
                .ok()?
                .checked_sub(1)
                .filter(|&column| column < rules.width())?;
            if rules.gravity() {
                play(Cell::new(column, 0))
            } else {
                Meaning::GoTo(Cell::new(column, cursor.row))
            }
        }
    })
}
