#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    marubatsu::cli::brain()
}

/// The page is the library's front; a wasm build has no command.
#[cfg(target_arch = "wasm32")]
fn main() {}
