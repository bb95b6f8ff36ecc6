//! The idea that decides a game, as data.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::rules::{Cell, Line, Mark, Position};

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
    // These are a variant's, and say how its line wins. The cell is the winner's next move.
    ForcedWin,
    /// The winner pops.
    Pop,
    /// The last move is where the loser's mark has just vanished.
    VanishingMark,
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
