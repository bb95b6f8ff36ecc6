//! The position that an SGF game starts from.

use super::syntax::{Property, Token, read_point};
use crate::{
    Cell, Game, Mark, RecordError, Rules,
    game::Impossible,
    record::{formats::replay::play, typed::excerpt},
};

impl Property<'_> {
    pub fn is_set_up(&self) -> bool {
        matches!(&self.name, b"AB" | b"AW" | b"AE")
    }

    /// Whose move this is, if it is one.
    pub fn mover(&self, black: Mark) -> Option<Mark> {
        match &self.name {
            b"B " => Some(black),
            b"W " => Some(black.other()),
            _ => None,
        }
    }
}

/// The game before its first move. `opening` goes up to the node of that move. An order for the
/// pieces is looked for only if the file's own isn't legal and it `may_search`.
pub fn starting_game(
    opening: &[Token],
    rules: Rules,
    black: Mark,
    may_search: bool,
) -> Result<Game, RecordError> {
    let (mut pieces, mut turn) = (Vec::new(), None);
    let properties = || opening.iter().flat_map(Token::properties);
    for property in properties() {
        if &property.name == b"PL" {
            let is_white = matches!(property.value.trim_ascii(), "W" | "w" | "2");
            turn = Some(if is_white { black.other() } else { black });
        } else if property.is_set_up() && !property.value.is_empty() {
            place(property, rules, black, &mut pieces)?;
        }
    }
    let blacks = pieces.iter().filter(|(_, mark)| *mark == black).count();
    let by_count = if 2 * blacks > pieces.len() { black.other() } else { black };
    let turn = properties().find_map(|it| it.mover(black)).or(turn).unwrap_or(by_count);
    match in_given_order(rules, &pieces, turn) {
        Some(game) => Ok(game),
        None if may_search => Game::set_up(rules, &pieces, turn).map_err(RecordError::SetUp),
        None => Err(RecordError::SetUp(Impossible::OrderNotFound)),
    }
}

/// A value is one point, or two corners of a rectangle: `aa:cb`.
fn place(
    property: &Property,
    rules: Rules,
    black: Mark,
    pieces: &mut Vec<(Cell, Mark)>,
) -> Result<(), RecordError> {
    let (from, to) = property.value.split_once(':').unwrap_or((property.value, property.value));
    let corners = read_point(from, rules).zip(read_point(to, rules));
    let Some((from, to)) = corners.filter(|(a, b)| a.column <= b.column && b.row <= a.row) else {
        return Err(RecordError::Unexpected(excerpt(property.value)));
    };
    let (columns, rows) = (from.column..=to.column, to.row..=from.row);
    pieces.retain(|(cell, _)| !columns.contains(&cell.column) || !rows.contains(&cell.row));
    if &property.name != b"AE" {
        let mark = if &property.name == b"AB" { black } else { black.other() };
        for column in columns {
            pieces.extend(rows.clone().map(|row| (Cell::new(column, row), mark)));
        }
    }
    Ok(())
}

/// Our own files list the pieces as they were played, so their records come back the same.
fn in_given_order(rules: Rules, pieces: &[(Cell, Mark)], turn: Mark) -> Option<Game> {
    let first = if pieces.len().is_multiple_of(2) { turn } else { turn.other() };
    let mut game = Game::new(rules, first);
    let mut sides = [first, first.other()].map(|side| pieces.iter().filter(move |it| it.1 == side));
    for index in 0..pieces.len() {
        play(&mut game, "", Some(sides[index % 2].next()?.0), true).ok()?;
    }
    (!game.position().is_over()).then(|| game.starting_after(pieces.len()))
}
