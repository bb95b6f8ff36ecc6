//! Piskvork's `.psq`, in which Gomocup publishes its games: a header, `x,y,milliseconds` a line
//! from 1 at the top left, the players' names, and `-1`.

use std::fmt::Write;

use super::{
    document::{Document, Found, Notation, Wanted},
    replay::{flipped, play, rules_of_size},
};
use crate::{Cell, Game, Mark, RecordError, Rules, record::typed::excerpt};

const HEADER: &str = "Piskvorky";
const END: &str = "-1";
const NO_NAME: &str = "?";

/// The format has no place for the rules, so any reader would take the game for five in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(".psq holds only five in a row without gravity, and this game is {0}: use SGF")]
pub struct NotForPsq(pub Rules);

pub fn starts_a_game(line: &str) -> bool {
    line.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// Each header starts a game, so that files may be joined.
pub fn games(text: &str, first_line: usize, wanted: Wanted) -> impl Iterator<Item = Found> {
    let trimmed = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim_ascii());
    let mut lines = trimmed.zip(first_line..).filter(|(line, _)| !line.is_empty()).peekable();
    // A player may be called Piskvorky too.
    let is_header = |line: &str| starts_a_game(line) && line.contains(',');
    std::iter::from_fn(move || {
        let (header, line) = lines.next()?;
        let mut body = std::iter::from_fn(|| Some(lines.next_if(|it| !is_header(it.0))?.0)).fuse();
        let readings = read(header, &mut body, wanted).map(|document| vec![document]);
        body.for_each(drop);
        Some(Found { line, readings })
    })
}

fn read(
    header: &str,
    body: &mut dyn Iterator<Item = &str>,
    wanted: Wanted,
) -> Result<Document, RecordError> {
    let size = header[HEADER.len()..].split(',').next().unwrap_or_default();
    let rules = rules_of_size(&size.to_ascii_lowercase(), wanted)?;
    let mut document = Document::new(Game::new(rules, Mark::O), Notation::Psq);
    let mut names = Vec::new();
    let mut lines = body.take_while(|&line| line != END).peekable();
    while let Some(line) = lines.next() {
        match (is_like_a_move(line), cell_of(line, rules), names.first()) {
            (true, cell, None) => {
                let is_last = !lines.peek().is_some_and(|next| is_like_a_move(next));
                play(&mut document.record.game, line, cell, true)
                    .or_else(|error| document.forgive(error, is_last))?
            }
            // Moves go on after it, so it was a damaged move and no name.
            (_, Some(_), Some(&first)) => return Err(RecordError::Unexpected(excerpt(first))),
            _ if names.len() < 2 => names.push(line),
            _ => {}
        }
    }
    for (player, name) in document.players.iter_mut().zip(names) {
        if name != NO_NAME && name.parse::<u32>().is_err() {
            *player = name.into();
        }
    }
    Ok(document)
}

fn is_like_a_move(line: &str) -> bool {
    line.starts_with(|first: char| first.is_ascii_digit()) && line.contains(',')
}

fn cell_of(line: &str, rules: Rules) -> Option<Cell> {
    let mut numbers = line.split(',').map(|it| it.trim_ascii().parse::<u8>().ok()?.checked_sub(1));
    flipped(Cell::new(numbers.next()??, numbers.next()??), rules)
}

impl Document {
    /// The moves and the names. See [`Document::loses_in_psq`].
    pub fn to_psq(&self) -> Result<String, NotForPsq> {
        let (game, rules) = (&self.record.game, self.record.game.rules());
        if !rules.is_five_in_a_row() {
            return Err(NotForPsq(rules));
        }
        let mut text = format!("{HEADER} {}x{}, 11:11, 0\n", rules.width(), rules.height());
        for cell in game.moves() {
            let _ = writeln!(text, "{},{},0", cell.column + 1, rules.height() - cell.row);
        }
        for name in &self.players {
            // With a line break or a comma, a name could pass for a move or a header.
            let name = name.replace(['\n', '\r', ','], " ");
            let name = name.trim_ascii();
            text.extend([if name.is_empty() || name == END { NO_NAME } else { name }, "\n"]);
        }
        Ok(text + END + "\n")
    }

    /// Whether it has side lines or comments, which `.psq` drops, or a set-up, which becomes moves.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn loses_in_psq(&self) -> bool {
        !self.record.notes.lines().is_empty()
            || !self.comments.is_empty()
            || self.record.game.start() > 0
    }
}
