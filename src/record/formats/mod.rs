//! Games as people and other programs write them.

mod comments;
mod document;
pub mod encoding;
mod game_info;
mod lines;
mod link;
pub mod markup;
mod move_list;
mod pasted;
mod playok;
mod psq;
mod remark;
pub mod renlib;
mod replay;
mod rule_names;
mod sgf;
#[cfg(test)]
mod tests;
mod text_board;
mod whole_text;
pub mod xml;
mod yixin;

pub use document::{Document, Found, Notation, Wanted};
#[cfg(not(target_arch = "wasm32"))]
pub use lines::LineReader;
#[cfg(any(test, all(feature = "export-package", target_arch = "wasm32")))]
pub use psq::NotForPsq;
pub use psq::NotInPsq;
pub use remark::Remark;
pub use whole_text::{is_collection, read_games};
#[cfg(not(target_arch = "wasm32"))]
pub use whole_text::{read_collection, with_plain_line_endings};
