//! A hint's first two steps: what to look for, and where. The third is the explanation itself.

use super::{explanation::Explanation, fact::Fact};
use crate::{engine::Verdict, rules::Position};

/// What a hint can promise of its move. Move counts are the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The move is needed, and it doesn't matter yet what comes after.
    Forced,
    Wins,
    Draws,
    /// Every move loses, and this one as slowly as any.
    HoldsOut(i32),
    /// Every move is proven to lose, but not which is slowest.
    Lost,
    Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint<'a> {
    /// About the first move of the explanation's line.
    pub fact: &'a Fact,
    pub prospect: Prospect,
}

impl<'a> Hint<'a> {
    pub fn new(position: &Position, explanation: &'a Explanation) -> Option<Self> {
        let (fact, score) = (explanation.fact()?, explanation.score);
        let moves = score.exact().and(score.moves_to_win(&position.without_opening()));
        let prospect = match score.verdict() {
            Some(Verdict::Loss) => moves.map_or(Prospect::Lost, Prospect::HoldsOut),
            _ if fact.purpose.is_forced() => Prospect::Forced,
            Some(Verdict::Win) => Prospect::Wins,
            Some(Verdict::Draw) => Prospect::Draws,
            None => Prospect::Estimate,
        };
        Some(Self { fact, prospect })
    }
}
