//! Rules of thumb: how promising a move looks, and who stands better. No proof depends on them.

use super::{board::Board, cells::Spot, shape::Kind, shape_table::Side};

/// What a piece here would make, adding up the directions and rewarding crossings.
fn worth(kinds: &[Kind]) -> i32 {
    let count = |wanted: &[Kind]| kinds.iter().filter(|it| wanted.contains(it)).count() as i32;
    let forks = count(&[Kind::OpenFour, Kind::SplitFours]);
    let fours = count(&[Kind::Four]) + forks;
    let (forcing, quiet) = (fours + count(&[Kind::Three]), count(&[Kind::BlockedThree, Kind::Two]));
    let crossing = match (fours + forks, forcing) {
        (2.., _) => 400,
        (1, 2..) => 300,
        (0, 2..) => 150,
        _ => 0,
    };
    crossing + 30 * forcing + (8 + 14 * forcing + 2 * (quiet - 1)) * quiet
}

impl Board {
    pub fn promise(&self, spot: Spot) -> i32 {
        worth(&self.kinds(self.turn(), spot)) * 5 / 4 + worth(&self.kinds(1 - self.turn(), spot))
    }

    pub fn glance(&self) -> i32 {
        self.strength(self.turn()) * 5 / 4 - self.strength(1 - self.turn())
    }

    fn strength(&self, side: Side) -> i32 {
        self.moves().iter().map(|spot| worth(&self.kinds(side, spot))).sum()
    }
}
