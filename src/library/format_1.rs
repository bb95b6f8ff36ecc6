//! Moves the games of storage format 1 into format 2.
//!
//! A game is written under its new key before its old one is removed, and its id comes from its
//! line, so the move can stop at any point, run again, or run in two tabs at once.
//!
//! A tab of the old version writes each move to its game's old key, and would start a copy if
//! that were gone. So the keys of the latest games stay, each with a note of the version that it
//! last gave, and a change to one becomes the next version of the same game.

use fnv::FnvHashMap;

use super::{bin::Bin, entry::Entry, keys, shelf::Shelf, store::Shared};
use crate::{GameId, record::Sequel, rules::sorted};

/// How many of the latest games an old tab is taken to have open.
const FOLLOWED: usize = 16;

pub struct Migration {
    store: Shared,
    /// The keys to remove once their games are saved, each with the number of later keys that
    /// have the very same line. Those are other games, and need other ids.
    leaving: FnvHashMap<String, usize>,
    /// The old keys that are still in the store, and their games.
    sources: Vec<(String, GameId)>,
}

impl Migration {
    /// Sorts `old_keys` so that the oldest game is last. Taking them from that end keeps the count
    /// of each key's later twins the same, however often the work is interrupted.
    pub fn plan(store: Shared, old_keys: &mut Vec<String>) -> Self {
        let on_screen = store.get(keys::OLD_CURRENT).map(|record| format!(" {record}"));
        // A line starts with its time.
        let lines = sorted(old_keys.drain(..).filter_map(|key| Some((store.get(&key)?, key))));
        let (mut leaving, mut twins) = (FnvHashMap::default(), 0);
        for (index, (line, key)) in lines.iter().enumerate().rev() {
            let has_twin = lines.get(index + 1).is_some_and(|(later, _)| later == line);
            twins = if has_twin { twins + 1 } else { 0 };
            let is_on_screen = on_screen.as_ref().is_some_and(|record| line.ends_with(record));
            if has_twin || !is_on_screen && index + FOLLOWED < lines.len() {
                leaving.insert(key.clone(), twins);
            }
            old_keys.push(key.clone());
        }
        Self { store, leaving, sources: Vec::new() }
    }

    pub fn is_followed(&self, key: &str) -> bool {
        !self.leaving.contains_key(key)
    }

    /// Shelves the game under an old key. A line that isn't one stays where it is, and is returned.
    pub fn take(&mut self, key: &str, shelf: &mut Shelf, bin: &Bin) -> Option<String> {
        let Some(line) = self.store.get(key) else {
            self.store.remove(&note_key(key));
            return None;
        };
        let Some(found) = Entry::read(&line) else { return Some(line) };
        let noted = self.store.get(&note_key(key)).and_then(|note| Entry::read(&note));
        let entry = self.version(key, found, noted.as_ref());
        if self.is_followed(key) && noted.as_ref() != Some(&entry) {
            // With no room for a first note, the game can only be moved.
            if !self.store.set(&note_key(key), &entry.to_string()) && noted.is_none() {
                self.leaving.insert(key.into(), 0);
            }
        }
        if !bin.holds(&entry.record()) {
            shelf.keep(&entry);
        }
        if self.is_followed(key) {
            self.sources.retain(|(source, _)| source != key);
        } else if !shelf.is_unsaved(&entry.id) {
            self.remove(key);
            return None;
        }
        self.sources.push((key.into(), entry.id));
        None
    }

    /// The version that an old tab stands for if it shows `bare_record`, as its address does.
    pub fn shown_by_old_tab(&self, bare_record: &str) -> Option<Entry> {
        let noted = |(key, _): &(String, GameId)| Entry::read(&self.store.get(&note_key(key))?);
        let followed = self.sources.iter().filter(|(key, _)| self.is_followed(key));
        followed.filter_map(noted).find(|entry| entry.bare_text() == bare_record)
    }

    /// Removes the old keys of games that the store has taken at last, and returns whether that
    /// made any room.
    pub fn finish(&mut self, shelf: &Shelf) -> bool {
        self.remove_sources(|migration, key, id| {
            !migration.is_followed(key) && !shelf.is_unsaved(id)
        })
    }

    /// Removes what format 1 has of a game, which would otherwise bring it back.
    pub fn forget(&mut self, deleted: &GameId) {
        self.remove_sources(|_, _, id| id == deleted);
    }

    /// The version that `found` is: the sequel of the one last taken from its key, or a new game.
    fn version(&self, key: &str, found: Entry, noted: Option<&Entry>) -> Entry {
        let record = found.record();
        match (noted, self.leaving.get(key)) {
            (Some(noted), _) => match noted.record().sequel(&record.game, record.seats()) {
                Sequel::Unchanged => noted.clone(),
                Sequel::Next(next) => Entry::new(&next, found.time),
                Sequel::Branch(_) => found,
            },
            (None, Some(twins @ 1..)) => Entry::new(
                &record.with_id(GameId::derived(&format!("{} {twins}", found.id))),
                found.time,
            ),
            (None, _) => found,
        }
    }

    fn remove_sources(&mut self, is_done: impl Fn(&Self, &str, &GameId) -> bool) -> bool {
        let (done, rest): (Vec<_>, _) = std::mem::take(&mut self.sources)
            .into_iter()
            .partition(|(key, id)| is_done(self, key, id));
        self.sources = rest;
        done.iter().for_each(|(key, _)| self.remove(key));
        !done.is_empty()
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
        self.store.remove(&note_key(key));
    }
}

fn note_key(old_key: &str) -> String {
    old_key.replacen(keys::OLD_GAME, keys::FOLLOWS, 1)
}
