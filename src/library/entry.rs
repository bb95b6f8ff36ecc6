//! One version of a saved game, as one line: when it was last played, a space, and its record.

use std::fmt;

use super::time::{read_time, write_time};

use crate::{
    Ending, GameId, Record, RecordError, Rules,
    record::{
        MAX_BYTES, MatchUp,
        typed::{excerpt, normalize},
    },
};

/// The record is kept as text, which is a tenth of the size, beside what lists and scores need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Seconds since 1970, in UTC.
    pub time: u64,
    pub id: GameId,
    pub text: String,
    pub match_up: MatchUp,
    pub moves: usize,
    pub ending: Option<Ending>,
    /// A friend who plays by message is waiting for a move.
    pub is_my_turn: bool,
    pub has_hints: bool,
    pub is_guest: bool,
    /// Moves were taken back, or the opponent was changed.
    pub is_revised: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Time(String),
    Record(RecordError),
    Progress,
}

impl Entry {
    /// A record with no id is known by its line, as it was in format 1.
    pub fn new(record: &Record, time: u64) -> Self {
        let id = record.id.clone().unwrap_or_else(|| id_of_line(&record.to_string(), Some(time)));
        Self {
            time,
            text: record.clone().with_id(id.clone()).to_string(),
            id,
            match_up: record.match_up(),
            moves: record.game.moves().len(),
            ending: record.ending(),
            is_my_turn: record.seats().friend().is_some()
                && !record.is_over()
                && record.actor() == record.seats().me(),
            has_hints: record.notes.has_hints,
            is_guest: record.notes.is_guest,
            is_revised: record.is_revised(),
        }
    }

    /// Reads a line of the store, where each has its time.
    pub fn read(line: &str) -> Option<Self> {
        let (time, record) = read_line(line).ok()?;
        Some(Self::new(&record, time?))
    }

    pub fn record(&self) -> Record {
        self.text.parse().expect("an entry's text was written from a record")
    }

    /// The result, if there is one that counts for the player.
    pub fn own_result(&self) -> Option<Ending> {
        self.ending.filter(|_| !self.is_guest)
    }

    /// The text of [`Record::bare`].
    pub fn bare_text(&self) -> &str {
        self.text.split("&id=").next().unwrap_or_default()
    }
}

/// The id of a game that came without one. It never changes, so that a game from storage format 1
/// and its line in an export become the same game.
pub fn id_of_line(bare_record: &str, time: Option<u64>) -> GameId {
    GameId::derived(&time.map_or(bare_record.into(), |time| format!("{time} {bare_record}")))
}

/// The line's time, if it has one, and its record.
pub fn read_line(line: &str) -> Result<(Option<u64>, Record), BadLine> {
    if line.len() > MAX_BYTES {
        return Err(BadLine::Record(RecordError::TooLong));
    }
    let line = normalize(line);
    let line = line.trim();
    // The record starts with the word that has the first `=`.
    let Some(equals) = line.find('=') else { return Err(BadLine::Record(RecordError::NoGame)) };
    let (time, record) = line.split_at(line[..equals].trim_end().rfind(' ').unwrap_or(0));
    let time =
        (!time.is_empty()).then(|| read_time(time).ok_or_else(|| BadLine::Time(excerpt(time))));
    Ok((
        time.transpose()?,
        Record::from_pasted(record.trim(), Rules::FOUR).map_err(BadLine::Record)?,
    ))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", write_time(self.time), self.text)
    }
}
