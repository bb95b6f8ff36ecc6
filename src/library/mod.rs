//! The player's saved games, progress and settings, over a plain key-value store that other tabs share.
//! `docs/storage.md` describes the formats.

mod bin;
mod collection;
mod entry;
mod format_1;
mod keys;
pub mod progress;
mod settings;
mod shelf;
mod store;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod test_store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod time;
mod transfer;

pub use bin::DAYS_KEPT;
pub use collection::{Library, Opened};
pub use entry::{BadLine, Entry};
pub use settings::{Colours, Setting};
pub use store::{MemoryStore, Store};
pub use tally::Tally;
pub use transfer::{Import, Imported, MAX_FILE_MEGABYTES};
