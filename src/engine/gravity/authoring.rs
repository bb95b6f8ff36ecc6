//! Decides which positions a book should hold, and checks a finished one.

use std::collections::{HashMap, HashSet};

use super::{bits::each_cell, book::Book, shape::Shape};
use crate::engine::bounds::Bounds;

type Bits = super::bits::Bits<u64>;

#[derive(Clone, Copy)]
pub struct Solved {
    pub score: i32,
    pub nodes: u64,
}

/// A position to solve, by mirrored key, with what is already known of its score.
pub type Task = (u64, Bounds);

pub fn task(shape: &Shape<u64>, key: u64) -> Task {
    (key, Bits::from_key(shape, key).plain_bounds(shape))
}

/// A book in the making.
pub struct Draft {
    empty: Book,
    /// It is to hold every position up to this many moves.
    complete_through: i32,
    /// By mirrored key.
    pub solved: HashMap<u64, Solved>,
}

impl Draft {
    /// Goes on from `book`, which may be empty.
    pub fn new(book: &Book, complete_through: i32) -> Self {
        let solved = book.entries().map(|(key, score)| (key, Solved { score, nodes: 0 })).collect();
        Self { empty: book.with_scores(|_| None), complete_through, solved }
    }

    pub fn book(&self) -> Book {
        self.empty.with_scores(|key| self.score(key))
    }

    fn complete_levels(&self) -> Vec<Vec<u64>> {
        let shape = self.empty.shape();
        complete_levels(shape, self.complete_through, |bits| bits.mirrored_key(shape))
    }

    fn score(&self, key: u64) -> Option<i32> {
        self.solved.get(&key).map(|solved| solved.score)
    }

    /// The unsolved positions of the last complete level, in an order that keeps relatives close.
    pub fn missing_leaves(&self) -> Vec<Task> {
        let leaves = self.complete_levels().pop().unwrap_or_default();
        let unsolved = leaves.into_iter().filter(|key| !self.solved.contains_key(key));
        unsolved.map(|key| task(self.empty.shape(), key)).collect()
    }

    /// Scores the earlier levels from the leaves, which must all be solved.
    pub fn back_up(&mut self) {
        for key in self.complete_levels().into_iter().rev().skip(1).flatten() {
            let bounds = bounds_from_children(self.empty.shape(), key, |key| self.score(key));
            self.solved.insert(key, Solved { score: bounds.lower, nodes: 0 });
        }
    }

    /// About `count` more positions: the children of those where a player would wait longest,
    /// weighted by how likely decent play is to get there.
    pub fn next_tasks(&self, count: usize) -> Vec<Task> {
        /// Added to every likelihood, so that the very slowest positions count wherever they are.
        const ANYWHERE: f64 = 1e-5;
        let shape = self.empty.shape();
        let mut frontier = Vec::new();
        let mut likelihoods = HashMap::from([(Bits::default().key(), 1.0)]);
        for played in 0..Book::DEEPEST {
            for (key, likelihood) in std::mem::take(&mut likelihoods) {
                let solved = self.solved[&key];
                let Some(moves) = self.decent_moves(key) else {
                    frontier.push((
                        (likelihood + ANYWHERE)
                            * expected_work(solved, played - self.complete_through),
                        key,
                    ));
                    continue;
                };
                for (child, chance) in moves {
                    *likelihoods.entry(child).or_default() += likelihood * chance;
                }
            }
        }
        frontier.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));

        let mut seen = HashSet::new();
        let children = frontier.into_iter().flat_map(|(_, parent)| {
            Bits::from_key(shape, parent).children(shape).map(move |child| (parent, child))
        });
        let tasks = children.filter_map(|(parent, child)| {
            let key = child.mirrored_key(shape);
            let mut bounds = child.plain_bounds(shape);
            // No move does better than the parent's score.
            bounds.lower = bounds.lower.max(-self.solved[&parent].score);
            (!self.solved.contains_key(&key) && seen.insert(key)).then_some((key, bounds))
        });
        tasks.take(count).collect()
    }

    /// Each child with the chance that a decent player picks it, if all of them are solved.
    fn decent_moves(&self, key: u64) -> Option<Vec<(u64, f64)>> {
        /// Each point of score that a move gives away makes it this much rarer.
        const PER_POINT: f64 = 0.65;
        let (shape, best) = (self.empty.shape(), self.score(key)?);
        let weigh = |child: Bits| {
            let key = child.mirrored_key(shape);
            Some((key, PER_POINT.powi(best + self.score(key)?)))
        };
        let weights: Vec<_> =
            Bits::from_key(shape, key).children(shape).map(weigh).collect::<Option<_>>()?;
        let total = weights.iter().map(|(_, weight)| weight).sum::<f64>().max(1.0);
        Some(weights.into_iter().map(|(key, weight)| (key, weight / total)).collect())
    }
}

/// The nodes that a cold search would take. The measured count alone is too low, because the
/// shared table had often done the work, so a typical cost is added: it falls with every move
/// played and with every point that the score is from a draw.
fn expected_work(solved: Solved, moves_past_complete: i32) -> f64 {
    let typical = 2e6 * 0.6_f64.powi(moves_past_complete) * 0.7_f64.powi(solved.score.abs());
    solved.nodes as f64 + typical
}

/// The keys of the undecided positions after 0, 1… `through` moves.
fn complete_levels(
    shape: &Shape<u64>,
    through: i32,
    key_of: impl Fn(Bits) -> u64,
) -> Vec<Vec<u64>> {
    let next = |level: &Vec<u64>| {
        let children = level.iter().flat_map(|&key| Bits::from_key(shape, key).children(shape));
        let mut keys: Vec<u64> = children.map(&key_of).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    };
    let mut levels = vec![vec![Bits::default().key()]];
    for played in 0..through as usize {
        levels.push(next(&levels[played]));
    }
    levels
}

/// What the known scores of a position's children prove about its own.
fn bounds_from_children(
    shape: &Shape<u64>,
    key: u64,
    score_of: impl Fn(u64) -> Option<i32>,
) -> Bounds {
    let bits = Bits::from_key(shape, key);
    let mut bounds = bits.plain_bounds(shape);
    if bits.wins(shape) == 0 {
        let scores: Vec<_> =
            bits.children(shape).map(|child| score_of(child.mirrored_key(shape))).collect();
        let best = scores.iter().flatten().map(|score| -score).max();
        bounds.lower = best.map_or(bounds.lower, |best| best.max(bounds.lower));
        if scores.iter().all(Option::is_some) {
            bounds.upper = bounds.lower;
        }
    }
    bounds
}

/// How many scores in `book` contradict those of their children.
pub fn contradictions(book: &Book) -> usize {
    let contradicts = |&(key, score): &(u64, i32)| {
        let played = Bits::from_key(book.shape(), key).piece_count();
        let bounds = bounds_from_children(book.shape(), key, |child| book.score(child, played + 1));
        !(bounds.lower..=bounds.upper).contains(&score)
    };
    book.entries().filter(contradicts).count()
}

/// For 0, 1… `through` moves, how many positions the starter has won, drawn and lost.
/// Mirror images count apart and finished games count too. `None` if the book lacks a position.
pub fn census(book: &Book, through: i32) -> Option<Vec<[usize; 3]>> {
    let shape = book.shape();
    let mut finished = HashSet::new();
    let mut rows = Vec::new();
    for (level, played) in complete_levels(shape, through, Bits::key).into_iter().zip(0..) {
        let mut row = [0; 3];
        let mut count = |score: i32| {
            let for_starter = if played % 2 == 0 { score } else { -score };
            row[(1 - for_starter.signum()) as usize] += 1;
        };
        finished.drain().for_each(|_| count(-1));
        for bits in level.into_iter().map(|key| Bits::from_key(shape, key)) {
            count(book.score(bits.mirrored_key(shape), played)?);
            finished.extend(each_cell(bits.wins(shape)).map(|cell| bits.after(cell).key()));
        }
        rows.push(row);
    }
    Some(rows)
}
