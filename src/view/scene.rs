//! One frame of the board, back to front.

use super::{
    geometry::{Point, centre},
    look::Look,
    motion::Motion,
    palette::Palette,
    shape::{Painted, Shape},
    signs::Signs,
};
use crate::{Cell, Game, Line, Outcome, teacher::Sign};

pub struct Scene<'a> {
    pub game: &'a Game,
    pub motion: &'a Motion,
    pub palette: Palette,
    pub look: Look,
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

impl<'a> Scene<'a> {
    /// The position alone, at rest.
    pub fn still(game: &'a Game, motion: &'a Motion, palette: Palette, look: Look) -> Self {
        let (pointed, advised, parities) = Default::default();
        Self {
            game,
            motion,
            palette,
            look,
            now: 0.0,
            pointed,
            aiming: false,
            advised,
            signs: &[],
            parities,
        }
    }

    pub fn shapes(&self) -> Vec<Painted> {
        let &Self { game, palette, look, signs, parities, .. } = self;
        let (position, rules) = (game.position(), game.rules());
        let target = self.pointed.and_then(|cell| position.aim(cell).ok());
        let signs = Signs { rules, position, palette, look, signs, parities };
        let (falling, landed): (Vec<Cell>, _) =
            game.moves().iter().partition(|&&cell| self.lift(cell) > 0.0);

        let mut shapes = self.ground(target);
        shapes.extend(falling.into_iter().flat_map(|cell| self.piece(cell)));
        shapes.extend(look.surface(rules, palette));
        shapes.extend(signs.under());
        shapes.extend(self.winning_bands());
        shapes.extend(landed.into_iter().flat_map(|cell| self.piece(cell)));
        shapes.extend(self.last_move_ring());
        if let Some(cell) = target.filter(|_| !self.motion.is_moving(self.now)) {
            let opacity = if self.aiming { 0.7 } else { 0.35 };
            shapes.extend(look.piece(palette, position.turn(), centre(rules, cell), 1.0, opacity));
        }
        shapes.extend(signs.over());
        if let Some(cell) = self.advised {
            let width = if rules.width() > 9 { 0.11 } else { 0.06 };
            shapes.push(Painted {
                shape: Shape::Frame { centre: centre(rules, cell), width },
                colour: palette.advice,
                opacity: 1.0,
            });
        }
        shapes
    }

    fn lift(&self, cell: Cell) -> f64 {
        self.motion.lift(self.game.rules(), cell, self.now)
    }

    fn last_move(&self) -> Option<Point> {
        let cell = *self.game.moves()[self.game.start()..].last()?;
        (self.lift(cell) == 0.0).then(|| centre(self.game.rules(), cell))
    }

    /// The ground, with the tints that show through a frame's holes.
    fn ground(&self, target: Option<Cell>) -> Vec<Painted> {
        let (rules, palette) = (self.game.rules(), self.palette);
        let (width, height) = (f64::from(rules.width()), f64::from(rules.height()));
        let block = |corner, size, colour, opacity| Painted {
            shape: Shape::Block { corner, size },
            colour,
            opacity,
        };
        let mut shapes = vec![block((0.0, 0.0), (width, height), self.look.ground(palette), 1.0)];
        if let Some((x, y)) = target.map(|cell| centre(rules, cell)) {
            let (colour, opacity) =
                if self.aiming { (palette.highlight, 0.45) } else { (palette.grain, 0.12) };
            shapes.extend(
                (rules.gravity() || self.aiming)
                    .then(|| block((x - 0.5, 0.0), (1.0, height), colour, opacity)),
            );
            shapes.extend(
                (!rules.gravity() && self.aiming)
                    .then(|| block((0.0, y - 0.5), (width, 1.0), colour, opacity)),
            );
        }
        shapes
    }

    fn last_move_ring(&self) -> Option<Painted> {
        let (centre @ (x, y), palette) = (self.last_move()?, self.palette);
        let (shape, colour, opacity) = match self.look {
            // A dot in the corner leaves the demo's white paper as it is.
            Look::Demo => {
                (Shape::Dot { centre: (x + 0.39, y + 0.39), radius: 0.022 }, palette.ink, 0.4)
            }
            Look::Rack => (
                Shape::Outline { centre, reach: 0.43, corner: 0.17, width: 0.045 },
                palette.ink,
                0.7,
            ),
            Look::Discs => (Shape::Ring { centre, radius: 0.445, width: 0.045 }, palette.ink, 0.7),
            Look::Counters => (Shape::Ring { centre, radius: 0.47, width: 0.08 }, palette.ink, 0.8),
            Look::Stones(_) => (Shape::Ring { centre, radius: 0.47, width: 0.1 }, palette.o, 1.0),
        };
        let is_marked = self.signs.iter().any(
            |sign| matches!(sign, Sign::Mistake(cell, _) if self.game.moves().last() == Some(cell)),
        );
        (self.winning_lines().is_empty() && !is_marked).then_some(Painted {
            shape,
            colour,
            opacity,
        })
    }

    fn winning_lines(&self) -> &[Line] {
        match self.game.position().outcome() {
            Some(Outcome::Win { lines, .. }) if self.motion.strike(self.now) > 0.0 => lines,
            _ => &[],
        }
    }

    /// A band of gold grows under each winning line, so that its pieces stay whole.
    fn winning_bands(&self) -> Vec<Painted> {
        let (rules, grown, palette) =
            (self.game.rules(), self.motion.strike(self.now), self.palette);
        let width = match self.look {
            Look::Demo => 0.86,
            Look::Rack | Look::Discs => 0.97,
            Look::Counters | Look::Stones(_) => 1.2,
        };
        let band = |(width, colour), line: &Line| {
            let (from, end) = (centre(rules, line.from), centre(rules, line.to));
            let to = (from.0 + (end.0 - from.0) * grown, from.1 + (end.1 - from.1) * grown);
            Painted { shape: Shape::Stroke { from, to, width }, colour, opacity: 1.0 }
        };
        let layers = [(width, palette.highlight), (0.92 * width, palette.glow)];
        layers
            .into_iter()
            .flat_map(|layer| self.winning_lines().iter().map(move |line| band(layer, line)))
            .collect()
    }

    fn piece(&self, cell: Cell) -> Vec<Painted> {
        let (game, (x, y)) = (self.game, centre(self.game.rules(), cell));
        let Some(mark) = game.position().mark_at(cell) else { return Vec::new() };
        let mut shapes = self.look.piece(self.palette, mark, (x, y - self.lift(cell)), 1.0, 1.0);
        // Beside an explanation's numbers, these would only mislead.
        let has_numbers = !self.signs.iter().any(|sign| matches!(sign, Sign::Ghost(..)));
        if let Some(colour) = self.look.number_colour(mark).filter(|_| has_numbers)
            && let Some(index) = game.moves()[game.start()..].iter().position(|&it| it == cell)
        {
            let size = if index < 99 { 0.5 } else { 0.4 };
            shapes.push(Painted {
                shape: Shape::Text { centre: (x, y), size, text: (index + 1).to_string() },
                colour,
                opacity: 1.0,
            });
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mark, Rules};

    fn scene<'a>(game: &'a Game, motion: &'a Motion) -> Scene<'a> {
        Scene::still(game, motion, Palette::LIGHT, Look::of(game, false))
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
                Shape::Ring { centre: (1.5, 1.5), radius: 0.3, width: 0.1 },
                Shape::Cross { centre: (0.5, 0.5), reach: 0.3, width: 0.1 }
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
            [((1.5, 5.5), "#dd3344", 1.0), ((1.5, 4.5), "#1f5fbf", 0.35)]
        );
        assert_eq!(pointing_at(0).len(), 7);
    }

    #[test]
    fn a_winning_line_gets_a_band_under_its_pieces_only_after_its_piece_has_landed() {
        let (won, mut motion) = (game(Rules::FOUR, "1122334"), Motion::default());
        motion.show(won.at(6).position(), 0.0, false);
        motion.show(won.position(), 0.0, false);
        let strikes = |now| {
            let shapes =
                Scene { now, ..scene(&won, &motion) }.shapes().into_iter().map(|it| it.shape);
            shapes.filter(|shape| matches!(shape, Shape::Stroke { .. })).collect::<Vec<_>>()
        };
        assert_eq!(strikes(100.0), []);
        assert!(pieces(&Scene { now: 100.0, ..scene(&won, &motion) })[0].0.1 < 1.0);
        assert!(matches!(
            strikes(1000.0)[..],
            [Shape::Stroke { from: (0.5, 5.5), to: (3.5, 5.5), .. }, _]
        ));
        let shapes = Scene { now: 1000.0, ..scene(&won, &motion) }.shapes();
        let last = |is_kind: fn(&Shape) -> bool| shapes.iter().rposition(|it| is_kind(&it.shape));
        assert!(
            last(|it| matches!(it, Shape::Stroke { .. }))
                < last(|it| matches!(it, Shape::Ring { .. }))
        );
    }

    #[test]
    fn the_sides_differ_by_more_than_colour_in_every_look() {
        for look in [Look::Demo, Look::Rack, Look::Discs, Look::Counters] {
            let shapes = |mark| {
                look.piece(Palette::LIGHT, mark, (0.0, 0.0), 1.0, 1.0)
                    .into_iter()
                    .map(|it| it.shape)
            };
            assert!(!shapes(Mark::O).eq(shapes(Mark::X)), "{look:?}");
        }
    }

    #[test]
    fn stones_are_numbered_and_the_starter_has_black() {
        let (game, motion) =
            (Game::from_moves(Rules::FIVE, Mark::X, "h8i9").unwrap(), Motion::default());
        let shapes = Scene::still(&game, &motion, Palette::DARK, Look::of(&game, true)).shapes();
        let seen = shapes.into_iter().filter_map(|it| match it.shape {
            Shape::Dot { radius: 0.2.., .. } => Some(it.colour.to_owned()),
            Shape::Text { text, .. } => Some(text),
            _ => None,
        });
        assert_eq!(seen.collect::<Vec<_>>(), ["#1b1b1d", "1", "#fbfaf6", "2"]);
    }
}
