use std::{fmt, str::FromStr};

use super::{
    ending::{ending_name, read_ending},
    error::RecordError,
    history::History,
    id::GameId,
    keys::{ensure_whole, value_of},
    names::Level,
    notes::Notes,
    strength::{Rung, Strength},
    swap2::Swap2,
    typed::decode_link,
};
use crate::{Ending, Game, Mark};

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// The side that the computer plays; `None` for two people.
    pub computer: Option<Mark>,
    /// For a rung of the ladder, the level that is most like it. See [`Record::strength`].
    pub level: Level,
    pub(super) rung: Option<Rung>,
    /// The side that a friend plays on another device.
    pub(super) friend: Option<Mark>,
    /// Where on its server a live game with that friend is played.
    pub(super) room: Option<GameId>,
    /// An ending that the board doesn't show.
    pub(super) early_end: Option<Ending>,
    pub(super) swap2: Option<Swap2>,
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
            rung: None,
            friend: None,
            room: None,
            early_end: None,
            swap2: None,
            id: None,
            history: History::default(),
            notes: Notes::default(),
        }
    }

    /// The game and its players alone, as a link with no id has them.
    pub(crate) fn bare(&self) -> Self {
        let (history, notes) = Default::default();
        Self { game: self.game.trimmed(), id: None, history, notes, ..self.clone() }
            .with_strength(self.strength())
    }

    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.game.position().outcome().map(Ending::from).or(self.early_end)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// How well the computer plays. Changing [`Record::level`] takes a record off the ladder.
    pub fn strength(&self) -> Strength {
        let rung = self.rung.filter(|rung| rung.nearest_level() == self.level);
        rung.map_or(self.level.into(), Strength::Rung)
    }

    #[must_use]
    pub fn with_strength(self, strength: Strength) -> Self {
        match strength {
            Strength::Level(level) => Self { level, rung: None, ..self },
            Strength::Rung(rung) => Self {
                level: rung.nearest_level(),
                rung: Some(rung).filter(|&rung| rung != Rung::TOP),
                ..self
            },
        }
    }

    /// Unknown keys are skipped, because apps add their own to links.
    pub(super) fn from_keys(keys: &str) -> Result<Self, RecordError> {
        let value = |key| value_of(keys, key).map(|value| value.filter(|value| !value.is_empty()));
        let rules = value("game")?.ok_or(RecordError::NoGame)?.parse()?;
        ensure_whole(keys)?;
        let first = value("first")?.map_or(Ok(Mark::O), str::parse)?;
        let computer = value("computer")?.map(str::parse).transpose()?;
        let strength = value("level")?.map_or(Ok(Strength::default()), str::parse)?;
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
        let (notes, history) = (Notes::read(keys, &game), history.unwrap_or_default());
        // Two people have no level, so their records are equal whatever the link said.
        let strength = computer.map(|_| strength).unwrap_or_default();
        let friend = optional("friend").get(..1).and_then(|side| side.parse().ok());
        let friend = friend.filter(|_| computer.is_none());
        let room = GameId::read(optional("live")).filter(|_| friend.is_some());
        let early_end = read_ending(optional("end")).filter(|_| !game.position().is_over());
        let swap2 = optional("swap2").trim_end_matches(|last: char| !last.is_ascii_alphabetic());
        let swap2 = swap2.parse().ok().filter(|stage: &Swap2| stage.fits(&game));
        let record = Self {
            notes,
            swap2,
            computer,
            friend,
            room,
            early_end,
            id,
            history,
            ..Self::new(game)
        };
        Ok(record.with_strength(strength))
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
            write!(f, "&computer={computer}&level={}", self.strength())?;
        }
        if let Some(friend) = self.friend {
            write!(f, "&friend={friend}")?;
        }
        if let Some(room) = &self.room {
            write!(f, "&live={room}")?;
        }
        if let Some(name) = self.early_end.and_then(ending_name) {
            write!(f, "&end={name}")?;
        }
        if self.game.start() > 0 {
            write!(f, "&setup={}", self.game.start())?;
        }
        if let Some(stage) = self.swap2.filter(|stage| stage.fits(&self.game)) {
            write!(f, "&swap2={}", <&str>::from(stage))?;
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
