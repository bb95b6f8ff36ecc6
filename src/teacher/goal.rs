//! What an exercise asks for, and whether a move does it. The rule is the result, never a list of
//! answers, so every move that reaches the goal is accepted.

use super::idea::Explanation;
use crate::{engine::Verdict, rules::Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    /// Not to lose.
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Good,
    /// It wins, and this move was sooner. Without exact scores, it is only the sooner one found.
    Slower {
        than: Cell,
        is_proven: bool,
    },
    /// A defence against which no win was found.
    Unrefuted,
    /// An attack that is proven neither to win nor to fail.
    Unsettled,
    Wrong,
}

impl Goal {
    pub fn is_met_by(self, verdict: Verdict) -> bool {
        verdict == Verdict::Win || self == Self::Save && verdict == Verdict::Draw
    }

    /// The explanations are of the positions before and after `cell`.
    pub fn rule(self, before: &Explanation, cell: Cell, after: &Explanation) -> Ruling {
        let (best, score) = (before.score, after.score.flipped());
        let is_best = before.best.contains(&cell);
        match (self, score.verdict()) {
            (Self::Win, Some(Verdict::Win))
                if !is_best && score.bounds.lower < best.bounds.lower =>
            {
                let is_proven = score.bounds.upper < best.bounds.lower;
                Ruling::Slower { than: before.line[0], is_proven }
            }
            (_, Some(verdict)) if self.is_met_by(verdict) => Ruling::Good,
            (_, Some(_)) => Ruling::Wrong,
            // The proof from before the move still stands, though it wasn't found again.
            (_, None) if is_best && best.verdict().is_some_and(|it| self.is_met_by(it)) => {
                Ruling::Good
            }
            (Self::Win, None) => Ruling::Unsettled,
            (Self::Save, None) => Ruling::Unrefuted,
        }
    }
}

impl Ruling {
    pub fn is_accepted(self) -> bool {
        !matches!(self, Self::Unsettled | Self::Wrong)
    }
}
