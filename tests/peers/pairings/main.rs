//! Prints seeded Swiss tournaments as we pair them, a line of JSON each, for `test_swiss.py` to check.

#[cfg(not(target_arch = "wasm32"))]
mod tournaments;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    tournaments::print();
}
