//! What the search needs of a variant.

use crate::rules::Position;

/// Estimates lie within this of 0.
pub const MOST_ESTIMATE: i32 = 1000;

/// A position of a game that isn't won, as the side to move sees it.
pub trait Board: Copy {
    fn new(position: &Position) -> Self;

    fn wins_now(&self) -> bool;

    /// The side to move may end the game as a draw, or has no move.
    fn has_draw(&self) -> bool;

    /// The boards after its moves, if it can't [win now](Self::wins_now). A move that loses by itself is left out.
    fn add_children(&self, children: &mut Vec<Self>);

    /// For the side to move.
    fn estimate(&self) -> i32;

    /// The same for boards that have the same future.
    fn key(&self) -> u64;

    /// As the rules have it, in a game whose positions can repeat.
    fn repetition_key(&self) -> u64 {
        0
    }
}

/// Spreads a key's bits. This is SplitMix64's last step, which loses none.
pub fn mix(key: u64) -> u64 {
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
