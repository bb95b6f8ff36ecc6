//! The pieces on a board, and the runs that they make.

use super::{
    cell::{Cell, Mark},
    game_rules::{DIRECTIONS, Rules},
};

/// A whole run of one mark, by its two ends. It may be longer than the rules require.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Line {
    pub from: Cell,
    pub to: Cell,
}

impl Line {
    pub(crate) fn length(self) -> u8 {
        self.from.steps_to(self.to) + 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub rules: Rules,
    marks: [Option<Mark>; Rules::MAX_CELLS],
}

impl Pieces {
    pub fn new(rules: Rules) -> Self {
        Self { rules, marks: [None; Rules::MAX_CELLS] }
    }

    pub fn at(&self, cell: Cell) -> Option<Mark> {
        self.rules.contains(cell).then(|| self.marks[self.rules.index(cell)])?
    }

    pub fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[self.rules.index(cell)] = mark;
    }

    /// The run that `mark` has, or would have, with a piece in `cell`.
    pub fn run(&self, cell: Cell, mark: Mark, (right, up): (i8, i8)) -> Line {
        let end = |step| {
            let beyond = self.rules.ray(cell, step).skip(1);
            beyond.take_while(|&next| self.at(next) == Some(mark)).last().unwrap_or(cell)
        };
        Line { from: end((-right, -up)), to: end((right, up)) }
    }

    pub fn runs_through(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Line> + '_ {
        DIRECTIONS.into_iter().map(move |step| self.run(cell, mark, step))
    }
}
