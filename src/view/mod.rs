//! What the board looks like, as plain shapes and with no browser.
//!
//! Lengths are in cells, from the top left corner of the grid.

// Native builds have this module only to test it.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod geometry;
pub mod motion;
pub mod palette;
pub mod scene;
