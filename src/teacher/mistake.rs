//! What a move cost, from the scores before and after it.

use super::variants::{has_win_in_hand, is_helpless};
use crate::{
    engine::{Score, Verdict},
    game::Game,
    rules::{Cell, Mark, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its place in [`Game::moves`].
    pub index: usize,
    /// The number that people know it by: from 1, and with no count of a side taken in an opening.
    pub number: usize,
    pub mark: Mark,
    pub played: Cell,
    pub better: Cell,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cost {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
    /// The game was lost anyway. The counts are the winner's moves after each of the two.
    /// Where the second isn't known, the move loses in one or two and the better one doesn't.
    LosesFaster {
        played: i32,
        better: Option<i32>,
    },
    /// The move is proven to lose. The better one couldn't be refuted, but isn't proven to hold.
    AllowsWin,
    /// The move's own value is an estimate, and clearly lower.
    Estimated,
}

/// The counts are the winner's moves. A missed block counts unless the end was at hand anyway.
fn is_much_faster(played: i32, better: i32) -> bool {
    const MANY_MOVES: i32 = 3;
    played == 1 && better >= MANY_MOVES || better >= (2 * played).max(played + MANY_MOVES)
}

pub fn loses_at_once(position: &Position, cell: Cell) -> bool {
    has_win_in_hand(&position.without_opening().after(cell))
}

/// The other side's moves to a win after `cell`, if that is one or two.
fn quick_loss(position: &Position, cell: Cell) -> Option<i32> {
    let after = position.without_opening().after(cell);
    let cannot_be_met = |attack| {
        let next = after.after(attack);
        if next.rules().variant().is_some() {
            return is_helpless(&next);
        }
        next.winning_moves(after.turn()).next().is_some()
            && next.winning_moves(next.turn()).next().is_none()
            && next.blocks().all(|block| loses_at_once(&next, block))
    };
    if loses_at_once(position, cell) {
        return Some(1);
    }
    after.legal_moves().any(cannot_be_met).then_some(2)
}

/// A score on the scale of estimates, from −100 to 100.
pub fn standing(score: Score) -> Option<i32> {
    score.verdict().map(|verdict| 100 * verdict as i32).or(score.estimate())
}

impl Mistake {
    /// Each move comes with its score for the side to move in `game`.
    pub fn of(game: &Game, best: (Cell, Score), played: (Cell, Score)) -> Option<Self> {
        let (index, position) = (game.moves().len(), game.position());
        let cost = Cost::of_move(position, best, played)?;
        let (number, mark) = (position.played() + 1, position.turn());
        Some(Self { index, number, mark, played: played.0, better: best.0, cost })
    }
}

impl Cost {
    /// Each move comes with its score for the side to move.
    pub fn of_move(
        position: &Position,
        best: (Cell, Score),
        played: (Cell, Score),
    ) -> Option<Self> {
        // Without exact scores, only a loss that is very near can be shown to be nearer than need be.
        let needless = || {
            let moves = |score: Score| {
                score.moves_to_win(position).filter(|_| score.verdict() == Some(Verdict::Loss))
            };
            let may_be_faster = best.1.exact().is_none()
                && moves(played.1)? <= 2
                && is_much_faster(moves(played.1)?, moves(best.1)?);
            let played = may_be_faster.then(|| quick_loss(position, played.0))??;
            let lasts_longer = quick_loss(position, best.0).is_none_or(|moves| moves > played);
            lasts_longer.then_some(Self::LosesFaster { played, better: None })
        };
        Self::of(position, best.1, played.1).or_else(needless).filter(|_| played.0 != best.0)
    }

    /// Both scores are for the side to move in `position`: its best, and that of its move.
    pub fn of(position: &Position, best: Score, played: Score) -> Option<Self> {
        const CLEAR_MARGIN: i32 = 60;
        /// A side that is still estimated above this has thrown nothing away.
        const STILL_AHEAD: i32 = 20;
        match (best.verdict(), played.verdict()) {
            (Some(Verdict::Win), Some(Verdict::Draw)) => Some(Self::WinToDraw),
            (Some(Verdict::Win), Some(Verdict::Loss)) => Some(Self::WinToLoss),
            (Some(Verdict::Draw), Some(Verdict::Loss)) => Some(Self::DrawToLoss),
            (Some(Verdict::Loss), _) => {
                let moves = |score: Score| score.exact().and(score.moves_to_win(position));
                let (played, better) = (moves(played)?, moves(best)?);
                is_much_faster(played, better)
                    .then_some(Self::LosesFaster { played, better: Some(better) })
            }
            (None, Some(Verdict::Loss)) => Some(Self::AllowsWin),
            _ => {
                let (best, played) = (standing(best)?, standing(played)?);
                (best - played >= CLEAR_MARGIN && played <= STILL_AHEAD).then_some(Self::Estimated)
            }
        }
    }

    pub fn is_proven(self) -> bool {
        !matches!(self, Self::AllowsWin | Self::Estimated)
    }
}
