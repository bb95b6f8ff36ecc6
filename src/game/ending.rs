//! How a game ended.

use crate::rules::{Mark, Outcome};

/// How a game ended. Unlike an [`Outcome`], it needn't show on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    Line {
        winner: Mark,
    },
    FullBoard,
    Resignation {
        winner: Mark,
    },
    Time {
        winner: Mark,
    },
    /// The players agreed on a draw.
    Agreement,
}

impl Ending {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Line { winner } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(winner)
            }
            Self::FullBoard | Self::Agreement => None,
        }
    }
}

impl From<&Outcome> for Ending {
    fn from(outcome: &Outcome) -> Self {
        outcome.winner().map_or(Self::FullBoard, |winner| Self::Line { winner })
    }
}
