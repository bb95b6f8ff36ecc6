//! The person's puzzle rating in one game, and which puzzle they should get next.

use fnv::{FnvHashMap, FnvHashSet};

use super::{
    event::{Done, Solving, Start},
    events::Progress,
};
use crate::{
    rules::{Mark, Rules},
    teacher::{
        Goal, Kind,
        puzzles::{Puzzle, Puzzles},
    },
};

const FIRST_RATING: i32 = 800;
/// A puzzle that wasn't solved returns after this many others, or on another day.
const RETURNS_AFTER_PUZZLES: usize = 8;
const RETURNS_AFTER_SECONDS: u64 = 16 * 3600;

/// The last attempt at a puzzle.
#[derive(Clone, Copy)]
struct Tried {
    /// How many attempts, at any puzzle, came before it.
    order: usize,
    time: u64,
    result: Solving,
}

pub struct Training<'a> {
    pub rating: i32,
    /// By who starts, the set-up and the moves.
    tried: FnvHashMap<(Mark, &'a str, &'a str), Tried>,
    attempts: usize,
    /// The last attempt was at a puzzle that had been seen before.
    has_just_repeated: bool,
    mistakes: Vec<(&'a Start, Goal)>,
}

impl<'a> Training<'a> {
    pub fn new(progress: &'a Progress, rules: Rules) -> Self {
        let (tried, mistakes) = Default::default();
        let mut training =
            Self { rating: FIRST_RATING, tried, attempts: 0, has_just_repeated: false, mistakes };
        let mut rated = 0;
        for event in progress.in_order() {
            match event.done {
                // One that is made again is open again.
                Done::Mistake { ref start, goal, .. } if start.rules == rules => {
                    let key = (start.first, &start.position[..], &start.moves[..]);
                    if training.tried.get(&key).is_some_and(|it| it.time < event.time) {
                        training.tried.remove(&key);
                    }
                    training.mistakes.push((start, goal))
                }
                Done::Puzzle { ref start, result, rating } if start.rules == rules => {
                    let key = (start.first, &start.position[..], &start.moves[..]);
                    let earlier = training.tried.get(&key).copied();
                    // Playing the answer that has just been seen doesn't keep a puzzle from returning.
                    if rating.is_none()
                        || earlier.is_none_or(|it| {
                            it.result == Solving::Solved || training.is_due(it, event.time)
                        })
                    {
                        training.tried.insert(
                            key,
                            Tried { order: training.attempts, time: event.time, result },
                        );
                    }
                    training.has_just_repeated = earlier.is_some();
                    training.attempts += 1;
                    // Once the answer has been seen, a puzzle says nothing about its solver.
                    if let Some(rating) = rating.filter(|_| {
                        !training.has_just_repeated
                            && matches!(result, Solving::Solved | Solving::Failed)
                    }) {
                        training.rating += change(
                            training.rating,
                            rating.into(),
                            result == Solving::Solved,
                            rated,
                        );
                        rated += 1;
                    }
                }
                _ => {}
            }
        }
        training
    }

    pub fn solved(&self) -> usize {
        self.tried.values().filter(|tried| tried.result == Solving::Solved).count()
    }

    /// One that is due to return, or else a new one near the person's rating. It is none of those `left`.
    pub fn next<'p>(
        &self,
        pack: &'p Puzzles,
        theme: Option<Kind>,
        left: &[String],
        now: u64,
        lot: u64,
    ) -> Option<&'p Puzzle> {
        /// Among puzzles this close to the nearest in rating, chance decides.
        const NEAR: u32 = 80;
        let fitting = || {
            pack.0.iter().filter(|it| {
                theme.is_none_or(|theme| it.theme == theme) && !left.contains(&it.moves)
            })
        };
        let tried = |puzzle: &Puzzle| self.tried.get(&(Mark::O, "", &puzzle.moves[..])).copied();
        let longest_ago = |is_wanted: &dyn Fn(Tried) -> bool| {
            let seen = fitting().filter_map(|puzzle| {
                Some((tried(puzzle).filter(|&it| is_wanted(it))?.order, puzzle))
            });
            seen.min_by_key(|&(order, _)| order).map(|(_, puzzle)| puzzle)
        };
        let due = longest_ago(&|tried| !self.has_just_repeated && self.is_due(tried, now));
        let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(self.rating);
        let mut unseen: Vec<&Puzzle> = fitting().filter(|puzzle| tried(puzzle).is_none()).collect();
        let nearest = unseen.iter().map(|puzzle| distance(puzzle)).min().unwrap_or_default();
        unseen.retain(|puzzle| distance(puzzle) <= nearest + NEAR);
        due.or(unseen.get((lot % unseen.len().max(1) as u64) as usize).copied())
            .or_else(|| longest_ago(&|_| true))
    }

    /// The person's own mistakes that they haven't put right: new ones, the latest first, and then
    /// those that were tried longest ago.
    pub fn open_mistakes(&self) -> impl Iterator<Item = (&'a Start, Goal, Option<usize>)> {
        let mut seen = FnvHashSet::default();
        self.mistakes.iter().rev().filter(move |it| seen.insert(it.0)).filter_map(
            |&(start, goal)| {
                let tried = self.tried.get(&(start.first, &start.position[..], &start.moves[..]));
                tried
                    .is_none_or(|it| !matches!(it.result, Solving::Solved | Solving::Void))
                    .then_some((start, goal, tried.map(|it| it.order)))
            },
        )
    }

    fn is_due(&self, Tried { order, time, result }: Tried, now: u64) -> bool {
        result != Solving::Solved
            && (self.attempts > order + RETURNS_AFTER_PUZZLES
                || now >= time + RETURNS_AFTER_SECONDS)
    }
}

/// Elo's rule with a straight line for its curve. The first results count for more.
fn change(own: i32, puzzle: i32, is_solved: bool, rated_so_far: i32) -> i32 {
    let expected_percent = (50 + (own - puzzle) / 8).clamp(5, 95);
    let weight = (1000 / (rated_so_far + 6)).max(30);
    weight * (100 * i32::from(is_solved) - expected_percent) / 100
}
