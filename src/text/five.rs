//! What there is to say about the rules and tools of five in a row, in no language.

use crate::{Cell, Foul, Mark, Rules};

/// Whose turn it is in a swap2 opening, where nobody has a side yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    Computer,
    Friend,
    FirstPlayer,
    SecondPlayer,
}

#[derive(Clone, Copy, Debug)]
pub enum Five {
    /// An item of the list of rules, with whether it has the swap2 opening.
    Variant(Rules, bool),

    // Renju
    Forbidden(Foul),
    /// The side has only this cell to stop five.
    ForbiddenBlock(Mark, Cell),
    NoMoveLeft(Mark),
    /// The move that an imported game ended on.
    FinalFoul(Cell, Foul),

    // Swap2
    Placing(Actor, Mark),
    Choosing(Actor),
    FirstThree,
    TwoMore,
    /// With whether two more pieces may be placed instead.
    MovesNext(Mark, bool),
    Take(Mark),
    Chosen(Actor, Mark),

    // The best lines
    Chances {
        side: Mark,
        depth: u32,
        is_searching: bool,
    },
}
