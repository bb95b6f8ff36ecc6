//! The first player's quickest win, as far as a search would take long to find it.
//!
//! Each line of `book.txt` is a position's [key](PopOut::book_key) in hexadecimal, and the moves of both sides to the end.

use std::sync::LazyLock;

use fnv::FnvHashMap;

use super::board::PopOut;
use crate::engine::variants::scores::value_of_distance;

pub const TEXT: &str = include_str!("book.txt");

static DISTANCES: LazyLock<FnvHashMap<u64, u8>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let (key, distance) = line.split_once(' ')?;
        Some((u64::from_str_radix(key, 16).ok()?, distance.parse().ok()?))
    };
    TEXT.lines().filter_map(entry).collect()
});

/// It holds only while no position of the game has stood twice.
pub fn value(board: &PopOut) -> Option<i32> {
    DISTANCES.get(&board.book_key()).map(|&distance| value_of_distance(distance))
}
