//! A record's way through a swap2 opening.
//!
//! Until somebody has chosen, the seats are those that the two began in. From then on the pieces are
//! the game's set-up, and it goes on like any other.

use super::{
    swap2::{Swap2, is_time_to_choose, opener},
    text_form::Record,
};
use crate::{Game, Mark};

impl Record {
    /// Whether the sides have yet to be chosen.
    pub(crate) fn is_opening(&self) -> bool {
        self.swap2 == Some(Swap2::Open) && !self.is_over()
    }

    pub(crate) fn has_chosen(&self) -> bool {
        matches!(self.swap2, Some(Swap2::Kept | Swap2::Swapped))
    }

    pub(crate) fn is_swapped(&self) -> bool {
        self.swap2 == Some(Swap2::Swapped)
    }

    /// The side that whoever began with `side` has now, and the other way round.
    pub(crate) fn across_swap(&self, side: Mark) -> Mark {
        if self.is_swapped() { side.other() } else { side }
    }

    /// The seat that acts after this many moves. In the opening, it needn't be that of the next piece.
    pub(crate) fn actor_at(&self, played: usize) -> Mark {
        if self.swap2 == Some(Swap2::Open) {
            opener(&self.game, played)
        } else {
            self.game.mover(played)
        }
    }

    pub(crate) fn actor(&self) -> Mark {
        self.actor_at(self.game.moves().len())
    }

    /// This game once whoever has the choice has taken `side`. `None` if nobody has one.
    pub(crate) fn after_taking(&self, side: Mark) -> Option<Self> {
        let (pieces, is_swapped) = (self.game.moves().len(), side != self.actor());
        let seat = |seat: Mark| if is_swapped { seat.other() } else { seat };
        let mut next = Self {
            game: self.game.trimmed().starting_after(pieces),
            computer: self.computer.map(seat),
            friend: self.friend.map(seat),
            swap2: Some(if is_swapped { Swap2::Swapped } else { Swap2::Kept }),
            ..self.clone()
        };
        // Redo must not play a piece of the opening as one side's move.
        next.history.undone.clear();
        (self.is_opening() && is_time_to_choose(pieces)).then_some(next)
    }

    /// The side that was taken, if one was.
    pub(crate) fn taken(&self) -> Option<Mark> {
        let chooser = opener(&self.game, self.game.start());
        self.has_chosen().then_some(self.across_swap(chooser))
    }

    /// The game alone, for two other people to go on with.
    pub(crate) fn unseated(&self, game: Game) -> Self {
        Self { swap2: self.swap2.filter(|stage| stage.fits(&game)), ..Self::new(game) }
    }

    /// The start of the game alone, which with swap2 is before its opening.
    pub(crate) fn restarted(&self) -> Self {
        match self.swap2 {
            Some(_) => Self {
                swap2: Some(Swap2::Open),
                ..Self::new(Game::new(self.game.rules(), self.game.first()))
            },
            None => Self::new(self.game.at(0).trimmed()),
        }
    }
}
