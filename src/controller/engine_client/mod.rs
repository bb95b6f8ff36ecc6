//! The controller's dealings with the engine.

mod client;
mod pool;

pub use client::{EngineClient, Task};
