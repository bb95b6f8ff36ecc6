//! What the controller and its front say about the connections to a server.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Socket {
    Room,
    /// For one question about the rooms that aren't on screen.
    Fetch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketOrder {
    /// In place of any earlier connection.
    Connect,
    Send(Vec<u8>),
    Close,
}
