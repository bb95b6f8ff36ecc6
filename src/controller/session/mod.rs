//! The game on screen and its place in the library. Every change to a game passes through here, and
//! is saved before anything else happens.

mod current;
mod game_session;
mod notice;
mod opening;
mod rooms;
mod saving;
mod starting;

pub use current::{CurrentGame, Role};
pub use game_session::{GameSession, Mode};
pub use notice::Notice;
