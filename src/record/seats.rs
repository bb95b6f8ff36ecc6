//! Who plays each side, and who starts.

use rand::Rng;

use super::{strength::Strength, text_form::Record};
use crate::{Game, Mark, Rules};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// A person at this screen.
    Here,
    Computer(Strength),
}

/// The two sides of a game. One of them is always played here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    me: Mark,
    opponent: Seat,
}

impl Seats {
    /// Between two people here, results are counted from ○'s side.
    pub fn new(me: Mark, opponent: Seat) -> Self {
        Self { me: if opponent == Seat::Here { Mark::O } else { me }, opponent }
    }

    pub fn me(self) -> Mark {
        self.me
    }

    pub fn opponent(self) -> Seat {
        self.opponent
    }

    pub fn of(self, mark: Mark) -> Seat {
        if mark == self.me { Seat::Here } else { self.opponent }
    }

    /// The one side that is played here; `None` if both are.
    pub fn own_side(self) -> Option<Mark> {
        (self.opponent != Seat::Here).then_some(self.me)
    }
}

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    Me,
    Other,
    Random,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Me, Self::Other, Self::Random];

    pub fn of(first: Mark, seats: Seats) -> Self {
        if first == seats.me { Self::Me } else { Self::Other }
    }
}

/// A board and who plays on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchUp {
    pub rules: Rules,
    pub seats: Seats,
}

impl MatchUp {
    /// As in the two originals: drawn by lot with gravity, and ○ without.
    pub fn customary_starter(self) -> Starter {
        if self.rules.gravity() { Starter::Random } else { Starter::of(Mark::O, self.seats) }
    }

    /// An empty board, with no id yet.
    pub fn record(self, starter: Starter, random: &mut impl Rng) -> Record {
        let i_start =
            if starter == Starter::Random { random.random() } else { starter == Starter::Me };
        let first = if i_start { self.seats.me } else { self.seats.me.other() };
        Record::new(Game::new(self.rules, first)).with_seats(self.seats)
    }
}

impl Record {
    pub(crate) fn seats(&self) -> Seats {
        self.computer.map_or(Seats::new(Mark::O, Seat::Here), |computer| {
            Seats::new(computer.other(), Seat::Computer(self.strength()))
        })
    }

    pub(crate) fn with_seats(self, seats: Seats) -> Self {
        match seats.opponent {
            Seat::Here => Self { computer: None, ..self }.with_strength(Strength::default()),
            Seat::Computer(strength) => {
                Self { computer: Some(seats.me.other()), ..self }.with_strength(strength)
            }
        }
    }

    pub(crate) fn match_up(&self) -> MatchUp {
        MatchUp { rules: self.game.rules(), seats: self.seats() }
    }
}
