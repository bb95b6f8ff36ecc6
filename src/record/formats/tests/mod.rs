#[cfg(not(target_arch = "wasm32"))]
mod encodings;
mod files;
mod fuzzed;
mod other_programs;
mod support;
mod typed;
