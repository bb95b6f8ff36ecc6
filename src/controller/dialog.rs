//! What stays out of the way until it is asked for. What a dialog has to say goes when it closes.

use super::notice::Notice;
use crate::{
    RecordError, Rules,
    library::{Entry, Imported, Library},
    record::Document,
    text::Label,
};

/// My games grows by this many rows at a time, so that thousands of games open as fast as ten.
pub const PAGE: usize = 30;

pub enum Dialog {
    Menu {
        share_result: Option<Label>,
        open_error: Option<Notice>,
    },
    Games(GameList),
    /// A board of the player's own, as chosen so far.
    Custom(Rules),
    Choose(Choices),
}

/// What a text holds that isn't plainly one game.
#[derive(Default)]
pub struct Choices {
    /// The documents are then ways to read that game.
    pub is_one_game: bool,
    pub documents: Vec<Document>,
    /// The games that couldn't be read, by the line that they start on.
    pub problems: Vec<(usize, RecordError)>,
}

pub struct GameList {
    pub rows: usize,
    /// The games deleted since the list opened. Their rows stay, so that nothing moves.
    pub deleted_here: Vec<Entry>,
    pub report: Option<Report>,
}

/// How the last export or import went.
pub enum Report {
    Imported(Imported),
    TooBig,
    Unreadable,
    NotShared,
}

impl GameList {
    pub fn new(report: Option<Report>) -> Self {
        Self { rows: PAGE, deleted_here: Vec::new(), report }
    }

    /// Every game that has a row, and whether it is deleted.
    pub fn games<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = (&'a Entry, bool)> {
        let deleted = library.deleted().filter(|entry| self.deleted_here.contains(entry));
        library.games().map(|entry| (entry, false)).chain(deleted.map(|entry| (entry, true)))
    }

    /// Deleted games that have no row in the list.
    pub fn deleted_earlier<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = (&'a Entry, bool)> {
        library
            .deleted()
            .filter(|entry| !self.deleted_here.contains(entry))
            .map(|entry| (entry, true))
    }
}

/// The `count` games that were played last, the latest first.
pub fn latest<'a>(
    games: impl Iterator<Item = (&'a Entry, bool)>,
    count: usize,
) -> Vec<(&'a Entry, bool)> {
    let mut latest: Vec<(&Entry, bool)> = Vec::new();
    for (entry, is_deleted) in games {
        let place = latest
            .partition_point(|(other, _)| (other.time, &other.text) > (entry.time, &entry.text));
        if place < count {
            latest.insert(place, (entry, is_deleted));
            latest.truncate(count);
        }
    }
    latest
}
