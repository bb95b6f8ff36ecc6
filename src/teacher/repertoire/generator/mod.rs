//! Makes the repertoire.
//!
//! `growth` decides where to work, and `graph` which winning moves to teach. `plan_search` finds
//! one diagram: `refuter` beats a guess, `constraints` remembers how, and `neighbours` mends it.

mod constraints;
mod graph;
mod growth;
mod neighbours;
mod oracle;
mod plan_search;
mod positions;
mod refuter;
mod simplify;
mod writing;

pub use growth::{Generator, Progress};
