//! The rules of a club, with no clock and no I/O. A [`Draft`] takes commands and results, and a [`Feed`] says
//! what each page may see of that.

mod access;
mod commands;
mod draft;
mod export;
mod feed;
mod games;
mod homework;
mod membership;
pub mod pairing;
mod ratings;
mod rounds;
mod standings;
#[cfg(test)]
mod tests;
mod tournaments;

pub use draft::Draft;
pub use feed::Feed;
