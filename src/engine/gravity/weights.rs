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
            Self::RowLine => [73, 13],
            Self::DiagonalLine => [14, 40],
            Self::OwnRow => [-36, 50],
            Self::TopRow => [8, 171],
            Self::Height => [39, -20],
            Self::OffCentre => [-79, -23],
            Self::History => [191, 109],
            Self::Searched => [102, 201],
            Self::Reply => [-134, -124],
            Self::Threat => [81, 31],
            Self::UsefulThreat => [157, 110],
            Self::ThreatInOwnRow => [255, 103],
            Self::ThreatPlayableSoon => [71, 134],
            Self::ThreatOnThreat => [36, 187],
            Self::SpoilsThreat => [-564, -757],
            Self::MyColumn => [41, 27],
            Self::TheirColumn => [69, -60],
            Self::MyLine => [40, 18],
            Self::TheirLine => [-14, -18],
            Self::MyLineAbove => [8, -24],
            Self::TheirLineAbove => [23, 26],
            Self::MyBegunLine => [59, 49],
            Self::TheirBegunLine => [63, 37],
            Self::MyBegunLineAbove => [-22, 29],
            Self::TheirBegunLineAbove => [37, 5],
            Self::MyLastingLine => [8, 25],
            Self::TheirLastingLine => [-29, 65],
            Self::MyLastingLineAbove => [-26, 0],
            Self::TheirLastingLineAbove => [-39, 40],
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
