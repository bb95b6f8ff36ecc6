//! Clubs on this server: those that somebody is in, and what keeps each going.

mod guesses;
mod open_club;
mod registry;
mod supervisor;

pub use open_club::{Attendance, OpenClub};
pub use registry::Clubs;
