//! Scores and move choice.

mod answer;
mod bounds;
mod exact;
pub(crate) mod four;
mod levels;
mod lines;
mod question;
mod score;
mod search;
mod work;

#[cfg(target_arch = "wasm32")]
pub(crate) use four::book::Book;
pub use question::Question;
pub use score::{Report, Score, Verdict};
pub use search::{Engine, Search};
