//! What a search reads and learns besides its stack.

use super::{
    bits::Bits, book::Book, claims::Claims, order::Order, shape::Shape, table::Entries, word::Word,
};

/// Later on, a position and its mirror image are hardly ever both reached.
const LAST_MIRRORED: i32 = Book::DEEPEST;
/// Most nodes are late in the game, and cost less to search again than to fetch from main memory.
/// Those with no more cells left than this get a table of their own, which stays in the cache.
const MOST_LEFT_WHEN_LATE: i32 = 19;

pub const MAIN: usize = 0;
pub const LATE: usize = 1;

pub struct Context<'a, W: Word> {
    /// `MAIN` and `LATE`.
    pub tables: [Entries<'a, W>; 2],
    pub book: Option<&'a Book>,
    /// Present if other threads share the main table.
    pub claims: Option<&'a Claims>,
    pub order: &'a mut Order<W>,
    pub counts: &'a mut Counts,
}

#[derive(Default)]
pub struct Counts {
    pub nodes: u64,
    /// For each table.
    pub puts: [u64; 2],
}

/// Which table holds the positions with `left` empty cells.
#[inline(always)]
pub fn table_for(left: i32) -> usize {
    if left <= MOST_LEFT_WHEN_LATE { LATE } else { MAIN }
}

/// What stands for a position in the tables. Mirror images score the same, so they may share it.
#[inline(always)]
pub fn table_key<W: Word>(shape: &Shape<W>, bits: Bits<W>, left: i32) -> W {
    if shape.cells() - left <= LAST_MIRRORED { bits.mirrored_key(shape) } else { bits.key() }
}
