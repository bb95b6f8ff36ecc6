//! A puzzle's rating says how often the rungs of the ladder solve it, and nothing about people.

use fnv::FnvHashMap;

use super::proving::{Proof, reaches};
use crate::{
    engine::{Engine, Question, rungs},
    game::Difficulty,
    rules::Position,
    teacher::goal::Goal,
};

const TRIES: u64 = 5;
/// For a puzzle that every try solves, and for one that none does.
const EASIEST: i32 = 400;
const HARDEST: i32 = 2400;

/// A try solves the puzzle if it finds an accepted move at every turn of the main line.
pub fn rate(engine: &Engine, goal: Goal, Proof { turns, .. }: &Proof) -> i32 {
    let mut verdicts = FnvHashMap::default();
    let mut solves = |level, seed| {
        turns.iter().all(|turn: &Position| {
            engine.answer(turn, Question::Move { level, seed }).choice.is_some_and(|cell| {
                let verdict = verdicts.entry((turn.played(), cell));
                *verdict.or_insert_with(|| reaches(engine, turn, goal, cell))
            })
        })
    };
    let (mut tries, mut failures) = (0, 0);
    for rung in rungs(turns[0].rules()).filter(|&rung| rung != Difficulty::TOP) {
        for _ in 0..TRIES {
            // A seed of its own keeps one day's form from colouring a whole pack.
            let seed = turns[0].legal_moves().fold(tries as u64, |seed, cell| {
                seed.wrapping_mul(251) ^ turns[0].rules().index(cell) as u64
            });
            (tries, failures) =
                (tries + 1, failures + i32::from(!solves(Difficulty::Rung(rung), seed)));
        }
    }
    (EASIEST + (HARDEST - EASIEST) * failures / tries + 5) / 10 * 10
}
