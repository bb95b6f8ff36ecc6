//! Turns the controller's state into a `Screen`.

mod best_lines;
mod board;
mod buttons;
mod decks;
mod dialogs;
mod exercise;
mod fouls;
mod friends;
mod games;
mod learn;
mod lists;
mod moves;
mod notes;
mod review;
mod snippet;
mod swap2;
mod teaching;
mod whole;

pub use buttons::{is_offered, is_shown, other_rung};
pub use snippet::snippet;
pub use whole::screen;
