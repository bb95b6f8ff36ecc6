//! One saved game, as one line: when it was last played, a space, and its record.

use std::{
    fmt,
    time::{Duration, UNIX_EPOCH},
};

use crate::{
    Outcome, Record, RecordError, Rules,
    controller::MatchUp,
    record::{
        MAX_BYTES,
        typed::{excerpt, normalize},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Seconds since 1970, in UTC.
    pub time: u64,
    pub record: String,
    pub match_up: MatchUp,
    pub moves: usize,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Time(String),
    Record(RecordError),
}

impl Entry {
    pub fn new(record: &Record, time: u64) -> Self {
        Self {
            time,
            record: record.to_string(),
            match_up: MatchUp::of(record),
            moves: record.game.moves().len(),
            outcome: record.game.position().outcome().cloned(),
        }
    }

    /// A line with no time gets `undated`, or is refused if that is `None`.
    pub fn read(line: &str, undated: Option<u64>) -> Result<Self, BadLine> {
        if line.len() > MAX_BYTES {
            return Err(BadLine::Record(RecordError::TooLong));
        }
        let line = normalize(line);
        let line = line.trim();
        // The record starts with the word that has the first `=`.
        let Some(equals) = line.find('=') else { return Err(BadLine::Record(RecordError::NoGame)) };
        let (time, record) = line.split_at(line[..equals].trim_end().rfind(' ').unwrap_or(0));
        let time = if time.is_empty() { undated } else { read_time(time) }
            .ok_or_else(|| BadLine::Time(excerpt(time)))?;
        Ok(Self::new(
            &Record::from_pasted(record.trim(), Rules::FOUR).map_err(BadLine::Record)?,
            time,
        ))
    }
}

fn read_time(text: &str) -> Option<u64> {
    let time = humantime::parse_rfc3339_weak(&text.trim().to_ascii_uppercase()).ok()?;
    Some(time.duration_since(UNIX_EPOCH).ok()?.as_secs())
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(self.time));
        write!(f, "{time} {}", self.record)
    }
}
