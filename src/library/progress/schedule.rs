//! Which cards of the repertoire or of a study the person knows, and when each is due again, by FSRS.

use chrono::DateTime;
use rs_fsrs::{BasicScheduler, ImplScheduler, Parameters, Rating};

use super::{event::Done, events::Progress};

/// With this many cards half learned, they come back early, and no new one is begun.
const MOST_HALF_LEARNED: usize = 6;

#[derive(Clone, Default)]
struct Memory {
    state: rs_fsrs::Card,
    /// It was played from memory the last time that it came up.
    is_known: bool,
}

/// Cards go by their indices.
#[derive(Default)]
pub struct Schedule(Vec<Option<Memory>>);

impl Schedule {
    /// `find` gives the index for a card's name. What was learned of any other card doesn't count.
    pub fn new(progress: &Progress, cards: usize, find: impl Fn(&str) -> Option<usize>) -> Self {
        let mut memories = vec![None; cards];
        // The library reads the clock here, only to seed a fuzz that is off.
        let parameters = Parameters::default();
        for event in progress.in_order() {
            if let Done::Card { card, is_recalled } = &event.done
                && let Some(index) = find(card)
                && let Some(time) = DateTime::from_timestamp(event.time as i64, 0)
            {
                let Memory { state, .. } = memories[index].take().unwrap_or_default();
                let rating = if *is_recalled { Rating::Good } else { Rating::Again };
                let state =
                    BasicScheduler::new(parameters.clone(), state, time).review(rating).card;
                memories[index] = Some(Memory { state, is_known: *is_recalled });
            }
        }
        Self(memories)
    }

    pub fn is_new(&self, card: usize) -> bool {
        self.0[card].is_none()
    }

    pub fn is_known(&self, card: usize) -> bool {
        self.0[card].as_ref().is_some_and(|it| it.is_known)
    }

    /// `now` is in seconds since 1970.
    pub fn is_due(&self, card: usize, now: u64) -> bool {
        self.0[card].as_ref().is_some_and(|it| it.state.due.timestamp() <= now as i64)
    }

    /// When it last came up, in seconds since 1970.
    pub fn last_seen(&self, card: usize) -> u64 {
        self.0[card].as_ref().map_or(0, |it| it.state.last_review.timestamp() as u64)
    }

    /// Every card, from the one to play towards first: those that are due, then new ones, and within
    /// each the likeliest.
    pub fn by_urgency(&self, now: u64) -> Vec<usize> {
        let is_half_learned = |card: usize| !self.is_new(card) && !self.is_known(card);
        let is_crowded =
            (0..self.0.len()).filter(|&it| is_half_learned(it)).count() >= MOST_HALF_LEARNED;
        let rank = |card| match () {
            _ if self.is_due(card, now) || is_crowded && is_half_learned(card) => 0,
            _ if self.is_new(card) => 1,
            _ => 2 + u8::from(self.is_known(card)),
        };
        (0..4)
            .flat_map(|wanted| (0..self.0.len()).filter(move |&card| rank(card) == wanted))
            .collect()
    }
}
