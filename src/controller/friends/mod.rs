//! This page's side of live play.

mod line;
mod visit;

pub use line::{LineEvent, Order, Socket};
pub use visit::{Friends, Trouble, Visit};
