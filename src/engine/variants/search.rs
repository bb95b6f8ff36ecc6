//! Alpha-beta for any variant: to a depth with estimates, or with no limit as a proof.
//!
//! A win is worth [`WIN`] less the moves of both sides that it takes, so a window near that bounds a proof's depth.
//!
//! Repetition within a line is never tested for, and needn't be. A quickest win brings the end nearer with every move, so it
//! repeats nothing. Only the positions that the game has had twice already can turn it into a draw, and those are draws here too.

use super::board::{Board, MOST_ESTIMATE, mix};
use crate::{engine::table::Table, rules::Position};

pub const WIN: i32 = 10_000;
/// The depth of a search that uses no estimates.
pub const PROOF: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    lower: i16,
    upper: i16,
    depth: u8,
    /// The best child's place in the order of estimates.
    best: u8,
}

/// What holds for every node of a search.
#[derive(Clone, Default)]
pub struct Conditions {
    /// The keys of the positions that draw by repetition, in order.
    pub repeated: Vec<u64>,
    /// The most that chance adds to an estimate, and the seed of that chance.
    pub noise: (i32, u64),
}

impl Conditions {
    pub fn of(position: &Position) -> Self {
        Self { repeated: position.repeated_keys(), noise: (0, 0) }
    }

    pub fn estimate(&self, board: &impl Board) -> i32 {
        let (noise, seed) = self.noise;
        let chance = if noise == 0 {
            0
        } else {
            (mix(board.key() ^ seed) % (2 * noise as u64 + 1)) as i32 - noise
        };
        (board.estimate() + chance).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
    }
}

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
    depth: u8,
}

struct Frame {
    key: u128,
    window: Window,
    known: Entry,
    /// Where its children begin in the search's list, and how many have been searched.
    start: usize,
    searched: usize,
    best: (i32, u8),
    /// The child under way has a narrower window or less depth than it needs to become the best.
    is_scouting: bool,
    nodes_before: u64,
}

/// It keeps its own stack, so that it can pause at any node.
pub struct Search<B> {
    conditions: Conditions,
    /// Tells this search's entries from those made under other conditions.
    salt: u64,
    frames: Vec<Frame>,
    /// Each with its place in the order of estimates.
    children: Vec<(B, u8)>,
    fresh: Vec<B>,
    ranks: Vec<(i32, u8)>,
    next: Option<(B, Window)>,
    nodes: u64,
}

impl<B: Board> Search<B> {
    pub fn new(board: B, (alpha, beta): (i32, i32), depth: u8, conditions: Conditions) -> Self {
        let salt = conditions
            .repeated
            .iter()
            .fold(u64::from(depth == PROOF), |salt, &key| mix(salt ^ key));
        let (frames, children, fresh, ranks) = Default::default();
        let next = Some((board, Window { alpha, beta, depth }));
        Self { conditions, salt: mix(salt), frames, children, fresh, ranks, next, nodes: 0 }
    }

    /// The value for the side to move, or a bound on it if that is outside the window.
    pub fn advance(&mut self, table: &mut Table<Entry>, budget: &mut u64) -> Option<i32> {
        while let Some((board, window)) = self.next.take_if(|_| *budget > 0) {
            (*budget, self.nodes) = (*budget - 1, self.nodes + 1);
            let mut value = self.enter(&board, window, table);
            while let Some(result) = value {
                if self.frames.is_empty() {
                    return value;
                }
                value = self.take(-result, table);
            }
        }
        None
    }

    fn is_repeated(&self, board: &B) -> bool {
        let repeated = &self.conditions.repeated;
        !repeated.is_empty() && repeated.binary_search(&board.repetition_key()).is_ok()
    }

    /// Gives a node's value, or else begins to search its children.
    fn enter(&mut self, board: &B, window: Window, table: &Table<Entry>) -> Option<i32> {
        let (win, Window { alpha, beta, depth }) = (WIN - self.frames.len() as i32, window);
        if !self.frames.is_empty() && self.is_repeated(board) {
            return Some(0);
        } else if board.wins_now() {
            return Some(win - 1);
        } else if depth == 0 {
            return Some(self.conditions.estimate(board));
        } else if win - 3 <= alpha {
            return Some(win - 3);
        }
        let mut fresh = std::mem::take(&mut self.fresh);
        fresh.clear();
        board.add_children(&mut fresh);
        fresh.retain(|child| !child.wins_now() || self.is_repeated(child));
        self.fresh = fresh;
        let floor = if board.has_draw() {
            0
        } else if self.fresh.is_empty() {
            2 - win
        } else {
            4 - win
        };
        if self.fresh.is_empty() || floor >= beta {
            return Some(floor);
        } else if depth == 1 {
            let value =
                |child| if self.is_repeated(child) { 0 } else { -self.conditions.estimate(child) };
            let mut best = floor;
            self.fresh.iter().any(|child| {
                best = best.max(value(child));
                best >= beta
            });
            return Some(best);
        }

        let check = mix(board.key() ^ self.salt);
        let key = u128::from(mix(check)) << 64 | u128::from(check);
        let found = table.get(key);
        let unknown = Entry {
            lower: -WIN as i16,
            upper: WIN as i16,
            depth,
            best: found.map_or(0, |it| it.best),
        };
        let known = found.filter(|it| it.depth >= depth).unwrap_or(unknown);
        let [lower, upper] = [known.lower, known.upper].map(|it| delayed(it.into(), WIN - win));
        if lower >= beta || lower == upper {
            return Some(lower);
        } else if upper <= alpha {
            return Some(upper);
        }

        self.ranks.clear();
        // So few are quickest to sort by insertion.
        for rank in self.fresh.iter().map(B::estimate).zip(0..) {
            let place =
                self.ranks.iter().rposition(|it| it.0 <= rank.0).map_or(0, |before| before + 1);
            self.ranks.insert(place, rank);
        }
        let start = self.children.len();
        self.children.extend(
            self.ranks
                .iter()
                .zip(0..)
                .map(|(&(_, index), rank)| (self.fresh[usize::from(index)], rank)),
        );
        if let Some(up_to_best) = self.children.get_mut(start..=start + usize::from(known.best)) {
            up_to_best.rotate_right(1);
        }
        let (best, nodes_before) = ((floor, known.best), self.nodes);
        self.frames.push(Frame {
            key,
            window,
            known,
            start,
            searched: 0,
            best,
            is_scouting: false,
            nodes_before,
        });
        self.begin_child(false);
        None
    }

    /// A child that is `scouted` gets only the question whether it beats the best, and less depth if it comes late.
    fn begin_child(&mut self, is_scouted: bool) {
        let Some(frame) = self.frames.last_mut() else { return };
        let Window { alpha, beta, depth } = frame.window;
        let alpha = alpha.max(frame.best.0);
        let reduction = match frame.searched {
            _ if depth == PROOF || depth < 4 || !is_scouted => 0,
            0..=1 => 0,
            2..=4 => 1,
            _ => 2,
        };
        let bound = if is_scouted { alpha + 1 } else { beta };
        frame.is_scouting = reduction > 0 || bound < beta;
        let depth = if depth == PROOF { depth } else { depth - 1 - reduction };
        self.next = Some((
            self.children[frame.start + frame.searched].0,
            Window { alpha: -bound, beta: -alpha, depth },
        ));
    }

    /// Takes a child's value, and gives its parent's if that is then known.
    fn take(&mut self, value: i32, table: &mut Table<Entry>) -> Option<i32> {
        let frame = self.frames.last_mut()?;
        let Window { alpha, beta, depth } = frame.window;
        if frame.is_scouting && value > alpha.max(frame.best.0) {
            self.begin_child(false);
            return None;
        } else if value > frame.best.0 {
            frame.best = (
                value,
                if value > alpha {
                    self.children[frame.start + frame.searched].1
                } else {
                    frame.best.1
                },
            );
        }
        frame.searched += 1;
        if frame.best.0 < beta && frame.start + frame.searched < self.children.len() {
            self.begin_child(true);
            return None;
        }
        let Frame { key, known, start, best: (value, best), nodes_before, .. } =
            self.frames.pop()?;
        self.children.truncate(start);
        let stored = delayed(value, -(self.frames.len() as i32)) as i16;
        // Estimates of different searches needn't agree, but proofs do.
        let (lower, upper) =
            if depth == PROOF { (known.lower, known.upper) } else { (-WIN as i16, WIN as i16) };
        let (lower, upper) =
            (if value > alpha { stored } else { lower }, if value < beta { stored } else { upper });
        table.put(
            key,
            Entry { lower, upper, depth, best },
            (1 + self.nodes - nodes_before).ilog2() as u8,
        );
        Some(value)
    }
}

/// The value of a win or a loss that takes this many more moves.
pub fn delayed(value: i32, moves: i32) -> i32 {
    if value.abs() > MOST_ESTIMATE { value - value.signum() * moves } else { value }
}
