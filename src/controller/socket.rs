//! What the controller and its front say about the connections to a server.

use crate::live::{PLAYER_ROUTE, ROUTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Socket {
    Rooms,
    Player,
}

impl Socket {
    /// Its address, from the page's folder.
    pub fn route(self) -> &'static str {
        if self == Self::Rooms { ROUTE } else { PLAYER_ROUTE }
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
