//! The search: proves whether a position's score reaches a target.
//!
//! It keeps its own stack, so it can stop after any node and go on from exactly there.

use std::hint::select_unpredictable;

use multiversion::multiversion;

use super::{
    bits::{
        Bits, CELLS, EVEN_ROWS, ODD_ROWS, at_most_one, completions, fours, playable, safe_moves,
    },
    book::Book,
    follow_up::FollowUp,
    order::{History, Ranking},
    table::{Known, Tables, hash},
};

/// One lane a move, and a spare one to fill a vector.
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

/// A node whose children are being searched, with what was worked out for each move.
#[derive(Clone, Copy, Default)]
struct Frame {
    cells: [u64; LANES],
    threats: [u64; LANES],
    replies: [u64; LANES],
    hashes: [u64; LANES],
    /// Ranks with the lane in the low bits; `TRIED` for a move that needs no more search.
    ranks: [i32; LANES],
    node: Node,
    first_lane: usize,
    lane: usize,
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
            frame.pick_lane();
            frame.first_lane = frame.lane;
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
            if !reached && frame.pick_lane() {
                node = frame.child();
                break;
            }
            (bound, depth) = (frame.best, parent);
            if reached && frame.lane != frame.first_lane {
                history.note(played, frame.cells[frame.lane % LANES], true);
                history.note(played, frame.cells[frame.first_lane % LANES], false);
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
    let table = tables.holding(played + 1);
    frame.ranks = [TRIED; LANES];

    // Late in the game few moves are left, and narrow vectors would spend most of their time on
    // empty lanes.
    let count = moves.count_ones() as usize;
    let settled = match count {
        1 => survey::<1>(node, best, frame),
        2..=4 => survey::<4>(node, best, frame),
        _ => survey::<LANES>(node, best, frame),
    };
    if settled.is_some() {
        return settled;
    }

    if count == 1 {
        frame.hashes[0] = hash(table_key(bits.after(moves), played + 1));
        (frame.best, frame.ranks[0]) = (worst, 0);
        // A position with one move is never stored.
        let known = if at_most_one(frame.replies[0]) {
            Known::default()
        } else {
            table.get(frame.hashes[0])
        };
        let (at_least, at_most) = (-known.upper(), -known.lower());
        return if at_least >= target {
            Some(at_least)
        } else {
            (at_most < target).then_some(at_most)
        };
    }

    // Every child is looked up before any is searched, so that the loads overlap.
    let (mut proven, mut refuted, mut open) = (worst, worst, 0);
    for lane in 0..count.min(LANES) {
        let key = table_key(bits.after(frame.cells[lane]), played + 1);
        frame.hashes[lane] = hash(key);
        let mut known = table.get(frame.hashes[lane]);
        if played < Book::DEEPEST
            && let Some(score) = book.and_then(|book| book.score(key, played + 1))
        {
            known = Known::between(score, score);
        }
        let at_most = -known.lower();
        proven = proven.max(-known.upper());
        refuted = refuted.max(select_unpredictable(at_most < target, at_most, worst));
        open |= select_unpredictable(at_most < target, 0, frame.cells[lane]);
    }
    // Ranking every move, needed or not, is work that can be done while the loads are under way.
    let ranking = Ranking::new(played, node.their_threats);
    for lane in 0..count.min(LANES) {
        let cell = frame.cells[lane];
        let spoils_threat = node.my_threats & (cell << 1) != 0;
        let rank =
            ranking.rank(bits.after(cell), spoils_threat, frame.threats[lane], frame.replies[lane]);
        let rank = (rank + history.rank(played, cell)) * LANES as i32 + lane as i32;
        frame.ranks[lane] = select_unpredictable(open & cell != 0, rank, TRIED);
    }
    frame.best = refuted;
    if proven >= target { Some(proven) } else { (open == 0).then_some(refuted) }
}

/// Gives each move one of `N` vector lanes, and works out the threats that it leaves and the safe
/// replies to it. It settles `node` if that shows enough.
#[inline(always)]
fn survey<const N: usize>(node: &Node, best: i32, frame: &mut Frame) -> Option<i32> {
    let Node { bits, played, target, mut moves, .. } = *node;
    let Frame { cells, threats, replies, .. } = frame;
    for cell in &mut cells[..N] {
        *cell = moves & moves.wrapping_neg();
        moves ^= *cell;
    }
    let (mut winning, mut all_threats) = (0, 0);
    for lane in 0..N {
        let child = bits.after(cells[lane]);
        threats[lane] = completions(child.theirs()) & child.empty();
        replies[lane] = safe_moves(child.taken, threats[lane]);
        winning |= if replies[lane] == 0 { cells[lane] } else { 0 };
        all_threats |= threats[lane];
    }
    if winning != 0 {
        Some(best)
    } else if best == target {
        // Only a move that leaves no safe reply scores that much.
        Some(best - 1)
    } else if played & 1 == 1 {
        // Following up scores more than 1 only with a threat.
        if target <= 1 || all_threats & EVEN_ROWS != 0 {
            follow_up::<N>(node, cells, threats, false)
        } else {
            None
        }
    } else if target <= 0 && fours(bits.theirs() | bits.empty()) == 0 {
        Some(0)
    } else if all_threats & ODD_ROWS != 0 {
        follow_up::<N>(node, cells, threats, true)
    } else {
        None
    }
}

/// A score of at least the target that some move secures by following up from then on.
#[inline(always)]
fn follow_up<const N: usize>(
    node: &Node,
    cells: &[u64; LANES],
    threats: &[u64; LANES],
    started: bool,
) -> Option<i32> {
    let mut holding = 0;
    for lane in 0..N {
        let plan = FollowUp::new(node.bits.after(cells[lane]), threats[lane], started);
        holding |= if plan.holds() { cells[lane] } else { 0 };
    }
    if holding == 0 {
        return None;
    }
    for lane in (0..N).filter(|&lane| holding & cells[lane] != 0) {
        let score = FollowUp::new(node.bits.after(cells[lane]), threats[lane], started).score();
        if score >= node.target {
            return Some(score);
        }
    }
    None
}

impl Frame {
    /// Moves on to the best move that is left, if there is one.
    #[inline(always)]
    fn pick_lane(&mut self) -> bool {
        let rank = self.ranks.into_iter().fold(TRIED, i32::max);
        self.lane = rank as usize % LANES;
        self.ranks = self.ranks.map(|other| if other == rank { TRIED } else { other });
        rank != TRIED
    }

    #[inline(always)]
    fn child(&self) -> Node {
        let lane = self.lane % LANES;
        let cell = self.cells[lane];
        Node {
            bits: self.node.bits.after(cell),
            played: self.node.played + 1,
            target: 1 - self.node.target,
            moves: self.replies[lane],
            my_threats: self.node.their_threats & !cell,
            their_threats: self.threats[lane],
            hash: self.hashes[lane],
        }
    }
}
