//! Set-ups, and the position that an SGF game starts from.

use super::syntax::{Token, Value, read_points};
use crate::{
    record::{error::RecordError, typed::excerpt},
    rules::{Cell, InvalidSetUp, Mark, Position, Rules},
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

    /// Whose turn this says that it is, if it does.
    pub fn turn(&self, black: Mark) -> Option<Mark> {
        let is_white = matches!(self.text.trim_ascii(), "W" | "w" | "2");
        (self.name == "PL").then_some(if is_white { black.other() } else { black })
    }

    /// The cells that this fills or empties.
    pub fn changes(
        &self,
        rules: Rules,
        black: Mark,
    ) -> Result<Vec<(Cell, Option<Mark>)>, RecordError> {
        if !self.is_set_up() || self.text.is_empty() {
            return Ok(Vec::new());
        }
        let mark =
            (self.name != "AE").then(|| if self.name == "AB" { black } else { black.other() });
        let cells = read_points(self.text, rules)
            .ok_or_else(|| RecordError::Unexpected(excerpt(self.text)))?;
        Ok(cells.map(|cell| (cell, mark)).collect())
    }
}

/// For each token, who makes the first move from there on, unless a set-up or the end of the line comes first.
pub fn next_movers(tokens: &[Token], black: Mark) -> Vec<Option<Mark>> {
    let (mut movers, mut next) = (vec![None; tokens.len()], None);
    for (token, mover) in tokens.iter().zip(&mut movers).rev() {
        *mover = token.values().iter().find_map(|it| it.mover(black)).or(next);
        let is_barrier =
            matches!(token, Token::Close) || token.values().iter().any(Value::is_set_up);
        next = mover.filter(|_| !is_barrier);
    }
    movers
}

/// The position that the nodes of `opening` set up. `None` if it is finished, so that no game can start there.
pub fn origin(
    opening: &[Token],
    first_mover: Option<Mark>,
    rules: Rules,
    black: Mark,
) -> Result<Option<Position>, RecordError> {
    let (mut board, mut turn) = (vec![None; rules.cell_count()], None);
    for value in opening.iter().flat_map(Token::values) {
        turn = value.turn(black).or(turn);
        for (cell, mark) in value.changes(rules, black)? {
            board[rules.index(cell)] = mark;
        }
    }
    let pieces =
        Vec::from_iter(rules.cells().filter_map(|cell| Some((cell, board[rules.index(cell)]?))));
    let blacks = pieces.iter().filter(|(_, mark)| *mark == black).count();
    let by_count = if 2 * blacks > pieces.len() { black.other() } else { black };
    let turn = first_mover.or(turn).unwrap_or(by_count);
    // On an empty board either side may simply start, but renju always restricts Black.
    let starter = if pieces.is_empty() && !rules.is_renju() { turn } else { black };
    match Position::set_up(rules, &pieces, starter, turn) {
        Err(InvalidSetUp::AlreadyWon(_) | InvalidSetUp::Full) => Ok(None),
        position => position.map(Some).map_err(RecordError::SetUp),
    }
}
