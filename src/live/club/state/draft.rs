//! A club while it is being changed. The server stores all of a draft at once, or none of it.

use std::collections::BTreeSet;

use crate::live::{
    club::{
        rows::{Counters, Id, MOST_TITLE_CHARACTERS},
        tables::Club,
    },
    keys::Secret,
    referee::Referee,
    refusal::Refusal,
    seats::one_line,
};

pub struct Draft {
    pub club: Club,
    /// The games that have just started.
    pub rooms: Vec<Referee>,
    /// The service's time.
    pub now: u64,
    /// Since 1970.
    pub(super) day: u32,
    /// The tournaments whose standings lack some results.
    pub(super) unscored: BTreeSet<Id>,
    entropy: Secret,
}

impl Draft {
    pub fn new(club: Club, now: u64, day: u32, entropy: Secret) -> Self {
        Self { club, rooms: Vec::new(), now, day, unscored: BTreeSet::new(), entropy }
    }

    /// No lot gives another away.
    pub(super) fn draw_lot(&mut self) -> u64 {
        self.entropy = self.entropy.derive(0);
        u128::from_le_bytes(self.entropy.derive(1).0) as u64
    }

    pub(super) fn counters(&self) -> Counters {
        self.club.get(0_u64).cloned().unwrap_or_default()
    }

    pub(super) fn next_number(&mut self) -> Id {
        let number = self.counters().number + 1;
        self.club.put(Counters { number, ..self.counters() });
        number
    }
}

pub fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(refusal)
}

/// The name of a club, a tournament or a piece of homework.
pub fn clean_title(title: &str) -> Result<String, Refusal> {
    let title = one_line(title);
    require(!title.is_empty(), Refusal::NoName)?;
    require(title.chars().count() <= MOST_TITLE_CHARACTERS, Refusal::LongName).map(|()| title)
}
