//! Scores and move choice.

mod answer;
mod bookcase;
mod bounds;
#[cfg(not(target_arch = "wasm32"))]
mod crew;
mod exact;
mod findings;
pub(crate) mod gravity;
mod habits;
mod human;
mod levels;
mod limits;

mod oracle;
pub(crate) mod picker;
mod question;
mod score;
mod search;
pub(crate) mod shapes;
mod table;
mod work;

pub(crate) use bounds::Bounds;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use crew::Crew;
pub(crate) use gravity::book::Book;
pub(crate) use habits::{rung_like, rungs};
pub use limits::Limits;
pub(crate) use oracle::{Inquiry, Oracle};
pub(crate) use picker::is_learned;
pub use question::Question;
pub use score::{Report, Score, Variation, Verdict};
pub use search::{Engine, Search};
