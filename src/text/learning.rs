//! What there is to say about the ladder, puzzles, lessons and the coach, in no language.

use super::naming::Place;
use crate::{
    Mark, Rules, Rung,
    library::Tally,
    teacher::{Cost, Goal, Kind},
};

#[derive(Clone, Copy, Debug)]
pub enum Learning<'a> {
    /// In two sentences.
    Rules(Rules),

    // The ladder
    Rung(Rung),
    PlayAgainst(&'a str),
    /// The rungs that Easy, Medium and Hard are most like.
    Levels([Rung; 3]),
    NextOpponent(&'a str),
    /// For screen readers.
    Results {
        name: &'a str,
        tally: Tally,
        is_next: bool,
    },
    /// Why the coach has stopped a move.
    Objection(Place, Cost),

    // The Learn page
    Standing {
        rating: i32,
        solved: usize,
    },
    Daily {
        rules: Rules,
        is_done: bool,
        streak: usize,
    },
    OpenMistakes(usize),
    Theme(Kind),
    StepsDone {
        done: usize,
        steps: usize,
    },

    // A puzzle or a lesson
    Task(Mark, Goal),
    /// With whether one move is enough.
    Brief(Goal, bool),
    StepOf(Mark, usize, usize),
    Rating {
        rating: i32,
        change: i32,
    },
    /// The quicker move, and whether it is proven to be quicker.
    Slower(Place, bool),
    /// A move that doesn't lose only draws.
    Fails {
        place: Place,
        loses: bool,
    },
    Unsettled(Place),
    InTheGame(Place),
    LineGoesOn(Place),
    About {
        goal: Goal,
        theme: &'a str,
        rating: i32,
    },
}

/// ` (+12)`, or nothing for no change.
pub fn signed(change: i32) -> String {
    match change {
        0 => String::new(),
        _ => format!(" ({}{})", if change > 0 { '+' } else { '−' }, change.abs()),
    }
}
