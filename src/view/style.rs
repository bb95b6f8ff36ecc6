//! The kinds of board, and the pieces that go with each. Two sides never differ by colour alone:
//! they have other shapes on them, or one is black and the other white.

use super::{
    geometry::Point,
    palette::Palette,
    shape::{Painted, Shape},
};
use crate::{
    game::Game,
    rules::{Mark, Rules},
};

// The demo's proportions: in a cell of 100, marks are 10 wide and 60 across.
const MARK_WIDTH: f64 = 0.1;
pub const MARK_RADIUS: f64 = 0.3;
pub const DISC_RADIUS: f64 = 0.42;
const STONE_RADIUS: f64 = 0.47;
pub const BLACK: &str = "#1b1b1d";
pub const WHITE: &str = "#fbfaf6";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    /// Four pen lines on paper.
    Demo,
    /// The same with a colour for each side, for the variants of tic-tac-toe.
    Paper,
    /// ○ and × in the pockets of a wooden rack.
    Rack,
    /// Discs in a frame.
    Discs,
    /// ○ and × on counters, on the crossings of a wooden board.
    Counters,
    /// Stones on those crossings. The side that started has black.
    Stones(Mark),
}

impl BoardStyle {
    pub fn of(game: &Game, has_pieces: bool) -> Self {
        match (game.rules().has_stones(), has_pieces) {
            _ if game.rules() == Rules::TIC_TAC_TOE => Self::Demo,
            _ if game.rules().is_on_paper() => Self::Paper,
            (false, false) => Self::Rack,
            (false, true) => Self::Discs,
            (true, false) => Self::Counters,
            (true, true) => Self::Stones(game.first()),
        }
    }

    pub fn is_on_paper(self) -> bool {
        matches!(self, Self::Demo | Self::Paper)
    }

    /// The colours of this kind of board, in a scheme.
    pub fn palette(self, scheme: Palette) -> Palette {
        match self {
            _ if scheme == Palette::FORCED => scheme,
            // Gold wouldn't show behind a yellow disc.
            Self::Discs => Palette {
                wood: scheme.frame,
                grain: BLACK,
                x: scheme.amber,
                highlight: WHITE,
                glow: WHITE,
                ..scheme
            },
            Self::Stones(_) => {
                Palette { wood: scheme.stone_board, grain: "#5d4720", ..Palette::LIGHT }
            }
            _ => scheme,
        }
    }

    /// For a side's lines and signs. Tic-tac-toe has one colour for both, like the demo.
    pub fn colour(self, palette: Palette, mark: Mark) -> &'static str {
        if mark == Mark::O || self == Self::Demo { palette.o } else { palette.x }
    }

    /// A piece at `scale` times its usual size.
    pub fn piece(
        self,
        palette: Palette,
        mark: Mark,
        centre: Point,
        scale: f64,
        opacity: f64,
    ) -> Vec<Painted> {
        let dot = |radius: f64, colour| {
            Shape::Dot { centre, radius: radius * scale }.paint(colour, opacity)
        };
        let rim = |radius: f64, colour, strength: f64| {
            let (radius, width) = ((radius - 0.015) * scale, 0.03 * scale.max(0.8));
            Shape::Ring { centre, radius, width }.paint(colour, opacity * strength)
        };
        let symbol = |size: f64, width: f64, colour| {
            let (reach, width) = (size * scale, width * scale.max(0.5));
            let shape = match mark {
                Mark::O => Shape::Ring { centre, radius: reach, width },
                Mark::X if self.is_on_paper() => Shape::Cross { centre, reach, width },
                // Its corners would otherwise reach the edge of a round piece.
                Mark::X => Shape::Cross { centre, reach: 0.88 * reach, width },
            };
            shape.paint(colour, opacity)
        };
        let colour = self.colour(palette, mark);
        match self {
            Self::Demo | Self::Paper => vec![symbol(MARK_RADIUS, MARK_WIDTH, colour)],
            Self::Rack => vec![symbol(0.27, MARK_WIDTH, colour)],
            Self::Counters if scale < 1.0 => vec![symbol(MARK_RADIUS, 0.18, colour)],
            Self::Counters => vec![
                dot(STONE_RADIUS, palette.paper),
                rim(STONE_RADIUS, palette.grain, 0.7),
                symbol(0.25, 0.115, colour),
            ],
            Self::Discs => {
                let inks = if palette == Palette::FORCED {
                    [palette.paper; 2]
                } else {
                    [WHITE, "#5c3f00"]
                };
                vec![
                    dot(DISC_RADIUS, palette.discs[mark as usize]),
                    symbol(0.17, 0.06, inks[mark as usize]),
                ]
            }
            Self::Stones(black) if mark == black => {
                vec![dot(STONE_RADIUS, BLACK), rim(STONE_RADIUS, WHITE, 0.45)]
            }
            Self::Stones(_) => vec![dot(STONE_RADIUS, WHITE), rim(STONE_RADIUS, BLACK, 0.5)],
        }
    }

    /// For writing on `mark`'s stone.
    pub fn number_colour(self, mark: Mark) -> Option<&'static str> {
        let Self::Stones(black) = self else { return None };
        Some(if mark == black { WHITE } else { BLACK })
    }
}
