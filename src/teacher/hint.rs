//! A hint's three steps: what to look for, where, and then the explanation itself.

use super::idea::{Explanation, Kind};
use crate::{
    engine::Verdict,
    rules::{Cell, Position},
};

/// What to look for, without giving the move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The next move makes this, or starts it.
    Idea(Kind),
    /// The game is won, and best play leads to this after so many moves.
    Towards(Kind, usize),
    /// The game is won, but no idea was found.
    Win,
    /// Some moves would let the opponent win on top of them.
    Poison,
    HoldDraw,
    Lost,
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub clue: Clue,
    pub cell: Cell,
    pub reason: Reason,
}

/// Why a move is best. Move counts are the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsNow,
    Blocks,
    TwoThreats,
    WinsIn(i32),
    /// A win is proven, though there may be a quicker one.
    WinsWithin(i32),
    HoldsDraw,
    /// Every move loses, and this one as slowly as any.
    HoldsOut(i32),
    /// Every move is proven to lose, but not which is slowest.
    Lost,
    Estimate,
}

impl Hint {
    /// About the first move of the explanation's line.
    pub fn new(position: &Position, explanation: &Explanation) -> Option<Self> {
        let position = &position.without_opening();
        let (cell, score, me) = (*explanation.line.first()?, explanation.score, position.turn());
        let after = position.after(cell);
        let forks = after.winning_moves(me).count() >= 2
            && after.winning_moves(me.other()).next().is_none();
        let moves = score.moves_to_win(position).unwrap_or_default();
        let reason = match (score.verdict(), score.exact().is_some()) {
            _ if after.outcome().is_some_and(|outcome| outcome.winner().is_some()) => {
                Reason::WinsNow
            }
            _ if forks => Reason::TwoThreats,
            (Some(Verdict::Loss), true) => Reason::HoldsOut(moves),
            (Some(Verdict::Loss), false) => Reason::Lost,
            _ if position.winning_moves(me.other()).any(|threat| threat == cell) => Reason::Blocks,
            (Some(Verdict::Win), true) => Reason::WinsIn(moves),
            (Some(Verdict::Win), false) => Reason::WinsWithin(moves),
            (Some(Verdict::Draw), _) => Reason::HoldsDraw,
            (None, _) => Reason::Estimate,
        };
        let is_poisoned =
            |cell: Cell| position.after(cell).winning_moves(me.other()).next().is_some();
        let clue = match (score.verdict(), &explanation.idea) {
            (Some(Verdict::Loss), _) => Clue::Lost,
            _ if reason == Reason::Blocks => Clue::Idea(Kind::BlockNow),
            (Some(Verdict::Win), Some(idea)) if idea.at <= 1 => Clue::Idea(idea.kind),
            (Some(Verdict::Win), Some(idea)) => Clue::Towards(idea.kind, idea.at),
            (Some(Verdict::Win), None) => Clue::Win,
            _ if position.rules().gravity() && position.legal_moves().any(is_poisoned) => {
                Clue::Poison
            }
            (Some(Verdict::Draw), _) => Clue::HoldDraw,
            (None, _) => Clue::Unproven,
        };
        Some(Self { clue, cell, reason })
    }
}
