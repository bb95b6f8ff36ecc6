//! The search: proves whether a position's score reaches a target.
//!
//! It keeps its own stack, so it can stop after any node and go on from exactly there.

use multiversion::multiversion;

use super::{
    bits::{
        Bits, CELLS, ODD_ROWS, STRIDE, at_most_one, column_cells, completions, fours, playable,
        safe_moves,
    },
    book::Book,
    follow_up::FollowUp,
    order::{History, Ranking},
    table::{Known, Tables, hash},
};

/// One lane a column, and a spare one to fill a vector.
const LANES: usize = 8;
/// Later on, a position and its mirror image are hardly ever both reached.
const LAST_MIRRORED: i32 = Book::DEEPEST;

/// A position in which the side to move can't win at once, and has a move that doesn't lose at once.
#[derive(Clone, Copy, Default)]
struct Node {
    bits: Bits,
    played: i32,
    target: i32,
    moves: u64,
    my_threats: u64,
    their_threats: u64,
    hash: u64,
}

/// A node whose children are being searched, with what was worked out for each column.
#[derive(Clone, Copy, Default)]
struct Frame {
    threats: [u64; LANES],
    replies: [u64; LANES],
    hashes: [u64; LANES],
    /// Ranks with the column in the low bits; `TRIED` for a column that needs no more search.
    ranks: [i32; LANES],
    node: Node,
    first_column: usize,
    column: usize,
    best: i32,
    nodes_before: u64,
}

const TRIED: i32 = i32::MIN;

/// What the search reads and learns besides its stack.
pub struct Memory<'a> {
    pub tables: Tables<'a>,
    pub book: Option<&'a Book>,
    pub history: &'a mut History,
    pub nodes: &'a mut u64,
}

/// The question "is the score at least `target`?", part-way through being answered.
pub struct Proof {
    next: Node,
    depth: usize,
    frames: [Frame; CELLS as usize],
}

impl Proof {
    /// The position must have no [`immediate_score`].
    pub fn new(bits: Bits, target: i32) -> Self {
        let played = bits.played();
        let my_threats = completions(bits.mine) & bits.empty();
        let their_threats = completions(bits.theirs()) & bits.empty();
        let moves = safe_moves(bits.taken, their_threats);
        let hash = hash(table_key(bits, played));
        let next = Node { bits, played, target, moves, my_threats, their_threats, hash };
        Self { next, depth: 0, frames: [Frame::default(); CELLS as usize] }
    }

    /// Searches until the node count reaches `limit`. The answer, if it comes first, is a lower
    /// bound that is at least the target, or else an upper bound that is under it.
    pub fn advance(&mut self, memory: Memory<'_>, limit: u64) -> Option<i32> {
        advance(self, memory, limit)
    }
}

/// The score of a position that is decided within two moves.
pub fn immediate_score(bits: Bits) -> Option<i32> {
    let played = bits.played();
    if played == CELLS {
        Some(0)
    } else if completions(bits.mine) & playable(bits.taken) != 0 {
        Some((CELLS + 1 - played) / 2)
    } else if safe_moves(bits.taken, completions(bits.theirs()) & bits.empty()) == 0 {
        Some(-((CELLS - played) / 2))
    } else {
        None
    }
}

#[inline(always)]
fn table_key(bits: Bits, played: i32) -> u64 {
    if played <= LAST_MIRRORED { bits.mirrored_key() } else { bits.key() }
}

#[multiversion(targets(
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+avx512f+avx512vl+avx512dq+avx512bw+avx512vpopcntdq",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+sse4.2+popcnt",
))]
fn advance(proof: &mut Proof, memory: Memory, limit: u64) -> Option<i32> {
    let Memory { tables, book, history, nodes } = memory;
    let (mut node, mut depth, mut count) = (proof.next, proof.depth, *nodes);
    let answer = 'search: loop {
        if count >= limit {
            break None;
        }
        count += 1;
        let frame = &mut proof.frames[depth];
        let Some(mut bound) = expand(&node, frame, tables, book, history) else {
            frame.node = node;
            frame.nodes_before = count;
            frame.pick_column();
            frame.first_column = frame.column;
            node = frame.child();
            depth += 1;
            continue;
        };
        // Hand the bound up, until a node has another child to try.
        loop {
            let Some(parent) = depth.checked_sub(1) else { break 'search Some(bound) };
            let frame = &mut proof.frames[parent];
            let Node { played, target, moves, hash, .. } = frame.node;
            frame.best = frame.best.max(-bound);
            let reached = frame.best >= target;
            if !reached && frame.pick_column() {
                node = frame.child();
                break;
            }
            (bound, depth) = (frame.best, parent);
            if reached && frame.column != frame.first_column {
                history.note(played, moves & column_cells(frame.column), true);
                history.note(played, moves & column_cells(frame.first_column), false);
            }
            if !at_most_one(moves) {
                let known = if reached { Known::at_least(bound) } else { Known::at_most(bound) };
                tables.holding(played).put(hash, known, count - frame.nodes_before);
            }
        }
    };
    (proof.next, proof.depth, *nodes) = (node, depth, count);
    answer
}

/// Settles `node` without searching a child if it can. Otherwise it fills `frame` with at least
/// one child to search.
#[inline(always)]
fn expand(
    node: &Node,
    frame: &mut Frame,
    tables: Tables<'_>,
    book: Option<&Book>,
    history: &History,
) -> Option<i32> {
    let Node { bits, played, target, moves, .. } = *node;
    if played >= CELLS - 2 {
        return Some(0);
    }
    // Neither side wins with its next move, so these are the extremes.
    let (worst, best) = (-((CELLS - 2 - played) / 2), (CELLS - 1 - played) / 2);
    if worst >= target {
        return Some(worst);
    } else if best < target {
        return Some(best);
    }

    let cells: [u64; LANES] = std::array::from_fn(|column| moves & column_cells(column));
    let (mut wins, mut all_threats) = (false, 0);
    for column in 0..LANES {
        let child = bits.after(cells[column]);
        let threats = completions(child.theirs()) & child.empty();
        let replies = safe_moves(child.taken, threats);
        frame.threats[column] = threats;
        frame.replies[column] = replies;
        wins |= (replies == 0) & (cells[column] != 0);
        all_threats |= threats;
    }
    if wins {
        return Some(best);
    } else if best == target {
        // Only a move that leaves no safe reply scores that much.
        return Some(best - 1);
    }

    let started = played & 1 == 0;
    let sure = if !started {
        follow_up(node, &cells, &frame.threats, false)
    } else if target <= 0 && fours(bits.theirs() | bits.empty()) == 0 {
        Some(0)
    } else if all_threats & ODD_ROWS != 0 {
        follow_up(node, &cells, &frame.threats, true)
    } else {
        None
    };
    if sure.is_some() {
        return sure;
    }

    let table = tables.holding(played + 1);
    frame.ranks = [TRIED; LANES];
    frame.best = worst;
    if at_most_one(moves) {
        let column = moves.trailing_zeros() as usize / STRIDE % LANES;
        let child = bits.after(moves);
        frame.hashes[column] = hash(table_key(child, played + 1));
        frame.ranks[column] = column as i32;
        let known = if at_most_one(frame.replies[column]) { Known::default() } else { table.get(frame.hashes[column]) };
        return if -known.upper() >= target {
            Some(-known.upper())
        } else {
            (-known.lower() < target).then_some(-known.lower())
        };
    }

    // Every child is looked up before any is searched, so that the loads overlap.
    let mut known = [Known::default(); LANES];
    let mut left = moves;
    while left != 0 {
        let column = left.trailing_zeros() as usize / STRIDE % LANES;
        left &= left - 1;
        let key = table_key(bits.after(cells[column]), played + 1);
        frame.hashes[column] = hash(key);
        known[column] = table.get(frame.hashes[column]);
        if played < Book::DEEPEST
            && let Some(score) = book.and_then(|book| book.score(key, played + 1))
        {
            known[column] = Known::between(score, score);
        }
    }

    let ranking = Ranking::new(played, node.their_threats);
    let (mut proven, mut refuted, mut open) = (worst, worst, false);
    for column in 0..LANES {
        let cell = cells[column];
        let spoils_threat = node.my_threats & (cell << 1) != 0;
        let rank = ranking.rank(bits.after(cell), spoils_threat, frame.threats[column], frame.replies[column])
            + history.rank(played, cell);
        let at_most = -known[column].lower();
        let needs_search = (cell != 0) & (at_most >= target);
        proven = proven.max(-known[column].upper());
        refuted = refuted.max(if at_most < target { at_most } else { worst });
        open |= needs_search;
        frame.ranks[column] = if needs_search { rank * LANES as i32 + column as i32 } else { TRIED };
    }
    frame.best = refuted;
    if proven >= target {
        Some(proven)
    } else {
        (!open).then_some(refuted)
    }
}

/// A score of at least the target that some move secures by following up from then on.
#[inline(always)]
fn follow_up(node: &Node, cells: &[u64; LANES], threats: &[u64; LANES], started: bool) -> Option<i32> {
    let plan = |column: usize| FollowUp::new(node.bits.after(cells[column]), threats[column], started);
    let mut holding = 0;
    for column in 0..LANES {
        holding |= if plan(column).holds() { cells[column] } else { 0 };
    }
    while holding != 0 {
        let score = plan(holding.trailing_zeros() as usize / STRIDE % LANES).score();
        if score >= node.target {
            return Some(score);
        }
        holding &= holding - 1;
    }
    None
}

impl Frame {
    /// Moves on to the best column that is left, if there is one.
    #[inline(always)]
    fn pick_column(&mut self) -> bool {
        let rank = self.ranks.into_iter().fold(TRIED, i32::max);
        self.column = rank as usize % LANES;
        self.ranks = self.ranks.map(|other| if other == rank { TRIED } else { other });
        rank != TRIED
    }

    #[inline(always)]
    fn child(&self) -> Node {
        let column = self.column % LANES;
        let cell = self.node.moves & column_cells(column);
        Node {
            bits: self.node.bits.after(cell),
            played: self.node.played + 1,
            target: 1 - self.node.target,
            moves: self.replies[column],
            my_threats: self.node.their_threats & !cell,
            their_threats: self.threats[column],
            hash: self.hashes[column],
        }
    }
}
