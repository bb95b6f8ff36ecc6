//! Lets threads that search the same position keep out of each other's way.
//!
//! A claim only changes the order in which moves are tried. So it is never taken back, and it does
//! no harm if it is lost, stale or mistaken.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{frame::Node, word::Word};

const INDEX_BITS: usize = 12;

pub struct Claims(Box<[AtomicU32]>);

impl Claims {
    pub fn new() -> Self {
        Self((0..1 << INDEX_BITS).map(|_| AtomicU32::default()).collect())
    }

    /// Claims `node`, and returns whether a thread had already done so.
    #[inline(always)]
    pub fn claim<W: Word>(&self, node: &Node<W>) -> bool {
        let high = (node.hash >> (W::BITS - 64)).as_();
        let slot = &self.0[(high >> (64 - INDEX_BITS)) as usize];
        let mark = ((high >> 20) as u32).wrapping_add_signed(node.target);
        let is_taken = slot.load(Relaxed) == mark;
        if !is_taken {
            slot.store(mark, Relaxed);
        }
        is_taken
    }
}
