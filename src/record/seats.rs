//! Who plays each side, and who starts.

use rand::Rng;

use super::{id::GameId, strength::Strength, swap2::Swap2, text_form::Record};
use crate::{Game, Mark, Rules};

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// A person at this screen.
    Here,
    Computer(Strength),
    /// A person at another screen.
    Away(Friend),
}

/// How the moves of a person at another screen get here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Friend {
    ByMessage,
    Live,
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

    pub fn has_computer(self) -> bool {
        matches!(self.opponent, Seat::Computer(_))
    }

    pub fn friend(self) -> Option<Friend> {
        if let Seat::Away(friend) = self.opponent { Some(friend) } else { None }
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
    pub has_swap2: bool,
}

impl MatchUp {
    /// Whether their games count in one score. With swap2, the sides differ from game to game.
    pub fn is_like(self, other: Self) -> bool {
        let seats = if self.has_swap2 {
            Seats::new(other.seats.me, self.seats.opponent)
        } else {
            self.seats
        };
        other == Self { seats, ..self }
    }

    /// As in the two originals: drawn by lot with gravity, and ○ without.
    pub fn customary_starter(self) -> Starter {
        if self.rules.gravity() { Starter::Random } else { Starter::of(Mark::O, self.seats) }
    }

    /// An empty board, with no id yet.
    pub fn record(self, starter: Starter, random: &mut impl Rng) -> Record {
        let i_start =
            if starter == Starter::Random { random.random() } else { starter == Starter::Me };
        let first = if i_start { self.seats.me } else { self.seats.me.other() };
        let game = Game::new(self.rules, first);
        let swap2 = Some(Swap2::Open).filter(|stage| self.has_swap2 && stage.fits(&game));
        Record { swap2, ..Record::new(game) }.with_seats(self.seats)
    }
}

impl Record {
    pub(crate) fn seats(&self) -> Seats {
        let friend = if self.room.is_some() { Friend::Live } else { Friend::ByMessage };
        match (self.computer, self.friend) {
            (Some(side), _) => Seats::new(side.other(), Seat::Computer(self.strength())),
            (_, Some(side)) => Seats::new(side.other(), Seat::Away(friend)),
            _ => Seats::new(Mark::O, Seat::Here),
        }
    }

    /// Only a server can seat a live friend, so in a game with no room that is two people here.
    pub(crate) fn with_seats(self, seats: Seats) -> Self {
        let (side, room) = (Some(seats.me.other()), self.room.clone());
        let alone = Self { computer: None, friend: None, room: None, ..self }
            .with_strength(Strength::default());
        match seats.opponent {
            Seat::Computer(strength) => Self { computer: side, ..alone }.with_strength(strength),
            Seat::Away(Friend::ByMessage) => Self { friend: side, ..alone },
            Seat::Away(Friend::Live) if room.is_some() => Self { friend: side, room, ..alone },
            Seat::Away(Friend::Live) | Seat::Here => alone,
        }
    }

    /// Whether a friend who plays by message has the move.
    pub(crate) fn awaits_message(&self) -> bool {
        !self.is_over() && self.seats().of(self.actor()) == Seat::Away(Friend::ByMessage)
    }

    pub(crate) fn room(&self) -> Option<&GameId> {
        self.room.as_ref()
    }

    /// This game as the person who plays `me` in `room` keeps it.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn in_room(self, room: GameId, me: Mark) -> Self {
        Self { room: Some(room), ..self }.with_seats(Seats::new(me, Seat::Away(Friend::Live)))
    }

    /// What to give somebody else. A friend who plays by message gets their own side of it, without
    /// what was tried and taken back here; a live game's room is left out.
    pub(crate) fn for_others(&self) -> Self {
        match self.seats().friend() {
            None => self.clone(),
            Some(Friend::ByMessage) => {
                Self { friend: self.friend.map(Mark::other), id: self.id.clone(), ..self.bare() }
            }
            Some(Friend::Live) => Self { friend: None, room: None, ..self.clone() },
        }
    }

    pub(crate) fn match_up(&self) -> MatchUp {
        MatchUp { rules: self.game.rules(), seats: self.seats(), has_swap2: self.swap2.is_some() }
    }
}
