//! Puts other programs' boards and moves under our rules.

use super::document::Wanted;
use crate::{Cell, Game, IllegalMove, RecordError, Rules, record::typed::excerpt};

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

/// Plays the move that was written as `name`, which is `cell` if it could be read. With gravity,
/// the piece must land in just that cell if the name `has_row`.
pub fn play(
    game: &mut Game,
    name: &str,
    cell: Option<Cell>,
    has_row: bool,
) -> Result<(), RecordError> {
    let number = game.moves().len() - game.start() + 1;
    let Some(cell) = cell.filter(|&cell| game.rules().contains(cell)) else {
        return Err(RecordError::NotAMove { number, text: excerpt(name) });
    };
    let played = match game.position().aim(cell) {
        Ok(landed) if has_row && landed.row > cell.row => Err(IllegalMove::Taken(cell)),
        Ok(landed) if has_row && landed.row < cell.row => Err(IllegalMove::Floating(cell)),
        _ => game.play(cell).map(drop),
    };
    played.map_err(|cause| RecordError::Illegal { number, text: excerpt(name), cause })
}
