//! What alpha-beta remembers of a position.

use super::{cells::Spot, margins::PLY, value::Value};
use crate::engine::guess_table::Packed;

/// What an earlier search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched {
    pub value: Value,
    /// In [`quarters`].
    pub depth: u8,
    pub bound: Bound,
    pub best: Option<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    Lower,
    Upper,
}

/// A depth in quarters of a ply.
pub fn quarters(depth: i32) -> u8 {
    ((4 * depth + PLY - 1) / PLY).clamp(0, 255) as u8
}

impl Searched {
    pub fn is_win(&self) -> bool {
        self.bound != Bound::Upper && self.value.is_win()
    }
}

/// It is on no board.
const NO_SPOT: usize = Spot::COUNT - 1;

impl Packed for Searched {
    fn pack(self) -> u64 {
        let best = self.best.map_or(NO_SPOT, Spot::index) as u64;
        best << 26
            | (self.bound as u64) << 24
            | u64::from(self.depth) << 16
            | u64::from(self.value.to_bits())
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            value: Value::from_bits(bits as u16),
            depth: (bits >> 16) as u8,
            bound: match bits >> 24 & 3 {
                0 => Bound::Exact,
                1 => Bound::Lower,
                _ => Bound::Upper,
            },
            best: Some((bits >> 26) as usize).filter(|&index| index != NO_SPOT).map(Spot::at),
        }
    }

    fn cost(self) -> u8 {
        self.depth / 4
    }
}

/// The values of the latest positions in which nothing is urgent. A third of the moves that a search tries lead to
/// one of these again, and most of those then needn't even be played.
pub struct QuietValues(Box<[u64; Self::COUNT]>);

impl QuietValues {
    const COUNT: usize = 1 << 16;

    pub fn new() -> Self {
        Self(super::shape_table::zeros())
    }

    pub fn prefetch(&self, key: u128) {
        prefetch_index::prefetch_index(&self.0[..], key as usize % Self::COUNT);
    }

    pub fn get(&self, key: u128) -> Option<Value> {
        let found = self.0[key as usize % Self::COUNT] ^ key as u64 & !0xffff;
        u16::try_from(found).ok().map(Value::from_bits)
    }

    pub fn put(&mut self, key: u128, value: Value) {
        self.0[key as usize % Self::COUNT] = key as u64 & !0xffff | u64::from(value.to_bits());
    }
}
