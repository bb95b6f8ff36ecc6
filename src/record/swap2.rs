//! The swap2 opening. The side that starts places three pieces. The other player then takes either
//! side, or places two more and leaves the choice to the first.

use crate::{Game, Mark};

/// The pieces that the first player places.
pub const FIRST_PIECES: usize = 3;
/// Those and the second player's two.
pub const MOST_PIECES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Swap2 {
    Open,
    /// Whoever placed the first piece has that piece's side.
    Kept,
    Swapped,
}

impl Swap2 {
    /// Whether `game` can be at this stage.
    pub(super) fn fits(self, game: &Game) -> bool {
        game.rules().is_five_in_a_row()
            && match self {
                Self::Open => game.start() == 0 && game.moves().len() <= MOST_PIECES,
                Self::Kept | Self::Swapped => is_time_to_choose(game.start()),
            }
    }
}

pub fn is_time_to_choose(pieces: usize) -> bool {
    matches!(pieces, FIRST_PIECES | MOST_PIECES)
}

/// The side that whoever acts after this many pieces began with.
pub(super) fn opener(game: &Game, pieces: usize) -> Mark {
    if (FIRST_PIECES..MOST_PIECES).contains(&pieces) { game.first().other() } else { game.first() }
}
