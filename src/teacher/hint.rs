use crate::{Cell, Position, Report, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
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
    /// Explains the move that `report` chose in `position`.
    pub fn new(position: &Position, report: &Report) -> Option<Self> {
        let (cell, score, me) = (report.choice?, report.score, position.turn());
        let after = position.after(cell);
        let forks = after.winning_moves(me).count() >= 2
            && after.winning_moves(me.other()).next().is_none();
        let moves = score.moves_to_win(position).unwrap_or_default();
        let reason = match (score.verdict(), score.exact().is_some()) {
            _ if after.outcome().is_some_and(|outcome| outcome.winner().is_some()) => {
                Reason::WinsNow
            }
            _ if forks => Reason::TwoThreats,
            _ if position.winning_moves(me.other()).any(|threat| threat == cell) => Reason::Blocks,
            (Some(Verdict::Win), true) => Reason::WinsIn(moves),
            (Some(Verdict::Win), false) => Reason::WinsWithin(moves),
            (Some(Verdict::Draw), _) => Reason::HoldsDraw,
            (Some(Verdict::Loss), true) => Reason::HoldsOut(moves),
            (Some(Verdict::Loss), false) => Reason::Lost,
            (None, _) => Reason::Estimate,
        };
        Some(Self { cell, reason })
    }
}
