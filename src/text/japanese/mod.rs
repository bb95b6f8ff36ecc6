//! Japanese.

mod five;
mod framed;
mod friends;
mod general;
mod learning;
mod teaching;
mod words;

pub use framed::framed;
pub use general::{console, label, say};
pub use learning::tell;
