//! English.

mod general;
mod teaching;
mod words;

pub use general::{console, label, say};
