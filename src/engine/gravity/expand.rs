//! Everything that can settle a node without searching it, each with the reason that it is sound.

use std::hint::select_unpredictable;

use super::{
    bits::quiet_bounds,
    book::Book,
    cells::Cells,
    context::{Context, table_for, table_key},
    follow_up::FollowUp,
    frame::{Frame, LANES, Node, TRIED, with_lane, without_lane},
    shape::Shape,
    table::Known,
    word::Word,
};
use crate::engine::bounds::Bounds;

/// A lower bound that reaches the target, or else an upper bound under it.
#[derive(Clone, Copy)]
pub struct Settled {
    pub bound: i32,
    /// For a lower bound, the lane of a move that secures it. Lanes hold the safe moves from the left.
    pub lane: usize,
}

#[inline(always)]
fn at_least(bound: i32, lane: usize) -> Option<Settled> {
    Some(Settled { bound, lane })
}

#[inline(always)]
fn at_most(bound: i32) -> Option<Settled> {
    Some(Settled { bound, lane: 0 })
}

/// Settles `node` if it can. Otherwise it fills `frame`, and picks the first move to search.
/// `kind` is of the type in which to look at several moves; its value doesn't matter.
#[inline(always)]
pub fn expand<W: Word, C: Cells<Lane = W>>(
    kind: C,
    shape: &Shape<W>,
    node: &Node<W>,
    frame: &mut Frame<W>,
    context: &Context<W>,
) -> Option<Settled> {
    // A node has a safe move and no winning one, so neither side wins with its next move.
    let Bounds { lower: worst, upper: best } = quiet_bounds(node.left);
    if worst >= node.target {
        return at_least(worst, 0);
    } else if best < node.target {
        return at_most(best);
    }
    frame.best = worst;
    frame.ranks = [TRIED; LANES];
    // A vector would spend its time on empty lanes if there is one move.
    if node.moves.at_most_one() {
        let settled = scan_moves(W::ZERO, shape, node, 1, frame);
        if settled.is_some() { settled } else { look_up_only_move(shape, node, frame, context) }
    } else {
        let count = (node.moves.count() as usize).min(LANES);
        let settled = scan_moves(kind, shape, node, count, frame);
        if settled.is_some() {
            settled
        } else {
            look_up_moves(kind, shape, node, count, frame, context)
        }
    }
}

/// The first lane of each vector that `count` moves need.
#[inline(always)]
fn vectors<C: Cells>(count: usize) -> impl Iterator<Item = usize> {
    (0..count.div_ceil(C::LANES)).map(|vector| vector * C::LANES)
}

/// Gives each move a lane, and works out the threats that it leaves and the safe replies to it.
/// It settles `node` if that shows enough.
#[inline(always)]
fn scan_moves<W: Word, C: Cells<Lane = W>>(
    kind: C,
    shape: &Shape<W>,
    node: &Node<W>,
    count: usize,
    frame: &mut Frame<W>,
) -> Option<Settled> {
    let Node { bits, left, target, mut moves, .. } = *node;
    let (wide, best) = (shape.repeated(kind), quiet_bounds(left).upper);
    let (mut winning, mut all_threats) = (0, kind.none());
    for first in vectors::<C>(count) {
        let cells = kind.dealing(&mut moves);
        let child = bits.repeated(kind).after(cells);
        let threats = wide.completions(child.theirs()) & child.empty(&wide);
        let replies = wide.safe_moves(child.taken, threats);
        winning |= replies.if_any(kind.none(), cells).lanes_with_any() << first;
        all_threats = all_threats | threats;
        cells.write_to(&mut frame.cells[first..]);
        threats.write_to(&mut frame.threats[first..]);
        replies.write_to(&mut frame.replies[first..]);
    }
    if winning != 0 {
        // Whatever the opponent replies, the next move wins.
        at_least(best, winning.trailing_zeros() as usize)
    } else if best == target {
        // Only a move that leaves no safe reply scores that much.
        at_most(best - 1)
    } else if left & 1 == 1 {
        // Following up scores more than 1 only with a threat.
        if target <= 1 || (all_threats & wide.upper_rows).lanes_with_any() != 0 {
            follow_up(kind, shape, node, count, frame, true)
        } else {
            None
        }
    } else if target <= 0 && !shape.lines(bits.theirs() | bits.empty(shape)).any() {
        // The opponent couldn't win with every empty cell. For the other side, following up says so.
        at_least(0, 0)
    } else if (all_threats & wide.lower_rows()).lanes_with_any() != 0 {
        follow_up(kind, shape, node, count, frame, false)
    } else {
        None
    }
}

/// A score of at least the target that some move secures by following up from then on.
#[inline(always)]
fn follow_up<W: Word, C: Cells<Lane = W>>(
    kind: C,
    shape: &Shape<W>,
    node: &Node<W>,
    count: usize,
    frame: &Frame<W>,
    leaves_even: bool,
) -> Option<Settled> {
    let (wide, mut holding) = (shape.repeated(kind), 0_u32);
    for first in vectors::<C>(count) {
        let (cells, threats) =
            (kind.loading(&frame.cells[first..]), kind.loading(&frame.threats[first..]));
        let plan =
            FollowUp::new(&wide, node.bits.repeated(kind).after(cells), threats, leaves_even);
        holding |= plan.flaws(&wide).if_any(kind.none(), cells).lanes_with_any() << first;
    }
    while holding != 0 {
        let lane = holding.trailing_zeros() as usize % LANES;
        holding &= holding - 1;
        let child = node.bits.after(frame.cells[lane]);
        let score = FollowUp::new(shape, child, frame.threats[lane], leaves_even).score(shape);
        if score >= node.target {
            return at_least(score, lane);
        }
    }
    None
}

#[inline(always)]
fn look_up_only_move<W: Word>(
    shape: &Shape<W>,
    node: &Node<W>,
    frame: &mut Frame<W>,
    context: &Context<W>,
) -> Option<Settled> {
    let left = node.left - 1;
    frame.hashes[0] = context.hashing.hash(table_key(shape, node.bits.after(node.moves), left));
    frame.current = with_lane(0, 0);
    // A position with one move is never stored.
    if frame.replies[0].at_most_one() {
        return None;
    }
    let answer = context.tables[table_for(left)].get(frame.hashes[0]).answer_to(1 - node.target)?;
    Some(Settled { bound: -answer, lane: 0 })
}

/// One move that is known to reach the target settles the node, and so do all known to miss it.
#[inline(always)]
fn look_up_moves<W: Word, C: Cells<Lane = W>>(
    kind: C,
    shape: &Shape<W>,
    node: &Node<W>,
    count: usize,
    frame: &mut Frame<W>,
    context: &Context<W>,
) -> Option<Settled> {
    let Node { bits, left, target, .. } = *node;
    let (table, side) = (context.tables[table_for(left - 1)], context.order.side(left));
    // Every child is fetched before any is needed, so that the waits overlap each other and the ranking.
    let mut moves = node.moves;
    for hash in &mut frame.hashes[..count] {
        *hash = context.hashing.hash(table_key(shape, bits.after(moves.lowest()), left - 1));
        moves = moves.without_lowest();
        table.prefetch(*hash);
    }
    let mut weighed = [W::ZERO; LANES];
    for first in vectors::<C>(count) {
        let Frame { cells, threats, replies, .. } = &*frame;
        let moves = [
            kind.loading(&cells[first..]),
            kind.loading(&threats[first..]),
            kind.loading(&replies[first..]),
        ];
        side.weigh(shape, node, moves).write_to(&mut weighed[first..]);
    }
    let played = shape.cells() - left + 1;
    let book = context.book.filter(|_| played <= Book::DEEPEST);
    let (mut proven, mut refuted, mut first) = (with_lane(frame.best, 0), frame.best, TRIED);
    for (lane, &weighed) in weighed[..count].iter().enumerate() {
        let cell = frame.cells[lane];
        let mut known = table.get(frame.hashes[lane]);
        if let Some(book) = book
            && let Some(score) = book.score(bits.after(cell).mirrored_key(shape).as_(), played)
        {
            known = Known::between(score, score);
        }
        let most = -known.lower();
        proven = proven.max(with_lane(-known.upper(), lane));
        refuted = refuted.max(select_unpredictable(most < target, most, refuted));
        let rank = with_lane(side.rank(cell, weighed, known.has_upper()), lane);
        frame.ranks[lane] = select_unpredictable(most < target, TRIED, rank);
        first = first.max(frame.ranks[lane]);
    }
    (frame.best, frame.current) = (refuted, first);
    let (proven, lane) = without_lane(proven);
    if proven >= target {
        at_least(proven, lane)
    } else if first == TRIED {
        at_most(refuted)
    } else {
        None
    }
}
