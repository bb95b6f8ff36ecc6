//! What a link from a friend who plays by message does to the game as it is known here.

use super::{history::moves_of, text_form::Record};
use crate::{Cell, Game, game::shared_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Same,
    Older,
    /// It adds only what is the friend's to add: one move, or their part of a swap2 opening.
    Reply,
    Rewrite(Rewrite),
}

/// The first thing in a link that the friend had no right to. Numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// Another board, set-up, starter or choice of sides.
    Start,
    Changed {
        number: usize,
        was: Cell,
        now: Cell,
    },
    /// A move for the side that is played here.
    Added {
        number: usize,
        cell: Cell,
    },
}

impl Record {
    /// Only the moves and the choice of sides are looked at, since a link can claim any history.
    pub(crate) fn judge(&self, arriving: &Self) -> Arrival {
        if self.swap2 == arriving.swap2 || self.is_over() && !self.has_chosen() {
            return self.judge_moves(&arriving.game);
        } else if self.has_chosen() && arriving.is_opening() {
            return Arrival::Older;
        }

        let is_followed_fairly = |chosen: Self| {
            matches!(chosen.judge_moves(&arriving.game), Arrival::Same | Arrival::Reply)
        };
        if !self.with_choice_of(arriving).is_some_and(is_followed_fairly) {
            return Arrival::Rewrite(Rewrite::Start);
        }
        // The friend may be answering pieces that were sent, and then taken back here.
        let opening = arriving.opening();
        self.first_change(&opening).map_or_else(
            || match self.judge_moves(&opening) {
                rewrite @ Arrival::Rewrite(_) => rewrite,
                _ => Arrival::Reply,
            },
            Arrival::Rewrite,
        )
    }

    /// The pieces of the set-up, as moves.
    pub(crate) fn opening(&self) -> Game {
        self.game.clone().starting_after(0).at(self.game.start()).trimmed()
    }

    fn first_change(&self, arriving: &Game) -> Option<Rewrite> {
        let shared = shared_moves(&moves_of(&self.game), &moves_of(arriving));
        let (&was, &now) = (self.game.moves().get(shared)?, arriving.moves().get(shared)?);
        arriving.starts_like(&self.game).then_some(Rewrite::Changed {
            number: shared + 1,
            was,
            now,
        })
    }

    /// This opening with the pieces and the side that the friend has chosen in `arriving`, if that was
    /// theirs to do.
    pub(crate) fn with_choice_of(&self, arriving: &Self) -> Option<Self> {
        let placed = Self { game: arriving.opening(), ..self.clone() };
        placed.after_taking(arriving.taken()?).filter(|_| placed.actor() != self.seats().me())
    }

    fn judge_moves(&self, arriving: &Game) -> Arrival {
        let (mine, theirs) = (moves_of(&self.game), moves_of(arriving));
        let is_mine = |&index: &usize| self.actor_at(index) == self.seats().me();
        let shared = shared_moves(&mine, &theirs);
        if !arriving.starts_like(&self.game) {
            Arrival::Rewrite(Rewrite::Start)
        } else if mine == theirs {
            Arrival::Same
        } else if self.has_had(&theirs) {
            Arrival::Older
        } else if let Some(change) = self.first_change(arriving) {
            Arrival::Rewrite(change)
        } else {
            // The friend may be answering a move that was sent, and then taken back here.
            let added =
                (shared..theirs.len()).filter(is_mine).find(|&it| !self.has_had(&theirs[..=it]));
            added.map_or(Arrival::Reply, |index| {
                Arrival::Rewrite(Rewrite::Added {
                    number: index + 1,
                    cell: arriving.moves()[index],
                })
            })
        }
    }
}
