//! One thing that a move does, as data.

use serde::{Deserialize, Serialize};

use super::signs::Sign;
use crate::rules::{Cell, Mark};

/// From the most pressing to the least.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Wins,
    /// The cell is the other side's oldest mark, which that side's next move takes out of a line.
    UsesVanishing,
    /// Every reply loses at once.
    Unstoppable,
    /// The cells are two playable threats.
    DoubleThreat,
    Blocks,
    /// In a variant, where there may be other ways than a block: the other side would have won at the cell.
    Averts,
    /// Likewise, the cell is a move that would win next.
    Threatens,
    /// The cell is the lower of two threats.
    Stacks,
    /// The cell is a playable threat. The count is of the open threes that come with it.
    Forces,
    /// The cell is where the other side could have made two threats.
    StopsFork,
    /// The cell is where the side can next make two threats. The count is of its open threes.
    ThreatensFork,
    /// The cells are a new threat, and one of the other side's above it.
    Undercuts,
    /// The cell is a new threat in a row that the side gets if every column fills in turn.
    ThreatInOwnRow,
    Threat,
    /// The cell is a threat over a playable cell. The move changes nothing that matters.
    Waits,
    /// The cell is a threat that stands already, and decides the game.
    Keeps,
    /// The cell is a threat that the other side would have made by playing here.
    StopsThreat,
    /// In vanishing, every reply loses within two moves.
    Prepares,
    /// Likewise, the cell is another move, which would lose within two.
    Avoids,
    // In ultimate.
    WinsBoard,
    /// The cell would win the game for the other side, which isn't sent there.
    KeepsOut,
    SavesBoard,
    /// The cell would win the board.
    ThreatensBoard,
    /// It ends the game as a draw.
    Draws,
    // The count of these is of the lines drawn.
    Crosses,
    Builds,
    Central,
    /// In ultimate, the other side can't win the board that it is sent to with its next move.
    SendsSafely,
    Pops,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    pub purpose: Purpose,
    pub side: Mark,
    pub played: Cell,
    /// As each [`Purpose`] says.
    pub cells: [Cell; 2],
    pub count: usize,
    pub signs: Vec<Sign>,
    /// To compare it with another move's fact of the same purpose.
    pub(super) strength: usize,
}

impl Purpose {
    /// Whether it needs no more said about it.
    pub fn is_forced(self) -> bool {
        matches!(self, Self::Wins | Self::Blocks)
    }

    /// Whether it is true of so many moves that it is seldom the whole reason.
    pub fn is_general(self) -> bool {
        self >= Self::Crosses
    }
}

impl Fact {
    pub(super) fn new(
        purpose: Purpose,
        side: Mark,
        played: Cell,
        cells: &[Cell],
        signs: Vec<Sign>,
    ) -> Self {
        let cells = [0, 1].map(|index| *cells.get(index).unwrap_or(&played));
        Self { purpose, side, played, cells, count: 0, signs, strength: 0 }
    }
}
