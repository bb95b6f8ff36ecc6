//! What the controller and its front say about the connections to a server.

use crate::live::{CLUB_ROUTE, PLAYER_ROUTE, ROUTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Socket {
    Rooms,
    Player,
    Club,
}

impl Socket {
    /// Its address, from the page's folder.
    pub fn route(self) -> &'static str {
        [ROUTE, PLAYER_ROUTE, CLUB_ROUTE][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Received(Vec<u8>),
    Closed,
    /// The controller has asked to be woken at this time.
    Alarm(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// In place of any earlier connection. The server speaks first.
    Connect,
    Send(Vec<u8>),
    Close,
}
