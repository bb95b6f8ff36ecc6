//! Why a position is won, drawn or lost, as data.

use serde::{Deserialize, Serialize};

use super::{natural::Natural, plan::Plan, steps::ExplanationStep};
use crate::{
    engine::{Score, Verdict},
    rules::{Cell, Line, Mark, Position},
};

/// On a board that isn't solved, the work may run out after the exact score, and the rest is then as
/// it is without one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// For the side to move.
    pub score: Score,
    /// With an exact score, every move that has it. Otherwise the one move that was found or guessed.
    pub best: Vec<Cell>,
    /// With an exact score, best play to the end. With only a winner, a win against stubborn
    /// defence, as far as one was found. With no verdict, the guessed move.
    pub line: Vec<Cell>,
    pub idea: Option<Idea>,
    pub natural: Option<Natural>,
    /// A finished game has none.
    pub steps: Vec<ExplanationStep>,
}

/// What decides the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Idea {
    pub kind: Kind,
    /// The side that it serves.
    pub side: Mark,
    /// How many moves of the line are played before it stands on the board.
    pub at: usize,
    /// As each [`Kind`] says.
    pub cells: Vec<Cell>,
    /// The lines that its side makes or threatens.
    pub lines: Vec<Line>,
    /// The other side's lines that its pairs stop.
    pub stopped: Vec<Line>,
    pub plan: Option<Plan>,
    /// From where it stands to the end, against the most stubborn defence.
    pub playout: Vec<Cell>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    // The cells of these are threats.
    WinNow,
    BlockNow,
    DoubleThreat,
    Fork,
    StackedThreats,
    OddThreat,
    /// Every move that is left lies under a threat. The cells are those moves.
    PoisonedCell,
    // The cells of these are the winner's moves, up to the one that can't be met.
    ForcingLine,
    FourThree,
    DoubleThree,
    Fours,
    ThreesAndFours,
    /// The cells are those that the plan gets.
    FollowUp,
    /// The cells come two by two.
    Pairs,
    /// The other side has no line left. There are no cells.
    NoLineLeft,
    /// The cell is a threat that renju forbids the other side to block.
    ForbiddenBlock,
}

impl Explanation {
    /// An idea with no moves of its own is played out by the rest of the line.
    pub(super) fn new(
        score: Score,
        best: Vec<Cell>,
        line: Vec<Cell>,
        mut idea: Option<Idea>,
    ) -> Self {
        if let Some(idea) = idea.as_mut().filter(|idea| idea.playout.is_empty()) {
            idea.playout = line[idea.at..].into();
        }
        Self { score, best, line, idea, natural: None, steps: Vec::new() }
    }

    pub fn winner(&self, position: &Position) -> Option<Mark> {
        match self.score.verdict()? {
            Verdict::Win => Some(position.turn()),
            Verdict::Loss => Some(position.turn().other()),
            Verdict::Draw => None,
        }
    }

    /// The moves that must be seen for the idea to be seen.
    pub fn lead_in(&self) -> &[Cell] {
        let length = self.idea.as_ref().map_or(0, |idea| {
            idea.at + if idea.kind.is_chain() { 2 * idea.cells.len() - 1 } else { 0 }
        });
        &self.line[..length]
    }

    /// The line as far as the idea, and then the idea at work.
    pub fn demonstration(&self) -> Vec<Cell> {
        let shown = |idea: &Idea| [&self.line[..idea.at], &idea.playout].concat();
        self.idea.as_ref().map_or_else(|| self.line.clone(), shown)
    }
}

impl Idea {
    /// An idea whose `cells` are threats of `side` in `position`.
    pub(super) fn of_threats(
        kind: Kind,
        side: Mark,
        position: &Position,
        cells: Vec<Cell>,
    ) -> Self {
        let lines = cells.iter().flat_map(|&cell| position.lines_through(cell, side)).collect();
        let (stopped, playout) = Default::default();
        Self { kind, side, at: 0, cells, lines, stopped, plan: None, playout }
    }
}

impl Kind {
    pub fn is_chain(self) -> bool {
        use Kind::{DoubleThree, ForcingLine, FourThree, Fours, ThreesAndFours};
        matches!(self, ForcingLine | FourThree | DoubleThree | Fours | ThreesAndFours)
    }
}
