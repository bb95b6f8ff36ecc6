//! What a page and a server say over a WebSocket, one binary message each.
//!
//! A browser may keep an old page for a long time, and the encoding has no field names. So a new
//! variant goes at the end of its enum, and any other change needs a new [`ROUTE`], as does a record
//! that an old page would misread.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::time_control::TimeControl;
use crate::rules::{Cell, Mark};

/// The socket's address, from the page's folder.
pub const ROUTE: &str = "live/2";
pub const MOST_NAME_CHARACTERS: usize = 24;
/// How many games one request may ask for.
pub const MOST_FETCHED: usize = 20;

/// Random bytes that a browser keeps, and that hold its seats.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

/// So that no log can have it by accident.
impl std::fmt::Debug for Secret {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Secret")
    }
}

/// A connection enters one room, with `Host` or `Join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Opens a room for the game in `record`. The same secret and `number` give the same room.
    Host {
        secret: Secret,
        name: String,
        number: u64,
        record: String,
        terms: Terms,
    },
    /// Returns to this secret's seat, or takes the free one, or watches.
    Join {
        secret: Secret,
        name: String,
        room: String,
    },
    Act(GameVersion, Action),
    /// Asks for the view again, which shows that the connection is alive.
    Refresh,
    /// Asks for the room's link, given the address that the page has.
    Invite {
        page: String,
    },
    /// Asks for the games in these rooms, without entering them.
    FetchGames {
        secret: Secret,
        rooms: Vec<String>,
    },
}

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The host's.
    pub side: Mark,
    pub time_control: Option<TimeControl>,
}

/// The point of play at which an action was meant. It never comes twice, so an action that is sent
/// twice, or late, can't be taken for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameVersion {
    /// How many rematches there have been.
    pub round: u32,
    pub take_backs: u32,
    /// How many moves the game has. Taking a side is one.
    pub played: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move(Cell),
    Resign,
    Offer(Offer),
    Accept(Offer),
    /// Turns down the other side's offer, or withdraws one's own.
    Decline(Offer),
    Rename(String),
    /// The host may do these two until the friend has come.
    SetTerms(Terms),
    Cancel,
    TakeSide(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// Sent at every change, and after every action. All that it shows has been stored.
    View(Box<View>),
    Refused(Refusal),
    Invitation(Invitation),
    /// The records, as the person who asked would keep them.
    Games(Vec<String>),
}

/// A whole room as one person sees it, so that missing one loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub room: String,
    /// The game, as this person would keep it.
    pub record: String,
    pub game_version: GameVersion,
    /// `None` for a watcher.
    pub you: Option<Mark>,
    /// ○ and then ×. A free seat has none.
    pub players: [Option<Player>; 2],
    pub time_control: Option<TimeControl>,
    /// Whose clock is running.
    pub running: Option<Mark>,
    pub offer: Option<(Mark, Offer)>,
    /// This person's last offer, if it was turned down and no move has been played since.
    pub declined: Option<Offer>,
    /// What this person may offer now.
    pub may_offer: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub is_connected: bool,
    pub milliseconds_left: u32,
    /// In this room.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub link: String,
    /// The link's host, which says who can reach it.
    pub host: String,
    /// The link as a QR code: how many squares make a side, and the dark ones as an SVG path.
    pub code: (u16, String),
}

/// Why a request did nothing. A connection that is closed for one has its words as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("live play is off, because the server can't use its store")]
    Off,
    #[error("the server is stopping")]
    Stopping,
    #[error("there are too many connections")]
    TooManyConnections,
    #[error("this address has too many open games")]
    TooManyGames,
    #[error("messages are coming too fast")]
    TooFast,
    #[error("the message is too large")]
    TooLarge,
    #[error("the message is not a request of this protocol")]
    Malformed,
    #[error("a connection enters one room, within ten seconds and before it acts")]
    NotInRoom,
    #[error("there is no such game")]
    NoSuchGame,
    #[error("the host has cancelled the invitation")]
    Cancelled,
    #[error("the record is not that of an unfinished game, or the clock has no time")]
    BadGame,
    #[error("a name has at most 24 characters")]
    LongName,
    #[error("a watcher can't act")]
    NotSeated,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("the rules don't allow that move")]
    IllegalMove,
    #[error("that isn't possible at this point of the game")]
    TooLate,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

/// `None` unless the bytes are exactly one message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
