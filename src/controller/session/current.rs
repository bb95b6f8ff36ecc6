//! The game on screen.

use crate::{
    game::{Ending, Game},
    record::{Friend, GameId, Record, Seat, Seats, Starter, links::Link, replies::Rewrite},
    rules::{Mark, Move},
};

/// What this page is in a live game's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The server hasn't said yet.
    Unknown,
    /// The same, for a finished game that is to stay on screen whatever the room has now.
    Reviewer,
    Player,
    /// A move would take this seat.
    Invited(Mark),
    Watcher,
}

#[derive(Clone, Debug)]
pub struct CurrentGame {
    /// Its latest version, which has an id. Once the game has ended, Undo leaves this as it is.
    pub record: Record,
    /// The board, with the moves that can be redone.
    pub game: Game,
    pub started_by_lot: bool,
    /// It is someone else's, and is only being looked at.
    pub is_unsaved: bool,
    /// The room that it is followed in. After the end, that is where a rematch is agreed.
    pub room: Option<(GameId, Role)>,
    /// The game in a friend's link that doesn't follow from this one, and what is wrong with it.
    pub disputed: Option<(Game, Rewrite)>,
    /// The finished games that this one has branched off from.
    pub(super) endings: Vec<Record>,
    /// The game is over, and help has been used since. That belongs to whatever branches off.
    pub(super) has_hints_after_undo: bool,
    /// The seats under which the game would still count, until the new opponent gets a turn.
    pub(super) counted_seats: Option<Seats>,
}

impl CurrentGame {
    pub fn new(record: Record) -> Self {
        let room =
            record.room().filter(|_| !record.is_over()).map(|room| (room.clone(), Role::Unknown));
        let (started_by_lot, is_unsaved, disputed, endings, has_hints_after_undo, counted_seats) =
            Default::default();
        let game = record.game_with_redo();
        Self {
            record,
            game,
            started_by_lot,
            is_unsaved,
            room,
            disputed,
            endings,
            has_hints_after_undo,
            counted_seats,
        }
    }

    pub fn of_others(mut record: Record) -> Self {
        record.is_guest = true;
        Self { is_unsaved: true, ..Self::new(record) }
    }

    pub fn seats(&self) -> Seats {
        self.record.seats()
    }

    /// The side whose player is to act on the board.
    pub fn actor(&self) -> Mark {
        self.game.position().actor()
    }

    /// In a room, nobody here has a seat until the server says so.
    pub fn seat_of(&self, side: Mark) -> Seat {
        match self.role() {
            None | Some(Role::Player) => self.seats().of(side),
            Some(Role::Invited(open)) if open == side => Seat::Here,
            Some(_) => Seat::Away(Friend::Live),
        }
    }

    pub fn role(&self) -> Option<Role> {
        self.room.as_ref().map(|&(_, role)| role)
    }

    /// Whether it is a live game that hasn't ended. Only the server can change one, and it gets no help.
    pub fn is_refereed(&self) -> bool {
        self.room.is_some() && !self.record.is_over()
    }

    pub fn can_be_analysed(&self) -> bool {
        !self.is_refereed() && !self.record.is_opening()
    }

    pub fn is_with_friend(&self) -> bool {
        self.room.is_some() || self.seats().friend().is_some()
    }

    /// Whether the board differs from the record: after Undo in a finished game, or while a move is
    /// on its way to a server.
    pub fn is_apart(&self) -> bool {
        self.game.moves() != self.record.game.moves()
    }

    pub(super) fn shows_opponents_move(&self) -> bool {
        (0..self.game.moves().len()).any(|index| !self.record.is_own_move(&self.game, index))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.record.ending().filter(|_| !self.is_apart())
    }

    pub fn starter(&self) -> Starter {
        if self.started_by_lot {
            Starter::Random
        } else {
            Starter::of(self.game.first(), self.record.match_up().seats)
        }
    }

    /// `path` is the place that is being analysed, if one is.
    pub fn link(&self, path: Option<&[Move]>) -> Link {
        // A move that the server hasn't confirmed isn't part of the game yet.
        let game =
            if self.is_refereed() || path.is_some() { &self.record.game } else { &self.game };
        let mut link = self.record.link(game, path.unwrap_or_default());
        if self.seats().friend() == Some(Friend::Live) {
            // The server says who sits where, so the address is the same for everybody.
            link.record = link.record.for_others();
        } else if self.is_unsaved && game.moves() != self.record.game.moves() {
            // Under its own id, the start of a guest's game would claim the result after a reload.
            link.record = link.record.bare();
        }
        link
    }
}
