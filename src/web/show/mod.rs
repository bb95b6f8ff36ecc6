//! Puts a `Screen` into the page.

mod canvas;
mod cells;
mod controls;
mod dialogs;
mod moves;
mod page;
mod painter;
mod review;
mod words;

pub use canvas::png;
pub use page::Page;
