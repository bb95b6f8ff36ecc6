//! Puts other programs' boards and moves under our rules.

use super::document::{Document, Notation, Wanted};
use crate::{
    game::Game,
    record::{error::RecordError, model::Record, typed::excerpt},
    rules::{Cell, Foul, IllegalMove, Mark, Move, Position, Rules},
};

/// The rules for a file that gives only a size, such as `15`, `7:6` or `20x20`.
pub fn rules_of_size(size: &str, wanted: Wanted) -> Result<Rules, RecordError> {
    let (width, height) = size.split_once([':', 'x']).unwrap_or((size, size));
    let (Ok(width), Ok(height)) =
        (width.trim_ascii().parse::<u32>(), height.trim_ascii().parse::<u32>())
    else {
        return Err(RecordError::Unexpected(excerpt(size)));
    };
    let [columns, rows] = [width, height].map(|side| u8::try_from(side).unwrap_or(u8::MAX));
    match wanted {
        Wanted::Exactly(rules) if (rules.width(), rules.height()) == (columns, rows) => Ok(rules),
        _ => Rules::new(columns, rows, Rules::FIVE.line().min(columns.max(rows)), false)
            .map(|board| wanted.ruling(board))
            .map_err(|_| RecordError::BoardSize { width, height }),
    }
}

/// Turns a row that is counted from the top into ours, or back.
pub fn flipped(cell: Cell, rules: Rules) -> Option<Cell> {
    rules.contains(cell).then(|| Cell { row: rules.height() - 1 - cell.row, ..cell })
}

/// Checks the move that was written as `name`, which is `played` if it could be read. With gravity,
/// the piece must land in just that cell if the name `has_row`.
pub fn legal_move(
    position: &Position,
    name: &str,
    played: Option<Move>,
    has_row: bool,
) -> Result<Move, RecordError> {
    let number = position.played() + 1;
    let is_on_board = |it: &Move| it.cell().is_none_or(|cell| position.rules().contains(cell));
    let Some(played) = played.filter(is_on_board) else {
        return Err(RecordError::NotAMove { number, text: excerpt(name) });
    };
    let legal = match position.resolve(played) {
        Ok(landed) if has_row && landed != played => position.clone().play(played).map(|()| played),
        legal => legal,
    };
    legal.map_err(|cause| RecordError::Illegal { number, text: excerpt(name), cause })
}

impl Document {
    /// Plays moves, each with the name that it was written as. See [`legal_move`].
    pub(super) fn replay<'a>(
        rules: Rules,
        notation: Notation,
        moves: impl Iterator<Item = (&'a str, Option<Move>)>,
    ) -> Result<Self, RecordError> {
        let has_rows = matches!(notation, Notation::Cells | Notation::Psq);
        let (mut game, mut moves, mut final_foul) =
            (Game::new(rules, Mark::O), moves.peekable(), None);
        while let Some((name, played)) = moves.next() {
            match legal_move(game.position(), name, played, has_rows) {
                Ok(played) => _ = game.play(played),
                Err(error) => final_foul = Some(as_final_foul(error, moves.peek().is_none())?),
            }
        }
        Ok(Self { notation, final_foul, ..Record::new(game).into() })
    }
}

/// Tournaments let a forbidden move be played, and it loses. So one may end a game, if it `is_last`.
pub(super) fn as_final_foul(
    error: RecordError,
    is_last: bool,
) -> Result<(Cell, Foul), RecordError> {
    match error {
        RecordError::Illegal { cause: IllegalMove::Forbidden(cell, foul), .. } if is_last => {
            Ok((cell, foul))
        }
        error => Err(error),
    }
}
