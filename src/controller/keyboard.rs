//! What keys mean.

use super::event::{Button, Choice, Key, KeyPlace};
use crate::{Cell, Rules, record::typed::normalize};

pub enum Meaning {
    Click(Button),
    GoTo(Cell),
    Play(Cell),
}

/// What a key's meaning depends on.
pub struct Context {
    pub rules: Rules,
    pub cursor: Cell,
    pub is_reviewing: bool,
    /// Whether letters and digits work when the board doesn't have the focus.
    pub has_shortcuts: bool,
}

/// `None` leaves the key to the browser.
pub fn meaning(key: &Key, context: &Context) -> Option<Meaning> {
    let &Context { rules, cursor, is_reviewing, has_shortcuts } = context;
    let on_board = key.place == KeyPlace::Board;
    // An arrow from elsewhere first shows where the cursor is.
    let step = |right, up| {
        Meaning::GoTo(rules.ray(cursor, (right, up)).nth(on_board.into()).unwrap_or(cursor))
    };
    let play = |cell| if key.repeat { Meaning::GoTo(cell) } else { Meaning::Play(cell) };
    Some(match normalize(&key.name).as_str() {
        _ if key.alt => return None,
        "z" if key.control && !key.shift => Meaning::Click(Button::Undo),
        "z" | "y" if key.control => Meaning::Click(Button::Redo),
        _ if key.control => return None,
        "arrowleft" if is_reviewing && !on_board => Meaning::Click(Button::Undo),
        "arrowright" if is_reviewing && !on_board => Meaning::Click(Button::Redo),
        "arrowleft" => step(-1, 0),
        "arrowright" => step(1, 0),
        "arrowup" => step(0, 1),
        "arrowdown" => step(0, -1),
        "home" if on_board => Meaning::GoTo(Cell::new(0, cursor.row)),
        "end" if on_board => Meaning::GoTo(Cell::new(rules.width() - 1, cursor.row)),
        "enter" | " " if on_board => play(cursor),
        _ if !on_board && !has_shortcuts => return None,
        "u" => Meaning::Click(Button::Undo),
        "r" => Meaning::Click(Button::Redo),
        "t" => Meaning::Click(Button::Threats),
        "a" => Meaning::Click(Button::Analysis),
        "h" => Meaning::Click(Button::Hint),
        digit => {
            let column = digit
                .parse::<u8>()
                .ok()?
                .checked_sub(1)
                .filter(|&column| column < rules.width())?;
            let cell = Cell::new(column, cursor.row);
            if rules.gravity() { play(cell) } else { Meaning::GoTo(cell) }
        }
    })
}

/// On Windows and Linux, a key on a closed list chooses each item that it passes. Such a choice
/// waits here for Enter or Tab.
#[derive(Default)]
pub struct Browsing {
    pub choice: Option<Choice>,
    stepped_at: Option<u64>,
}

/// What a key does to the choice that is waiting.
pub enum Browsed {
    Chosen(Choice),
    Dropped,
}

impl Browsing {
    pub fn key(&mut self, key: &Key, now: u64) -> Option<Browsed> {
        let opens_or_leaves =
            key.alt || matches!(key.name.as_str(), "Enter" | "Escape" | "Tab" | " " | "F4");
        self.stepped_at = (!opens_or_leaves).then_some(now);
        match key.name.as_str() {
            "Enter" | "Tab" => self.choice.take().map(Browsed::Chosen),
            "Escape" => self.choice.take().map(|_| Browsed::Dropped),
            _ => None,
        }
    }

    /// Returns the choice if it is meant, and keeps it if a key has only stepped onto it.
    pub fn filter(&mut self, choice: Choice, now: u64) -> Option<Choice> {
        const SAME_KEY_MS: u64 = 200;
        let is_step = self.stepped_at.take().is_some_and(|time| now.abs_diff(time) < SAME_KEY_MS);
        self.choice = is_step.then_some(choice);
        (!is_step).then_some(choice)
    }
}
