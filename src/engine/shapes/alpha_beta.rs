//! Alpha-beta in which an unlikely move uses up more depth than a likely one.

use std::num::NonZeroU16;

use super::{
    board::Board,
    cells::{Cells, Spot},
    evaluator::{Candidate, Evaluator},
    fours::win_by_fours,
    margins::{Margins, PLY},
    recursion::Recursion::{self, Enter, Leave},
    tactics::Urgency,
    value::Value,
    weights::ONE,
};
use crate::engine::table::Table;

/// What an earlier search of a position found.
#[derive(Clone, Copy, Default)]
pub struct Searched {
    value: Value,
    /// In quarters of a ply.
    depth: u8,
    bound: Bound,
    /// One more than its index.
    best: Option<NonZeroU16>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

impl Searched {
    pub fn best(&self) -> Option<Spot> {
        self.best.map(|it| Spot::at(usize::from(it.get()) - 1))
    }

    pub fn is_win(&self) -> bool {
        self.bound != Bound::Upper && self.value.is_win()
    }
}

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
}

/// A move's searches, from the cheapest. It gets the next only if it beats the best so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Window {
    Reduced,
    Narrow,
    Full,
}

struct Frame {
    request: Request,
    /// It rises as moves are searched.
    alpha: Value,
    best: Value,
    best_move: Option<Spot>,
    /// The move that is tried before any other is weighed.
    first: Option<Spot>,
    /// Where its untried moves start in the list, once they have been weighed.
    start: Option<usize>,
    top_prior: i32,
    tried: i32,
    is_forced: bool,
    is_threatened: bool,
    /// The move that is being searched, and the depth that its full search has.
    current: (Spot, i32, Window),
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
}

const MOST_HISTORY: i32 = 4096;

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
        }
    }

    /// Starts a search of the board's position. One that was given up is unwound.
    pub fn start(&mut self, request: Request) {
        self.unwind();
        (self.next, self.best_so_far) = (Some(request), None);
    }

    pub fn unwind(&mut self) {
        self.frames.drain(..).for_each(|_| self.board.undo());
        self.list.clear();
        self.next = None;
    }

    /// Goes on for at most `budget` nodes, and returns the value once it has one.
    pub fn advance(&mut self, table: &mut Table<Searched>, budget: &mut u64) -> Option<Value> {
        while *budget > 0 {
            *budget -= 1;
            let request = self.next.take()?;
            let mut step = self.enter(request, table);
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

    fn enter(&mut self, mut request: Request, table: &mut Table<Searched>) -> Next {
        let (board, margins) = (&self.board, &self.margins);
        let is_root = self.frames.is_empty();
        let block = match board.urgency() {
            Urgency::Win(spot) => return self.settle(Some(spot), Value::win_in(1, board)),
            Urgency::Draw => return Leave(Value::EVEN),
            Urgency::Loss => return Leave(-Value::win_in(2, board)),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        // A win that takes no search may be the very move that is excluded.
        let may_win_at_once = block.is_none() && (!is_root || self.excluded.is_empty());
        if may_win_at_once && let Some(fork) = board.forks(board.turn()).first() {
            return self.settle(Some(fork), Value::win_in(3, board));
        } else if !is_root && request.alpha >= Value::win_in(3, board) {
            return Leave(request.alpha);
        }
        let known = table.get(board.key()).filter(|_| block.is_none());
        if let Some(known) = known.filter(|_| !is_root) {
            let is_deep = known.depth >= quarters(request.depth) && !request.is_main_line();
            if known.bound != Bound::Upper
                && known.value >= request.beta
                && (is_deep || known.value.is_win())
                || known.bound != Bound::Lower && known.value <= request.alpha && is_deep
            {
                return Leave(known.value);
            }
        }
        let is_threatened = !board.forks(1 - board.turn()).is_empty();
        if may_win_at_once
            && known.is_none()
            && self.reads_fours
            && let Some((spot, plies)) = win_by_fours(&mut self.board)
        {
            let value = Value::win_in(plies, &self.board);
            return self.settle(Some(spot), value);
        }
        let board = &self.board;
        self.evaluator.follow(board);
        if block.is_none() && !is_root {
            let value = Value::of_odds(self.evaluator.value(board));
            if request.depth <= 0 {
                return Leave(value);
            } else if !request.is_main_line() && !request.beta.is_decisive() {
                if value - (margins.ahead + margins.ahead_deep * request.depth / PLY)
                    >= request.beta
                {
                    return Leave(value);
                }
                let behind = request.alpha.odds().unwrap_or(0) - value.odds().unwrap_or(0);
                request.depth -= behind.max(0) * PLY / margins.behind;
                if request.depth <= 0 {
                    return Leave(value);
                }
            }
        }
        let is_open = |&spot: &Spot| {
            board.moves().contains(spot) && !(is_root && self.excluded.contains(spot))
        };
        let first = block.or(known.and_then(|it| it.best()).filter(is_open));
        if first.is_none() && request.depth > 2 * PLY {
            request.depth -= margins.unknown;
        }
        self.killers[board.ply() + 2] = None;
        let soonest_loss = if block.is_some() || board.rules.gravity() { 2 } else { 4 };
        self.frames.push(Frame {
            request,
            alpha: request.alpha,
            best: -Value::win_in(soonest_loss, board),
            best_move: None,
            first,
            start: None,
            top_prior: 0,
            tried: 0,
            is_forced: block.is_some(),
            is_threatened,
            current: (Spot::default(), 0, Window::Full),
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
    fn take(&mut self, value: Value, table: &mut Table<Searched>) -> Next {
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
        self.board.undo();
        if value >= frame.request.beta { self.leave(table) } else { self.try_next(table) }
    }

    fn try_next(&mut self, table: &mut Table<Searched>) -> Next {
        let Some((spot, reduction)) = self.next_move() else { return self.leave(table) };
        let (board, margins) = (&mut self.board, &self.margins);
        let Some(frame) = self.frames.last_mut() else { return Leave(Value::EVEN) };
        let depth = frame.request.depth - frame.cost(board, margins, spot);
        let window = match frame.tried {
            0 => Window::Full,
            _ if reduction > 0 && depth > 0 => Window::Reduced,
            _ => Window::Narrow,
        };
        frame.tried += 1;
        table.prefetch(board.key_after(spot));
        board.play(spot);
        frame.search(spot, depth, if window == Window::Reduced { reduction } else { 0 }, window)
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
            let bonus = |spot: Spot| {
                i32::from(killer == Some(spot)) * margins.killer
                    + i32::from(history[spot.index()]) * margins.history / MOST_HISTORY
            };
            self.evaluator.weigh(board, moves, bonus, &mut self.list);
            frame.top_prior = Candidate::best_of(&self.list[start..]).map_or(0, Candidate::prior);
            start
        });
        loop {
            let best = Candidate::best_of(&self.list[start..])?;
            let index = self.list[start..].iter().position(|&it| it == best)?;
            let spot = self.list.swap_remove(start + index).spot();
            if Some(spot) == frame.first || board.is_forbidden(me, spot) {
                continue;
            } else if frame.tried == 0 {
                return Some((spot, 0));
            }
            let Request { depth, expects_cut, .. } = frame.request;
            let rate = margins.unlikely + margins.unlikely_deep * depth.max(0) / (10 * PLY);
            let mut reduction = (frame.top_prior - best.prior()) * rate / ONE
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

    fn leave(&mut self, table: &mut Table<Searched>) -> Next {
        let Some(frame) = self.frames.pop() else { return Leave(Value::EVEN) };
        let (Request { depth, alpha, beta, .. }, board) = (frame.request, &self.board);
        self.list.truncate(frame.start.unwrap_or(self.list.len()));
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
        let best =
            frame.best_move.or(frame.first).and_then(|it| NonZeroU16::new(it.index() as u16 + 1));
        let searched = Searched { value: frame.best, depth: quarters(depth), bound, best };
        table.put(board.key(), searched, (depth / PLY).clamp(0, 255) as u8);
        Leave(frame.best)
    }
}

fn quarters(depth: i32) -> u8 {
    ((4 * depth + PLY - 1) / PLY).clamp(0, 255) as u8
}

impl Frame {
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
