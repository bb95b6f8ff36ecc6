//! A study's letters, shapes and next moves as shapes.

use super::{
    geometry::centre,
    palette::Palette,
    shape::{Painted, Shape},
    style::BoardStyle,
    variants::pop_arrow,
};
use crate::{
    game::{Markup, NextMove, Symbol},
    rules::{Cell, Position},
};

/// A longer label is cut, and a screen reader has all of it.
const MOST_CHARACTERS: usize = 4;

pub fn shapes(
    (cell, markup): &(Cell, Markup),
    position: &Position,
    style: BoardStyle,
    palette: Palette,
) -> Vec<Painted> {
    let (rules, piece) = (position.rules(), position.mark_at(*cell));
    let ((x, y), is_tiny) = (centre(rules, *cell), rules.width().max(rules.height()) > 9);
    let (scale, width) = if is_tiny { (1.0, 0.08) } else { (0.6, 0.045) };
    // A stone or a disc still shows its side around a mark, but ○ and × don't, so there it goes in the corner.
    let is_in_corner =
        piece.is_some() && !matches!(style, BoardStyle::Stones(_) | BoardStyle::Discs);
    let centre @ (x, y) = if is_in_corner { (x + 0.3, y - 0.3) } else { (x, y) };
    let scale = if is_in_corner { 0.8 * scale } else { scale };
    // It hides the lines of the board, or the middle of a piece.
    let ground = if piece.is_some() || style.is_on_paper() || rules.gravity() {
        palette.paper
    } else {
        palette.wood
    };
    let mut shapes = vec![
        Shape::Dot { centre, radius: scale * if piece.is_some() { 0.33 } else { 0.4 } }
            .paint(ground, 1.0),
    ];
    let reach = scale * if piece.is_some() { 0.19 } else { 0.25 };
    let mut ink = |shape: Shape| shapes.push(shape.paint(palette.ink, 1.0));
    match *markup {
        Markup::NextMove(side, _) if cell.is_below() => {
            return pop_arrow(centre, palette, style.colour(palette, side));
        }
        Markup::NextMove(side, kind) => {
            let (boldness, opacity) = match kind {
                NextMove::Main => (1.7, 1.0),
                NextMove::Side => (0.9, 0.85),
                NextMove::Transposed => (0.7, 0.65),
            };
            let ring = Shape::Ring {
                centre,
                radius: if is_tiny { 0.44 } else { 0.42 },
                width: boldness * width,
            };
            let dot = (kind != NextMove::Transposed)
                .then_some(Shape::Dot { centre, radius: 0.15 * scale });
            return dot
                .into_iter()
                .chain([ring])
                .map(|it| it.paint(style.colour(palette, side), opacity))
                .collect();
        }
        Markup::Label(ref label) => {
            let text: String = label.trim().chars().take(MOST_CHARACTERS).collect();
            // In widths of a Latin letter.
            let length: f64 =
                text.chars().map(|it| if it.len_utf8() > 2 { 1.7 } else { 1.0 }).sum();
            ink(Shape::Text {
                centre,
                size: scale * (1.45 / length.max(1.0)).min(2.4 * reach / scale),
                text,
            })
        }
        Markup::Symbol(Symbol::Circle) => ink(Shape::Ring { centre, radius: reach, width }),
        Markup::Symbol(Symbol::Cross) => ink(Shape::Cross { centre, reach: 0.85 * reach, width }),
        Markup::Symbol(Symbol::Square) => {
            ink(Shape::Outline { centre, reach: 0.85 * reach, corner: 0.01, width })
        }
        Markup::Symbol(Symbol::Triangle) => {
            let corners = [
                (x, y - 1.15 * reach),
                (x + reach, y + 0.65 * reach),
                (x - reach, y + 0.65 * reach),
            ];
            (0..3).for_each(|it| {
                ink(Shape::Stroke { from: corners[it], to: corners[(it + 1) % 3], width })
            })
        }
    }
    shapes
}
