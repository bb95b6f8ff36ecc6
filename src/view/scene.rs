//! One frame of the board, back to front.

use super::{
    geometry::centre,
    motion::Motion,
    palette::Palette,
    shape::{Painted, Shape, piece},
    signs::Signs,
};
use crate::{Cell, Game, Line, Outcome, Rules, teacher::Sign};

// The demo's proportions: in a cell of 100, grid lines are 4 wide.
const GRID_WIDTH: f64 = 0.04;

pub struct Scene<'a> {
    pub game: &'a Game,
    pub motion: &'a Motion,
    pub palette: Palette,
    pub now: f64,
    /// The cell that the player is pointing at, if a move is theirs to make.
    pub pointed: Option<Cell>,
    /// Whether that is a finger's first tap, which gets a crosshair.
    pub aiming: bool,
    /// A hint, or a review's better move.
    pub advised: Option<Cell>,
    pub signs: &'a [Sign],
    /// What to write in a threat in an odd row and in an even one.
    pub parities: Option<[&'static str; 2]>,
}

impl Scene<'_> {
    pub fn shapes(&self) -> Vec<Painted> {
        let (position, palette) = (self.game.position(), self.palette);
        let rules = position.rules();
        let (width, height) = (f64::from(rules.width()), f64::from(rules.height()));
        let mut shapes = Vec::new();
        let mut paint = |shape, colour, opacity| shapes.push(Painted { shape, colour, opacity });
        paint(Shape::Block { corner: (0.0, 0.0), size: (width, height) }, palette.paper, 1.0);

        let target = self.pointed.and_then(|cell| position.aim(cell).ok());
        if let Some((x, y)) = target.map(|cell| centre(rules, cell)) {
            let (colour, opacity) =
                if self.aiming { (palette.highlight, 0.35) } else { (palette.ruling, 0.16) };
            if rules.gravity() || self.aiming {
                paint(
                    Shape::Block { corner: (x - 0.5, 0.0), size: (1.0, height) },
                    colour,
                    opacity,
                );
            }
            if !rules.gravity() && self.aiming {
                paint(Shape::Block { corner: (0.0, y - 0.5), size: (width, 1.0) }, colour, opacity);
            }
        }
        let landed = |&&cell: &&Cell| self.motion.lift(rules, cell, self.now) == 0.0;
        if let Some((x, y)) = self.game.moves()[self.game.start()..]
            .last()
            .filter(landed)
            .map(|&cell| centre(rules, cell))
        {
            if rules == Rules::TIC_TAC_TOE {
                // A dot in the corner leaves the demo's white paper as it is.
                paint(Shape::Dot { centre: (x + 0.39, y + 0.39), radius: 0.022 }, palette.ink, 0.4);
            } else {
                paint(
                    Shape::Block { corner: (x - 0.5, y - 0.5), size: (1.0, 1.0) },
                    palette.highlight,
                    0.24,
                );
            }
        }
        grid(rules, palette).into_iter().for_each(|(shape, colour)| paint(shape, colour, 1.0));
        let signs = Signs { rules, position, palette, signs: self.signs, parities: self.parities };
        signs.under().into_iter().for_each(|it| paint(it.shape, it.colour, it.opacity));

        for cell in rules.cells() {
            if let Some(mark) = position.mark_at(cell) {
                let (x, y) = centre(rules, cell);
                paint(
                    piece(mark, (x, y - self.motion.lift(rules, cell, self.now))),
                    palette.mark(rules, mark),
                    1.0,
                );
            }
        }
        if let Some(cell) = target.filter(|_| !self.motion.is_moving(self.now)) {
            let (mark, opacity) = (position.turn(), if self.aiming { 0.6 } else { 0.2 });
            paint(piece(mark, centre(rules, cell)), palette.mark(rules, mark), opacity);
        }
        signs.over().into_iter().for_each(|it| paint(it.shape, it.colour, it.opacity));
        if let Some(cell) = self.advised {
            let width = if rules.width() > 9 { 0.11 } else { 0.045 };
            paint(Shape::Frame { centre: centre(rules, cell), width }, palette.advice, 1.0);
        }
        let drawn = self.motion.strike(self.now);
        if let Some(Outcome::Win { lines, .. }) = position.outcome().filter(|_| drawn > 0.0) {
            lines.iter().for_each(|&line| paint(strike(rules, line, drawn), palette.ink, 0.85));
        }
        shapes
    }
}

/// Tic-tac-toe is four pen lines. Other boards are squared paper, with gravity in an open box.
fn grid(rules: Rules, palette: Palette) -> Vec<(Shape, &'static str)> {
    let (width, height) = (f64::from(rules.width()), f64::from(rules.height()));
    // A line on the rim moves inwards, to stay whole.
    let edge = |at: u8, thickness: f64, end: f64| {
        (f64::from(at) - thickness / 2.0).clamp(0.0, end - thickness)
    };
    let upright = |at, thickness| Shape::Block {
        corner: (edge(at, thickness, width), 0.0),
        size: (thickness, height),
    };
    let level = |at, thickness| Shape::Block {
        corner: (0.0, edge(at, thickness, height)),
        size: (width, thickness),
    };
    if rules == Rules::TIC_TAC_TOE {
        let lines =
            [1, 2].into_iter().flat_map(|at| [upright(at, GRID_WIDTH), level(at, GRID_WIDTH)]);
        return lines.map(|line| (line, palette.ink)).collect();
    }
    let thin = width.max(height) / 560.0;
    let uprights = (0..=rules.width()).map(|at| upright(at, thin));
    let levels = (u8::from(rules.gravity())..=rules.height()).map(|at| level(at, thin));
    let mut lines: Vec<_> = uprights.chain(levels).map(|line| (line, palette.ruling)).collect();
    if rules.gravity() {
        let walls = [
            upright(0, GRID_WIDTH),
            upright(rules.width(), GRID_WIDTH),
            level(rules.height(), GRID_WIDTH),
        ];
        lines.extend(walls.map(|line| (line, palette.ink)));
    }
    lines
}

/// The first `drawn` of a pen stroke through a line, which runs a little past both ends.
fn strike(rules: Rules, line: Line, drawn: f64) -> Shape {
    const OVERSHOOT: f64 = 0.38;
    let (start, end) = (centre(rules, line.from), centre(rules, line.to));
    let steps = (end.0 - start.0).abs().max((end.1 - start.1).abs());
    let at = |step: f64| {
        (start.0 + (end.0 - start.0) * step / steps, start.1 + (end.1 - start.1) * step / steps)
    };
    let width = if rules.width() > 9 { 0.12 } else { 0.055 };
    Shape::Stroke {
        from: at(-OVERSHOOT),
        to: at(drawn * (steps + 2.0 * OVERSHOOT) - OVERSHOOT),
        width,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mark, view::geometry::Point};

    fn scene<'a>(game: &'a Game, motion: &'a Motion) -> Scene<'a> {
        Scene {
            game,
            motion,
            palette: Palette::LIGHT,
            now: 0.0,
            pointed: None,
            aiming: false,
            advised: None,
            signs: &[],
            parities: None,
        }
    }

    fn game(rules: Rules, moves: &str) -> Game {
        Game::from_moves(rules, Mark::O, moves).unwrap()
    }

    /// The centre, colour and opacity of each ○ and ×.
    fn pieces(scene: &Scene) -> Vec<(Point, &'static str, f64)> {
        let piece = |Painted { shape, colour, opacity }| match shape {
            Shape::Ring { centre, .. } | Shape::Cross { centre, .. } => {
                Some((centre, colour, opacity))
            }
            _ => None,
        };
        scene.shapes().into_iter().filter_map(piece).collect()
    }

    #[test]
    fn tic_tac_toe_has_the_demos_lines_and_marks() {
        let shapes = scene(&game(Rules::TIC_TAC_TOE, "b2a3"), &Motion::default()).shapes();
        let in_colour = |colour| {
            shapes
                .iter()
                .filter(move |it| it.colour == colour && it.opacity == 1.0)
                .map(|it| it.shape.clone())
        };
        assert_eq!(
            in_colour("#000000").collect::<Vec<_>>(),
            [
                ((0.98, 0.0), (0.04, 3.0)),
                ((0.0, 0.98), (3.0, 0.04)),
                ((1.98, 0.0), (0.04, 3.0)),
                ((0.0, 1.98), (3.0, 0.04))
            ]
            .map(|(corner, size)| Shape::Block { corner, size })
        );
        assert_eq!(
            in_colour("#dd3344").collect::<Vec<_>>(),
            [
                Shape::Cross { centre: (0.5, 0.5), reach: 0.3, width: 0.1 },
                Shape::Ring { centre: (1.5, 1.5), radius: 0.3, width: 0.1 }
            ]
        );
    }

    #[test]
    fn a_pointed_column_shows_a_faint_piece_where_it_would_land_unless_it_is_full() {
        let (game, motion) = (game(Rules::FOUR, "1111112"), Motion::default());
        let pointing_at = |column| {
            pieces(&Scene { pointed: Some(Cell::new(column, 5)), ..scene(&game, &motion) })
        };
        assert_eq!(
            pointing_at(1)[6..],
            [((1.5, 5.5), "#dd3344", 1.0), ((1.5, 4.5), "#1f5fbf", 0.2)]
        );
        assert_eq!(pointing_at(0).len(), 7);
    }

    #[test]
    fn a_winning_line_is_struck_through_only_after_its_piece_has_landed() {
        let (won, mut motion) = (game(Rules::FOUR, "1122334"), Motion::default());
        motion.show(won.at(6).position(), 0.0, false);
        motion.show(won.position(), 0.0, false);
        let strikes = |now| {
            let shapes =
                Scene { now, ..scene(&won, &motion) }.shapes().into_iter().map(|it| it.shape);
            shapes.filter(|shape| matches!(shape, Shape::Stroke { .. })).collect::<Vec<_>>()
        };
        assert_eq!(strikes(100.0), []);
        assert!(pieces(&Scene { now: 100.0, ..scene(&won, &motion) })[6].0.1 < 1.0);
        assert!(matches!(
            strikes(1000.0)[..],
            [Shape::Stroke { from: (..0.5, 5.5), to: (3.5.., 5.5), .. }]
        ));
    }
}
