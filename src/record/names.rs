//! The names of games, sides and levels.

use std::{fmt, str::FromStr};

use super::{
    error::RecordError,
    typed::{excerpt, normalize},
};
use crate::{Mark, Rules};

/// How well the computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    /// Perfect where the board can be solved, and the strongest play elsewhere.
    Max,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Max];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Max => "max",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let name = normalize(text);
        let known = Self::ALL.into_iter().find(|level| level.name() == name.trim());
        known.ok_or_else(|| RecordError::UnknownLevel(excerpt(text)))
    }
}

impl FromStr for Mark {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        match normalize(text).trim() {
            "o" | "○" | "〇" | "◯" => Ok(Self::O),
            "x" | "×" => Ok(Self::X),
            _ => Err(RecordError::UnknownSide(excerpt(text))),
        }
    }
}

impl FromStr for Rules {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        match normalize(text).trim() {
            "tictactoe" | "tic-tac-toe" => Ok(Self::TIC_TAC_TOE),
            "four" => Ok(Self::FOUR),
            "five" => Ok(Self::FIVE),
            "five-exact" => Ok(Self::FIVE_EXACT),
            "renju" => Ok(Self::RENJU),
            custom => {
                let unknown = || RecordError::UnknownGame(excerpt(text));
                let numbers = custom.trim_end_matches(['g', 'e', 'r']);
                let (width, height, line) = board_numbers(numbers).ok_or_else(unknown)?;
                let letters = &custom[numbers.len()..];
                let board = Self::new(width, height, line, letters.contains('g'))?;
                match letters {
                    "" | "g" => Ok(board),
                    "e" | "ge" | "eg" => Ok(board.exact()),
                    "r" | "gr" => Ok(board.renju()?),
                    _ => Err(unknown()),
                }
            }
        }
    }
}

/// Splits a name such as `6x5k4`.
fn board_numbers(name: &str) -> Option<(u8, u8, u8)> {
    // A huge number is still a board's name, and should get the message about its size.
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u8::MAX))
    };

    let (width, rest) = name.split_once(['x', '×'])?;
    let (height, line) = rest.split_once('k')?;
    Some((number(width)?, number(height)?, number(line)?))
}
