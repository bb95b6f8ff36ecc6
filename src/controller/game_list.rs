//! My games: which of them have a row.

use crate::{
    Ending, Rules,
    library::{Entry, Imported, Library},
};

/// My games grows by this many rows at a time, so that thousands of games open as fast as ten.
pub const PAGE: usize = 30;

/// Which games are listed, by how they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    #[default]
    Any,
    /// In a game with a friend.
    #[strum(serialize = "my-turn")]
    MyTurn,
    Unfinished,
    /// By the one person who played here.
    Won,
    Lost,
    Drawn,
}

impl Standing {
    fn fits(self, entry: &Entry) -> bool {
        let me = entry.match_up.seats.own_side().filter(|_| !entry.is_guest);
        match (self, entry.ending.map(Ending::winner)) {
            (Self::MyTurn, _) => entry.is_my_turn,
            (Self::Any, _) | (Self::Unfinished, None) | (Self::Drawn, Some(None)) => true,
            (Self::Won, Some(Some(winner))) => me == Some(winner),
            (Self::Lost, Some(Some(winner))) => me == Some(winner.other()),
            _ => false,
        }
    }
}

pub struct GameList {
    pub rows: usize,
    /// `None` for every board.
    pub rules: Option<Rules>,
    pub ending: Standing,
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
        Self { rows: PAGE, rules: None, ending: Standing::Any, deleted_here: Vec::new(), report }
    }

    /// Those of [`all`](Self::all) that the filters let through.
    pub fn games<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = (&'a Entry, bool)> {
        self.all(library).filter(|(entry, _)| self.ending.fits(entry))
    }

    /// Every game on the chosen board that may have a row, and whether it is deleted.
    pub fn all<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = (&'a Entry, bool)> {
        let deleted = library.deleted().filter(|entry| self.deleted_here.contains(entry));
        let games =
            library.games().map(|entry| (entry, false)).chain(deleted.map(|entry| (entry, true)));
        games.filter(|(entry, _)| self.rules.is_none_or(|rules| rules == entry.match_up.rules))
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

/// The `count` games that were played last, the latest first. Those in which a friend waits come before all.
pub fn latest<'a>(
    games: impl Iterator<Item = (&'a Entry, bool)>,
    count: usize,
) -> Vec<(&'a Entry, bool)> {
    let mut latest: Vec<(&Entry, bool)> = Vec::new();
    for (entry, is_deleted) in games {
        let rank = |entry: &'a Entry| (entry.is_my_turn, entry.time, &entry.text);
        let place = latest.partition_point(|(other, _)| rank(other) > rank(entry));
        if place < count {
            latest.insert(place, (entry, is_deleted));
            latest.truncate(count);
        }
    }
    latest
}
