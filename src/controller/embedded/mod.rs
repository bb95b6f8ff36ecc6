//! A board on somebody else's page: the same controller, with less of it on show.

mod attributes;
mod board;
mod study;

pub use attributes::Attributes;
pub use board::{Embedded, Signal};
