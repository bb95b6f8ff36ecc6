//! The library as rows of text, for other devices. It must have been read.

use super::{
    collection::Library,
    games::{id_of_row, row_key},
    keys,
    progress::ProgressEvent,
    versions::Versions,
};
use crate::record::GameId;

/// What came of a row from another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    /// It has all that is known here.
    Whole,
    /// There is more here.
    Behind,
    /// A newer page may have written it, and it mustn't be replaced.
    Unreadable,
}

impl Library {
    /// From now on, [`Library::take_changed_keys`] has the keys of the rows that may have changed.
    pub fn watch_rows(&mut self) {
        self.log.borrow_mut().changed = Some(Default::default());
    }

    pub fn row_keys(&self) -> Vec<String> {
        let games = self.games.ids().map(row_key);
        let players = self.player_ids.iter().map(|id| format!("{}{id}", keys::PLAYER_ROW));
        games.chain(self.progress.keys().cloned()).chain(players).collect()
    }

    pub fn take_changed_keys(&mut self) -> Vec<String> {
        self.log.borrow_mut().changed.iter_mut().flat_map(|keys| keys.drain()).collect()
    }

    /// All that is known of a key; empty if nothing is.
    pub fn row(&self, key: &str) -> String {
        match (id_of_row(key), player_of_row(key)) {
            (Some(id), _) => self.games.get(&id).map(|it| it.write(false)).unwrap_or_default(),
            (_, Some(id)) if self.player_ids.contains(&id) => id.to_string(),
            _ => self.progress.line(key),
        }
    }

    pub fn merge_row(&mut self, key: &str, value: &str) -> Merged {
        let (id, mut theirs) = (id_of_row(key), Versions::default());
        let (mut is_changed, mut is_whole) = (false, true);
        for line in value.split('\n') {
            let is_news = self.merge_line(key, line);
            (is_changed, is_whole) =
                (is_changed || is_news == Some(true), is_whole && is_news.is_some());
            id.iter().for_each(|id| _ = theirs.merge_line(id, line));
        }
        self.log.borrow_mut().take_over(key, is_changed, Vec::new());
        let own = self.row(key);
        let is_news =
            |line| id.as_ref().is_some_and(|id| theirs.merge_line(id, line) == Some(true));
        match is_whole {
            false => Merged::Unreadable,
            true if own != value && own.split('\n').any(is_news) => Merged::Behind,
            true => Merged::Whole,
        }
    }

    /// Takes in a line of a row, and returns whether it was news; `None` if it can't be read.
    pub(super) fn merge_line(&mut self, key: &str, line: &str) -> Option<bool> {
        match (id_of_row(key), player_of_row(key)) {
            (Some(id), _) => self.games.versions(&id).merge_line(&id, line),
            (_, Some(id)) => Some(self.player_ids.insert(id)),
            _ => self.progress.merge(key, ProgressEvent::read(line)?),
        }
    }

    /// Makes `id` one of the ids that this player's exports go by.
    pub fn add_player_id(&mut self, id: GameId) {
        if self.player_ids.insert(id.clone()) {
            let key = format!("{}{id}", keys::PLAYER_ROW);
            self.log.borrow_mut().change(&key, Some(id.to_string()));
        }
    }

    pub fn has_player_id(&self) -> bool {
        !self.player_ids.is_empty()
    }
}

fn player_of_row(key: &str) -> Option<GameId> {
    key.strip_prefix(keys::PLAYER_ROW)
        .and_then(|id| GameId::read(id).filter(|it| it.to_string() == id))
}
