//! What a page asks of the server about clubs, and what it is told.

use serde::{Deserialize, Serialize};

use super::{
    rows::{Assignment, Fixture, Id, Miss, Outcome, Purpose, Settings, TournamentPlan},
    tables::Change,
    terms::GameTerms,
};
use crate::live::refusal::Refusal;

/// All but the first two get one answer each, in order. One whose answer was lost is sent again, so none
/// may do harm the second time, though it may be refused then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClubRequest {
    /// In place of any other club. `Rows` come now and after each change, until `Gone`.
    Follow(String, Detail),
    /// The same for the club that is followed, whose rows so far needn't come again.
    Show(Detail),
    /// `Clubs` answers.
    List,
    /// Its id comes from the key and `number`. `Entered` answers.
    Create { number: u64, club_name: String, name: String },
    /// `Invitation` answers.
    Ask(Entry),
    /// Under this name, or one like it if that is taken. `Entered` answers.
    Join(Entry, String),
    /// In the club with this id. `Done` answers, after the rows that it has changed.
    Do(String, Command),
    /// A tournament. `File` answers.
    Export(String, Id, Format),
}

/// A way into a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Code(u64),
    Lobby,
}

/// How much of a club a page has on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    /// None of it, so it needs only the member's own games, offers and homework.
    Own,
    /// Who is here, what they play, and the names of the tournaments.
    Overview,
    /// That, with one tournament's standings and a round's pairings: the latest, unless one is named.
    Tournament(Id, Option<u16>),
    Homework(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Sgf,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    // Any member's. Where one names a member, an organiser may name another.
    Rename(Id, String),
    Remove(Id),
    Offer {
        terms: GameTerms,
        to: Option<Id>,
        starts: Option<bool>,
    },
    /// One's own offer, or one that was made to oneself, by its number.
    DropOffer(Id),
    TakeOffer(Id),
    Enter {
        tournament: Id,
        member: Id,
    },
    Withdraw {
        tournament: Id,
        member: Id,
    },
    /// An exercise of some homework, by its hash, was done or missed.
    Report(u64, Option<Miss>),

    // An organiser's
    RenameClub(String),
    DeleteClub,
    SetOrganiser(Id, bool),
    /// In place of any with the same purpose.
    NewCode(Purpose),
    DropCode(Purpose),
    AddTournament(Id, TournamentPlan),
    /// Enters those who are [left out](super::Club::left_out).
    EnterPresent(Id),
    StartRound(Id, u16),
    SetBreak(Id, Option<u16>),
    SetOutcome(Fixture, Outcome),
    EndTournament(Id),
    DeleteTournament(Id),
    /// With the record of its study, if it has one.
    AddHomework(Id, Assignment, String),
    DeleteHomework(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClubReply {
    Rows {
        club: String,
        detail: Detail,
        viewer: Viewer,
        /// The service's time.
        now: u64,
        /// The changes start from nothing, as the first for a club do.
        is_whole: bool,
        changes: Vec<Change>,
    },
    /// The club is no more, or the device has no place in it.
    Gone(String),
    Clubs {
        own: Vec<Settings>,
        lobby: Option<Settings>,
    },
    Invitation(Invitation),
    Entered(String),
    Done,
    File(String),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Organiser(Id),
    Member(Id),
    Projector,
}

impl Viewer {
    pub fn member(self) -> Option<Id> {
        match self {
            Self::Organiser(id) | Self::Member(id) => Some(id),
            Self::Projector => None,
        }
    }

    pub fn is_organiser(self) -> bool {
        matches!(self, Self::Organiser(_))
    }
}

/// What a code is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub club: Settings,
    pub purpose: Purpose,
    /// Of the member whose place it gives back.
    pub name: String,
    pub is_member: bool,
}
