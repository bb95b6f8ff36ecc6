//! What a proof-number search remembers, in a form that threads can share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::{busy::Busy, proof::Proof};
use crate::engine::{
    guess_table::{GuessTable, Packed},
    table::Table,
};

/// The proof number and the disproof number: each [`Role`](super::Role) wants its own to be small.
pub type Numbers = [f32; 2];

/// With the logarithm of the nodes that they took.
#[derive(Clone, Copy)]
struct Entry(Numbers, u8);

/// Of each number, the exponent and 7 bits are kept. Rounding up keeps a number at any threshold that it has reached.
impl Packed for Entry {
    fn pack(self) -> u64 {
        let [proof, disproof] =
            self.0.map(|number| u64::from(number.abs().to_bits().div_ceil(1 << 16) % (1 << 15)));
        u64::from(self.1.min(31)) << 30 | disproof << 15 | proof
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self(
            [bits, bits >> 15].map(|bits| f32::from_bits((bits as u32 % (1 << 15)) << 16)),
            (bits >> 30) as u8,
        )
    }

    fn cost(self) -> u8 {
        self.1
    }
}

/// The proofs of positions with the attacker to move.
#[derive(Clone)]
pub struct Won(Arc<Mutex<Table<Proof>>>);

impl Won {
    pub fn new(table: Table<Proof>) -> Self {
        Self(Arc::new(table.into()))
    }

    pub fn get(&self, key: u128) -> Option<Proof> {
        locked(&self.0).get(key)
    }

    pub fn put(&self, key: u128, proof: Proof) {
        locked(&self.0).put(key, proof, proof.plies.min(255) as u8);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For one position and one attacker.
pub struct ProofTables {
    numbers: GuessTable<Entry>,
    pub won: Won,
    /// Present if other threads may use them.
    pub busy: Option<Box<Busy>>,
}

impl ProofTables {
    pub fn new(bytes: usize, won: Won) -> Self {
        Self { numbers: GuessTable::new(bytes), won, busy: None }
    }

    #[inline(always)]
    pub fn numbers(&self, key: u128) -> Option<Numbers> {
        self.numbers.get(key).map(|entry| entry.0)
    }

    pub fn prefetch(&self, key: u128) {
        self.numbers.prefetch(key);
    }

    pub fn note(&self, key: u128, numbers: Numbers, nodes: u64) {
        self.numbers.put(key, Entry(numbers, (nodes + 1).ilog2() as u8));
    }
}

/// The tables of the wins that threads are trying to prove, by the keys of their positions.
#[derive(Default)]
pub struct SharedProofs(Mutex<Vec<(u128, Weak<ProofTables>)>>);

impl SharedProofs {
    pub(super) fn join(&self, key: u128, new: impl FnOnce() -> ProofTables) -> Arc<ProofTables> {
        let mut all = locked(&self.0);
        let begun = all.iter().filter(|it| it.0 == key).find_map(|it| it.1.upgrade());
        begun.unwrap_or_else(|| {
            let tables = Arc::new(ProofTables { busy: Some(Box::default()), ..new() });
            all.retain(|it| it.1.strong_count() > 0);
            all.push((key, Arc::downgrade(&tables)));
            tables
        })
    }
}
