//! Finding saved games by their names, their players, or a position in any of their lines.

use fnv::FnvHashMap;

use crate::{
    controller::search::{folded, has_words},
    library::{Entry, Library},
    record::{GameId, Record},
    rules::{Move, Position, Rules},
};

/// A slice of the search for a position ends once it has read this much.
const SLICE_BYTES: usize = 1 << 14;

#[derive(Default)]
pub struct Search {
    /// As it was typed.
    pub query: String,
    words: String,
    /// The position that the query is, if it is moves or a link.
    typed: Option<Position>,
    /// That of the board, if the person has asked for it.
    pub on_board: Option<Position>,
    /// For each game that has been looked through, the way to that position, if it has one.
    paths: FnvHashMap<(GameId, usize), Option<Vec<Move>>>,
    /// The games that have yet to be.
    unread: Vec<Entry>,
}

/// It changes when a game does.
fn key(entry: &Entry) -> (GameId, usize) {
    (GameId::derived(&format!("{} {}", entry.id, entry.bare_text())), entry.text.len())
}

impl Search {
    /// `rules` are those for moves that don't name their game.
    pub fn set_query(&mut self, query: &str, rules: Rules) {
        // A name such as Abe also spells columns.
        let record =
            Record::from_pasted(query, rules).ok().filter(|_| query.contains(char::is_numeric));
        (self.query, self.words) = (query.into(), folded(query));
        self.typed = record.map(|it| it.game.position().clone()).filter(|it| it.piece_count() > 0);
        self.paths.retain(|_, _| self.on_board.is_some());
        self.unread.clear();
    }

    pub fn toggle(&mut self, position: &Position) {
        self.on_board = self.on_board.take().xor(Some(position.clone()));
        (self.paths, self.unread) = Default::default();
    }

    fn position(&self) -> Option<&Position> {
        self.on_board.as_ref().or(self.typed.as_ref())
    }

    pub fn path_in(&self, entry: &Entry) -> Option<&[Move]> {
        self.position()?;
        self.paths.get(&key(entry))?.as_deref()
    }

    pub fn finds(&self, entry: &Entry) -> bool {
        let has_words = || {
            self.words.is_empty()
                || has_words(
                    &folded(&[&*entry.title, &entry.names, &entry.event].join(" ")),
                    &self.words,
                )
        };
        match self.on_board {
            Some(_) => self.path_in(entry).is_some() && has_words(),
            None => self.path_in(entry).is_some() || has_words(),
        }
    }

    /// Finds the games on its board that are new to it, unless some are still waiting.
    pub fn catch_up(&mut self, library: &Library) {
        if let Some(board) =
            self.position().map(|it| it.rules().freestyle()).filter(|_| !self.is_running())
        {
            let is_unread = |it: &&Entry| {
                it.match_up.rules.freestyle() == board && !self.paths.contains_key(&key(it))
            };
            self.unread = library.games().filter(is_unread).cloned().collect();
        }
    }

    pub fn is_running(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn advance(&mut self) {
        let Some(position) = self.position().cloned() else { return };
        let mut bytes = 0;
        while let Some(entry) = self.unread.pop_if(|_| bytes < SLICE_BYTES) {
            let record = entry.record();
            let found = record.tree().occurrences(record.game.origin(), &position);
            self.paths.insert(key(&entry), found.first().map(|&(id, _)| record.tree().path(id)));
            bytes += entry.text.len();
        }
    }
}
