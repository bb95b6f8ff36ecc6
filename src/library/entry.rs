//! One version of a saved game, as one line: when it was last played, a space, and its record.

use std::fmt;

use super::time::{read_time, write_time};

use crate::{
    game::{Ending, Game, Tree},
    record::{
        ERASED_NAME, GameId, MatchUp, Record, RecordError,
        typed::{excerpt, is_too_long, normalize},
    },
    rules::{Mark, Rules},
};

/// The record is kept as text, which is a tenth of the size, beside what lists and scores need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Seconds since 1970, in UTC.
    pub time: u64,
    pub id: GameId,
    pub text: String,
    /// With the seats as the game began.
    pub match_up: MatchUp,
    /// The side that the player has after any swap.
    pub own_side: Mark,
    /// The friend's name, or those that a file gave.
    pub names: String,
    pub title: String,
    pub event: String,
    pub moves: usize,
    /// Those off the line that was played.
    pub side_moves: usize,
    /// The moves in all its lines, if it is a study and no game with a result or an opponent.
    pub study_moves: Option<usize>,
    pub ending: Option<Ending>,
    /// That of a live game of the player's own.
    pub room: Option<GameId>,
    /// A friend is waiting for a move.
    pub is_my_turn: bool,
    pub has_hints: bool,
    pub is_guest: bool,
    /// Moves were taken back, or the opponent was changed.
    pub is_revised: bool,
    counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Time(String),
    Record(RecordError),
    Progress,
}

/// With `expect`, the error's `Debug` would be in the page's first download.
fn read_own(text: &str) -> Record {
    text.parse().unwrap_or_else(|_| {
        unreachable!("it was written from a record, whose tree is its last key")
    })
}

impl Entry {
    /// A record with no id is known by its line, as it was in format 1.
    pub fn new(record: &Record, time: u64) -> Self {
        let id = record.id.clone().unwrap_or_else(|| id_of_line(&record.to_string(), Some(time)));
        Self {
            time,
            text: format!("{:#}", record.clone().with_id(id.clone())),
            id,
            match_up: record.match_up(),
            own_side: record.own_side(),
            names: if matches!(&*record.friend_name, "" | ERASED_NAME) {
                record.names()
            } else {
                record.friend_name.clone()
            },
            title: record.title(),
            event: record.tree()[Tree::ROOT].properties.text("EV"),
            study_moves: record.is_written_study().then(|| record.tree().move_count()),
            moves: record.game.turns_in(record.game.moves().len()),
            side_moves: record.tree().move_count().saturating_sub(record.game.moves().len()),
            ending: record.ending(),
            room: record.room().filter(|_| !record.is_guest).cloned(),
            is_my_turn: record.seats().friend().is_some()
                && record.is_own_turn()
                && !record.is_guest,
            has_hints: record.has_hints,
            is_guest: record.is_guest,
            is_revised: record.revision() > 0,
            counts: record.counts(),
        }
    }

    pub fn record(&self) -> Record {
        read_own(&self.text)
    }

    /// The moves that were played, which are quick to read however large its tree is.
    pub fn game(&self) -> Game {
        let keys = self.text.split("&tree=").next().unwrap_or_default();
        read_own(keys).game
    }

    /// The `count` games that were played last, the latest first. Urgent ones come before all.
    pub fn latest<'a>(
        games: impl Iterator<Item = &'a Self>,
        count: usize,
        is_urgent: &dyn Fn(&Self) -> bool,
    ) -> Vec<&'a Self> {
        let (mut latest, rank) =
            (Vec::new(), |entry: &'a Self| (is_urgent(entry), entry.time, &entry.text));
        for entry in games {
            let place = latest.partition_point(|&other| rank(other) > rank(entry));
            if place < count {
                latest.insert(place, entry);
                latest.truncate(count);
            }
        }
        latest
    }

    /// Whether it is a live game that hasn't ended, or one that a rematch may have followed.
    pub fn may_go_on_live(&self, now: u64) -> bool {
        const DAY: u64 = 24 * 3600;
        self.room.is_some() && (self.ending.is_none() || now.abs_diff(self.time) < DAY)
    }

    /// The result, if there is one that counts for the player.
    pub fn own_result(&self) -> Option<Ending> {
        self.ending.filter(|_| self.counts)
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

/// The time and the record of a line that we have stored.
pub fn read_stored(line: &str) -> Option<(u64, Record)> {
    let (time, record) = line.split_once(' ')?;
    Some((read_time(time)?, record.parse().ok()?))
}

/// The same for a line of a file, which a person may have written, with or without a time.
pub fn read_line(line: &str) -> Result<(Option<u64>, Record), BadLine> {
    let line = normalize(line);
    let line = line.trim();
    if is_too_long(line) {
        return Err(BadLine::Record(RecordError::TooLong));
    }
    // The record starts with the word that has the first `=`.
    let Some(equals) = line.find('=') else { return Err(BadLine::Record(RecordError::NoGame)) };
    let (time, record) = line.split_at(line[..equals].trim_end().rfind(' ').unwrap_or(0));
    let time =
        (!time.is_empty()).then(|| read_time(time).ok_or_else(|| BadLine::Time(excerpt(time))));
    // A tree may be longer than any text that is pasted.
    let record = match record.trim() {
        keys if keys.starts_with("game=") && keys.contains("&tree=") => keys.parse(),
        text => Record::from_pasted(text, Rules::FOUR),
    };
    Ok((time.transpose()?, record.map_err(BadLine::Record)?))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", write_time(self.time), self.text)
    }
}
