//! All that a club is made of. The server stores each row as JSON, and sends a page those that it may see.
//!
//! A time is the service's, in milliseconds. A day counts from 1970.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::terms::GameTerms;
use crate::{game::Game, record::Record, rules::Mark};

/// Of a member, a tournament or a piece of homework, within its club.
pub type Id = u32;

pub const MOST_MEMBERS: usize = 1000;
pub const MOST_TITLE_CHARACTERS: usize = 60;
pub const CODE_DIGITS: usize = 10;
pub const MOST_UNFINISHED_GAMES: usize = 5;
/// The same again for pieces of homework.
pub const MOST_TOURNAMENTS: usize = 50;
pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_ENTRANTS: usize = 256;
pub const MOST_EXERCISES: usize = 500;
pub const MOST_STUDY_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// The last number that anything was given.
    pub number: Id,
    pub day: u32,
    pub games_that_day: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    /// Empty once its player has been deleted.
    pub name: String,
    /// Whoever has left stays in the standings, and has their ratings again on coming back.
    pub is_active: bool,
    pub is_organiser: bool,
    /// An organiser has given the name, so the member can't change it.
    pub has_fixed_name: bool,
    pub ratings: Vec<Rating>,
}

impl Member {
    pub fn rating(&self, game: &str) -> Option<&Rating> {
        self.ratings.iter().find(|it| it.game == game)
    }
}

/// Glicko-2's three numbers, in hundredths, hundredths and millionths.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub game: String,
    pub rating: i32,
    pub deviation: u32,
    pub volatility: u32,
    pub games: u32,
    /// When the last of those was played, in which room, and what it did to the rating that is shown.
    pub day: u32,
    pub room: String,
    pub change: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownRating {
    pub points: i32,
    pub is_provisional: bool,
}

impl Rating {
    pub fn shown(&self) -> ShownRating {
        ShownRating { points: (self.rating + 50) / 100, is_provisional: self.deviation > 110 * 100 }
    }
}

impl std::fmt::Display for ShownRating {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.points, if self.is_provisional { "?" } else { "" })
    }
}

/// What one device is to the club, and with it the devices that are linked to that one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credential {
    /// Its public key.
    pub token: String,
    pub membership: Option<(Id, Membership)>,
    pub is_projector: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Membership {
    Active,
    Left,
    /// The code that they know no longer lets them in.
    Removed,
    /// The code has changed since. The new one lets them in, and an open lobby doesn't.
    RemovedEarlier,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub digits: u64,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Join,
    Projector,
    /// Gives this member's place to the device that uses it, once.
    Return(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub member: Id,
    /// Those that the member is connected to.
    pub servers: Vec<i64>,
    /// When that last changed.
    pub day: u32,
}

/// A member has one at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOffer {
    pub from: Id,
    /// So that nobody takes one that has replaced the one they saw.
    pub number: Id,
    /// `None` for anybody.
    pub to: Option<Id>,
    pub terms: GameTerms,
    /// Whether its maker starts; `None` for a lot.
    pub starts: Option<bool>,
    pub until: u64,
}

/// It is here until its result has been counted, so that happens exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubGame {
    pub number: Id,
    pub room: String,
    /// The starter first.
    pub players: [Id; 2],
    pub terms: GameTerms,
    pub fixture: Option<Fixture>,
    /// An organiser has given its result.
    pub is_called_off: bool,
}

/// One game of a tournament. All but the round count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: Id,
    pub round: u16,
    pub board: u16,
    pub game: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    RoundRobin,
    Swiss { rounds: u16 },
}

/// What an organiser chooses for a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub name: String,
    pub system: System,
    pub terms: GameTerms,
    /// Between rounds. With `None`, an organiser starts each.
    pub break_seconds: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: Id,
    /// Later ones have higher numbers.
    pub number: Id,
    pub plan: TournamentPlan,
    /// The last that was paired.
    pub round: u16,
    /// How many players the first round had.
    pub field: u16,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// For the next round, which starts at this time or when an organiser says.
    Waiting(Option<u64>),
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub tournament: Id,
    pub member: Id,
    /// From 0: by rating at the start, and then in the order of arrival.
    pub seed: u16,
    pub is_withdrawn: bool,
    /// That was for not turning up, and not by choice.
    pub is_absent: bool,
    /// In quarters, as are the tie-breaks. Those are worked out after each round.
    pub points: u32,
    pub tie_breaks: [u32; 3],
}

impl Entrant {
    /// Each with their rank, which equals share.
    pub fn ranked<'a>(entrants: impl Iterator<Item = &'a Self>) -> Vec<(usize, &'a Self)> {
        let score = |it: &Self| Reverse((it.points, it.tie_breaks));
        let mut entrants = Vec::from_iter(entrants);
        entrants.sort_by_key(|it| (score(it), it.seed));
        let rank = |it: &Self| entrants.partition_point(|other| score(other) < score(it)) + 1;
        entrants.iter().map(|&it| (rank(it), it)).collect()
    }
}

/// Quarters as a decimal number.
pub fn points_text(quarters: u32) -> String {
    format!("{}{}", quarters / 4, ["", ".25", ".5", ".75"][quarters as usize % 4])
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub tournament: Id,
    pub round: u16,
    pub board: u16,
    /// Who starts the first game.
    pub first: Id,
    /// `None` for a bye.
    pub second: Option<Id>,
    pub games: Vec<PairedGame>,
    /// When the next of those may start.
    pub due: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairedGame {
    pub room: Option<String>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Id),
    Drawn,
    /// It wasn't played, and has this winner if one came.
    Forfeited(Option<Id>),
}

impl Outcome {
    /// In quarters.
    pub fn points(self, member: Id) -> u32 {
        match self {
            Self::Won(winner) | Self::Forfeited(Some(winner)) if winner == member => 4,
            Self::Drawn => 2,
            _ => 0,
        }
    }
}

impl Pairing {
    pub fn index(round: u16, board: u16) -> u64 {
        u64::from(round) << 16 | u64::from(board)
    }

    pub fn fixture(&self, game: usize) -> Fixture {
        let Self { tournament, round, board, .. } = *self;
        Fixture { tournament, round, board, game: game as u8 }
    }

    pub fn points(&self, member: Id) -> u32 {
        self.games.iter().filter_map(|game| game.outcome).map(|it| it.points(member)).sum()
    }

    pub fn is_over(&self) -> bool {
        self.games.iter().all(|game| game.outcome.is_some())
    }
}

/// A tournament's game, which outlasts its room for the export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub fixture: Fixture,
    pub record: String,
    pub day: u32,
}

/// What an organiser sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub title: String,
    /// As a record names it.
    pub game: String,
    pub task: Task,
    /// A hash for each step of the lesson, each puzzle, or each move to be known of the study.
    pub exercises: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Lesson(String),
    /// The moves and the goal of each, so that they outlast any change to the packs.
    Puzzles(Vec<(String, String)>),
    Study(Mark),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    pub id: Id,
    pub number: Id,
    pub assignment: Assignment,
}

/// It is sent only to a page that opens its homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    pub homework: Id,
    pub record: String,
}

/// What one member has done of one piece of homework. Exercises go by their indices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub homework: Id,
    pub member: Id,
    pub done: Vec<u16>,
    pub misses: Vec<(u16, Miss)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    /// The game up to a wrong move and with it, or up to where help was taken.
    pub record: String,
    pub is_hint: bool,
}

impl Miss {
    pub fn new(game: &Game, is_hint: bool) -> Self {
        Self { record: Record::new(game.trimmed().without_start()).to_string(), is_hint }
    }
}
