//! The search for boards too big to solve: a few moves deep, over the promising moves only.

use super::{
    board::Board,
    cells::{Cells, Index},
    tactics::Urgency,
    threats::{Reach, Threats},
};
use crate::engine::table::Table;
use crate::engine::work::Work;

/// A value of `PROVEN + score` is a proven win with at least that score, and its negative a
/// proven loss. Anything nearer to zero is a guess.
pub const PROVEN: i32 = 20_000;
/// Replaces `PROVEN` when the moves that were tried all lose, but others were left out.
const LIKELY: i32 = 10_000;
pub const UNBOUNDED: i32 = 30_000;

#[derive(Clone, Copy, Default)]
struct Searched {
    lower: i16,
    upper: i16,
    depth: i8,
    best: Index,
}

pub struct Lookahead<'a> {
    pub board: Board,
    work: &'a Work,
    pub threats: Threats<'a>,
    searched: Table<Searched>,
    nearness: [i32; 256],
    /// Whether to look for a run of fours where the search ends.
    pub reads_fours: bool,
    /// The search gives up once the work spent gets here.
    stop: u64,
}

/// The moves to search in one position, the most promising first.
pub struct Candidates {
    pub moves: Vec<Index>,
    /// The value of the moves left out, if they are proven to lose.
    rest: Option<i32>,
}

impl Candidates {
    /// The position's value, given that of the best candidate.
    pub fn value(&self, best: i32) -> i32 {
        match self.rest {
            Some(rest) => best.max(rest),
            None if best <= -PROVEN => best + PROVEN - LIKELY,
            None => best,
        }
    }
}

pub fn proven(score: i32) -> i32 {
    score + score.signum() * PROVEN
}

impl<'a> Lookahead<'a> {
    /// The tables are new for each search, so that its result depends on nothing before it.
    pub fn new(board: Board, work: &'a Work, nodes: u64) -> Self {
        Self {
            nearness: board.nearness(),
            board,
            work,
            threats: Threats::new(work, nodes),
            searched: Table::for_nodes(nodes),
            reads_fours: true,
            stop: work.spent() + nodes,
        }
    }

    /// [`Threats::forced_win`] on this search's board.
    pub fn forced_win(
        &mut self,
        most: Reach,
        nodes: u64,
    ) -> impl Future<Output = Option<(Index, i32)>> {
        self.threats.forced_win(&mut self.board, most, nodes)
    }

    /// At most `width` quiet moves near the play, or every move that meets a threat.
    pub fn candidates(&self, width: usize, first: Option<Index>) -> Candidates {
        let board = &self.board;
        let bonus =
            |cell| if Some(cell) == first { 10_000 } else { self.nearness[usize::from(cell)] };
        let all = |moves, plies| Candidates {
            moves: board.ranked(moves, bonus),
            rest: Some(proven(-board.win_score(plies))),
        };
        if let Urgency::Block(cell) = board.urgency() {
            all(Cells::from_iter([cell]), 1)
        } else if board.rules.gravity() {
            all(board.moves().filter(|cell| !board.uncovers_loss(cell)), 1)
        } else if let Some(defences) = board.defences() {
            all(defences, 3)
        } else if board.moves().size() as usize <= width {
            all(board.moves(), 1)
        } else {
            let is_close = |side, cell| {
                board.outlook(side, cell).counts(3) | board.outlook(side, cell).counts(2) != 0
            };
            let near = board
                .moves()
                .filter(|cell| bonus(cell) > 0 || is_close(0, cell) || is_close(1, cell));
            let mut moves = board.ranked(near, bonus);
            moves.truncate(width);
            Candidates { moves, rest: None }
        }
    }

    /// The value of playing `cell`, looking `depth` moves past it; `None` if the work ran out.
    pub async fn value_of(
        &mut self,
        cell: Index,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.board.play(cell);
        let value = Box::pin(self.search(depth, -beta, -alpha)).await;
        self.board.undo(cell);
        value.map(|value| -value)
    }

    async fn search(&mut self, depth: i32, mut alpha: i32, beta: i32) -> Option<i32> {
        /// How many moves past its depth the search goes on answering threes.
        const OVERRUN: i32 = 2;
        self.work.spend().await;
        if self.work.spent() >= self.stop {
            return None;
        }
        let board = &self.board;
        let (me, key) = (board.turn(), board.key());
        match board.urgency() {
            Urgency::Decided(score) => return Some(proven(score)),
            // A forced move costs no depth.
            Urgency::Block(cell) => return self.value_of(cell, depth, alpha, beta).await,
            Urgency::Free if board.forks(me).next().is_some() => {
                return Some(proven(board.win_score(2)));
            }
            Urgency::Free => {}
        }
        let known = self.searched.get(key);
        if let Some(known) = known.filter(|known| i32::from(known.depth) >= depth) {
            let (lower, upper) = (i32::from(known.lower), i32::from(known.upper));
            if lower >= beta || lower == upper {
                return Some(lower);
            } else if upper <= alpha {
                return Some(upper);
            }
        }
        if depth <= 0 {
            if self.reads_fours
                && !board.rules.gravity()
                && board.tally(me)[2] > 0
                && let Some((_, score)) = self.forced_win(Reach { threes: 0, moves: 6 }, 40).await
            {
                return Some(proven(score));
            }
            if depth <= -OVERRUN || self.board.forks(1 - me).next().is_none() {
                return Some(self.board.guess());
            }
        }

        let candidates =
            self.candidates(8 + 2 * depth.clamp(0, 4) as usize, known.map(|known| known.best));
        let (first_alpha, mut best, mut best_move) = (alpha, -UNBOUNDED + 1, 0);
        for (order, &cell) in candidates.moves.iter().enumerate() {
            // Later moves first get a cheap search, which only asks whether they beat the best.
            let is_quiet = candidates.rest.is_none() && order >= 3 && depth >= 3;
            let trial_depth = depth - if is_quiet { 3 } else { 1 };
            let trial_beta = if order == 0 { beta } else { alpha + 1 };
            let mut value = self.value_of(cell, trial_depth, alpha, trial_beta).await?;
            if order > 0 && value > alpha && (is_quiet || value < beta) {
                value = self.value_of(cell, depth - 1, alpha, beta).await?;
            }
            if value > best {
                (best, best_move) = (value, cell);
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }
        let value = candidates.value(best);
        let lower = if value > first_alpha { value } else { -UNBOUNDED } as i16;
        let upper = if value < beta { value } else { UNBOUNDED } as i16;
        let entry = Searched { lower, upper, depth: depth as i8, best: best_move };
        self.searched.put(key, entry, (depth + OVERRUN) as u8);
        Some(value)
    }
}
