//! The game on screen.

use std::rc::Rc;

use crate::{
    Ending, Game, GameId, Mark, Record,
    record::{Document, Friend, MatchUp, Rewrite, Seat, Seats, Starter},
};

/// What this page is in a live game's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The server hasn't said yet.
    Unknown,
    Player,
    Watcher,
}

/// A game that counts.
#[derive(Clone, Debug)]
pub struct Match {
    /// Its latest version, which has an id. Once the game has ended, Undo leaves this as it is.
    pub version: Record,
    /// The board, with the moves that can be redone.
    pub game: Game,
    pub started_by_lot: bool,
    /// It came finished from a link, so it is someone else's, and isn't saved or counted.
    pub is_guest: bool,
    /// The finished games that this one has branched off from.
    pub endings: Vec<Record>,
    /// The game is over, and help has been used since. That belongs to whatever branches off.
    pub has_hints_after_undo: bool,
    /// The file that it came from, with names and comments that a record doesn't keep.
    pub source: Option<Rc<Document>>,
    /// The room that it is followed in. After the end, that is where a rematch is agreed.
    pub room: Option<(GameId, Role)>,
    /// The game in a friend's link that doesn't follow from this one, and what is wrong with it.
    pub disputed: Option<(Box<Record>, Rewrite)>,
}

impl Match {
    pub fn new(version: Record, started_by_lot: bool) -> Self {
        Self {
            game: version.game_with_redo(),
            room: version
                .room()
                .filter(|_| !version.is_over())
                .map(|room| (room.clone(), Role::Unknown)),
            disputed: None,
            version,
            started_by_lot,
            is_guest: false,
            endings: Vec::new(),
            has_hints_after_undo: false,
            source: None,
        }
    }

    /// For the next game, so with the seats as they were before any swap.
    pub fn match_up(&self) -> MatchUp {
        let (match_up, seats) = (self.version.match_up(), self.seats());
        let me = self.version.across_swap(seats.me());
        MatchUp { seats: Seats::new(me, seats.opponent()), ..match_up }
    }

    /// The seat that is to act on the board.
    pub fn actor(&self) -> Mark {
        self.version.actor_at(self.game.moves().len())
    }

    /// Whether a move is on its way to a live game's server.
    pub fn awaits_referee(&self) -> bool {
        self.is_refereed() && self.game.moves() != self.version.game.moves()
    }

    pub fn seats(&self) -> Seats {
        self.version.seats()
    }

    /// In a room, nobody here has a seat until the server says so.
    pub fn seat_of(&self, side: Mark) -> Seat {
        match self.role() {
            Some(Role::Unknown | Role::Watcher) => Seat::Away(Friend::Live),
            _ => self.seats().of(side),
        }
    }

    pub fn role(&self) -> Option<Role> {
        self.room.as_ref().map(|&(_, role)| role)
    }

    /// Whether it is a live game that hasn't ended. Only the server can change one, and it gets no help.
    pub fn is_refereed(&self) -> bool {
        self.room.is_some() && !self.version.is_over()
    }

    pub fn is_with_friend(&self) -> bool {
        self.room.is_some() || self.seats().friend().is_some()
    }

    /// `None` also after Undo, and until the server has confirmed the last move.
    pub fn ending(&self) -> Option<Ending> {
        self.version.ending().filter(|_| self.game.moves() == self.version.game.moves())
    }

    pub fn starter(&self) -> Starter {
        if self.started_by_lot {
            Starter::Random
        } else {
            Starter::of(self.game.first(), self.match_up().seats)
        }
    }

    pub fn document(&self) -> Document {
        let record = self.version.clone();
        match self.source.as_deref() {
            Some(source) => Document { record, ..source.clone() },
            None => record.into(),
        }
    }

    pub fn link(&self) -> Record {
        // A move that the server hasn't confirmed isn't part of the game yet.
        let link =
            self.version.showing(if self.is_refereed() { &self.version.game } else { &self.game });
        match self.seats().friend() {
            // The server says who sits where, so the address is the same for everybody.
            Some(Friend::Live) => link.for_others(),
            // Under its own id, the start of a guest's game would claim the result after a reload.
            _ if self.is_guest && link.game != self.version.game => link.bare(),
            _ => link,
        }
    }

    pub fn address(&self) -> String {
        match &self.room {
            Some((room, _)) => format!("{}&live={room}", self.link()),
            None => self.link().to_string(),
        }
    }
}
