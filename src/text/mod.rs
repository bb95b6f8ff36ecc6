//! Puts things into words. The words themselves are the Fluent files in `locales/`.

mod errors;
mod fluent;
mod games;
mod lang;
mod message;
mod naming;
mod remarks;
mod signs;
mod steps;
mod teaching;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod variants;

pub use lang::Lang;
pub use message::Text;
pub(crate) use message::t;
pub use naming::{Naming, Place};
