use crate::{IllegalMove, InvalidRules};

/// The longest record, link or line of moves that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 4096;

/// Why a text is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("it is longer than 4 KB")]
    TooLong,
    #[error("it names no game")]
    NoGame,
    #[error("unknown game “{0}”: use tictactoe, four, five, or a board such as 6x5k4g")]
    UnknownGame(String),
    #[error(transparent)]
    Rules(#[from] InvalidRules),
    #[error("unknown side “{0}”: use o or x")]
    UnknownSide(String),
    #[error("unknown level “{0}”: use easy, medium, hard or max")]
    UnknownLevel(String),
    #[error("“{0}” is given twice")]
    RepeatedKey(&'static str),
    /// `number` counts moves from 1.
    #[error("move {number}: “{text}” is not a move on this board")]
    NotAMove { number: usize, text: String },
    #[error("move {number} ({text}): {cause}")]
    Illegal { number: usize, text: String, cause: IllegalMove },
}
