//! The engine, kept off the page's own thread.

mod messages;
mod runner;
mod searcher;
mod worker;

pub use searcher::Searcher;
