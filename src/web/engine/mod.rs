//! The engine, which is a wasm program of its own, and the page's line to it.

mod messages;
mod runner;
mod serve;
mod workers;

pub use serve::serve_engine;
pub use workers::Workers;
