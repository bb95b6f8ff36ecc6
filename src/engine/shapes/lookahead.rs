//! The pruned search: alpha-beta in which an unlikely move uses up more depth than a likely one.
//!
//! It keeps its own stack, so that it can pause at any node.

use std::num::NonZeroU16;

use super::{
    board::Board,
    cells::{Cells, Spot},
    fours::win_by_fours,
    guess::Guess,
    judge::{Candidate, Judge},
    margins::{Margins, PLY},
    tactics::Urgency,
    weights::ONE,
};
use crate::engine::table::Table;

/// What an earlier search of a position found.
#[derive(Clone, Copy, Default)]
pub struct Searched {
    value: Guess,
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

/// A value matters only between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Request {
    pub depth: i32,
    pub alpha: Guess,
    pub beta: Guess,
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
enum Trial {
    Reduced,
    Narrow,
    Full,
}

struct Frame {
    request: Request,
    /// It rises as moves are searched.
    alpha: Guess,
    best: Guess,
    best_move: Option<Spot>,
    /// The move that is tried before any other is weighed.
    first: Option<Spot>,
    /// Where its untried moves start in the list, once they have been weighed.
    start: Option<usize>,
    top_appeal: i32,
    tried: i32,
    is_forced: bool,
    is_threatened: bool,
    /// The move that is being searched, and the depth that its full search has.
    current: (Spot, i32, Trial),
}

enum Step {
    Enter(Request),
    Leave(Guess),
}

pub struct Lookahead {
    pub board: Board,
    pub judge: Judge,
    pub margins: Margins,
    /// Whether it looks for a run of fours in each position.
    pub reads_fours: bool,
    /// The moves of the first position that it leaves out.
    pub excluded: Cells,
    /// The first position's best move so far.
    pub favourite: Option<Spot>,
    /// The same when it has beaten the window's lower end, with its value, until that is taken.
    pub improvement: Option<(Spot, Guess)>,
    frames: Vec<Frame>,
    next: Option<Request>,
    list: Vec<Candidate>,
    /// By ply.
    killers: Vec<Option<Spot>>,
    history: Box<[[i16; Spot::COUNT]; 2]>,
}

const MOST_HISTORY: i32 = 4096;

impl Lookahead {
    pub fn new(board: Board, judge: Judge, margins: Margins) -> Self {
        Self {
            killers: vec![None; board.ply() + board.cells_left() as usize + 3],
            board,
            judge,
            margins,
            reads_fours: true,
            excluded: Cells::default(),
            favourite: None,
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
        (self.next, self.favourite) = (Some(request), None);
    }

    pub fn unwind(&mut self) {
        self.frames.drain(..).for_each(|_| self.board.undo());
        self.list.clear();
        self.next = None;
    }

    /// Goes on for at most `budget` nodes, and returns the value once it has one.
    pub fn advance(&mut self, table: &mut Table<Searched>, budget: &mut u64) -> Option<Guess> {
        while *budget > 0 {
            *budget -= 1;
            let request = self.next.take()?;
            let mut step = self.enter(request, table);
            while let Step::Leave(value) = step {
                if self.frames.is_empty() {
                    return Some(value);
                }
                step = self.take(-value, table);
            }
            if let Step::Enter(request) = step {
                self.next = Some(request);
            }
        }
        None
    }

    fn enter(&mut self, mut request: Request, table: &mut Table<Searched>) -> Step {
        let (board, margins) = (&self.board, &self.margins);
        let is_root = self.frames.is_empty();
        let block = match board.urgency() {
            Urgency::Win(spot) => return self.settle(Some(spot), Guess::win_in(1, board)),
            Urgency::Draw => return Step::Leave(Guess::EVEN),
            Urgency::Loss => return Step::Leave(-Guess::win_in(2, board)),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        // A win at a glance may be the very move that is excluded.
        let may_glance = block.is_none() && (!is_root || self.excluded.is_empty());
        if may_glance && let Some(fork) = board.forks(board.turn()).first() {
            return self.settle(Some(fork), Guess::win_in(3, board));
        } else if !is_root && request.alpha >= Guess::win_in(3, board) {
            return Step::Leave(request.alpha);
        }
        let known = table.get(board.key()).filter(|_| block.is_none());
        if let Some(known) = known.filter(|_| !is_root) {
            let is_deep = known.depth >= quarters(request.depth) && !request.is_main_line();
            if known.bound != Bound::Upper
                && known.value >= request.beta
                && (is_deep || known.value.is_win())
                || known.bound != Bound::Lower && known.value <= request.alpha && is_deep
            {
                return Step::Leave(known.value);
            }
        }
        let is_threatened = !board.forks(1 - board.turn()).is_empty();
        if may_glance
            && known.is_none()
            && self.reads_fours
            && let Some((spot, plies)) = win_by_fours(&mut self.board)
        {
            let value = Guess::win_in(plies, &self.board);
            return self.settle(Some(spot), value);
        }
        let board = &self.board;
        self.judge.follow(board);
        if block.is_none() && !is_root {
            let value = Guess::of_odds(self.judge.value(board));
            if request.depth <= 0 {
                return Step::Leave(value);
            } else if !request.is_main_line() && !request.beta.is_decisive() {
                if value - (margins.ahead + margins.ahead_deep * request.depth / PLY)
                    >= request.beta
                {
                    return Step::Leave(value);
                }
                let behind = request.alpha.odds().unwrap_or(0) - value.odds().unwrap_or(0);
                request.depth -= behind.max(0) * PLY / margins.behind;
                if request.depth <= 0 {
                    return Step::Leave(value);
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
        self.frames.push(Frame {
            request,
            alpha: request.alpha,
            best: -Guess::win_in(
                if block.is_some() || board.rules.gravity() { 2 } else { 4 },
                board,
            ),
            best_move: None,
            first,
            start: None,
            top_appeal: 0,
            tried: 0,
            is_forced: block.is_some(),
            is_threatened,
            current: (Spot::default(), 0, Trial::Full),
        });
        self.try_next(table)
    }

    fn settle(&mut self, spot: Option<Spot>, value: Guess) -> Step {
        if self.frames.is_empty() {
            self.favourite = spot;
        }
        Step::Leave(value)
    }

    /// Takes the value of the move that was being searched.
    fn take(&mut self, value: Guess, table: &mut Table<Searched>) -> Step {
        let is_root = self.frames.len() == 1;
        let Some(frame) = self.frames.last_mut() else { return Step::Leave(value) };
        let (spot, depth, trial) = frame.current;
        if value > frame.alpha {
            match trial {
                Trial::Reduced => return frame.search(spot, depth, 0, Trial::Narrow),
                Trial::Narrow if value < frame.request.beta => {
                    return frame.search(spot, depth, 0, Trial::Full);
                }
                _ => (frame.alpha, frame.best_move) = (value, Some(spot)),
            }
        }
        if is_root && (frame.best_move == Some(spot) || self.favourite.is_none()) {
            self.favourite = Some(spot);
            self.improvement = frame.best_move.map(|spot| (spot, value));
        }
        frame.best = frame.best.max(value);
        self.board.undo();
        if value >= frame.request.beta { self.leave(table) } else { self.try_next(table) }
    }

    fn try_next(&mut self, table: &mut Table<Searched>) -> Step {
        let Some((spot, reduction)) = self.next_move() else { return self.leave(table) };
        let (board, margins) = (&mut self.board, &self.margins);
        let Some(frame) = self.frames.last_mut() else { return Step::Leave(Guess::EVEN) };
        let depth = frame.request.depth - frame.cost(board, margins, spot);
        let trial = match frame.tried {
            0 => Trial::Full,
            _ if reduction > 0 && depth > 0 => Trial::Reduced,
            _ => Trial::Narrow,
        };
        frame.tried += 1;
        table.prefetch(board.key_after(spot));
        board.play(spot);
        frame.search(spot, depth, if trial == Trial::Reduced { reduction } else { 0 }, trial)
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
            self.judge.weigh(board, moves, bonus, &mut self.list);
            frame.top_appeal = Candidate::best_of(&self.list[start..]).map_or(0, Candidate::appeal);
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
            let mut reduction = (frame.top_appeal - best.appeal()) * rate / ONE
                + margins.late * (frame.tried * frame.tried).ilog2() as i32 / 2
                + if expects_cut { margins.expected_cut } else { 0 };
            if frame.request.is_main_line() {
                reduction = reduction * margins.main_line / 100;
            }
            let is_wanted = if frame.best.is_loss() {
                frame.is_threatened
                    || frame.tried < margins.last_hopes + margins.last_hopes_deep * depth / PLY
            } else {
                depth - PLY - reduction >= -margins.overdraft
            };
            return (is_wanted || is_root).then_some((spot, reduction));
        }
    }

    fn leave(&mut self, table: &mut Table<Searched>) -> Step {
        let Some(frame) = self.frames.pop() else { return Step::Leave(Guess::EVEN) };
        let (Request { depth, alpha, beta, .. }, board) = (frame.request, &self.board);
        self.list.truncate(frame.start.unwrap_or(self.list.len()));
        if frame.is_forced || self.frames.is_empty() && !self.excluded.is_empty() {
            return Step::Leave(frame.best);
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
        let searched = Searched {
            value: frame.best,
            depth: quarters(depth),
            bound: match frame.best {
                best if best <= alpha => Bound::Upper,
                best if best >= beta => Bound::Lower,
                _ => Bound::Exact,
            },
            best: frame
                .best_move
                .or(frame.first)
                .and_then(|it| NonZeroU16::new(it.index() as u16 + 1)),
        };
        table.put(board.key(), searched, (depth / PLY).clamp(0, 255) as u8);
        Step::Leave(frame.best)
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

    fn search(&mut self, spot: Spot, depth: i32, reduction: i32, trial: Trial) -> Step {
        self.current = (spot, depth, trial);
        let beta = if trial == Trial::Full { self.request.beta } else { self.alpha + 1 };
        let expects_cut =
            trial == Trial::Reduced || !self.request.expects_cut && self.alpha + 1 == beta;
        Step::Enter(Request {
            depth: depth - reduction,
            alpha: -beta,
            beta: -self.alpha,
            expects_cut,
        })
    }
}
