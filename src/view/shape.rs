//! What a board is drawn with.

use super::geometry::Point;
use crate::Mark;

pub const FONT: &str = "system-ui, sans-serif";
// The demo's proportions: in a cell of 100, marks are 10 wide and 60 across.
const MARK_WIDTH: f64 = 0.1;
pub const MARK_RADIUS: f64 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Filled, with its edges moved to whole pixels so that it is sharp.
    Block {
        corner: Point,
        size: Point,
    },
    Stroke {
        from: Point,
        to: Point,
        width: f64,
    },
    Cross {
        centre: Point,
        reach: f64,
        width: f64,
    },
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
    },
    Dot {
        centre: Point,
        radius: f64,
    },
    Square {
        centre: Point,
        reach: f64,
        width: f64,
    },
    Text {
        centre: Point,
        size: f64,
        text: String,
    },
    /// Brackets in the corners of a cell.
    Frame {
        centre: Point,
        width: f64,
    },
}

pub struct Painted {
    pub shape: Shape,
    pub colour: &'static str,
    pub opacity: f64,
}

pub fn piece(mark: Mark, centre: Point) -> Shape {
    match mark {
        Mark::O => Shape::Ring { centre, radius: MARK_RADIUS, width: MARK_WIDTH },
        Mark::X => Shape::Cross { centre, reach: MARK_RADIUS, width: MARK_WIDTH },
    }
}

impl Shape {
    /// The points of each of its straight pen strokes, and the style of their ends.
    pub fn strokes(&self) -> (Vec<Vec<Point>>, &'static str) {
        const CORNERS: [Point; 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
        match *self {
            Self::Stroke { from, to, .. } => (vec![vec![from, to]], "round"),
            Self::Cross { centre: (x, y), reach, .. } => {
                let arm = |right: f64| vec![(x - right, y - reach), (x + right, y + reach)];
                (vec![arm(reach), arm(-reach)], "butt")
            }
            Self::Square { centre: (x, y), reach, .. } => {
                let corners = CORNERS.iter().cycle().take(5);
                (
                    vec![
                        corners
                            .map(|(right, down)| (x + right * reach, y + down * reach))
                            .collect(),
                    ],
                    "round",
                )
            }
            Self::Frame { centre: (x, y), .. } => {
                const BRACKET: [Point; 3] = [(0.22, 0.42), (0.42, 0.42), (0.42, 0.22)];
                let bracket = |(right, down): Point| {
                    BRACKET.map(|(across, along)| (x + right * across, y + down * along)).into()
                };
                (CORNERS.map(bracket).into(), "round")
            }
            Self::Block { .. } | Self::Ring { .. } | Self::Dot { .. } | Self::Text { .. } => {
                (Vec::new(), "butt")
            }
        }
    }
}
