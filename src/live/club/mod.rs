//! A club: its rows, what a page and a server say about it, and the rules by which a server changes it.

mod messages;
mod rows;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub mod state;
mod tables;
mod terms;

pub use messages::{ClubReply, ClubRequest, Command, Detail, Entry, Format, Invitation, Viewer};
pub use rows::*;
pub use tables::{Change, Club, Key, Row, Table};
pub use terms::{GAMES, GameTerms};
