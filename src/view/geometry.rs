//! Between points and cells.

use crate::rules::{Cell, Rules};

pub type Point = (f64, f64);

/// The cell at a point on a board of `size`, in any one unit: column = x / cell width.
#[cfg(any(target_arch = "wasm32", test))]
pub fn cell_at(rules: Rules, (x, y): Point, size: Point) -> Cell {
    // Browsers round a pointer's position, which can put a press on the rim just outside.
    let index =
        |at: f64, length: f64, count: u8| ((at / (length / f64::from(count))) as u8).min(count - 1);
    Cell::new(
        index(x, size.0, rules.width()),
        rules.height() - 1 - index(y, size.1, rules.height()),
    )
}

/// How many moves have been played at `x` along the graph of a game of `moves`.
#[cfg(target_arch = "wasm32")]
pub fn moves_at(x: f64, width: f64, moves: usize) -> usize {
    (x / width * moves as f64).round() as usize
}

pub fn cell_centres(columns: u8, rows: u8) -> impl Iterator<Item = Point> {
    (0..columns).flat_map(move |column| {
        (0..rows).map(move |row| (f64::from(column) + 0.5, f64::from(row) + 0.5))
    })
}

/// A pop is drawn on the piece that it takes.
pub fn centre(rules: Rules, cell: Cell) -> Point {
    let row = if cell.is_below() { 0 } else { cell.row };
    (f64::from(cell.column) + 0.5, f64::from(rules.height() - row) - 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_starts_exactly_at_a_multiple_of_the_cell_width() {
        let at = |x, y| cell_at(Rules::TIC_TAC_TOE, (x, y), (300.0, 300.0)).to_string();
        assert_eq!([at(99.9, 99.9), at(100.0, 100.0), at(200.0, 0.0)], ["a3", "b2", "c3"]);
        assert_eq!([at(-0.5, -0.5), at(300.0, 300.0)], ["a3", "c1"]);
    }

    #[test]
    fn every_cell_is_found_at_its_centre() {
        for rules in [Rules::FOUR, Rules::FIVE] {
            let size = (rules.width().into(), rules.height().into());
            rules
                .cells()
                .for_each(|cell| assert_eq!(cell_at(rules, centre(rules, cell), size), cell));
        }
    }
}
