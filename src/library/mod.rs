//! The player's saved games and settings. `docs/storage.md` describes the formats.

// Native builds have this module only to test it.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod entry;
mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transfer;

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    Record,
    controller::{MatchUp, Tally},
};
pub use entry::{BadLine, Entry};
pub use settings::Settings;
pub use transfer::{Import, MAX_FILE_BYTES};

/// All local files share one store, so every key has the game's name, and then the format's version.
const NAMESPACE: &str = "marubatsu:";
const VERSION: u32 = 1;
const GAME: &str = "marubatsu:1:game:";
const DAMAGED: &str = "marubatsu:1:damaged:";
const CURRENT: &str = "marubatsu:1:current";
const SETTINGS: &str = "marubatsu:1:settings";

/// Text by key, shared with other tabs.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `false` if the store is full or blocked.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
}

pub struct Library<S> {
    store: S,
    random: Pcg32,
    /// By key. It also has the games that the store refused, until the page closes.
    games: BTreeMap<String, Entry>,
    unread: Vec<String>,
    damaged: BTreeMap<String, String>,
    has_newer_data: bool,
    is_saving: bool,
    /// The key of the game on screen, and what this tab last saw stored there.
    current: Option<(String, Option<String>)>,
    /// A finished game that was opened is someone's history, and must not be counted again.
    opened_finished: Option<String>,
}

impl<S: Store> Library<S> {
    /// Games are read afterwards, with [`Library::read_some`].
    pub fn new(store: S, seed: u64) -> Self {
        let keys = store.keys();
        let version =
            |key: &str| key.strip_prefix(NAMESPACE)?.split(':').next()?.parse::<u32>().ok();
        let damaged = keys.iter().filter(|key| key.starts_with(DAMAGED));
        Self {
            random: Pcg32::seed_from_u64(seed),
            games: BTreeMap::new(),
            damaged: damaged.filter_map(|key| Some((key.clone(), store.get(key)?))).collect(),
            has_newer_data: keys.iter().any(|key| version(key) > Some(VERSION)),
            unread: keys.into_iter().filter(|key| key.starts_with(GAME)).collect(),
            is_saving: true,
            current: None,
            opened_finished: None,
            store,
        }
    }

    /// Reads up to `count` more stored games, and returns whether that was all of them.
    pub fn read_some(&mut self, count: usize) -> bool {
        for key in self.unread.split_off(self.unread.len().saturating_sub(count)) {
            self.reload(&key);
        }
        self.unread.is_empty()
    }

    /// Takes in what is stored under `key`, which another tab may have changed.
    pub fn reload(&mut self, key: &str) {
        let Some(id) = key.strip_prefix(GAME) else { return };
        self.games.remove(key);
        let Some(line) = self.store.get(key) else { return };
        if let Ok(entry) = Entry::read(&line, None) {
            self.games.insert(key.into(), entry);
            return;
        }
        let aside = format!("{DAMAGED}{id}");
        if self.store.set(&aside, &line) {
            self.store.remove(key);
        }
        self.damaged.insert(aside, line);
    }

    /// The game that was on screen last.
    pub fn last_shown(&self) -> Option<Record> {
        self.store.get(CURRENT)?.parse().ok()
    }

    /// Notes that another game is on screen. The one before it stays as it was saved.
    pub fn begin(&mut self, record: &Record, now: u64) {
        let text = record.to_string();
        let is_over = record.game.position().is_over();
        self.current = (!is_over && is_worth_keeping(record)).then(|| self.find(&text)).flatten();
        self.opened_finished = is_over.then(|| text.clone());
        if self.current.is_some() {
            self.is_saving = self.store.set(CURRENT, &text);
        } else {
            self.save(record, now);
        }
    }

    /// Saves the game on screen.
    pub fn save(&mut self, record: &Record, now: u64) {
        let text = record.to_string();
        // If another tab has changed this game since, that version stays and this one forks.
        let key = self
            .current
            .take()
            .filter(|(key, seen)| self.store.get(key) == *seen)
            .map(|(key, _)| key);
        let mut saved = true;
        if is_worth_keeping(record) && self.opened_finished.as_ref() != Some(&text) {
            let key = key.unwrap_or_else(|| self.new_key());
            saved = self.put(&key, Entry::new(record, now));
            self.current = Some((key.clone(), self.store.get(&key)));
        } else if let Some(key) = key {
            self.delete(&key);
        }
        self.is_saving = self.store.set(CURRENT, &text) && saved;
    }

    pub fn delete(&mut self, key: &str) -> Option<Entry> {
        self.store.remove(key);
        self.games.remove(key)
    }

    /// Adds a game that isn't on screen, and returns whether the store took it.
    pub fn add(&mut self, entry: Entry) -> bool {
        let key = self.new_key();
        let saved = self.put(&key, entry);
        self.is_saving &= saved;
        saved
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.games.get(key)
    }

    pub fn is_on_screen(&self, key: &str) -> bool {
        self.current.as_ref().is_some_and(|(current, _)| current == key)
    }

    /// Every game with its key, the most recently played first.
    pub fn newest_first(&self) -> Vec<(&str, &Entry)> {
        let mut games: Vec<_> =
            self.games.iter().map(|(key, entry)| (key.as_str(), entry)).collect();
        let tie_break = |key| (self.is_on_screen(key), key);
        games.sort_unstable_by(|(key, entry), (other_key, other)| {
            other.time.cmp(&entry.time).then_with(|| tie_break(*other_key).cmp(&tie_break(*key)))
        });
        games
    }

    /// The results of the finished games whose match-up passes `filter`.
    pub fn tally(&self, filter: impl Fn(MatchUp) -> bool) -> Tally {
        let mut tally = Tally::default();
        for entry in self.games.values().filter(|entry| filter(entry.match_up)) {
            entry.outcome.iter().for_each(|outcome| tally.add(outcome, entry.match_up.me()));
        }
        tally
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.store.get(SETTINGS).unwrap_or_default())
    }

    pub fn save_settings(&mut self, settings: Settings) {
        self.is_saving &= self.store.set(SETTINGS, &settings.to_string());
    }

    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    pub fn has_newer_data(&self) -> bool {
        self.has_newer_data
    }

    pub fn damaged_count(&self) -> usize {
        self.damaged.len()
    }

    /// The key and the stored line of a game with this record, whether or not it has been read.
    fn find(&self, record: &str) -> Option<(String, Option<String>)> {
        let is_stored = |key: &&String| {
            self.store
                .get(key)
                .is_some_and(|line| line.split_once(' ').is_some_and(|(_, text)| text == record))
        };
        let read = self.games.iter().find(|(_, entry)| entry.record == record).map(|(key, _)| key);
        let key = read.or_else(|| self.unread.iter().find(is_stored))?;
        Some((key.clone(), Some(self.store.get(key)?)))
    }

    fn put(&mut self, key: &str, entry: Entry) -> bool {
        let saved = self.store.set(key, &entry.to_string());
        self.games.insert(key.into(), entry);
        saved
    }

    fn new_key(&mut self) -> String {
        format!("{GAME}{:012x}", self.random.random::<u64>() >> 16)
    }
}

/// Whether a person has moved.
fn is_worth_keeping(record: &Record) -> bool {
    record.game.moves().len() > usize::from(record.computer == Some(record.game.first()))
}
