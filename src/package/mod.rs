//! The JavaScript package that `wasm-pack build` makes. Only `bindings` needs JavaScript, so all else
//! is tested natively.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod error;
mod games;
mod job;
mod options;
#[cfg(target_arch = "wasm32")]
mod shared_engine;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
