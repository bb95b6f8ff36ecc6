//! What a board is drawn with.

use super::geometry::Point;

pub const FONT: &str = "system-ui, sans-serif";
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
    Text {
        centre: Point,
        size: f64,
        text: String,
    },
    /// A square with round corners, whose sides are `reach` from its centre.
    Outline {
        centre: Point,
        reach: f64,
        corner: f64,
        width: f64,
    },
    /// Covers the grid, apart from a hole of that shape in each cell.
    Plate {
        columns: u8,
        rows: u8,
        reach: f64,
        corner: f64,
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

impl Shape {
    pub fn paint(self, colour: &'static str, opacity: f64) -> Painted {
        Painted { shape: self, colour, opacity }
    }

    /// The points of each of its straight pen strokes, and the style of their ends.
    pub fn strokes(&self) -> (Vec<Vec<Point>>, &'static str) {
        const CORNERS: [Point; 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
        match *self {
            Self::Stroke { from, to, .. } => (vec![vec![from, to]], "round"),
            Self::Cross { centre: (x, y), reach, .. } => {
                let arm = |right: f64| vec![(x - right, y - reach), (x + right, y + reach)];
                (vec![arm(reach), arm(-reach)], "butt")
            }
            Self::Frame { centre: (x, y), .. } => {
                const BRACKET: [Point; 3] = [(0.22, 0.42), (0.42, 0.42), (0.42, 0.22)];
                let bracket = |(right, down): Point| {
                    BRACKET.map(|(across, along)| (x + right * across, y + down * along)).into()
                };
                (CORNERS.map(bracket).into(), "round")
            }
            _ => (Vec::new(), "butt"),
        }
    }
}
