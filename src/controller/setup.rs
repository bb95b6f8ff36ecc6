//! What a new game is made from, and the score of the games played that way.

use rand::Rng;

use crate::{Game, Level, Mark, Outcome, Record, Rules};

/// Who moves first. Between two people, `Me` is ○.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Me,
    Other,
    Random,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Me, Self::Other, Self::Random];

    pub fn name(self) -> &'static str {
        match self {
            Self::Me => "me",
            Self::Other => "other",
            Self::Random => "random",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|starter| starter.name() == name)
    }

    /// As in the two originals: drawn by lot with gravity, and ○ without.
    pub fn customary(rules: Rules) -> Self {
        if rules.gravity() { Self::Random } else { Self::Me }
    }
}

/// A game and who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchUp {
    pub rules: Rules,
    pub computer: Option<Mark>,
    pub level: Level,
}

impl MatchUp {
    pub fn of(record: &Record) -> Self {
        Self { rules: record.game.rules(), computer: record.computer, level: record.level }
    }

    pub fn me(self) -> Mark {
        self.computer.map_or(Mark::O, Mark::other)
    }

    pub fn record(self, starter: Starter, random: &mut impl Rng) -> Record {
        let i_start =
            if starter == Starter::Random { random.random() } else { starter == Starter::Me };
        let first = if i_start { self.me() } else { self.me().other() };
        let level = if self.computer.is_some() { self.level } else { Level::default() };
        Record { game: Game::new(self.rules, first), computer: self.computer, level }
    }
}

/// Finished games, seen by [`MatchUp::me`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome, me: Mark) {
        match outcome.winner() {
            Some(winner) if winner == me => self.won += 1,
            Some(_) => self.lost += 1,
            None => self.drawn += 1,
        }
    }
}
