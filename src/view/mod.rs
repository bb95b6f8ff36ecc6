//! What the board looks like, as plain shapes and with no browser.
//!
//! Lengths are in cells, from the top left corner of the grid.

pub mod geometry;
mod markup;
pub mod motion;
pub mod palette;
pub mod picture;
pub mod scene;
pub mod shape;
mod signs;
pub mod style;
mod surface;
#[cfg(any(feature = "export-package", not(target_arch = "wasm32")))]
mod svg;
mod variants;
