//! What events do to the state, by the part of the screen that they come from.

pub mod board;
pub mod buttons;
pub mod engine;
pub mod keys;
pub mod learning;
pub mod live;
pub mod menu;
pub mod my_games;
pub mod opening;
pub mod own_mistakes;
mod progress;
pub mod room;
pub mod sections;
pub mod setup;
pub mod study;
pub mod timers;
