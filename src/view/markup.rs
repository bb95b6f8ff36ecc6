//! A study's letters, shapes and next moves as shapes.

use super::{
    geometry::centre,
    palette::Palette,
    shape::{Painted, Shape},
    style::BoardStyle,
};
use crate::{
    game::{Markup, Symbol},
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
    let (centre @ (x, y), is_tiny) = (centre(rules, *cell), rules.width().max(rules.height()) > 9);
    let (scale, width) = if is_tiny { (1.0, 0.08) } else { (0.6, 0.045) };
    // It hides the lines of the board, or the middle of a piece.
    let ground = if piece.is_some() || style == BoardStyle::Demo || rules.gravity() {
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
        Markup::NextMove { side, is_transposed } => {
            let (colour, radius) = (style.colour(palette, side), if is_tiny { 0.45 } else { 0.42 });
            let ring = Shape::Ring {
                centre,
                radius,
                width: if is_transposed { 0.6 * width } else { width },
            };
            let dot = (!is_transposed).then(|| Shape::Dot { centre, radius: 0.17 * scale });
            return dot
                .into_iter()
                .chain([ring])
                .map(|it| it.paint(colour, if is_transposed { 0.55 } else { 0.85 }))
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
