//! Turns what happens in the browser into events.

mod all;
mod controls;
mod keyboard;
mod opening;
mod pointer;
mod window;

pub use all::connect;
pub use window::hear_other_tabs;
