//! Which games have a row.

use super::{message::Standing, search::Search};
use crate::{
    game::Ending,
    library::{Entry, Library},
    rules::{Mark, Rules},
};

/// The list grows by this many rows at a time, so that thousands of games open as fast as ten.
const PAGE: usize = 30;

#[derive(Default)]
pub struct GameList {
    pub is_open: bool,
    pub more_pages: usize,
    /// `None` for every board.
    pub rules: Option<Rules>,
    pub standing: Standing,
    pub search: Search,
    /// The games deleted since the list opened. Their rows stay, so that nothing moves.
    pub deleted_here: Vec<Entry>,
}

impl GameList {
    pub fn rows(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }

    /// Every game on the chosen board that may have a row.
    pub fn all<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = &'a Entry> {
        let deleted = library.deleted().filter(|entry| self.deleted_here.contains(entry));
        library
            .games()
            .chain(deleted)
            .filter(|entry| self.rules.is_none_or(|rules| rules == entry.match_up.rules))
    }

    /// Those that the search finds, and that stand as the filter asks.
    pub fn games<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = &'a Entry> {
        let is_lost = library.settings.is_lost();
        self.all(library).filter(|entry| self.search.finds(entry)).filter(move |entry| {
            match (self.standing, entry.ending.map(Ending::winner)) {
                (Standing::MyTurn, _) => entry.is_my_turn && !is_lost(entry),
                (Standing::Drawn, _) if entry.ending == Some(Ending::Aborted) => false,
                (Standing::Any, _)
                | (Standing::Unfinished, None)
                | (Standing::Drawn, Some(None)) => true,
                (Standing::Won, Some(Some(winner))) => own_side(entry) == Some(winner),
                (Standing::Lost, Some(Some(winner))) => own_side(entry) == Some(winner.other()),
                _ => false,
            }
        })
    }

    /// The first of those, with the games in which a friend waits before all.
    pub fn latest<'a>(&'a self, library: &'a Library, count: usize) -> Vec<&'a Entry> {
        let is_lost = library.settings.is_lost();
        Entry::latest(self.games(library), count, &|it| it.is_my_turn && !is_lost(it))
    }

    /// For one of [`all`](Self::all).
    pub fn is_deleted(&self, entry: &Entry, library: &Library) -> bool {
        self.deleted_here.contains(entry) && library.deleted().any(|it| it == entry)
    }
}

/// Of the one person who played here, if only one did.
pub fn own_side(entry: &Entry) -> Option<Mark> {
    entry.match_up.seats.own_side().filter(|_| !entry.is_guest).map(|_| entry.own_side)
}
