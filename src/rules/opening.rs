//! The rules that even out the start of a game.

/// How the first moves are made.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[non_exhaustive]
pub enum Opening {
    /// The sides simply take turns.
    #[default]
    Free,
    /// For five in a row. One player places three pieces. The other then takes either side, or places
    /// two more and leaves the choice to the first.
    Swap2,
}

/// The pieces that the first player of swap2 places.
pub const FIRST_PIECES: usize = 3;
/// Those and the second player's two.
pub const MOST_PIECES: usize = 5;

pub fn is_time_to_choose(pieces: usize) -> bool {
    matches!(pieces, FIRST_PIECES | MOST_PIECES)
}

/// How far a position is through its opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Free,
    Choosing,
    /// Each player has the side that they began with.
    Kept,
    Swapped,
}
