//! What searches remember, by [`Board::key`](super::board::Board::key).

#[derive(Clone, Copy, Default)]
struct Slot<T> {
    check: u64,
    cost: u8,
    value: T,
}

/// One half of a key picks a bucket of two slots, and the other half is stored to check a hit.
pub struct Table<T> {
    buckets: Vec<[Slot<T>; 2]>,
}

impl<T: Copy + Default> Table<T> {
    pub fn new(bytes: usize) -> Self {
        Self {
            buckets: vec![
                Default::default();
                1 << (bytes / size_of::<[Slot<T>; 2]>()).max(1).ilog2()
            ],
        }
    }

    /// A table for a search of at most `nodes`.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((nodes as usize * 16).min(4 << 20))
    }

    fn locate(&self, key: u128) -> (usize, u64) {
        // An unused slot has a check of zero.
        ((key >> 64) as usize & (self.buckets.len() - 1), key as u64 | 1)
    }

    pub fn get(&self, key: u128) -> Option<T> {
        let (bucket, check) = self.locate(key);
        self.buckets[bucket].iter().find(|slot| slot.check == check).map(|slot| slot.value)
    }

    /// A newcomer replaces the slot with the lower `cost`.
    pub fn put(&mut self, key: u128, value: T, cost: u8) {
        let (bucket, check) = self.locate(key);
        let slots = &mut self.buckets[bucket];
        let cheaper = usize::from(slots[1].cost < slots[0].cost);
        let slot = slots.iter().position(|slot| slot.check == check).unwrap_or(cheaper);
        slots[slot] = Slot { check, cost, value };
    }
}
