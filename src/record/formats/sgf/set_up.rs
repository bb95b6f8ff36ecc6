//! The position that an SGF game starts from.

use super::syntax::{Token, Value, read_point};
use crate::{
    record::{error::RecordError, typed::excerpt},
    rules::{Cell, Mark, Position, Rules},
};

impl Value<'_> {
    pub fn is_set_up(&self) -> bool {
        matches!(&*self.name, "AB" | "AW" | "AE")
    }

    /// Whose move this is, if it is one.
    pub fn mover(&self, black: Mark) -> Option<Mark> {
        match &*self.name {
            "B" => Some(black),
            "W" => Some(black.other()),
            _ => None,
        }
    }
}

/// The position before the first move. `opening` goes up to the node of that move.
pub fn origin(opening: &[Token], rules: Rules, black: Mark) -> Result<Position, RecordError> {
    let (mut board, mut turn) = (vec![None; rules.cell_count()], None);
    let values = || opening.iter().flat_map(Token::values);
    for value in values() {
        if value.name == "PL" {
            let is_white = matches!(value.text.trim_ascii(), "W" | "w" | "2");
            turn = Some(if is_white { black.other() } else { black });
        } else if value.is_set_up() && !value.text.is_empty() {
            let mark = (value.name != "AE")
                .then(|| if value.name == "AB" { black } else { black.other() });
            rectangle(value.text, rules)?.for_each(|cell| board[rules.index(cell)] = mark);
        }
    }
    let pieces =
        Vec::from_iter(rules.cells().filter_map(|cell| Some((cell, board[rules.index(cell)]?))));
    let blacks = pieces.iter().filter(|(_, mark)| *mark == black).count();
    let by_count = if 2 * blacks > pieces.len() { black.other() } else { black };
    let turn = values().find_map(|it| it.mover(black)).or(turn).unwrap_or(by_count);
    // On an empty board either side may simply start, but renju always restricts Black.
    let starter = if pieces.is_empty() && !rules.is_renju() { turn } else { black };
    Position::set_up(rules, &pieces, starter, turn).map_err(RecordError::SetUp)
}

/// A value is one point, or two corners of a rectangle: `aa:cb`.
fn rectangle(text: &str, rules: Rules) -> Result<impl Iterator<Item = Cell>, RecordError> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let corners = read_point(from, rules).zip(read_point(to, rules));
    let Some((from, to)) = corners.filter(|(a, b)| a.column <= b.column && b.row <= a.row) else {
        return Err(RecordError::Unexpected(excerpt(text)));
    };
    let column = move |column| (to.row..=from.row).map(move |row| Cell::new(column, row));
    Ok((from.column..=to.column).flat_map(column))
}
