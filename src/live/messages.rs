//! What a page and a server say over a WebSocket, one binary message each.
//!
//! A browser may keep an old page for a long time, and the encoding has no field names. So a new
//! variant goes at the end of its enum, and any other change needs a new [`ROUTE`], as does a record
//! that an old page would misread. [`Reply::Refused`] and [`Refusal::Malformed`] keep their places on
//! every route, since they tell an old page to reload.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    club::{ClubReply, ClubRequest},
    keys::Proof,
    player_messages::{PlayerReply, PlayerRequest},
    refusal::Refusal,
    room_messages::{Action, GameVersion, Terms, View},
};

/// The address of the socket for live games, from the page's folder.
pub const ROUTE: &str = "live/2";
/// That of the socket for a player's devices and library, where a large message holds up no move.
pub const PLAYER_ROUTE: &str = "live/2/player";
/// That of the socket for clubs. Their games are played on the first.
pub const CLUB_ROUTE: &str = "live/2/club";
/// How many rooms one connection may follow.
pub const MOST_FOLLOWED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Answers the challenge with the device's key, before anything else.
    Prove {
        proof: Proof,
        /// The address that the browser has for the page.
        page: String,
    },
    /// Asks for a sign of life.
    Ping,
    /// Opens a room for the game in `record`, and follows it. Its id comes from the key and `number`.
    Host {
        number: u64,
        name: String,
        record: String,
        terms: Terms,
    },
    /// Asks for a room's view, now and at each change. It takes no seat.
    Follow {
        room: String,
        /// The game is on screen, so its player counts as connected.
        is_present: bool,
        /// The last [`View::sealed`] of this room, in case the server has gone back to a backup.
        sealed: Option<String>,
    },
    /// It gets no reply.
    Unfollow(String),
    /// In a room that is followed.
    Act(String, GameVersion, Action),
    Player(PlayerRequest),
    Club(ClubRequest),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The first message: random bytes for the device to sign.
    Challenge([u8; 16]),
    /// The last message.
    Refused(Refusal),
    /// The key is proven. With that comes the page's address as others can reach it.
    Welcome(String),
    Pong,
    /// The store has failed to save a change, which is being tried again.
    Busy,
    /// Sent at every change, and after every action. All that it shows has been stored.
    View(Box<View>),
    RoomRefused(String, Refusal),
    Player(PlayerReply),
    Club(ClubReply),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

/// `None` unless the bytes are exactly one message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}
