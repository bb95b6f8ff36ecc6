//! Everything that is saved, behind one face.

use std::rc::Rc;

use super::{
    bin::Bin,
    entry::Entry,
    format_1::Migration,
    keys,
    progress::Journal,
    settings::Settings,
    shelf::{Kept, Shelf},
    store::Shared,
    tally::Tally,
};
use crate::{GameId, Record, record::MatchUp};

/// What the library has for a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// The same version, or a newer one.
    Saved(Box<Record>),
    Deleted,
    /// Only older versions, or ones played on apart.
    Related,
    Unknown,
}

pub struct Library {
    pub settings: Settings,
    pub journal: Journal,
    store: Shared,
    shelf: Shelf,
    bin: Bin,
    migration: Migration,
    /// Keys that are yet to be read, or have changed since. The last is read first.
    unread: Vec<String>,
    /// Keys, outside the shelf, whose values aren't games.
    damaged: Vec<(String, String)>,
    has_newer_data: bool,
}

impl Library {
    /// Most games are read afterwards, with [`Library::read_some`]. Times are seconds since 1970.
    pub fn new(store: Shared, now: u64) -> Self {
        let (mut old_games, mut unread): (Vec<_>, Vec<_>) = store
            .keys()
            .into_iter()
            .filter(|key| keys::is_ours(key))
            .partition(|key| key.starts_with(keys::OLD_GAME));
        let migration = Migration::plan(Rc::clone(&store), &mut old_games);
        unread.append(&mut old_games);
        let mut library = Self {
            settings: Settings::new(Rc::clone(&store)),
            journal: Journal::new(Rc::clone(&store)),
            shelf: Shelf::new(Rc::clone(&store)),
            bin: Bin::new(Rc::clone(&store)),
            migration,
            unread,
            damaged: Vec::new(),
            has_newer_data: false,
            store,
        };
        // These bear on which version of a game opens.
        library.read_now(now, |library, key| {
            key.starts_with(keys::DELETED)
                || key == keys::OLD_SETTINGS
                || key.starts_with(keys::OLD_GAME) && library.migration.is_followed(key)
        });
        library
    }

    /// Notes that another tab has changed `key`, or with `None` any key.
    pub fn mark_changed(&mut self, key: Option<String>) {
        if key.is_none() {
            self.unread.extend(
                self.shelf
                    .keys()
                    .chain(self.bin.keys())
                    .chain(self.journal.keys())
                    .chain(self.store.keys()),
            );
        }
        self.unread.extend(key);
    }

    pub fn read_some(&mut self, count: usize, now: u64) {
        for key in self.unread.split_off(self.unread.len().saturating_sub(count)).iter().rev() {
            self.read(key, now);
        }
    }

    pub fn is_read(&self) -> bool {
        self.unread.is_empty()
    }

    /// A record with no id stands for the latest saved game that has its very moves and players.
    pub fn look_up(&mut self, record: &Record, now: u64) -> Opened {
        let Some(id) = &record.id else { return self.look_up_bare(record, now) };
        self.shelf.load(id);
        match self.shelf.holding(id, record) {
            Some(entry) => Opened::Saved(entry.record().into()),
            None if self.bin.holds(record) => Opened::Deleted,
            None if self.shelf.has(id) => Opened::Related,
            None => Opened::Unknown,
        }
    }

    /// Every saved version of a game.
    pub fn versions(&mut self, id: &GameId) -> Vec<Record> {
        self.shelf.load(id);
        self.shelf.versions(id).iter().map(Entry::record).collect()
    }

    /// Saves a version unless a newer one is here, and returns the one that stands for it.
    pub fn save(&mut self, record: &Record, now: u64) -> Record {
        let (entry, _) = self.keep(&Entry::new(record, now));
        self.retry();
        entry.record()
    }

    /// Deletes the saved version that stands for `record`, and returns it.
    pub fn delete(&mut self, record: &Record, now: u64) -> Option<Entry> {
        let id = record.id.as_ref()?;
        self.shelf.load(id);
        let entry = self.shelf.holding(id, record)?.clone();
        // The bin comes first, so that other tabs see why the game has gone. In a full store it
        // has room only afterwards.
        self.bin.add(&entry, now);
        self.migration.forget(id);
        self.shelf.remove(&entry);
        self.bin.add(&entry, now);
        self.retry();
        Some(entry)
    }

    /// Removes a version that has turned out to be a copy, with no way back.
    pub fn discard(&mut self, record: &Record) {
        let Some(id) = &record.id else { return };
        self.shelf.load(id);
        let entry =
            self.shelf.holding(id, record).filter(|entry| entry.record().game == record.game);
        if let Some(entry) = entry.cloned() {
            self.shelf.remove(&entry);
        }
    }

    pub fn restore(&mut self, deleted: &Entry) {
        self.keep(deleted);
        self.retry();
    }

    /// Saves whatever the store has refused so far, if need be in the place of deleted games.
    pub fn retry(&mut self) {
        loop {
            self.shelf.retry();
            self.settings.retry();
            self.journal.retry();
            let has_made_room = self.migration.finish(&self.shelf);
            if self.is_saved() || !(has_made_room || self.bin.make_room()) {
                return;
            }
        }
    }

    /// Whether everything is in the store.
    pub fn is_saved(&self) -> bool {
        self.shelf.unsaved_count() == 0 && self.settings.is_saved() && self.journal.is_saved()
    }

    pub fn unsaved_games(&self) -> usize {
        self.shelf.unsaved_count()
    }

    pub fn is_unsaved(&self, id: &GameId) -> bool {
        self.shelf.is_unsaved(id)
    }

    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.shelf.entries()
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Entry> {
        self.bin.entries()
    }

    pub fn damaged(&self) -> impl Iterator<Item = &String> {
        self.shelf.damaged().chain(self.damaged.iter().map(|(_, line)| line))
    }

    pub fn has_newer_data(&self) -> bool {
        self.has_newer_data
    }

    pub fn tally(&self, match_up: MatchUp) -> Tally {
        let mut tally = Tally::default();
        for entry in self.games().filter(|entry| entry.match_up.is_like(match_up)) {
            entry
                .own_result()
                .into_iter()
                .for_each(|ending| tally.add(ending, entry.match_up.seats.me()));
        }
        tally
    }

    pub(super) fn has(&self, id: &GameId) -> bool {
        self.shelf.has(id)
    }

    pub(super) fn keep(&mut self, offered: &Entry) -> (Entry, Kept) {
        let (entry, kept) = self.shelf.keep(offered);
        self.bin.release(&entry);
        (entry, kept)
    }

    fn look_up_bare(&mut self, record: &Record, now: u64) -> Opened {
        if !record.is_begun() {
            return Opened::Unknown;
        }
        let text = record.bare().to_string();
        self.read_now(now, |library, key| {
            library.store.get(key).is_some_and(|value| value.contains(&text))
        });
        let same = self.games().filter(|entry| entry.bare_text() == text);
        let latest = same.max_by_key(|entry| entry.time).cloned();
        let known = latest.or_else(|| self.migration.shown_by_old_tab(&text));
        known.map_or(Opened::Unknown, |entry| self.look_up(&entry.record(), now))
    }

    fn read_now(&mut self, now: u64, is_urgent: impl Fn(&Self, &str) -> bool) {
        let (urgent, rest): (Vec<_>, _) =
            std::mem::take(&mut self.unread).into_iter().partition(|key| is_urgent(self, key));
        self.unread = rest;
        urgent.iter().rev().for_each(|key| self.read(key, now));
    }

    fn read(&mut self, key: &str, now: u64) {
        let whole_id = |name| GameId::read(name).filter(|id| id.to_string() == name);
        let damaged = if let Some(id) = key.strip_prefix(keys::GAME).and_then(whole_id) {
            return self.shelf.load(&id);
        } else if key.starts_with(keys::DELETED) {
            return self.bin.load(key, now);
        } else if key == keys::OLD_SETTINGS {
            return self.settings.follow_format_1();
        } else if key.starts_with(keys::PROGRESS) {
            self.journal.load(key)
        } else if key.starts_with(keys::OLD_GAME) {
            self.migration.take(key, &mut self.shelf, &self.bin)
        } else if key.starts_with(keys::GAME) || key.starts_with(keys::OLD_DAMAGED) {
            self.store.get(key)
        } else {
            self.has_newer_data |= keys::is_newer(key);
            return;
        };
        self.damaged.retain(|(other, _)| other != key);
        self.damaged.extend(damaged.map(|line| (key.into(), line)));
    }
}
