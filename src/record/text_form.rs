use std::{fmt, str::FromStr};

use super::{
    error::RecordError,
    history::History,
    id::GameId,
    keys::{ensure_whole, value_of},
    names::Level,
    notes::Notes,
    typed::decode_link,
};
use crate::{Game, Mark};

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// The side that the computer plays; `None` for two people.
    pub computer: Option<Mark>,
    pub level: Level,
    /// The same in every version of one game. A record that a person wrote needs none.
    pub id: Option<GameId>,
    pub(super) history: History,
    pub(crate) notes: Notes,
}

impl Record {
    /// A game between two people.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            computer: None,
            level: Level::default(),
            id: None,
            history: History::default(),
            notes: Notes::default(),
        }
    }

    /// The game and its players alone, as a link with no id has them.
    pub(crate) fn bare(&self) -> Self {
        Self { computer: self.computer, level: self.level, ..Self::new(self.game.trimmed()) }
    }

    /// Unknown keys are skipped, because apps add their own to links.
    pub(super) fn from_keys(keys: &str) -> Result<Self, RecordError> {
        let value = |key| value_of(keys, key).map(|value| value.filter(|value| !value.is_empty()));
        let rules = value("game")?.ok_or(RecordError::NoGame)?.parse()?;
        ensure_whole(keys)?;
        let first = value("first")?.map_or(Ok(Mark::O), str::parse)?;
        let computer = value("computer")?.map(str::parse).transpose()?;
        let level = value("level")?.map_or(Ok(Level::default()), str::parse)?;
        let game = Game::from_moves(rules, first, value("moves")?.unwrap_or(""))?;
        // An app may have its own use for these names, so they never make a record unreadable.
        let optional = |key| value(key).ok().flatten().unwrap_or_default();
        let is_before_the_end =
            |&count: &usize| count + usize::from(game.position().is_over()) <= game.moves().len();
        let start = optional("setup").parse().ok().filter(is_before_the_end).unwrap_or(0);
        let game = game.starting_after(start);
        let id = GameId::read(optional("id"));
        let history =
            id.as_ref().map(|_| History::read(optional("rev"), optional("undone"), &game));
        Ok(Self {
            notes: Notes::read(keys, &game),
            game,
            computer,
            // Two people have no level, so their records are equal whatever the link said.
            level: if computer.is_some() { level } else { Level::default() },
            id,
            history: history.unwrap_or_default(),
        })
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_keys(decode_link(text)?.trim_start().trim_start_matches('#'))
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
        if self.game.start() > 0 {
            write!(f, "&setup={}", self.game.start())?;
        }
        if let Some(id) = &self.id {
            write!(f, "&id={id}")?;
            if self.history.revision > 0 {
                write!(f, "&rev={}", self.history.revision)?;
            }
            if !self.history.undone.is_empty() {
                write!(f, "&undone={}", self.history.write_undone(&self.game))?;
            }
        }
        f.write_str(&self.notes.write(&self.game))
    }
}
