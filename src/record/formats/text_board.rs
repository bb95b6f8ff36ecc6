//! A board that is drawn in text, with or without a frame and coordinates.

use super::{
    document::{Document, Notation, Readings, Wanted},
    remark::Remark,
    replay::rules_of_size,
};
use crate::{
    game::Game,
    record::{
        error::{MAX_BYTES, RecordError},
        model::Record,
        typed::normalize,
    },
    rules::{Cell, InvalidSetUp, Mark, Move, Position, Rules},
};

const CIRCLES: &str = "o○◯〇⭕⚪wr🔴";
const CROSSES: &str = "x×✕❌●⚫b@yg🟡🔵";
/// These name the side that starts.
const BLACK: &str = "●⚫b@";
const EMPTY: &str = " .,*+-_·•・□⬜⬛┌┬┐├┼┤└┴┘";
/// A row of these alone may be a line of the frame.
const RULED: &str = "-_+";
const BARS: [char; 3] = ['|', '│', '┃'];

pub struct TextBoard {
    /// From the top. A space stands for an empty cell.
    rows: Vec<Vec<char>>,
    names_black: bool,
}

impl TextBoard {
    /// Titles and the like may stand before and after it.
    pub fn find(text: &str) -> Option<Self> {
        let text = Some(text).filter(|it| it.len() <= 2 * MAX_BYTES)?;
        // Among coloured discs, a white or a black one is a hole.
        let holes: &[char] = if text.contains(['🔴', '🟡']) { &['⚪', '⚫'] } else { &[] };
        let lines = Vec::from_iter(text.lines().map(|line| normalize(&line.replace(holes, "."))));
        let rows = Vec::from_iter(lines.iter().map(|line| cells_of(line)));
        let has_piece = |row: &&Vec<char>| row.iter().any(|&it| mark_of(it).is_some());
        let with_pieces = Vec::from_iter(rows.iter().flatten().filter(has_piece));
        // A word such as `go` may pass for a short row.
        let width = with_pieces.iter().map(|row| row.len()).max()?;
        let is_row = |row: &Vec<char>| {
            let is_drawn_with = |cell: &char| {
                !RULED.contains(*cell) || with_pieces.iter().any(|it| it.contains(cell))
            };
            row.len() == width && row.iter().any(is_drawn_with)
        };
        let is_there = |index: &usize| rows[*index].as_ref().is_some_and(is_row);
        let (first, last) = ((0..rows.len()).find(is_there)?, (0..rows.len()).rfind(is_there)?);
        let is_frame = |line: &String| {
            line.chars().all(|it| " -_+=|".contains(it) || ('─'..='╿').contains(&it))
        };
        let is_whole = (first..=last).all(|index| is_there(&index) || is_frame(&lines[index]));
        let rows = Vec::from_iter(rows.iter().flatten().filter(|row| is_row(row)).cloned());
        let cells = || rows.iter().flatten();
        // `bbb` is a list of columns.
        let is_board = is_whole
            && width >= 3
            && rows.len() >= 3
            && cells().any(|it| !it.is_ascii_lowercase() || *it > 'i');
        let names_black =
            cells().any(|&it| BLACK.contains(it)) || lines.iter().any(|it| it.contains("x=black"));
        is_board.then_some(Self { rows, names_black })
    }

    /// It has two readings if its pieces may or may not have fallen.
    pub fn read(&self, wanted: Wanted) -> Readings {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let placed = rules_of_size(&format!("{width}x{height}"), wanted)?;
        let has_size =
            |rules: &Rules| (rules.width(), rules.height()) == (placed.width(), placed.height());
        if let Some(rules) =
            [wanted.rules().playable(), Rules::FOUR, Rules::TIC_TAC_TOE].into_iter().find(has_size)
        {
            return Ok(vec![self.under(rules)?]);
        }
        let falling = Rules::new(placed.width(), placed.height(), Rules::FOUR.line(), true).ok();
        Ok(falling
            .and_then(|rules| self.under(rules).ok())
            .into_iter()
            .chain([self.under(placed)?])
            .collect())
    }

    fn under(&self, rules: Rules) -> Result<Document, RecordError> {
        let piece = |cell: Cell| {
            Some((
                cell,
                mark_of(
                    self.rows[self.rows.len() - 1 - usize::from(cell.row)]
                        [usize::from(cell.column)],
                )?,
            ))
        };
        let pieces = Vec::from_iter(rules.cells().filter_map(piece));
        let ahead = [Mark::O, Mark::X]
            .into_iter()
            .find(|&side| 2 * pieces.iter().filter(|it| it.1 == side).count() > pieces.len());
        let starter = if self.names_black { Mark::X } else { ahead.unwrap_or(Mark::O) };
        let turn = ahead.map_or(starter, Mark::other);
        let game = match Position::set_up(rules, &pieces, starter, turn) {
            // No game starts from a finished board, so it is set up as the first step of one.
            Err(InvalidSetUp::AlreadyWon(_) | InvalidSetUp::Full) => {
                let steps = pieces.iter().map(|&(cell, mark)| Move::SetCell(cell, Some(mark)));
                let game = Game::new(rules, starter)
                    .along(&Vec::from_iter(steps.chain([Move::SetTurn(turn)])));
                Some(game).filter(|it| !it.moves().is_empty()).ok_or(RecordError::Damaged)?
            }
            position => position.map_err(RecordError::SetUp)?.into(),
        };
        let is_assumed = ahead.is_none() && !self.names_black && !game.position().is_over();
        let remarks = Vec::from_iter(is_assumed.then_some(Remark::AssumedTurn(turn)));
        Ok(Document { record: Record::new(game), notation: Notation::File, remarks })
    }
}

fn mark_of(cell: char) -> Option<Mark> {
    [(CIRCLES, Mark::O), (CROSSES, Mark::X)].iter().find(|it| it.0.contains(cell)).map(|it| it.1)
}

/// `None` if a normalized line has anything but cells, its number and a frame.
fn cells_of(line: &str) -> Option<Vec<char>> {
    // The terminal's own board has brackets around each cell.
    let line = if line.contains("][") {
        line.replace("][", "|").replace(['[', ']'], "|")
    } else {
        line.into()
    };
    let line = line.trim_matches(|it: char| it.is_ascii_digit() || " :".contains(it));
    let is_drawn = |it: &char| !" ()[]─\u{fe0f}".contains(*it);
    let mut parts =
        Vec::from_iter(line.split(BARS).map(|part| Vec::from_iter(part.chars().filter(is_drawn))));
    let cells = if parts.len() >= 3 && parts.iter().all(|part| part.len() <= 1) {
        let is_framed = parts.len() > 3 && parts[0].is_empty() && parts[parts.len() - 1].is_empty();
        parts.truncate(parts.len() - usize::from(is_framed));
        parts
            .iter()
            .skip(is_framed.into())
            .map(|part| part.first().copied().unwrap_or(' '))
            .collect()
    } else {
        parts.retain(|part| !part.is_empty());
        <[_; 1]>::try_from(parts).ok().map(|[only]| only)?
    };
    cells.iter().all(|&it| EMPTY.contains(it) || mark_of(it).is_some()).then_some(cells)
}
