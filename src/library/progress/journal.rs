//! The deeds in the store. Each has a key of its own, so no tab ever writes over another's.

use fnv::{FnvHashMap, FnvHashSet};

use super::deed::{Deed, Done, Start};
use crate::{
    Cell, Game, GameId,
    library::{keys, store::Shared},
    rules::sorted,
    teacher::Lesson,
};

pub struct Journal {
    store: Shared,
    deeds: FnvHashMap<String, Deed>,
    /// The keys that the store has refused so far.
    unsaved: Vec<String>,
}

impl Journal {
    pub fn new(store: Shared) -> Self {
        Self { store, deeds: FnvHashMap::default(), unsaved: Vec::new() }
    }

    /// Takes in what the store has under `key`. A line that isn't a deed is returned.
    pub fn load(&mut self, key: &str) -> Option<String> {
        let Some(line) = self.store.get(key) else {
            if !self.unsaved.iter().any(|other| other == key) {
                self.deeds.remove(key);
            }
            return None;
        };
        let Some(deed) = Deed::read(&line) else { return Some(line) };
        self.deeds.insert(key.into(), deed);
        None
    }

    /// Returns whether the deed is new.
    pub fn add(&mut self, deed: Deed) -> bool {
        let line = deed.to_string();
        let key = format!("{}{}", keys::PROGRESS, GameId::derived(&line));
        let is_new = self.deeds.insert(key.clone(), deed).is_none();
        if is_new && !self.store.set(&key, &line) {
            self.unsaved.push(key);
        }
        is_new
    }

    /// For what it is enough to have done once.
    pub fn add_once(&mut self, done: Done, time: u64) {
        if !self.has(&done) {
            self.add(Deed { time, done });
        }
    }

    /// Saves what is waiting, until the store refuses again.
    pub fn retry(&mut self) {
        while self.unsaved.pop_if(|key| self.store.set(key, &self.deeds[key].to_string())).is_some()
        {
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.deeds.keys().cloned()
    }

    /// In no order.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        self.deeds.values()
    }

    /// From the oldest, and in the same order on every device.
    pub fn in_order(&self) -> Vec<&Deed> {
        let order = sorted(self.deeds.iter().map(|(key, deed)| format!("{:012}{key}", deed.time)));
        order.iter().map(|it| &self.deeds[&it[12..]]).collect()
    }

    pub fn has(&self, done: &Done) -> bool {
        self.deeds().any(|deed| deed.done == *done)
    }

    /// Whether each of the lesson's steps has been played to its end.
    pub fn steps_done(&self, Lesson { rules, name, steps, .. }: &Lesson) -> Vec<bool> {
        let mut are_done = vec![false; steps.len()];
        for deed in self.deeds() {
            if let Done::Step { rules: of, lesson, number } = &deed.done
                && (of, lesson) == (rules, name)
                && let Some(is_done) = are_done.get_mut(number.wrapping_sub(1))
            {
                *is_done = true;
            }
        }
        are_done
    }

    /// The move with which the person went wrong after `game`.
    pub fn mistake_in(&self, game: &Game) -> Option<Cell> {
        let wanted = Start::of(game);
        self.deeds().find_map(|deed| match &deed.done {
            Done::Mistake { start, played, .. } if *start == wanted => {
                game.position().aim(*played).ok()
            }
            _ => None,
        })
    }

    pub fn searched(&self) -> FnvHashSet<GameId> {
        self.deeds()
            .filter_map(
                |deed| if let Done::Searched(id) = &deed.done { Some(id.clone()) } else { None },
            )
            .collect()
    }

    /// The days in a row with the daily puzzle done, up to today or yesterday.
    pub fn streak(&self, today: u64) -> usize {
        let days: FnvHashSet<u64> = self
            .deeds()
            .filter_map(|deed| if let Done::Daily(_, day) = deed.done { Some(day) } else { None })
            .collect();
        let is_done = |day: &u64| days.contains(day);
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }
}
