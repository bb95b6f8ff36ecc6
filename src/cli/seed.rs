//! The seed of a command's chance.

use anyhow::{Result, anyhow};

pub fn or_random(given: Option<u64>) -> Result<u64> {
    given.map_or_else(getrandom::u64, Ok).map_err(|error| anyhow!("no randomness: {error}"))
}
