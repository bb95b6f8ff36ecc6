//! Looks at the person's move before the computer answers it.

use crate::{
    Game, Level, Strength,
    record::Seat,
    teacher::{Cost, Mistake, Query, Review},
};

#[derive(Default)]
pub struct Coach {
    /// Of the last move alone.
    review: Option<Review>,
    /// The person wants to go on with that move, whatever it costs.
    is_overruled: bool,
    /// The opponent would never punish a deep mistake, so those are let through.
    is_lenient: bool,
}

impl Coach {
    /// `game` has just had a move by the person, which the computer is to answer.
    pub fn follow(&mut self, game: Option<&Game>, opponent: Seat) {
        self.is_lenient = match opponent {
            Seat::Computer(Strength::Rung(rung)) => rung.number() <= 5,
            other => other == Seat::Computer(Level::Easy.into()),
        };
        let last_move = game.and_then(|game| {
            let before = game.moves().len().checked_sub(1).filter(|&it| it >= game.start())?;
            Some(game.trimmed().starting_after(before))
        });
        if last_move.as_ref() != self.review.as_ref().map(Review::game) {
            (self.review, self.is_overruled) = (last_move.as_ref().map(Review::new), false);
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        self.review.as_mut()
    }

    pub fn overrule(&mut self) {
        self.is_overruled = true;
    }

    /// What it still has to ask.
    pub fn query(&self) -> Option<(Game, Query)> {
        self.review.as_ref()?.questions().next()
    }

    /// The move that it has stopped. A guess stops nothing, and in a game that was lost anyway only
    /// a missed block does.
    pub fn objection(&self) -> Option<Mistake> {
        let review =
            self.review.as_ref().filter(|_| !self.is_overruled && self.query().is_none())?;
        review
            .mistakes()
            .filter(|&it| !self.is_lenient || review.is_within_sight(it))
            .find(|it| !matches!(it.cost, Cost::Estimated | Cost::LosesFaster { played: 2.., .. }))
    }
}
