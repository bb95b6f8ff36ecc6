//! Everything that the controller knows. `dispatch` changes it, and `present` shows it.

use super::{
    advice::Advice,
    asking::Asker,
    chores::Chores,
    desk::Desk,
    dialog::{Dialog, Report},
    gestures::Gestures,
    keyboard::Browsing,
    surroundings::Surroundings,
};
use crate::{
    Cell, Mark, Rules,
    text::{Label, Lang, Phrase, Place},
};

/// What a screen reader hears of the last change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Played(Mark, Cell),
    AtMove(usize),
}

pub struct State {
    pub surroundings: Surroundings,
    pub lang: Lang,
    pub desk: Desk,
    pub advice: Advice,
    pub asker: Asker,
    pub chores: Chores,
    pub gestures: Gestures,
    pub browsing: Browsing,
    pub dialog: Option<Dialog>,
    /// An import ended while My games was closed.
    pub unseen_report: Option<Report>,
    pub announcement: Option<Announcement>,
    /// The piece that ends the game is still falling, and the result waits for it.
    pub is_landing: bool,
    pub are_files_altered: bool,
}

impl State {
    pub fn rules(&self) -> Rules {
        self.desk.activity.shown().rules()
    }

    pub fn label(&self, label: Label) -> String {
        self.lang.label(label).into()
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.lang.say(phrase)
    }

    pub fn place(&self, rules: Rules, cell: Cell) -> Place {
        Place::of(rules, cell, self.surroundings.first_column)
    }

    /// The game as a link or, where the page has no address, as a record.
    pub fn text_to_share(&self) -> String {
        let record = self.desk.current().link();
        match &self.surroundings.site {
            Some(site) => format!("{}#{record}", site.address),
            None => record.to_string(),
        }
    }
}
