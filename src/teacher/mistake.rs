//! What a move cost, from the scores before and after it.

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
    /// Where the second isn't known, the move loses at once and the better one doesn't.
    LosesFaster {
        played: i32,
        better: Option<i32>,
    },
    /// The move is proven to lose. The better one couldn't be refuted, but isn't proven to hold.
    AllowsWin,
    /// The move's own value is an estimate, and clearly lower.
    Estimated,
}

const MANY_MOVES: i32 = 3;

pub fn loses_at_once(position: &Position, cell: Cell) -> bool {
    let after = position.without_opening().after(cell);
    after.winning_moves(after.turn()).next().is_some()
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
        let is_needless = best.1.exact().is_none()
            && best.1.verdict() == Some(Verdict::Loss)
            && best.1.moves_to_win(position) >= Some(MANY_MOVES)
            && loses_at_once(position, played.0)
            && !loses_at_once(position, best.0);
        let needless = is_needless.then_some(Self::LosesFaster { played: 1, better: None });
        Self::of(position, best.1, played.1).or(needless).filter(|_| played.0 != best.0)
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
                let misses_block = played == 1 && better >= MANY_MOVES;
                let is_much_faster = better >= (2 * played).max(played + MANY_MOVES);
                (misses_block || is_much_faster)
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
