//! What the board looks like, as plain shapes and with no browser.
//!
//! Lengths are in cells, from the top left corner of the grid.

// Native builds draw only still pictures.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod geometry;
pub mod look;
pub mod motion;
pub mod palette;
pub mod picture;
pub mod scene;
pub mod shape;
mod signs;
mod surface;
#[cfg(any(feature = "export-package", not(target_arch = "wasm32")))]
mod svg;
