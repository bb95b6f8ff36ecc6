//! The packs of puzzles and lessons that have come, and the hashes by which homework knows an exercise.

use std::hash::Hasher;

use super::pack::Pack;
use crate::{
    game::Game,
    library::progress::Start,
    rules::{Mark, Position, Rules},
    teacher::{
        Lesson, Lessons, Step,
        puzzles::{Puzzle, Puzzles},
    },
};

#[derive(Default)]
pub struct Exercises {
    puzzles: Vec<(Rules, Puzzles)>,
    lessons: Vec<(Rules, Lessons)>,
}

impl Exercises {
    /// `None` if the text is damaged.
    pub fn read(&mut self, pack: Pack, text: &str) -> Option<()> {
        match pack {
            Pack::Puzzles(rules) => self.puzzles.push((rules, Puzzles::read(text).ok()?)),
            Pack::Lessons(rules) => self.lessons.push((rules, Lessons::read(text, rules).ok()?)),
            _ => {}
        }
        Some(())
    }

    pub fn puzzles(&self, rules: Rules) -> Option<&Puzzles> {
        self.puzzles.iter().find(|it| it.0 == rules).map(|it| &it.1)
    }

    pub fn course(&self, rules: Rules) -> Option<&[Lesson]> {
        self.lessons.iter().find(|it| it.0 == rules).map(|it| &it.1.0[..])
    }

    /// What its pack says about a puzzle.
    pub fn listed(&self, Step { game, goal, .. }: &Step) -> Option<&Puzzle> {
        let (Puzzles(pack), moves) = (self.puzzles(game.rules())?, game.moves_text());
        let is_plain = *game.origin() == Position::new(game.rules(), Mark::O);
        pack.iter().find(|it| is_plain && it.moves == moves && it.goal == *goal)
    }
}

/// The index counts from 0.
pub fn step_hash(lesson: &Lesson, index: usize) -> u64 {
    name_hash(&format!("{} {} {index}", lesson.rules, lesson.name))
}

pub fn puzzle_hash(game: &Game) -> u64 {
    name_hash(&Start::of(game).to_string())
}

/// Clubs store these, so they never change.
pub fn name_hash(name: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(name.as_bytes());
    hasher.finish()
}
