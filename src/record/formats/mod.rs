//! Games as people and other programs write them.

mod document;
mod lines;
mod link;
mod move_list;
mod pasted;
mod psq;
mod replay;
mod sgf;
#[cfg(test)]
mod tests;
mod whole_text;

pub use document::{Document, Found, Notation, Wanted};
pub use lines::LineReader;
pub use psq::NotForPsq;

pub use whole_text::{read_collection, read_games};
