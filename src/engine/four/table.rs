//! Proven bounds on the scores of searched positions.
//!
//! The table starts small enough for the processor's cache and doubles as the work grows, so a
//! short search never waits for main memory. An entry is one word, so threads can share a table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const KEY_BITS: u32 = 49;
/// The low bits of a hash are implied by its bucket, which leaves room in the entry.
const IMPLIED_BITS: u32 = 6;
const FIELD_BITS: u32 = 7;
const FIELD: u64 = (1 << FIELD_BITS) - 1;
const TAG_SHIFT: u32 = 3 * FIELD_BITS;
/// Lower bounds are stored as `UNBOUNDED + lower` and upper ones as `UNBOUNDED - upper`, so that
/// zero knows nothing and the larger field is the tighter bound.
const UNBOUNDED: i32 = 32;
const FIRST_BUCKETS: usize = 1 << 12;

/// From the top: the hash without its implied bits, the logarithm of the work, upper, lower.
type Bucket = [AtomicU64; 2];

pub struct Table {
    buckets: Vec<Bucket>,
    most_buckets: usize,
}

/// Most nodes are late in the game, and cost less to search again than to fetch from main memory.
/// They get a table of their own that stays in the cache.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub main: &'a Table,
    pub late: &'a Table,
}

impl<'a> Tables<'a> {
    const FIRST_LATE: i32 = 25;

    #[inline(always)]
    pub fn holding(self, played: i32) -> &'a Table {
        if played >= Self::FIRST_LATE { self.late } else { self.main }
    }
}

/// Scrambles a key. Both steps can be undone, so two positions never share a hash.
#[inline(always)]
pub fn hash(key: u64) -> u64 {
    let product = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
    product ^ (product >> 25)
}

#[inline(always)]
fn matches(entry: u64, hash: u64) -> bool {
    entry >> TAG_SHIFT == hash >> IMPLIED_BITS
}

/// What a lookup found, still packed so that several lookups can be in flight at once.
#[derive(Clone, Copy, Default)]
pub struct Known(u64);

impl Known {
    #[inline(always)]
    pub fn between(lower: i32, upper: i32) -> Self {
        Self(((UNBOUNDED - upper) as u64) << FIELD_BITS | (UNBOUNDED + lower) as u64)
    }

    #[inline(always)]
    pub fn at_least(lower: i32) -> Self {
        Self::between(lower, UNBOUNDED)
    }

    #[inline(always)]
    pub fn at_most(upper: i32) -> Self {
        Self::between(-UNBOUNDED, upper)
    }

    #[inline(always)]
    pub fn lower(self) -> i32 {
        (self.0 & FIELD) as i32 - UNBOUNDED
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        UNBOUNDED - (self.0 >> FIELD_BITS & FIELD) as i32
    }
}

impl Table {
    /// A table that may grow to `bytes`, rounded down to a power of two and at least 1 KB.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<Bucket>()).max(1 << IMPLIED_BITS).ilog2();
        let mut table = Self { buckets: Vec::new(), most_buckets };
        // Reserving touches no memory, and saves holding two copies while the table doubles.
        // If the system refuses, `grow` asks for a step at a time.
        let _ = table.buckets.try_reserve_exact(most_buckets);
        table.clear();
        table
    }

    /// A table that has its full size from the start, for threads to share.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn full_grown(bytes: usize) -> Result<Self, std::collections::TryReserveError> {
        let mut table = Self::new(bytes);
        table.buckets.try_reserve_exact(table.most_buckets - table.buckets.len())?;
        table.buckets.resize_with(table.most_buckets, Bucket::default);
        Ok(table)
    }

    pub fn clear(&mut self) {
        self.buckets.clear();
        self.buckets.resize_with(FIRST_BUCKETS.min(self.most_buckets), Bucket::default);
    }

    /// Doubles the table and keeps every entry, unless it has its full size or memory is short.
    pub fn grow(&mut self) {
        let old_length = self.buckets.len();
        if old_length == self.most_buckets || self.buckets.try_reserve_exact(old_length).is_err() {
            return;
        }
        let new_index_bit = TAG_SHIFT + old_length.ilog2() - IMPLIED_BITS;
        for index in 0..old_length {
            let moved = self.buckets[index].each_mut().map(|slot| {
                let entry = slot.get_mut();
                let moved = *entry * (*entry >> new_index_bit & 1);
                *entry ^= moved;
                AtomicU64::new(moved)
            });
            self.buckets.push(moved);
        }
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Known {
        let [first, second] = self.bucket(hash);
        let (first, second) = (first.load(Relaxed), second.load(Relaxed));
        let second = std::hint::select_unpredictable(matches(second, hash), second, 0);
        Known(std::hint::select_unpredictable(matches(first, hash), first, second))
    }

    /// Adds to what is known of a position. A newcomer replaces the entry that cost less work.
    #[inline(always)]
    pub fn put(&self, hash: u64, known: Known, work: u64) {
        let bucket = self.bucket(hash);
        let entries = [bucket[0].load(Relaxed), bucket[1].load(Relaxed)];
        let [lower_field, upper_field, work_field] = [0, 1, 2].map(|n| FIELD << (n * FIELD_BITS));
        let second_is_cheaper = entries[1] & work_field < entries[0] & work_field;
        let slot = usize::from(
            !matches(entries[0], hash) & (matches(entries[1], hash) | second_is_cheaper),
        );
        let old = std::hint::select_unpredictable(matches(entries[slot], hash), entries[slot], 0);
        let new = known.0 | u64::from(u64::BITS - work.leading_zeros()) << (2 * FIELD_BITS);
        let larger = |field: u64| (old & field).max(new & field);
        let tag = hash >> IMPLIED_BITS << TAG_SHIFT;
        bucket[slot]
            .store(tag | larger(work_field) | larger(upper_field) | larger(lower_field), Relaxed);
    }
}
