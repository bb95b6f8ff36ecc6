//! Yixin's `.sav`: a line each for the height, the width and the count of moves, and then
//! `row column` a line, from 0 at the top left.

use super::{
    document::{Document, Notation, Wanted},
    replay::{flipped, rules_of_size},
};
use crate::{
    game::Game,
    record::error::RecordError,
    rules::{Cell, Mark, Move},
};

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())
}

/// As columns of four in a row, no list of games starts with two such sizes and goes on in pairs.
pub fn is_game(text: &str) -> bool {
    let mut lines = lines(text);
    let [Some(height), Some(width), Some(count)] =
        [(); 3].map(|()| lines.next()?.parse::<u16>().ok())
    else {
        return false;
    };
    let are_sides =
        |sides: std::ops::RangeInclusive<u16>| sides.contains(&height) && sides.contains(&width);
    match lines.next() {
        Some(first) => are_sides(5..=30) && count > 0 && numbers(first).is_some(),
        None => are_sides(10..=30) && count == 0,
    }
}

/// For a text that [`is_game`] accepts.
pub fn read(text: &str, wanted: Wanted) -> Result<Document, RecordError> {
    let lines = Vec::from_iter(lines(text));
    let [height, width, count, moves @ ..] = &lines[..] else { return Err(RecordError::Damaged) };
    let rules = rules_of_size(&format!("{width}x{height}"), wanted)?;
    if count.parse() != Ok(moves.len()) {
        return Err(RecordError::Damaged);
    }
    let cell =
        |line| numbers(line).and_then(|(row, column)| flipped(Cell::new(column, row), rules));
    let moves = moves.iter().map(|&line| (line, cell(line).map(Move::Place)));
    Document::replay(Game::new(rules, Mark::O), Notation::File, moves)
}

fn numbers(line: &str) -> Option<(u8, u8)> {
    let (row, column) = line.split_once([' ', '\t'])?;
    Some((row.parse().ok()?, column.trim_ascii().parse().ok()?))
}
