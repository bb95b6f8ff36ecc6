//! The exact search: every move, to the end of the game. It asks whether the score is at least a target.

use super::{
    board::Board,
    cells::{Cells, Spot},
    evaluator::Candidate,
    recursion::Recursion::{self, Enter, Leave},
    shape_table::Side,
    tactics::Urgency,
    windows::Windows,
};
use crate::{
    engine::{bounds::Reached, table::Table},
    rules::Position,
};

#[derive(Clone, Copy, Default)]
pub struct Proven {
    lower: i16,
    upper: i16,
}

struct Frame {
    target: i32,
    known: Proven,
    best: i32,
    /// Where its untried moves start in the list. The last is tried first.
    start: usize,
    current: Spot,
    nodes_before: u64,
}

type Next = Recursion<i32, Reached>;

fn answer(bound: i32, by: Option<Spot>) -> Next {
    Leave(Reached { bound, by: by.map(Spot::cell) })
}

pub struct Exhaustive {
    board: Board,
    windows: Windows,
    /// Under exact rules and in renju, a side's own piece can hurt it, even one that can join no line.
    can_pieces_hurt: bool,
    frames: Vec<Frame>,
    list: Vec<Candidate>,
    target: i32,
    nodes: u64,
}

impl Exhaustive {
    pub fn new(position: &Position, target: i32) -> Self {
        Self {
            board: Board::new(position),
            windows: Windows::new(position),
            can_pieces_hurt: position.rules().is_exact_for(true),
            frames: Vec::new(),
            list: Vec::new(),
            target,
            nodes: 0,
        }
    }

    /// Goes on for at most `budget` nodes, and returns the answer once it has one.
    pub fn advance(&mut self, table: &mut Table<Proven>, budget: &mut u64) -> Option<Reached> {
        while *budget > 0 {
            (*budget, self.nodes) = (*budget - 1, self.nodes + 1);
            let mut step = self.enter(self.target, table);
            self.target = loop {
                match step {
                    Enter(target) => break target,
                    Leave(reached) if self.frames.is_empty() => return Some(reached),
                    Leave(Reached { bound, .. }) => step = self.take(-bound, table),
                }
            };
        }
        None
    }

    fn enter(&mut self, target: i32, table: &mut Table<Proven>) -> Next {
        let (board, me) = (&self.board, self.board.turn());
        let is_forced = match board.urgency() {
            Urgency::Win(spot) => {
                let score = board.win_score(0);
                return answer(score, (score >= target).then_some(spot));
            }
            Urgency::Draw => return answer(0, None),
            Urgency::Loss => return answer(-board.win_score(1), None),
            urgency => urgency != Urgency::Free,
        };
        // A side needs a move for each piece that its nearest window lacks.
        let soonest = |side, delay| {
            let lack = self.windows.tally(side)[1..].iter().position(|&windows| windows > 0);
            lack.map_or(0, |lack| board.win_score(2 * lack as i32 + delay).max(0))
        };
        let (mut lower, mut upper) = (-soonest(1 - me, 1), soonest(me, 0).min(board.win_score(2)));
        if let Some(known) = table.get(self.key_after(None)) {
            (lower, upper) = (lower.max(known.lower.into()), upper.min(known.upper.into()));
        }
        if lower >= target {
            let by =
                self.frames.is_empty().then(|| self.known_to_reach(board.moves(), lower, table));
            return answer(lower, by.flatten().map(|(_, spot)| spot));
        } else if upper < target {
            return answer(upper, None);
        } else if self.cannot_win(if target > 0 { me } else { 1 - me }) {
            return answer(0, None);
        }

        let mut moves = board.sensible_moves();
        let is_defending = !is_forced && !board.rules.is_renju() && board.is_threatened();
        if !is_forced && !is_defending && !board.rules.gravity() && !self.can_pieces_hurt {
            moves = moves.filter(|spot| self.windows.is_on_open_one(spot));
        }
        if let Some((score, spot)) = self.known_to_reach(moves, target, table) {
            return answer(score, Some(spot));
        }
        let start = self.list.len();
        let candidate = |spot| Candidate::new(spot, board.heuristic_score(spot, true));
        self.list.extend(moves.iter().map(candidate));
        self.list[start..].sort_unstable();
        self.frames.push(Frame {
            target,
            known: Proven { lower: lower as i16, upper: upper as i16 },
            // No move that is left out does better.
            best: -board.win_score(if is_defending { 3 } else { 1 }),
            start,
            current: Spot::default(),
            nodes_before: self.nodes,
        });
        self.try_next(table)
    }

    /// Takes the score of the move that was being searched.
    fn take(&mut self, score: i32, table: &mut Table<Proven>) -> Next {
        let Some(frame) = self.frames.last_mut() else { return answer(score, None) };
        self.board.undo();
        self.windows.change(frame.current, self.board.turn(), false);
        frame.best = frame.best.max(score);
        if frame.best >= frame.target { self.leave(score, table) } else { self.try_next(table) }
    }

    fn try_next(&mut self, table: &mut Table<Proven>) -> Next {
        if let Some(frame) = self.frames.last_mut()
            && self.list.len() > frame.start
            && let Some(candidate) = self.list.pop()
        {
            frame.current = candidate.spot();
            self.windows.change(frame.current, self.board.turn(), true);
            self.board.play(frame.current);
            return Enter(1 - frame.target);
        }
        self.leave(i32::MIN, table)
    }

    /// `last` is the score of the move that was searched last, if that ended the search.
    fn leave(&mut self, last: i32, table: &mut Table<Proven>) -> Next {
        let Some(Frame { target, mut known, best, start, current, nodes_before }) =
            self.frames.pop()
        else {
            return answer(last, None);
        };
        self.list.truncate(start);
        *if best >= target { &mut known.lower } else { &mut known.upper } = best as i16;
        table.put(self.key_after(None), known, (self.nodes - nodes_before + 1).ilog2() as u8);
        answer(best, (last == best).then_some(current))
    }

    /// A score of at least `target` that one of `moves` is already proven to have, and that move.
    fn known_to_reach(
        &self,
        moves: Cells,
        target: i32,
        table: &Table<Proven>,
    ) -> Option<(i32, Spot)> {
        let known = |spot| Some((-i32::from(table.get(self.key_after(Some(spot)))?.upper), spot));
        let is_enough = |&(score, spot): &_| {
            score >= target && !self.board.is_forbidden(self.board.turn(), spot)
        };
        moves.iter().filter_map(known).filter(is_enough).max()
    }

    fn key_after(&self, spot: Option<Spot>) -> u128 {
        match (self.can_pieces_hurt, spot) {
            (true, None) => self.board.key(),
            (true, Some(spot)) => self.board.key_after(spot),
            (false, None) => self.windows.key(),
            (false, Some(spot)) => self.windows.key_after(spot, self.board.turn()),
        }
    }

    /// Whether `side` can't win against the best defence.
    fn cannot_win(&self, side: Side) -> bool {
        let (board, is_to_move) = (&self.board, side == self.board.turn());
        let pieces_left = (board.cells_left() + i32::from(is_to_move)) / 2;
        let within_reach = self.windows.tally(side)[1..].iter().zip(1..=pieces_left);
        // Erdős and Selfridge: let each window weigh 2^-lack. A defender who may always take the
        // heaviest cell never lets the total rise, and a finished line would weigh 1.
        const ONE: i32 = 64;
        let weight: i32 = within_reach.map(|(windows, lack)| windows * (ONE >> lack)).sum();
        let may_take_any = !board.rules.gravity() && !board.has_fouls(1 - side);
        weight == 0 || may_take_any && weight << u32::from(is_to_move) < ONE
    }
}
