//! Rules of thumb: how promising a move looks, and who stands better. No proof depends on them.

use super::{
    board::Board,
    cells::Spot,
    shape::{Kind, Shape},
    shape_table::Side,
};
use crate::rules::Cell;

/// What a piece would make along these lines, with a reward for crossings.
fn shapes_score(shapes: &[Shape]) -> i32 {
    let (mut fours, mut forcing, mut quiet) = (0, 0, 0);
    for shape in shapes {
        fours += shape.windows[0];
        match shape.windows {
            [(1..), ..] | [_, (2..), ..] => forcing += 1,
            [_, 1, ..] | [_, _, (2..), _] => quiet += 1,
            _ => {}
        }
    }
    let crossing = match (fours, forcing) {
        (2.., _) => 400,
        (1, 2..) => 300,
        (0, 2..) => 150,
        _ => 0,
    };
    crossing + 30 * forcing + (8 + 14 * forcing + 2 * (quiet - 1)) * quiet
}

impl Board {
    /// How good a move looks.
    pub fn heuristic_score(&self, spot: Spot, sees_diagonals: bool) -> i32 {
        let (me, lines) = (self.turn(), if sees_diagonals { 4 } else { 2 });
        let shapes_score = |side, spot| shapes_score(&self.shapes_of(side, spot)[..lines]);
        let mut heuristic_score = shapes_score(me, spot) * 5 / 4 + shapes_score(1 - me, spot);
        if self.rules.gravity() {
            heuristic_score += 6 * self.windows_through(spot.cell());
            if let Some(above) = self.uncovered_by(spot) {
                // The cell above goes to the opponent, to use or to block.
                let is_my_threat = self.kinds(me, above)[..lines].contains(&Kind::Five);
                heuristic_score -=
                    shapes_score(1 - me, above) / 2 + if is_my_threat { 500 } else { 0 };
            }
        }
        heuristic_score
    }

    /// A win, a block, or else what looks best. `None` if there is no legal move.
    pub fn heuristic_move(&self) -> Option<Spot> {
        let (wins, blocks) = (self.wins(self.turn()), self.wins(1 - self.turn()));
        self.allowed(self.moves()).iter().max_by_key(|&it| {
            let centrality = u32::MAX - self.rules.distance_from_centre(it.cell());
            let heuristic_score = if self.is_blank() { 0 } else { self.heuristic_score(it, true) };
            (wins.contains(it), blocks.contains(it), heuristic_score, centrality)
        })
    }

    /// How close a cell is to the pieces, or at first to the centre. Zero is far.
    pub fn nearness(&self, cell: Cell) -> i32 {
        const REACH: u8 = 2;
        let (rules, around) = (self.rules, |at: u8| at.saturating_sub(REACH)..=at + REACH);
        let closeness =
            |other: Cell| (i32::from(REACH) + 1 - i32::from(cell.steps_to(other))).max(0);
        if self.is_blank() {
            return closeness(Cell::new(rules.width() / 2, rules.height() / 2));
        }
        let near = around(cell.column)
            .flat_map(|column| around(cell.row).map(move |row| Cell { column, row }));
        near.filter(|&it| rules.contains(it) && !self.empty_cells().contains(Spot::of(it)))
            .map(closeness)
            .sum()
    }

    /// Roughly the logarithm of the odds that the side to move wins, in units of 256.
    pub(super) fn heuristic_value(&self) -> i32 {
        let me = self.turn();
        let lead = if self.rules.gravity() {
            self.strength_with_gravity(me) - self.strength_with_gravity(1 - me)
        } else {
            let moves = self.in_play();
            let strength = |side| {
                moves.iter().map(|spot| shapes_score(&self.shapes_of(side, spot))).sum::<i32>()
            };
            // Threats count for more in the hands of the side that can carry them out first.
            strength(me) * 5 / 4 - strength(1 - me)
        };
        lead / 2
    }

    fn strength_with_gravity(&self, side: Side) -> i32 {
        /// In quarters, for each empty cell of a window that lacks two pieces, three, four and more.
        const BY_LACK: [i32; 4] = [60, 12, 3, 1];
        const THREAT: i32 = 60;
        /// For a threat that falls to this side if its column is the last to fill.
        const ZUGZWANG: i32 = 150;
        let shapes = self.empty_cells().iter().flat_map(|spot| self.shapes_of(side, spot));
        let windows = shapes.flat_map(|shape| shape.windows.into_iter().zip(BY_LACK));
        let open: i32 = windows.map(|(count, weight)| i32::from(count) * weight).sum();
        let threat = |spot: Spot| {
            let filled_before =
                self.rules.cell_count() - usize::from(self.rules.height() - spot.cell().row);
            THREAT + if filled_before % 2 == side { ZUGZWANG } else { 0 }
        };
        open / 4 + self.threats(side).fives.iter().map(threat).sum::<i32>()
    }

    fn is_blank(&self) -> bool {
        self.cells_left() as usize == self.rules.cell_count()
    }

    /// On an empty board.
    fn windows_through(&self, Cell { column, row }: Cell) -> i32 {
        let reach = self.rules.line() - 1;
        let [left, right, down, up] =
            [column, self.rules.width() - 1 - column, row, self.rules.height() - 1 - row]
                .map(|it| it.min(reach));
        let spans = [
            left + right,
            down + up,
            left.min(down) + right.min(up),
            left.min(up) + right.min(down),
        ];
        spans.into_iter().map(|span| i32::from((span + 1).saturating_sub(reach))).sum()
    }
}
