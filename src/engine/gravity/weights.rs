//! What makes a move look good, and how much. `marubatsu tune` finds the numbers.

use strum::{EnumCount, VariantArray};

#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Feature {
    /// For each line along the cell's row that could ever pass through it.
    RowLine,
    DiagonalLine,
    /// The cell is in a row that zugzwang gives to this side.
    OwnRow,
    TopRow,
    /// For each row above the bottom.
    Height,
    /// For each column from the centre.
    OffCentre,
    /// How often the cell has refuted lately, from −2 to 2.
    History,
    /// An earlier search has already put a limit on the opponent's score after the move.
    Searched,
    /// For each safe reply, as fewer make a smaller tree.
    Reply,
    /// For each threat that the side has after the move.
    Threat,
    /// For each that isn't playable, and doesn't sit above an opposing threat.
    UsefulThreat,
    /// One of those is in the side's own rows.
    ThreatInOwnRow,
    ThreatPlayableSoon,
    ThreatOnThreat,
    /// The move is right under the side's own threat, which lets the opponent block it.
    SpoilsThreat,
    /// The side has a threat in the column.
    MyColumn,
    TheirColumn,
    /// For each line through the cell that the side can still make, vertical ones aside.
    MyLine,
    TheirLine,
    /// Likewise through the cell above, which the move makes playable.
    MyLineAbove,
    TheirLineAbove,
    /// The same four, for the lines that already hold a piece.
    MyBegunLine,
    TheirBegunLine,
    MyBegunLineAbove,
    TheirBegunLineAbove,
    /// And for those that last even if the other side gets every buried cell of its own rows.
    MyLastingLine,
    TheirLastingLine,
    MyLastingLineAbove,
    TheirLastingLineAbove,
}

/// For each feature, its weight for the side that has the lower rows and for the other.
pub type Weights = [[i32; 2]; Feature::COUNT];

pub fn tuned() -> Weights {
    std::array::from_fn(|index| Feature::VARIANTS[index].tuned())
}

impl Feature {
    fn tuned(self) -> [i32; 2] {
        match self {
            Self::RowLine => [15, 0],
            Self::DiagonalLine => [20, 8],
            Self::OwnRow => [-20, 30],
            Self::TopRow => [0, 50],
            Self::Height => [-6, -15],
            Self::OffCentre => [-5, -35],
            Self::History => [50, 50],
            Self::Searched => [130, 130],
            Self::Reply => [-70, -65],
            Self::Threat => [36, 20],
            Self::UsefulThreat => [110, 80],
            Self::ThreatInOwnRow => [80, 150],
            Self::ThreatPlayableSoon => [20, 70],
            Self::ThreatOnThreat => [70, 70],
            Self::SpoilsThreat => [-600, -300],
            Self::MyColumn => [-30, -45],
            Self::TheirColumn => [10, 60],
            Self::MyLine => [20, 25],
            Self::TheirLine => [15, 8],
            Self::MyLineAbove => [-8, -3],
            Self::TheirLineAbove => [8, 10],
            Self::MyBegunLine => [8, 8],
            Self::TheirBegunLine => [8, 8],
            Self::MyBegunLineAbove => [0, 0],
            Self::TheirBegunLineAbove => [-4, -4],
            Self::MyLastingLine => [10, 10],
            Self::TheirLastingLine => [10, 10],
            Self::MyLastingLineAbove => [0, 0],
            Self::TheirLastingLineAbove => [0, 0],
        }
    }

    /// How far the tuner shifts the weight. One that counts many times a move needs less.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn step(self) -> f64 {
        match self {
            Self::Searched | Self::SpoilsThreat | Self::ThreatOnThreat => 60.0,
            Self::OwnRow
            | Self::TopRow
            | Self::Threat
            | Self::UsefulThreat
            | Self::ThreatInOwnRow
            | Self::ThreatPlayableSoon
            | Self::MyColumn
            | Self::TheirColumn => 25.0,
            _ => 10.0,
        }
    }
}
