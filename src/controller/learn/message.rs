use crate::{
    game::{Difficulty, Game},
    rules::Rules,
    teacher::{Goal, Kind},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Start(Exercise),
    /// The puzzle that a link holds.
    OpenPuzzle(Box<Game>, Goal, PuzzleSource),
    /// The next puzzle, step or lesson.
    Next,
    /// Take back a move that has failed.
    Again,
    /// Start a game against this rung.
    Climb(Rules, Difficulty),
    /// Start a game on the lesson's board, with the first move against Perfect.
    PlayPerfect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Puzzle(Rules, PuzzleSource),
    /// With no step, the first that hasn't been done. A step counts from 0, and comes with the moves
    /// that have been played in it.
    Lesson(Rules, String, Option<(usize, String)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    Rated,
    Theme(Kind),
    /// Days since 1970.
    Daily(u64),
    Mistakes,
}
