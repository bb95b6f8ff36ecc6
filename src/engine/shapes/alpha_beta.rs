//! Alpha-beta in which an unlikely move uses up more depth than a likely one.
//!
//! Threads that share a table all take a move that is expected to settle its position, and put off any other that one
//! of them is busy with (Weill's ABDADA).

use std::sync::Arc;

use super::{
    board::Board,
    busy::Busy,
    cells::{Cells, Spot},
    evaluator::{Candidate, Evaluator},
    fours::win_by_fours,
    margins::{Margins, PLY},
    recursion::Recursion::{self, Enter, Leave},
    searched::{Bound, QuietValues, Searched, quarters},
    tactics::Urgency,
    value::Value,
    weights::ONE,
};
use crate::engine::guess_table::GuessTable;

type Table = GuessTable<Searched>;

#[derive(Clone, Copy)]
pub struct RootMove {
    pub spot: Spot,
    pub value: Value,
}

/// A value matters only between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Request {
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether a move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Request {
    fn is_main_line(self) -> bool {
        self.alpha + 1 < self.beta
    }

    /// The value, if an earlier search has found enough. A thread that is alone goes over the main line again.
    #[inline(always)]
    fn answer_from(self, known: Option<Searched>, is_alone: bool) -> Option<Value> {
        let Searched { value, depth, bound, .. } = known?;
        let is_deep = depth >= quarters(self.depth) && !(is_alone && self.is_main_line());
        (bound != Bound::Upper && value >= self.beta && (is_deep || value.is_win())
            || bound != Bound::Lower && value <= self.alpha && is_deep
            || bound == Bound::Exact && is_deep)
            .then_some(value)
    }

    /// The depth that a position with this `value` is worth, if it is worth any.
    #[inline(always)]
    fn depth_for(self, value: Value, margins: &Margins) -> Option<i32> {
        let mut depth = self.depth;
        if depth > 0 && !self.is_main_line() && !self.beta.is_decisive() {
            if value - (margins.ahead + margins.ahead_deep * depth / PLY) >= self.beta {
                return None;
            }
            let behind = self.alpha.odds().unwrap_or(0) - value.odds().unwrap_or(0);
            depth -= behind.max(0) * PLY / margins.behind;
        }
        (depth > 0).then_some(depth)
    }
}

/// A move's searches, from the cheapest. It gets the next only if it beats the best so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    Reduced,
    Narrow,
    Full,
}

struct Frame {
    key: u128,
    request: Request,
    /// It rises as moves are searched.
    alpha: Value,
    best: Value,
    best_move: Option<Spot>,
    /// The move that is tried before any other is weighed.
    first: Option<Spot>,
    /// Where its moves start in the list, once they have been weighed.
    start: Option<usize>,
    /// The likeliest of those, and the next to be taken up.
    top: Option<Candidate>,
    listed: Option<Candidate>,
    tried: i32,
    /// Where the moves that it has put off start, and whether it has no others left.
    put_off_start: usize,
    has_listed_all: bool,
    is_forced: bool,
    is_threatened: bool,
    /// The move that is being searched, and the depth that its full search has.
    current: (Spot, i32, Window),
    /// Whether the board has that move yet.
    is_played: bool,
}

type Next = Recursion<Request, Value>;

pub struct AlphaBeta {
    pub board: Board,
    pub evaluator: Evaluator,
    margins: Margins,
    /// Whether it looks for a run of fours in each position.
    pub reads_fours: bool,
    /// The moves of the first position that it leaves out.
    pub excluded: Cells,
    /// The first position's best move so far.
    pub best_so_far: Option<Spot>,
    /// The same when it has beaten the window's lower end, with its value, until that is taken.
    pub improvement: Option<RootMove>,
    frames: Vec<Frame>,
    next: Option<Request>,
    list: Vec<Candidate>,
    /// By ply.
    killers: Vec<Option<Spot>>,
    history: Box<[[i16; Spot::COUNT]; 2]>,
    quiet_values: QuietValues,
    /// Present if other threads share the table.
    pub busy: Option<Arc<Busy>>,
    /// Each with its reduction.
    put_off: Vec<(Spot, i32)>,
}

const MOST_HISTORY: i32 = 4096;
/// With less depth left, a position takes too little work to share out.
const LEAST_SHARED: i32 = PLY;
/// How often a thread looks whether another has settled what it is working on.
const NODES_BETWEEN_LOOKS: u64 = 16;

impl AlphaBeta {
    pub fn new(evaluator: Evaluator, board: Board, margins: Margins) -> Self {
        Self {
            killers: vec![None; board.ply() + board.cells_left() as usize + 3],
            board,
            evaluator,
            margins,
            reads_fours: true,
            excluded: Cells::default(),
            best_so_far: None,
            improvement: None,
            frames: Vec::new(),
            next: None,
            list: Vec::new(),
            history: Box::new([[0; Spot::COUNT]; 2]),
            quiet_values: QuietValues::new(),
            busy: None,
            put_off: Vec::new(),
        }
    }

    /// Starts a search of the board's position. One that was given up is unwound.
    pub fn start(&mut self, request: Request) {
        self.unwind();
        (self.next, self.best_so_far) = (Some(request), None);
    }

    pub fn unwind(&mut self) {
        self.unwind_to(0);
        self.next = None;
    }

    fn unwind_to(&mut self, count: usize) {
        for frame in self.frames.drain(count..).rev() {
            if frame.is_played {
                self.busy.iter().for_each(|busy| busy.set(self.board.key(), false));
                self.board.undo();
            }
            self.list.truncate(frame.start.unwrap_or(self.list.len()));
            self.put_off.truncate(frame.put_off_start);
        }
    }

    /// Leaves any position that another thread has settled.
    fn catch_up(&mut self, table: &Table) -> Option<Next> {
        let frames = self
            .frames
            .iter()
            .enumerate()
            .skip(1)
            .take_while(|it| it.1.request.depth >= LEAST_SHARED);
        let (index, value) = frames.filter(|it| !it.1.is_forced).find_map(|(index, frame)| {
            Some((index, frame.request.answer_from(table.get(frame.key), false)?))
        })?;
        self.unwind_to(index);
        Some(Leave(value))
    }

    /// Goes on for at most `budget` nodes, and returns the value once it has one.
    pub fn advance(&mut self, table: &Table, budget: &mut u64) -> Option<Value> {
        while *budget > 0 {
            *budget -= 1;
            let request = self.next.take()?;
            let looks = self.busy.is_some() && budget.is_multiple_of(NODES_BETWEEN_LOOKS);
            let settled = looks.then(|| self.catch_up(table)).flatten();
            let mut step = settled.unwrap_or_else(|| self.enter(request, table));
            while let Leave(value) = step {
                if self.frames.is_empty() {
                    return Some(value);
                }
                step = self.take(-value, table);
            }
            if let Enter(request) = step {
                self.next = Some(request);
            }
        }
        None
    }

    fn enter(&mut self, mut request: Request, table: &Table) -> Next {
        let (is_root, is_alone, margins) =
            (self.frames.is_empty(), self.busy.is_none(), &self.margins);
        let unplayed = self.frames.last_mut().filter(|parent| !parent.is_played);
        let key = unplayed
            .as_ref()
            .map_or(self.board.key(), |parent| self.board.key_after(parent.current.0));
        let (known, quiet_value) =
            (table.get(key), self.quiet_values.get(key).filter(|_| !is_root));
        let soonest_win = Value::win_in(3 + i32::from(unplayed.is_some()), &self.board);
        if let Some(value) = quiet_value {
            if request.alpha >= soonest_win {
                return Leave(request.alpha);
            } else if let Some(value) = request.answer_from(known, is_alone) {
                return Leave(value);
            }
            let Some(depth) = request.depth_for(value, margins) else { return Leave(value) };
            request.depth = depth;
        }
        if let Some(parent) = unplayed {
            self.board.play(parent.current.0);
            parent.is_played = true;
            parent.sharing(&self.busy).inspect(|busy| busy.set(key, true));
        }
        let board = &self.board;
        let block = match board.urgency() {
            Urgency::Win(spot) => return self.settle(Some(spot), Value::win_in(1, board)),
            Urgency::Draw => return Leave(Value::EVEN),
            Urgency::Loss => return Leave(-Value::win_in(2, board)),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        let known = known.filter(|_| block.is_none());
        if quiet_value.is_none() {
            // A win that takes no search may be the very move that is excluded.
            let may_win_at_once = block.is_none() && (!is_root || self.excluded.is_empty());
            if may_win_at_once && let Some(fork) = board.forks(board.turn()).first() {
                return self.settle(Some(fork), soonest_win);
            } else if !is_root && request.alpha >= soonest_win {
                return Leave(request.alpha);
            } else if let Some(value) = request.answer_from(known, is_alone).filter(|_| !is_root) {
                return Leave(value);
            } else if may_win_at_once
                && known.is_none()
                && self.reads_fours
                && let Some((spot, plies)) = win_by_fours(&mut self.board)
            {
                let value = Value::win_in(plies, &self.board);
                return self.settle(Some(spot), value);
            }
        }
        let board = &self.board;
        self.evaluator.follow(board);
        if block.is_none() && !is_root && quiet_value.is_none() {
            let value = Value::of_odds(self.evaluator.value(board));
            self.quiet_values.put(key, value);
            let Some(depth) = request.depth_for(value, margins) else { return Leave(value) };
            request.depth = depth;
        }
        let is_open = |&spot: &Spot| {
            board.moves().contains(spot)
                && !(is_root
                    && (self.excluded.contains(spot) || board.is_forbidden(board.turn(), spot)))
        };
        let first = block.or(known.and_then(|it| it.best).filter(is_open));
        if first.is_none() && request.depth > 2 * PLY {
            request.depth -= margins.unknown;
        }
        if let Some(value) = request.answer_from(known, is_alone).filter(|_| !is_root) {
            return Leave(value);
        }
        self.killers[board.ply() + 2] = None;
        let soonest_loss = if block.is_some() || board.rules.gravity() { 2 } else { 4 };
        self.frames.push(Frame {
            key,
            put_off_start: self.put_off.len(),
            has_listed_all: false,
            request,
            alpha: request.alpha,
            best: -Value::win_in(soonest_loss, board),
            best_move: None,
            first,
            start: None,
            top: None,
            listed: None,
            tried: 0,
            is_forced: block.is_some(),
            is_threatened: !board.forks(1 - board.turn()).is_empty(),
            current: (Spot::default(), 0, Window::Full),
            is_played: false,
        });
        self.try_next(table)
    }

    fn settle(&mut self, spot: Option<Spot>, value: Value) -> Next {
        if self.frames.is_empty() {
            self.best_so_far = spot;
        }
        Leave(value)
    }

    /// Takes the value of the move that was being searched.
    fn take(&mut self, value: Value, table: &Table) -> Next {
        let is_root = self.frames.len() == 1;
        let Some(frame) = self.frames.last_mut() else { return Leave(value) };
        let (spot, depth, window) = frame.current;
        if value > frame.alpha {
            match window {
                Window::Reduced => return frame.search(spot, depth, 0, Window::Narrow),
                Window::Narrow if value < frame.request.beta => {
                    return frame.search(spot, depth, 0, Window::Full);
                }
                _ => (frame.alpha, frame.best_move) = (value, Some(spot)),
            }
        }
        if is_root && (frame.best_move == Some(spot) || self.best_so_far.is_none()) {
            self.best_so_far = Some(spot);
            self.improvement = frame.best_move.map(|spot| RootMove { spot, value });
        }
        frame.best = frame.best.max(value);
        if std::mem::take(&mut frame.is_played) {
            frame.sharing(&self.busy).inspect(|busy| busy.set(self.board.key(), false));
            self.board.undo();
        }
        if value >= frame.request.beta { self.leave(table) } else { self.try_next(table) }
    }

    fn try_next(&mut self, table: &Table) -> Next {
        let Some((spot, reduction)) = self.next_free_move() else { return self.leave(table) };
        let (board, margins) = (&self.board, &self.margins);
        let Some(frame) = self.frames.last_mut() else { return Leave(Value::EVEN) };
        let depth = frame.request.depth - frame.cost(board, margins, spot);
        let window = match frame.tried {
            0 => Window::Full,
            _ if reduction > 0 && depth > 0 => Window::Reduced,
            _ => Window::Narrow,
        };
        frame.tried += 1;
        // Waiting for memory is a fifth of the time, unless it overlaps the search of the move before.
        if let Some(next) = frame.listed {
            let key = board.key_after(next.spot());
            table.prefetch(key);
            self.quiet_values.prefetch(key);
        }
        frame.search(spot, depth, if window == Window::Reduced { reduction } else { 0 }, window)
    }

    /// The [next move](Self::next_move), with those that other threads are busy with last.
    fn next_free_move(&mut self) -> Option<(Spot, i32)> {
        while !self.frames.last()?.has_listed_all {
            let (next, frame) = (self.next_move(), self.frames.last_mut()?);
            let is_busy = |spot| {
                frame
                    .sharing(&self.busy)
                    .is_some_and(|busy| busy.contains(self.board.key_after(spot)))
            };
            let expects_all = !frame.request.expects_cut && !frame.request.is_main_line();
            let is_one_of_many = !frame.is_forced && (frame.tried > 0 || expects_all);
            match next {
                Some(next) if is_one_of_many && is_busy(next.0) => {
                    frame.tried += 1;
                    self.put_off.push(next);
                }
                Some(_) => return next,
                None => frame.has_listed_all = true,
            }
        }
        let start = self.frames.last()?.put_off_start;
        (self.put_off.len() > start).then(|| self.put_off.remove(start))
    }

    /// The next move that is worth a search, and how much less depth it gets at first.
    fn next_move(&mut self) -> Option<(Spot, i32)> {
        let is_root = self.frames.len() == 1;
        let (board, margins, frame) = (&self.board, &self.margins, self.frames.last_mut()?);
        let me = board.turn();
        if frame.tried == 0
            && let Some(first) = frame.first
        {
            return Some((first, 0));
        } else if frame.is_forced {
            return None;
        }
        let start = *frame.start.get_or_insert_with(|| {
            let start = self.list.len();
            let moves = if is_root {
                board.candidates().without(self.excluded)
            } else {
                board.candidates()
            };
            let (killer, history) = (self.killers[board.ply()], &self.history[me]);
            // As plain numbers these stay in registers.
            let (killer, &Margins { killer: for_killer, history: for_history, .. }) =
                (killer.map_or(usize::MAX, Spot::index), margins);
            let bonus = move |spot: Spot| {
                i32::from(killer == spot.index()) * for_killer
                    + ((i32::from(history[spot.index()]) * for_history) >> MOST_HISTORY.ilog2())
            };
            self.evaluator.weigh(board, moves, bonus, &mut self.list);
            frame.top = Candidate::best_of(&self.list[start..]);
            frame.listed = frame.top;
            start
        });
        loop {
            let best = frame.listed?;
            frame.listed = best.next_in(&self.list[start..]);
            let (spot, gap) = (best.spot(), frame.top?.prior() - best.prior());
            if Some(spot) == frame.first || board.is_forbidden(me, spot) {
                continue;
            } else if frame.tried == 0 {
                return Some((spot, 0));
            }
            let Request { depth, expects_cut, .. } = frame.request;
            let rate = margins.unlikely + margins.unlikely_deep * depth.max(0) / (10 * PLY);
            let mut reduction = gap * rate / ONE
                + margins.late * (frame.tried * frame.tried).ilog2() as i32 / 2
                + if expects_cut { margins.expected_cut } else { 0 };
            if frame.request.is_main_line() {
                reduction = reduction * margins.main_line / 100;
            }
            let is_wanted = if frame.best.is_loss() {
                frame.is_threatened
                    || frame.tried < margins.losing_moves + margins.losing_moves_deep * depth / PLY
            } else {
                depth - PLY - reduction >= -margins.past_horizon
            };
            return (is_wanted || is_root).then_some((spot, reduction));
        }
    }

    fn leave(&mut self, table: &Table) -> Next {
        let Some(frame) = self.frames.pop() else { return Leave(Value::EVEN) };
        let (Request { depth, alpha, beta, .. }, board) = (frame.request, &self.board);
        self.list.truncate(frame.start.unwrap_or(self.list.len()));
        self.put_off.truncate(frame.put_off_start);
        if frame.is_forced || self.frames.is_empty() && !self.excluded.is_empty() {
            return Leave(frame.best);
        }
        if let Some(spot) = frame.best_move.filter(|_| frame.best >= beta) {
            self.killers[board.ply()] = Some(spot);
        }
        let gain = (depth / 4).clamp(0, 400);
        let rewarded = frame.best_move.map(|it| (it, gain)).or(Some((frame.current.0, -gain / 4)));
        if let Some((spot, gain)) = rewarded {
            let history = &mut self.history[board.turn()][spot.index()];
            *history += (gain - i32::from(*history) * gain.abs() / MOST_HISTORY) as i16;
        }
        let bound = match frame.best {
            best if best <= alpha => Bound::Upper,
            best if best >= beta => Bound::Lower,
            _ => Bound::Exact,
        };
        let best = frame.best_move.or(frame.first);
        table.put(board.key(), Searched { value: frame.best, depth: quarters(depth), bound, best });
        Leave(frame.best)
    }
}

impl Frame {
    fn sharing<'a>(&self, busy: &'a Option<Arc<Busy>>) -> Option<&'a Busy> {
        busy.as_deref().filter(|_| self.request.depth >= LEAST_SHARED)
    }

    /// The depth that a move uses up if it is a likely one.
    fn cost(&self, board: &Board, margins: &Margins, spot: Spot) -> i32 {
        if self.is_forced {
            0
        } else if board.threats(board.turn()).fours.contains(spot) {
            margins.four
        } else if self.is_threatened {
            margins.defence
        } else {
            margins.quiet
        }
    }

    fn search(&mut self, spot: Spot, depth: i32, reduction: i32, window: Window) -> Next {
        self.current = (spot, depth, window);
        let beta = if window == Window::Full { self.request.beta } else { self.alpha + 1 };
        let expects_cut =
            window == Window::Reduced || !self.request.expects_cut && self.alpha + 1 == beta;
        let (alpha, beta) = (-beta, -self.alpha);
        Enter(Request { depth: depth - reduction, alpha, beta, expects_cut })
    }
}
