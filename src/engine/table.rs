//! What searches remember, by a board's key.

/// A table that may be larger starts at this size, and doubles as it fills.
const FIRST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Default)]
struct Slot<T> {
    check: u64,
    cost: u8,
    value: T,
}

type Bucket<T> = [Slot<T>; 2];

/// One half of a key picks a bucket of two slots, and the other half is stored to check a hit.
pub struct Table<T> {
    buckets: Vec<Bucket<T>>,
    most_buckets: usize,
    /// The bits of a bucket's number that doubling has added. They are taken from the check, so
    /// that a slot can find its new bucket without the rest of its key.
    added_bits: usize,
    puts: usize,
}

impl<T: Copy + Default> Table<T> {
    /// A table that may grow to `bytes`, rounded down to a power of two.
    pub fn new(bytes: usize) -> Self {
        Self::growing(bytes.min(FIRST_BYTES), bytes)
    }

    /// The same from `first_bytes`, for a search that may well be too short to pay for clearing more.
    pub fn growing(first_bytes: usize, most_bytes: usize) -> Self {
        let buckets_in = |bytes: usize| 1 << (bytes / size_of::<Bucket<T>>()).max(1).ilog2();
        Self {
            buckets: vec![Bucket::default(); buckets_in(first_bytes)],
            most_buckets: buckets_in(most_bytes),
            added_bits: 0,
            puts: 0,
        }
    }

    fn locate(&self, key: u128) -> (usize, u64) {
        // An unused slot has a check of zero.
        let check = key as u64 | 1;
        let first_bits = (self.buckets.len() - 1) ^ self.added_bits;
        ((key >> 64) as usize & first_bits | check as usize & self.added_bits, check)
    }

    pub fn get(&self, key: u128) -> Option<T> {
        let (bucket, check) = self.locate(key);
        self.buckets[bucket].iter().find(|slot| slot.check == check).map(|slot| slot.value)
    }

    /// A newcomer replaces the slot with the lower `cost`.
    pub fn put(&mut self, key: u128, value: T, cost: u8) {
        self.puts += 1;
        if self.puts > self.buckets.len() {
            self.grow();
        }
        let (bucket, check) = self.locate(key);
        let slots = &mut self.buckets[bucket];
        let cheaper = usize::from(slots[1].cost < slots[0].cost);
        let slot = slots.iter().position(|slot| slot.check == check).unwrap_or(cheaper);
        slots[slot] = Slot { check, cost, value };
    }

    /// Doubles the table and keeps every entry, unless it has its full size or memory is short.
    #[cold]
    fn grow(&mut self) {
        let old_length = self.buckets.len();
        if old_length == self.most_buckets || self.buckets.try_reserve_exact(old_length).is_err() {
            self.puts = 0;
            return;
        }
        let new_bit = old_length;
        for index in 0..old_length {
            let moved = self.buckets[index].each_mut().map(|slot| {
                if slot.check as usize & new_bit == 0 {
                    Slot::default()
                } else {
                    std::mem::take(slot)
                }
            });
            self.buckets.push(moved);
        }
        self.added_bits |= new_bit;
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_doubles_with_use_up_to_its_limit_and_loses_nothing_by_it() {
        let bucket = size_of::<Bucket<u32>>();
        let mut table = Table::growing(64 * bucket, 512 * bucket);
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let keys: Vec<u128> = (0..5000).map(|_| random.random()).collect();
        keys[..64].iter().zip(0_u32..).for_each(|(&key, value)| table.put(key, value, 1));
        let found = |table: &Table<u32>| keys.iter().map(|&key| table.get(key)).collect::<Vec<_>>();
        let before = found(&table);
        assert_eq!((table.buckets.len(), before[63]), (64, Some(63)));

        for length in [128, 256] {
            table.grow();
            assert_eq!((table.buckets.len(), &found(&table)), (length, &before));
        }
        keys.iter().for_each(|&key| table.put(key, 0, 1));
        assert_eq!(table.buckets.len(), 512);
    }
}
