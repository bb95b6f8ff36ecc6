//! Puts a `Screen` into the page.

mod canvas;
mod cells;
mod controls;
mod decks;
mod dialogs;
mod games;
mod moves;
mod page;
mod painter;
mod review;
mod room;
mod words;

pub use canvas::png;
pub use page::Page;
