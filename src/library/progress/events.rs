//! All that the person has done. Each event has a row of its own.

use std::{cell::RefCell, rc::Rc};

use fnv::{FnvHashMap, FnvHashSet};

use super::event::{Done, ProgressEvent, Solving, Start};
use crate::{
    game::Game,
    library::{keys, log::Log},
    record::GameId,
    rules::{Cell, sorted},
    teacher::Lesson,
};

pub struct Progress {
    log: Rc<RefCell<Log>>,
    /// By the keys of their rows.
    events: FnvHashMap<String, ProgressEvent>,
}

fn row_key(event: &ProgressEvent) -> String {
    format!("{}{}", keys::PROGRESS_ROW, GameId::derived(&event.to_string()))
}

impl Progress {
    pub(in crate::library) fn new(log: Rc<RefCell<Log>>) -> Self {
        Self { log, events: FnvHashMap::default() }
    }

    /// Takes in a stored event, and returns whether it is new; `None` if it isn't the one that `key` names.
    pub(in crate::library) fn merge(&mut self, key: &str, event: ProgressEvent) -> Option<bool> {
        (row_key(&event) == key).then(|| self.events.insert(key.into(), event).is_none())
    }

    /// Returns its row's key, unless the event was here and the database hasn't refused it.
    pub(in crate::library) fn import(&mut self, event: ProgressEvent) -> Option<String> {
        let (key, mut log) = (row_key(&event), self.log.borrow_mut());
        let is_needed = self.events.insert(key.clone(), event).is_none() || log.is_refused(&key);
        is_needed.then_some(key).inspect(|key| log.change(key, None))
    }

    pub(in crate::library) fn line(&self, key: &str) -> String {
        self.events.get(key).map(ToString::to_string).unwrap_or_default()
    }

    pub(in crate::library) fn keys(&self) -> impl Iterator<Item = &String> {
        self.events.keys()
    }

    pub fn add(&mut self, event: ProgressEvent) {
        let (key, line) = (row_key(&event), event.to_string());
        if self.events.insert(key.clone(), event).is_none() {
            self.log.borrow_mut().change(&key, Some(line));
        }
    }

    /// For what it is enough to have done once.
    pub fn add_once(&mut self, done: Done, time: u64) {
        if !self.has(&done) {
            self.add(ProgressEvent { time, done });
        }
    }

    /// Adds a mistake that was `made` at that time, unless it is open already or was put right since.
    pub fn add_mistake(&mut self, mistake: Done, made: u64, now: u64) {
        let Done::Mistake { start, .. } = &mistake else { return };
        let (mut noted, mut solved) = (None, None);
        for ProgressEvent { time, done } in self.events() {
            match done {
                Done::Mistake { start: at, .. } if at == start => noted = noted.max(Some(*time)),
                Done::Puzzle { start: at, result: Solving::Solved | Solving::Void, .. }
                    if at == start =>
                {
                    solved = solved.max(Some(*time))
                }
                _ => {}
            }
        }
        if noted.is_none() || solved >= noted && solved < Some(made) {
            self.add(ProgressEvent { time: now, done: mistake });
        }
    }

    /// It grows with every change.
    pub fn count(&self) -> usize {
        self.events.len()
    }

    /// In no order.
    pub fn events(&self) -> impl Iterator<Item = &ProgressEvent> {
        self.events.values()
    }

    /// From the oldest, and in the same order on every device.
    pub fn in_order(&self) -> Vec<&ProgressEvent> {
        let order =
            sorted(self.events.iter().map(|(key, event)| format!("{:012}{key}", event.time)));
        order.iter().map(|it| &self.events[&it[12..]]).collect()
    }

    pub fn has(&self, done: &Done) -> bool {
        self.events().any(|event| event.done == *done)
    }

    /// Whether each of the lesson's steps has been played to its end.
    pub fn steps_done(&self, Lesson { rules, name, steps, .. }: &Lesson) -> Vec<bool> {
        let mut are_done = vec![false; steps.len()];
        for event in self.events() {
            if let Done::Step { rules: of, lesson, number } = &event.done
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
        self.in_order().into_iter().rev().find_map(|event| match &event.done {
            Done::Mistake { start, played, .. } if *start == wanted => {
                game.position().aim(*played).ok()
            }
            _ => None,
        })
    }

    pub fn searched(&self) -> FnvHashSet<GameId> {
        self.events()
            .filter_map(
                |event| if let Done::Searched(id) = &event.done { Some(id.clone()) } else { None },
            )
            .collect()
    }

    /// The days in a row with the daily puzzle done, up to today or yesterday.
    pub fn streak(&self, today: u64) -> usize {
        let days: FnvHashSet<u64> = self
            .events()
            .filter_map(|event| if let Done::Daily(_, day) = event.done { Some(day) } else { None })
            .collect();
        let is_done = |day: &u64| days.contains(day);
        usize::from(is_done(&today)) + (0..today).rev().take_while(is_done).count()
    }
}
