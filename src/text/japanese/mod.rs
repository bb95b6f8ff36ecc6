//! Japanese.

mod five;
mod friends;
mod general;
mod learning;
mod teaching;
mod words;

pub use general::{console, label, say};
pub use learning::tell;
