#[cfg(not(target_arch = "wasm32"))]
pub mod authoring;
pub(super) mod board;
pub(super) mod book;
