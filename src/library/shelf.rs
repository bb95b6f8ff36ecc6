//! The saved games. One key holds all the versions of a game that were played on apart, and every
//! write first reads it again, so that no tab overwrites what another has saved.

use fnv::{FnvHashMap, FnvHashSet};

use super::{entry::Entry, keys, store::Shared};
use crate::{GameId, Record, record::Kinship};

/// Further versions become games of their own, so that no one key grows without limit.
const MOST_VERSIONS: usize = 16;

/// What came of offering a version to the shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Added,
    Updated,
    /// It was there already, or a newer one was.
    Known,
}

#[derive(Default)]
struct Slot {
    versions: Vec<Entry>,
    /// Lines that aren't games. They are written back as they were.
    damaged: Vec<String>,
}

impl Slot {
    fn read(id: &GameId, text: &str) -> Self {
        let mut slot = Self::default();
        for line in text.lines() {
            match Entry::read(&format!("{}&id={id}", line.trim_end()))
                .filter(|entry| entry.id == *id)
            {
                Some(entry) => slot.versions.push(entry),
                None => slot.damaged.push(line.into()),
            }
        }
        slot
    }

    /// The key has the id, so the lines leave it out and take no more room than in format 1.
    fn write(&self, id: &GameId) -> String {
        let lines =
            self.versions.iter().map(|entry| entry.to_string().replace(&format!("&id={id}"), ""));
        lines.chain(self.damaged.iter().cloned()).collect::<Vec<_>>().join("\n")
    }

    /// The version that makes `record` needless.
    fn holding(&self, record: &Record) -> Option<&Entry> {
        Some(&self.versions[self.index_holding(record)?])
    }

    fn index_holding(&self, record: &Record) -> Option<usize> {
        let holds = |entry: &Entry| {
            matches!(record.kinship(&entry.record()), Kinship::Older | Kinship::Same)
        };
        self.versions.iter().position(holds)
    }

    /// Returns the version that now stands for `record`.
    fn merge(&mut self, mut record: Record, time: u64) -> (Entry, Kept) {
        if let Some(index) = self.index_holding(&record) {
            let entry = &mut self.versions[index];
            let mut held = entry.record();
            held.notes.merge(&record.notes, &held.game);
            // Notes aren't play, so the game keeps its place in the list.
            let before = std::mem::replace(entry, Entry::new(&held, entry.time));
            return (entry.clone(), if *entry == before { Kept::Known } else { Kept::Updated });
        }
        let (offered, mut kept) = (record.clone(), Kept::Added);
        self.versions.retain(|entry| {
            let other = entry.record();
            let is_apart = offered.kinship(&other) == Kinship::Apart;
            if !is_apart {
                record.absorb(&other);
                kept = Kept::Updated;
            }
            is_apart
        });
        let entry = Entry::new(&record, time);
        self.versions.push(entry.clone());
        (entry, kept)
    }
}

pub struct Shelf {
    store: Shared,
    slots: FnvHashMap<GameId, Slot>,
    /// Games with changes that the store has refused. They are kept here until it takes them.
    unsaved: FnvHashSet<GameId>,
}

impl Shelf {
    pub fn new(store: Shared) -> Self {
        Self { store, slots: FnvHashMap::default(), unsaved: FnvHashSet::default() }
    }

    /// Takes in what the store has for a game now.
    pub fn load(&mut self, id: &GameId) {
        let mut slot = Slot::read(id, &self.store.get(&key(id)).unwrap_or_default());
        let waiting = self.slots.remove(id).filter(|_| self.unsaved.contains(id));
        for entry in waiting.unwrap_or_default().versions {
            slot.merge(entry.record(), entry.time);
        }
        if !slot.versions.is_empty() || !slot.damaged.is_empty() {
            self.slots.insert(id.clone(), slot);
        }
    }

    /// Saves a version unless a newer one is here, and returns the one that stands for it.
    pub fn keep(&mut self, offered: &Entry) -> (Entry, Kept) {
        self.load(&offered.id);
        let slot = self.slots.entry(offered.id.clone()).or_default();
        let (entry, kept) = slot.merge(offered.record(), offered.time);
        if kept == Kept::Added && slot.versions.len() > MOST_VERSIONS {
            slot.versions.pop();
            let own_game = offered.record().with_id(GameId::derived(&offered.text));
            return self.keep(&Entry::new(&own_game, offered.time));
        }
        if kept != Kept::Known || self.is_unsaved(&entry.id) {
            self.write(&entry.id);
        }
        (entry, kept)
    }

    /// The version of game `id` that is the same as `record`, or newer.
    pub fn holding(&self, id: &GameId, record: &Record) -> Option<&Entry> {
        self.slots.get(id)?.holding(record)
    }

    pub fn versions(&self, id: &GameId) -> &[Entry] {
        self.slots.get(id).map_or(&[], |slot| &slot.versions)
    }

    pub fn has(&self, id: &GameId) -> bool {
        !self.versions(id).is_empty()
    }

    pub fn remove(&mut self, entry: &Entry) {
        if let Some(slot) = self.slots.get_mut(&entry.id) {
            slot.versions.retain(|other| other != entry);
            self.write(&entry.id);
        }
    }

    /// Saves what is waiting, until the store refuses again.
    pub fn retry(&mut self) {
        // A store that is still full costs one try, however much is waiting.
        let first = self.unsaved.iter().next().cloned();
        if first.is_some_and(|id| !self.save_again(&id)) {
            return;
        }
        for id in self.unsaved.iter().cloned().collect::<Vec<_>>() {
            if !self.save_again(&id) {
                return;
            }
        }
    }

    pub fn is_unsaved(&self, id: &GameId) -> bool {
        self.unsaved.contains(id)
    }

    pub fn unsaved_count(&self) -> usize {
        self.unsaved.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.slots.keys().map(key)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.slots.values().flat_map(|slot| &slot.versions)
    }

    pub fn damaged(&self) -> impl Iterator<Item = &String> {
        self.slots.values().flat_map(|slot| &slot.damaged)
    }

    fn save_again(&mut self, id: &GameId) -> bool {
        self.load(id);
        self.write(id)
    }

    fn write(&mut self, id: &GameId) -> bool {
        let text = self.slots.get(id).map(|slot| slot.write(id)).unwrap_or_default();
        if text.is_empty() {
            self.store.remove(&key(id));
        }
        let is_saved = text.is_empty() || self.store.set(&key(id), &text);
        if is_saved {
            self.unsaved.remove(id);
        } else {
            self.unsaved.insert(id.clone());
        }
        is_saved
    }
}

fn key(id: &GameId) -> String {
    format!("{}{id}", keys::GAME)
}
