//! What searches remember where a mistake costs only time. An entry is one word, so threads can share a table:
//!
//! ```text
//!  | check: 29 bits of the key | the packed value |
//! ```
//!
//! About one look in 250 million finds another position's value, so no proof may rest on one.

use std::{
    marker::PhantomData,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

pub const VALUE_BITS: u32 = 35;
const VALUE: u64 = (1 << VALUE_BITS) - 1;

pub trait Packed: Copy {
    /// Into [`VALUE_BITS`] bits.
    fn pack(self) -> u64;
    fn unpack(bits: u64) -> Self;
    /// Of two entries, the one that cost less gives way.
    fn cost(self) -> u8;
}

pub struct GuessTable<T> {
    buckets: Box<[[AtomicU64; 2]]>,
    kind: PhantomData<T>,
}

impl<T: Packed> GuessTable<T> {
    /// Of `bytes`, rounded down to a power of two.
    pub fn new(bytes: usize) -> Self {
        let length = 1 << (bytes / size_of::<[AtomicU64; 2]>()).max(1).ilog2();
        Self { buckets: (0..length).map(|_| Default::default()).collect(), kind: PhantomData }
    }

    fn index(&self, key: u128) -> usize {
        (key >> 64) as usize & (self.buckets.len() - 1)
    }

    /// Starts to bring the bucket of `key` into the cache, where the processor can be told to.
    #[inline(always)]
    pub fn prefetch(&self, key: u128) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    /// The bucket, and its entries with the check cancelled wherever it matches.
    #[inline(always)]
    fn find(&self, key: u128) -> (&[AtomicU64; 2], [u64; 2]) {
        let bucket = &self.buckets[self.index(key)];
        (bucket, [bucket[0].load(Relaxed) ^ check(key), bucket[1].load(Relaxed) ^ check(key)])
    }

    #[inline(always)]
    pub fn get(&self, key: u128) -> Option<T> {
        let (_, [first, second]) = self.find(key);
        Some(first.min(second)).filter(|&found| found <= VALUE).map(T::unpack)
    }

    pub fn put(&self, key: u128, value: T) {
        let (bucket, [first, second]) = self.find(key);
        let cost = |found: u64| T::unpack(found & VALUE).cost();
        let slot = first > VALUE && (second <= VALUE || cost(second) < cost(first));
        bucket[usize::from(slot)].store(check(key) | value.pack(), Relaxed);
    }
}

/// It is never that of an unused entry.
fn check(key: u128) -> u64 {
    (key as u64 & !VALUE).max(1 << VALUE_BITS)
}
