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
#[cfg(not(target_arch = "wasm32"))]
pub use lines::LineReader;
#[cfg(any(test, all(feature = "export-package", target_arch = "wasm32")))]
pub use psq::NotForPsq;
#[cfg(not(target_arch = "wasm32"))]
pub use whole_text::read_collection;
pub use whole_text::read_games;
