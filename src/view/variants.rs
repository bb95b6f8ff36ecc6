//! What shows each variant's rule at a glance.

use super::{
    geometry::{Point, centre},
    motion::Motion,
    palette::Palette,
    shape::{Painted, Shape},
    style::BoardStyle,
};
use crate::rules::{
    Cell, Position, Variant,
    variants::{
        ultimate::{CENTRE, board_of, cell_of, is_open, required_board, winner_of},
        vanishing::next_to_go,
    },
};

pub struct Variants<'a> {
    pub position: &'a Position,
    pub palette: Palette,
    pub style: BoardStyle,
    /// The move that is being pointed at.
    pub target: Option<Cell>,
    pub motion: &'a Motion,
    pub now: f64,
}

impl Variants<'_> {
    /// Behind the board's lines or frame: the small boards that may be played in, or the piece that is being popped.
    pub fn under(&self) -> Vec<Painted> {
        let &Self { position, palette, style, .. } = self;
        match (position.rules().variant(), position.last_cell()) {
            (Some(Variant::Ultimate), _) => {
                let tint = |(x, y): Point| {
                    Shape::Block { corner: (x - 1.5, y - 1.5), size: (3.0, 3.0) }
                        .paint(palette.highlight, 0.28)
                };
                (0..9)
                    .filter(|&board| may_play_in(position, board))
                    .map(|board| tint(self.centre_of(board)))
                    .collect()
            }
            (_, Some(last)) if last.is_below() => {
                let ((x, y), lift) =
                    (centre(position.rules(), last), self.motion.lift(last, self.now));
                let popped = (lift > 0.0).then(|| {
                    style.piece(palette, position.turn().other(), (x, y + 1.0 - lift), 1.0, 1.0)
                });
                popped.unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// A mark that goes next is faint, and so are those in a board that is won.
    pub fn opacity(&self, cell: Cell) -> f64 {
        let (position, turn) = (self.position, self.position.turn());
        match position.rules().variant() {
            Some(Variant::Ultimate) if winner_of(position, board_of(cell)).is_some() => 0.16,
            _ if position.is_over() => 1.0,
            _ if next_to_go(position, turn) == Some(cell) => 0.22,
            _ if next_to_go(position, turn.other()) == Some(cell) => 0.5,
            _ => 1.0,
        }
    }

    /// Over the pieces: who has won each small board, where a move would send to, or what it would pop.
    pub fn over(&self) -> Vec<Painted> {
        let &Self { position, palette, style, target, .. } = self;
        let (rules, mut shapes) = (position.rules(), Vec::new());
        if let Some(cell) = target.filter(|it| it.is_below()) {
            shapes = pop_arrow(centre(rules, cell), palette, palette.ink);
        } else if let Some((x, y)) =
            position.last_cell().filter(|it| it.is_below()).map(|it| centre(rules, it))
        {
            shapes.extend(chevron((x, y + 0.47), 0.11, 0.05).map(|it| it.paint(palette.ink, 0.7)));
        }
        for board in (0..9).filter(|_| rules.variant() == Some(Variant::Ultimate)) {
            let centre = self.centre_of(board);
            if let Some((side, _)) = winner_of(position, board) {
                shapes.extend(style.piece(palette, side, centre, 3.0, 0.9));
            } else if target.is_some_and(|it| may_play_in(&position.after(it), board)) {
                let outline = Shape::Outline { centre, reach: 1.4, corner: 0.18, width: 0.1 };
                shapes.push(outline.paint(style.colour(palette, position.turn().other()), 0.85));
            }
        }
        shapes
    }

    fn centre_of(&self, board: u8) -> Point {
        centre(self.position.rules(), cell_of(board, CENTRE))
    }
}

fn chevron((x, y): Point, reach: f64, width: f64) -> [Shape; 2] {
    [-reach, reach].map(|aside| Shape::Stroke { from: (x + aside, y - reach), to: (x, y), width })
}

/// It stands for a pop, on the piece that would go.
pub fn pop_arrow(centre @ (x, y): Point, palette: Palette, colour: &'static str) -> Vec<Painted> {
    let (tip, width) = ((x, y + 0.2), 0.08);
    let strokes = chevron(tip, 0.16, width).into_iter().chain([Shape::Stroke {
        from: (x, y - 0.2),
        to: tip,
        width,
    }]);
    let ground = Shape::Dot { centre, radius: 0.34 }.paint(palette.paper, 0.88);
    [ground].into_iter().chain(strokes.map(|it| it.paint(colour, 1.0))).collect()
}

fn may_play_in(position: &Position, board: u8) -> bool {
    !position.is_over()
        && required_board(position).map_or(is_open(position, board), |it| it == board)
}
