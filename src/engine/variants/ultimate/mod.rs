mod bits;
pub(super) mod board;
mod estimate;
#[cfg(not(target_arch = "wasm32"))]
pub mod tuning;
