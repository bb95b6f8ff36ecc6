//! The board itself, with no pieces on it.

use super::{
    geometry::centre,
    palette::Palette,
    shape::{Painted, Shape},
    style::{BoardStyle, DISC_RADIUS},
};
use crate::rules::{Cell, Rules};

// The demo's proportions: in a cell of 100, grid lines are 4 wide.
const GRID_WIDTH: f64 = 0.04;

impl BoardStyle {
    /// What lies behind everything.
    pub fn ground(self, palette: Palette) -> &'static str {
        if matches!(self, Self::Counters | Self::Stones(_)) { palette.wood } else { palette.paper }
    }

    /// What surrounds the grid. `www/source/board.css` has the same.
    pub fn border(self, palette: Palette) -> &'static str {
        if self.is_on_paper() { palette.paper } else { palette.wood }
    }

    /// Its lines or, with gravity, the frame that pieces fall behind.
    pub fn surface(self, rules: Rules, palette: Palette) -> Vec<Painted> {
        let (width, height) = (f64::from(rules.width()), f64::from(rules.height()));
        let frame = |reach, corner| {
            let plate =
                Shape::Plate { columns: rules.width(), rows: rules.height(), reach, corner };
            let hole =
                |cell| Shape::Outline { centre: centre(rules, cell), reach, corner, width: 0.025 };
            let rims = rules.cells().map(|cell| hole(cell).paint(palette.grain, 0.55));
            [plate.paint(palette.wood, 1.0)].into_iter().chain(rims).collect()
        };
        // From `inset` at one end to the same at the other.
        let line = |is_upright: bool, at: f64, inset: f64, thickness: f64| match is_upright {
            true => Shape::Block {
                corner: (at - thickness / 2.0, inset),
                size: (thickness, height - 2.0 * inset),
            },
            false => Shape::Block {
                corner: (inset, at - thickness / 2.0),
                size: (width - 2.0 * inset, thickness),
            },
        };
        match self {
            Self::Demo | Self::Paper => {
                // The thick lines cut any board in three, and the thin ones are those of ultimate's small boards.
                let third = rules.width() / 3;
                let thickness = GRID_WIDTH * f64::from(third).sqrt();
                let lines = (1..rules.width()).flat_map(|at| [(true, at), (false, at)]).map(
                    |(is_upright, at)| match at % third {
                        0 => line(is_upright, at.into(), 0.0, thickness).paint(palette.ink, 1.0),
                        _ => line(is_upright, at.into(), 0.0, 0.025).paint(palette.ink, 0.28),
                    },
                );
                lines.collect()
            }
            Self::Rack => frame(0.43, 0.17),
            Self::Discs => frame(DISC_RADIUS, DISC_RADIUS),
            Self::Counters | Self::Stones(_) => {
                let thin = width.max(height) / 520.0;
                let lines = [(true, rules.width()), (false, rules.height())].into_iter().flat_map(
                    |(is_upright, count)| {
                        (0..count).map(move |at| {
                            let thickness =
                                if at == 0 || at == count - 1 { 2.0 * thin } else { thin };
                            line(is_upright, f64::from(at) + 0.5, 0.5 - thin, thickness)
                        })
                    },
                );
                let stars = rules.cells().filter(|&cell| is_star(rules, cell));
                let stars =
                    stars.map(|cell| Shape::Dot { centre: centre(rules, cell), radius: 0.1 });
                lines.chain(stars).map(|shape| shape.paint(palette.grain, 1.0)).collect()
            }
        }
    }
}

/// The dots by which players find their way on a large board.
fn is_star(rules: Rules, Cell { column, row }: Cell) -> bool {
    let (width, height) = (rules.width(), rules.height());
    let is_fourth = |at: u8, size: u8| at == 3 || at + 4 == size;
    let is_centre = (2 * column + 1, 2 * row + 1) == (width, height);
    width.min(height) > 9 && (is_centre || is_fourth(column, width) && is_fourth(row, height))
}
