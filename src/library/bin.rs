//! Deleted games, which can be restored for a while.

use super::{entry::Entry, keys, store::Shared};
use crate::{GameId, Record, record::Kinship};

pub const DAYS_KEPT: u64 = 30;

struct Deleted {
    key: String,
    time: u64,
    entry: Entry,
    /// `false` once it has made room for other games. It then lasts until the page closes.
    is_stored: bool,
}

pub struct Bin {
    store: Shared,
    deleted: Vec<Deleted>,
}

impl Bin {
    pub fn new(store: Shared) -> Self {
        Self { store, deleted: Vec::new() }
    }

    /// Takes in what the store has under `key`, which is when it was deleted and then its line.
    pub fn load(&mut self, key: &str, now: u64) {
        let Some(value) = self.store.get(key) else {
            return self.deleted.retain(|deleted| deleted.key != key || !deleted.is_stored);
        };
        self.deleted.retain(|deleted| deleted.key != key);
        let Some((Ok(time), line)) = value.split_once(' ').map(|(time, line)| (time.parse(), line))
        else {
            return;
        };
        if now.saturating_sub(time) > DAYS_KEPT * 24 * 3600 {
            self.store.remove(key);
        } else if let Some(entry) = Entry::read(line) {
            self.deleted.push(Deleted { key: key.into(), time, entry, is_stored: true });
        }
    }

    pub fn add(&mut self, entry: &Entry, now: u64) {
        let key = format!("{}{}", keys::DELETED, GameId::derived(&entry.text));
        let is_stored = self.store.set(&key, &format!("{now} {entry}"));
        self.deleted.retain(|deleted| deleted.key != key);
        self.deleted.push(Deleted { key, time: now, entry: entry.clone(), is_stored });
    }

    /// Whether this version, or a newer one, was deleted.
    pub fn holds(&self, record: &Record) -> bool {
        self.entries().any(|entry| {
            record.id.as_ref() == Some(&entry.id)
                && matches!(record.kinship(&entry.record()), Kinship::Older | Kinship::Same)
        })
    }

    /// Forgets what `kept` has brought back.
    pub fn release(&mut self, kept: &Entry) {
        self.deleted.retain(|Deleted { key, entry, .. }| {
            let is_back = entry.id == kept.id
                && matches!(kept.record().kinship(&entry.record()), Kinship::Same | Kinship::Newer);
            if is_back {
                self.store.remove(key);
            }
            !is_back
        });
    }

    /// Takes the game that was deleted first out of the store, and returns whether there was one.
    pub fn make_room(&mut self) -> bool {
        let stored = self.deleted.iter_mut().filter(|deleted| deleted.is_stored);
        let Some(oldest) = stored.min_by_key(|deleted| deleted.time) else { return false };
        self.store.remove(&oldest.key);
        oldest.is_stored = false;
        true
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.deleted.iter().map(|deleted| deleted.key.clone())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.deleted.iter().map(|deleted| &deleted.entry)
    }
}
