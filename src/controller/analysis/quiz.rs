//! Another go at a mistake.

use crate::{
    controller::{Activity, BoardState},
    engine::{Score, Verdict},
    game::Game,
    record::Seat,
    rules::{Cell, Position},
    teacher::{Cost, Mistake},
};

#[derive(Clone, Debug)]
pub struct Quiz {
    pub mistake: Mistake,
    /// The score of the mistake's better move.
    best: Score,
    pub attempt: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Good,
    Bad,
    /// Like the better move itself, it is neither refuted nor proven to hold.
    NotRefuted,
    /// The better move is proven, and nothing is known of this one.
    NotSettled,
}

impl Quiz {
    pub fn new(mistake: Mistake, best: Score) -> Self {
        Self { mistake, best, attempt: None }
    }

    pub fn board(&self, game: &Game) -> BoardState {
        let mut game = game.at(self.mistake.index).trimmed();
        self.attempt.into_iter().for_each(|cell| _ = game.play(cell));
        BoardState {
            undo_target: self.attempt.map(|_| self.mistake.index),
            takes_hints: self.attempt.is_none(),
            ..BoardState::new(Activity::Quiz, game, self.attempt.is_none().then_some(Seat::Here))
        }
    }

    /// `reply` is the score of the position after the attempt, for the other side.
    pub fn judge(&self, before: &Position, reply: Score) -> Judgement {
        let score = if self.attempt == Some(self.mistake.better) && reply.verdict().is_none() {
            self.best
        } else {
            reply.flipped()
        };
        match (self.best.verdict(), score.verdict()) {
            _ if self.attempt == Some(self.mistake.played) => Judgement::Bad,
            (None, None) => Judgement::NotRefuted,
            (Some(_), None) => Judgement::NotSettled,
            (None, Some(Verdict::Win | Verdict::Draw)) => Judgement::Good,
            _ if Cost::of(before, self.best, score).is_some() => Judgement::Bad,
            _ => Judgement::Good,
        }
    }
}
