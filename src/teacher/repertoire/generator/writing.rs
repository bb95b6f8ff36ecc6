//! Turns a whole graph into cards, the likeliest first.

use std::{cmp::Ordering, collections::BinaryHeap};

use fnv::FnvHashMap;
use rayon::prelude::*;

use super::{
    graph::{Graph, Node, ROOT},
    oracle::Oracle,
    simplify::simplify,
};
use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{
        Card,
        basics::{Bits, FOUR, Situation, place, safe_moves, situation},
        cards::{Defence, after},
    },
};

/// The chance of getting somewhere against Perfect, and against a defender who only sees one move
/// ahead. The first counts for more.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Chance(f64, f64);

/// A card whose moves pass only cards that have been written.
#[derive(PartialEq, PartialOrd)]
struct Ready(Chance, usize, String);

impl Eq for Ready {}

#[expect(clippy::derive_ord_xor_partial_ord, reason = "a chance is always a number")]
impl Ord for Ready {
    fn cmp(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

pub fn cards(graph: &Graph, oracle: &mut Oracle) -> Vec<Card> {
    let chances = chances(graph, oracle);
    let (mut cards, mut is_written) = (Vec::new(), vec![false; graph.nodes.len()]);
    let mut ready = BinaryHeap::from([Ready(chances[&ROOT], ROOT, String::new())]);
    while let Some(Ready(Chance(perfect, _), index, moves)) = ready.pop() {
        if std::mem::replace(&mut is_written[index], true) {
            continue;
        }
        let (node, bits) = (&graph.nodes[index], after(Bits::default(), &moves).expect("legal"));
        let plan = node.plan.map(|it| if bits.key() == node.key { it } else { it.mirrored() });
        let cell = plan.map_or_else(|| move_of(node, bits), |it| it.pick(safe_moves(bits)));
        let cell = cell.expect("a node in use has a plan or a move");
        let mut defences = Vec::new();
        if plan.is_none() {
            for (line, next, _) in lines(bits.after(cell), &mut safe_moves) {
                if let Some(next) = graph.index_of(next) {
                    ready.push(Ready(
                        chances[&next],
                        next,
                        format!("{moves}{}{line}", digit(cell)),
                    ));
                }
            }
            if perfect > 0.0 {
                let lines = lines(bits.after(cell), &mut |bits| oracle.longest_defences(bits));
                defences.extend(lines.into_iter().map(|(moves, _, odds)| Defence { moves, odds }));
            }
        }
        cards.push(Card { moves, column: place(cell).0 as u8, plan, defences, bits });
    }
    cards.par_iter_mut().for_each(|card| card.plan = card.plan.map(|it| simplify(card.bits, it)));
    cards
}

fn chances(graph: &Graph, oracle: &mut Oracle) -> FnvHashMap<usize, Chance> {
    let mut earliest_first: Vec<usize> = graph.in_use().collect();
    earliest_first.sort_by_key(|&index| graph.nodes[index].bits().piece_count());
    let mut chances = FnvHashMap::from_iter([(ROOT, Chance(1.0, 1.0))]);
    for index in earliest_first {
        let (node, Chance(perfect, casual)) = (&graph.nodes[index], chances[&index]);
        let Some(after) = node.branch().map(|it| node.bits().after(it.cell)) else { continue };
        let mut spread = |replies: &mut dyn FnMut(Bits) -> u64, Chance(perfect, casual)| {
            for (_, next, odds) in lines(after, replies) {
                if let Some(chance) = graph.index_of(next).map(|it| chances.entry(it).or_default())
                {
                    chance.0 += perfect / f64::from(odds);
                    chance.1 += casual / f64::from(odds);
                }
            }
        };
        spread(&mut safe_moves, Chance(0.0, casual));
        if perfect > 0.0 {
            spread(&mut |bits| oracle.longest_defences(bits), Chance(perfect, 0.0));
        }
    }
    chances
}

/// The node's move in `bits`, which may be its mirror image.
fn move_of(node: &Node, bits: Bits) -> Option<u64> {
    let cell = node.branch()?.cell;
    Some(if bits.key() == node.key { cell } else { FOUR.mirror(cell) })
}

/// The ways in which a defender who picks evenly among `replies` goes on, to the next card or to a
/// win that can be seen: the moves, where they lead, and the odds against them.
fn lines(bits: Bits, replies: &mut dyn FnMut(Bits) -> u64) -> Vec<(String, Bits, u32)> {
    let (cells, mut all) = (replies(bits), Vec::new());
    for reply in each_cell(cells) {
        let (next, moves) = (bits.after(reply), digit(reply).to_string());
        let rest = match situation(next) {
            Situation::Block(cell) => {
                let rest = lines(next.after(cell), replies).into_iter();
                rest.map(|(rest, end, odds)| (format!("{}{rest}", digit(cell)), end, odds))
                    .collect()
            }
            _ => vec![(String::new(), next, 1)],
        };
        let whole = |(rest, end, odds): (String, _, _)| {
            (moves.clone() + &rest, end, odds * cells.count_ones())
        };
        all.extend(rest.into_iter().map(whole));
    }
    all
}

fn digit(cell: u64) -> usize {
    place(cell).0 + 1
}
