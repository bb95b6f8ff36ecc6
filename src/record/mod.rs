//! The one text form of a game, for links, storage and the command line.
//!
//! ```
//! use marubatsu::{Mark, Record};
//!
//! let record: Record = "game=four&moves=4 4 5 3&computer=X".parse()?;
//! assert_eq!(record.computer, Some(Mark::X));
//! assert_eq!(record.to_string(), "game=four&moves=4453&first=o&computer=x&level=medium");
//! # Ok::<(), marubatsu::RecordError>(())
//! ```

mod moves;
mod names;
pub(crate) mod typed;

use std::{fmt, str::FromStr};

use crate::{Game, IllegalMove, InvalidRules, Mark};
pub use names::Level;

/// The longest record, link or line of moves that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 4096;

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// The side that the computer plays; `None` for two people.
    pub computer: Option<Mark>,
    pub level: Level,
}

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

impl Record {
    /// A game between two people.
    pub fn new(game: Game) -> Self {
        Self { game, computer: None, level: Level::default() }
    }

    /// Reads whatever a player might paste: a link, a record, another solver's `?pos=4453`
    /// address, or a bare move list, which is read for `current` if it can be.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn from_pasted(text: &str, current: crate::Rules) -> Result<Self, RecordError> {
        let text = typed::decode_link(text)?;
        if let Some(start) = text.find('#').filter(|&at| text[at..].contains('=')) {
            return Self::from_keys(&text[start + 1..]);
        }
        let keys = text.split_once('?').map_or(text.as_str(), |(_, query)| query);
        let keys = keys.split('#').next().unwrap_or_default();
        if let (Some(moves), None) = (value_of(keys, "pos")?, value_of(keys, "game")?) {
            Game::from_moves(crate::Rules::FOUR, Mark::O, moves).map(Self::new)
        } else if text.trim().is_empty() || text.contains(['=', '/']) {
            Self::from_keys(keys)
        } else {
            Game::from_bare_moves(&text, current).map(Self::new)
        }
    }

    /// Unknown keys are skipped, because apps add their own to links.
    fn from_keys(keys: &str) -> Result<Self, RecordError> {
        let value = |key| value_of(keys, key).map(|value| value.filter(|value| !value.is_empty()));
        let rules = value("game")?.ok_or(RecordError::NoGame)?.parse()?;
        let first = value("first")?.map_or(Ok(Mark::O), str::parse)?;
        let computer = value("computer")?.map(str::parse).transpose()?;
        let level = value("level")?.map_or(Ok(Level::default()), str::parse)?;
        let game = Game::from_moves(rules, first, value("moves")?.unwrap_or(""))?;
        // Two people have no level, so their records are equal whatever the link said.
        Ok(Self {
            game,
            computer,
            level: if computer.is_some() { level } else { Level::default() },
        })
    }
}

/// The value of `key` among `key=value` pairs joined by `&`.
pub(crate) fn value_of<'a>(
    pairs: &'a str,
    key: &'static str,
) -> Result<Option<&'a str>, RecordError> {
    let mut values = pairs
        .split('&')
        .filter_map(|pair| pair.split_once('='))
        .filter(|(name, _)| name.trim() == key)
        .map(|(_, value)| value.trim());
    let first = values.next();
    if values.any(|value| Some(value) != first) {
        Err(RecordError::RepeatedKey(key))
    } else {
        Ok(first)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_keys(typed::decode_link(text)?.trim_start().trim_start_matches('#'))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}", self.game.rules())?;
        if !self.game.moves().is_empty() {
            write!(f, "&moves={}", self.game.moves_text())?;
        }
        write!(f, "&first={}", self.game.first())?;
        if let Some(computer) = self.computer {
            write!(f, "&computer={computer}&level={}", self.level)?;
        }
        Ok(())
    }
}
