//! The exact search: every move, to the end of the game.

use std::cell::RefCell;

use super::{
    board::Board,
    cells::{Cells, Index},
    tactics::Urgency,
};
use crate::engine::table::Table;
use crate::engine::{bounds::Reached, work::Work};

#[derive(Clone, Copy, Default)]
pub struct Proven {
    lower: i8,
    upper: i8,
}

pub struct Prover<'a> {
    board: Board,
    table: &'a RefCell<Table<Proven>>,
    work: &'a Work,
    /// The last move that reached its target, and how many cells were left before it.
    last_success: Option<(Index, i32)>,
}

impl<'a> Prover<'a> {
    pub fn new(board: Board, table: &'a RefCell<Table<Proven>>, work: &'a Work) -> Self {
        Self { board, table, work, last_success: None }
    }

    pub async fn settle(mut self, target: i32) -> Reached {
        let bound = self.reaches(target).await;
        let first_move = self.last_success.filter(|&(_, left)| left == self.board.cells_left());
        // A position that was found in the table has had no move tried.
        let known = || self.known_to_reach(&self.board.moves().iter().collect::<Vec<_>>(), bound);
        let by = first_move.map(|(cell, _)| cell).or_else(|| Some(known()?.1));
        Reached { bound, by: by.filter(|_| bound >= target).map(|cell| self.board.cell(cell)) }
    }

    /// A lower bound on the score that is at least `target`, or else an upper bound under it.
    async fn reaches(&mut self, target: i32) -> i32 {
        self.work.spend().await;
        let board = &self.board;
        let (me, key) = (board.turn(), board.key());
        let block = match board.urgency() {
            Urgency::Decided(score) => return score,
            Urgency::Block(cell) => Some(cell),
            Urgency::Free => None,
        };
        // A side needs a move for each piece that its nearest window lacks.
        let soonest = |side, delay| {
            let need = board.tally(side).iter().position(|&windows| windows > 0);
            need.map_or(0, |need| board.win_score(2 * (need as i32 - 1) + delay).max(0))
        };
        let mut upper = soonest(me, 0).min(board.win_score(2));
        let mut lower = -soonest(1 - me, 1);
        if let Some(proven) = self.table.borrow().get(key) {
            (lower, upper) = (lower.max(proven.lower.into()), upper.min(proven.upper.into()));
        }
        if lower >= target {
            return lower;
        } else if upper < target {
            return upper;
        } else if target > 0 && board.cannot_win(me) || target <= 0 && board.cannot_win(1 - me) {
            return 0;
        }

        let nodes_before = self.work.spent();
        let (moves, mut best) =
            block.map_or_else(|| self.sensible_moves(), |cell| (vec![cell], -board.win_score(1)));
        if let Some((known, cell)) = self.known_to_reach(&moves, target) {
            self.last_success = Some((cell, self.board.cells_left()));
            return known;
        }
        for cell in moves {
            self.board.play(cell);
            best = best.max(-Box::pin(self.reaches(1 - target)).await);
            self.board.undo(cell);
            if best >= target {
                self.last_success = Some((cell, self.board.cells_left()));
                break;
            }
        }
        if best >= target {
            lower = best
        } else {
            upper = best
        }
        let cost = (self.work.spent() - nodes_before + 1).ilog2() as u8;
        self.table.borrow_mut().put(key, Proven { lower: lower as i8, upper: upper as i8 }, cost);
        best
    }

    /// A score of at least `target` that one of `moves` is already proven to have, and that move.
    fn known_to_reach(&self, moves: &[Index], target: i32) -> Option<(i32, Index)> {
        let table = self.table.borrow();
        let known = |&cell| Some((-i32::from(table.get(self.board.key_after(cell))?.upper), cell));
        moves.iter().filter_map(known).max().filter(|&(score, _)| score >= target)
    }

    /// The moves worth searching, and a score that none of the others beats.
    fn sensible_moves(&self) -> (Vec<Index>, i32) {
        let board = &self.board;
        let is_live = |cell| board.windows_through(cell).any(|(pieces, _)| pieces.contains(&0));
        let (moves, rest): (Cells, i32) = if board.rules.gravity() {
            (board.moves().filter(|cell| !board.uncovers_loss(cell)), -board.win_score(1))
        } else if let Some(defences) = board.defences() {
            (defences, -board.win_score(3))
        } else {
            // Without gravity a piece never hurts, so a cell on no open line is never better.
            (board.moves().filter(is_live), -board.win_score(1))
        };
        (board.ranked(moves, |_| 0), rest)
    }
}
