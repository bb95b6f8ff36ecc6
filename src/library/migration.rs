//! Reads the games of storage formats 1 and 2.
//!
//! An old key is removed only once the database has its game, and merging a game twice changes
//! nothing. So the move can stop at any point, run again, or run in two tabs at once.
//!
//! A tab of format 1 writes each move to its game's key, and would start a copy if that were gone.
//! So the keys of the latest games stay, each with a note of the version that it last gave, and a
//! change to one becomes the next version of the same game.

use fnv::FnvHashMap;

use super::{
    entry::{Entry, id_of_line, read_stored},
    games::GameStore,
    keys,
    store::{Shared, Store},
    time::write_time,
    versions::{Offer, Status},
};
use crate::{
    record::{GameId, Record, Successor},
    rules::sorted,
};

/// How many of the latest games a tab of format 1 is taken to have open.
const FOLLOWED: usize = 16;

/// A line under the key of game `id` in format 2, where it has no id of its own.
pub fn game_2(id: &GameId, line: &str) -> Option<Offer> {
    let (time, record) = read_stored(&format!("{}&id={id}", line.trim_end()))?;
    (record.id.as_ref() == Some(id)).then_some(Offer { record, time, status: Status::default() })
}

/// A deleted game in format 2: when it was deleted, and then its line.
pub fn deleted_2(store: &dyn Store, value: &str) -> Option<Offer> {
    let (deleted_at, line) = value.split_once(' ')?;
    let (time, record) = read_stored(line)?;
    let deleted_at = deleted_at.parse::<u32>().ok()?.into();
    let (id, status) = (record.id.as_ref()?, Status { count: 1, is_restorable: true, deleted_at });
    // There, an older version could be brought back while the newer one stayed deleted.
    let saved = store.get(&format!("{}{id}", keys::GAME_2)).unwrap_or_default();
    let mut saved = saved.lines().filter_map(|line| game_2(id, line));
    let is_back = saved.any(|it| it.record.compare(&record).is_some());
    Some(Offer { record, time, status: if is_back { status.revived() } else { status } })
}

pub struct Format1 {
    store: Shared,
    /// The keys that are yet to be read. The last is read first.
    pub unread: Vec<String>,
    /// The keys to remove once their games are saved, each with the number of later keys that
    /// have the very same line. Those are other games, and need other ids.
    leaving: FnvHashMap<String, usize>,
}

impl Format1 {
    /// The oldest game is read first, which keeps the count of each key's later twins the same,
    /// however often the work is interrupted.
    pub fn new(store: Shared) -> Self {
        let on_screen = store.get(keys::CURRENT_1).map(|record| format!(" {record}"));
        let games = store.keys().into_iter().filter(|key| key.starts_with(keys::GAME_1));
        // A line starts with its time.
        let lines = sorted(games.filter_map(|key| Some((store.get(&key)?, key))));
        let (mut unread, mut leaving, mut twins) = (Vec::new(), FnvHashMap::default(), 0);
        for (index, (line, key)) in lines.iter().enumerate().rev() {
            let has_twin = lines.get(index + 1).is_some_and(|(later, _)| later == line);
            twins = if has_twin { twins + 1 } else { 0 };
            let is_on_screen = on_screen.as_ref().is_some_and(|record| line.ends_with(record));
            if has_twin || !is_on_screen && index + FOLLOWED < lines.len() {
                leaving.insert(key.clone(), twins);
            }
            unread.push(key.clone());
        }
        Self { store, unread, leaving }
    }

    pub fn is_followed(&self, key: &str) -> bool {
        !self.leaving.contains_key(key)
    }

    /// The version that `line` is: the successor of the one last taken from its key, or a new game.
    pub fn version(&self, key: &str, line: &str) -> Option<(GameId, Offer)> {
        let (time, found) = read_stored(line)?;
        let id = found.id.clone().unwrap_or_else(|| id_of_line(&found.to_string(), Some(time)));
        let (time, record) = match (self.noted(key), self.leaving.get(key)) {
            (Some((then, noted)), _) => match noted.successor(&found.game, found.seats()) {
                Successor::Unchanged => (then, noted),
                Successor::Next(next) => (time, next),
                Successor::Branch(_) => (time, found.with_id(id)),
            },
            (None, Some(twins @ 1..)) => {
                (time, found.with_id(GameId::derived(&format!("{id} {twins}"))))
            }
            (None, _) => (time, found.with_id(id)),
        };
        Some((record.id.clone()?, Offer { record, time, status: Status::default() }))
    }

    /// Saves that version, and returns the keys that are needless once the database has it.
    pub fn take(
        &self,
        key: &str,
        id: &GameId,
        offer: Offer,
        games: &mut GameStore,
    ) -> (bool, Vec<String>) {
        let (record, note) =
            (offer.record.clone(), format!("{} {}", write_time(offer.time), offer.record));
        let (mut is_changed, mut is_followed) = (false, self.is_followed(key));
        match is_followed {
            // The old tab may write over a finished game at any moment.
            true => games.edit(id, true, |versions| versions.merge(offer)),
            false => is_changed = games.versions(id).merge(offer),
        }
        let versions = games.versions(id);
        is_followed &=
            versions.holding(&record).is_some_and(|it| !versions.list[it].status.is_deleted());
        // A twin's note keeps its id, in whatever order the keys go.
        if is_followed || self.leaving.get(key) > Some(&0) {
            // With no room for a first note, the game can only be moved.
            is_followed &= self.store.set(&note_key(key), &note) || self.noted(key).is_some();
        }
        (is_changed, if is_followed { Vec::new() } else { vec![key.into(), note_key(key)] })
    }

    /// The version that an old tab stands for if it shows `bare_record`, as its address does.
    pub fn shown_by_old_tab(&self, bare_record: &str) -> Option<Entry> {
        let notes = self.store.keys().into_iter().filter(|key| key.starts_with(keys::FOLLOWS));
        let mut noted =
            notes.filter_map(|key| self.noted(&key)).map(|(time, it)| Entry::new(&it, time));
        noted.find(|entry| entry.bare_text() == bare_record)
    }

    fn noted(&self, key: &str) -> Option<(u64, Record)> {
        read_stored(&self.store.get(&note_key(key))?).filter(|(_, record)| record.id.is_some())
    }
}

fn note_key(key: &str) -> String {
    key.replacen(keys::GAME_1, keys::FOLLOWS, 1)
}
