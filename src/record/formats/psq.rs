//! Piskvork's `.psq`, in which Gomocup publishes its games: a header, `x,y,milliseconds` a line
//! from 1 at the top left, the players' names, and `-1`.

use std::fmt::Write;

use super::{
    document::{Document, Found, Notation, Wanted},
    replay::{flipped, rules_of_size},
};
use crate::{
    game::Tree,
    record::{
        error::RecordError,
        model::Record,
        typed::{excerpt, is_invisible},
    },
    rules::{Cell, Mark, Move, Position, Rules},
};

const HEADER: &str = "Piskvorky";
const END: &str = "-1";
const NO_NAME: &str = "?";

/// Why a game can't be written as `.psq`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotForPsq {
    /// The format has no place for the rules, so any reader would take the game for five in a row.
    #[error(".psq holds only five in a row without gravity, and this game is {0}: use SGF")]
    Rules(Rules),
    #[error(
        ".psq holds only pieces that are placed in turn, so not this game’s set-up or passes: use SGF"
    )]
    OutOfTurn,
}

pub fn starts_a_game(line: &str) -> bool {
    line.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// Each header starts a game, so that files may be joined.
pub fn games(text: &str, first_line: usize, wanted: Wanted) -> impl Iterator<Item = Found> {
    let trimmed = text.lines().map(|line| line.trim_start_matches(is_invisible).trim_ascii());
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
    let lines: Vec<&str> = body.take_while(|&line| line != END).collect();
    let (moves, rest) = lines.split_at(lines.iter().take_while(|it| is_like_a_move(it)).count());
    let moves = moves.iter().map(|&line| (line, cell_of(line, rules).map(Move::Place)));
    let mut document = Document::replay(rules, Notation::Psq, moves)?;
    // Moves go on after it, so it was a damaged move and no name.
    if rest.iter().any(|line| cell_of(line, rules).is_some()) {
        return Err(RecordError::Unexpected(excerpt(rest[0])));
    }
    for (property, &name) in ["PB", "PW"].into_iter().zip(rest) {
        if name != NO_NAME && name.parse::<u32>().is_err() {
            document
                .record
                .edit_tree(|tree| tree[Tree::ROOT].properties.set(property, vec![name.into()]));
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

impl Record {
    /// The pieces and the names. See [`Record::loses_in_psq`].
    pub(crate) fn to_psq(&self) -> Result<String, NotForPsq> {
        let (game, rules) = (&self.game, self.game.rules());
        if !rules.is_five_in_a_row() {
            return Err(NotForPsq::Rules(rules));
        }
        let origin = game.origin();
        let first = if origin.piece_count().is_multiple_of(2) {
            origin.turn()
        } else {
            origin.turn().other()
        };
        let mut set_up =
            [Mark::O, Mark::X].map(|side| origin.pieces().filter(move |it| it.1 == side));
        let (mut position, mut placed) = (Position::new(rules, first), game.placed());
        let mut text = format!("{HEADER} {}x{}, 11:11, 0\n", rules.width(), rules.height());
        while let Some(cell) = set_up[usize::from(position.turn() == Mark::X)]
            .next()
            .map(|it| it.0)
            .or_else(|| placed.next())
        {
            position.play(cell).map_err(|_| NotForPsq::OutOfTurn)?;
            let _ = writeln!(text, "{},{},0", cell.column + 1, rules.height() - cell.row);
        }
        if !position.pieces().eq(game.position().pieces())
            || rules.is_renju() && first != game.first()
        {
            return Err(NotForPsq::OutOfTurn);
        }
        for name in [first, first.other()].map(|side| self.player_name(side)) {
            // With a line break or a comma, a name could pass for a move or a header.
            let name = name.replace(['\n', '\r', ','], " ");
            let name = name.trim_ascii();
            text.extend([if name.is_empty() || name == END { NO_NAME } else { name }, "\n"]);
        }
        Ok(text + END + "\n")
    }

    /// Whether it has more than moves from the empty board and the players' names.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn loses_in_psq(&self) -> bool {
        let (game, tree) = (&self.game, self.tree());
        let nodes = || tree.walk().map(|(_, id)| &tree[id]).filter(|node| !node.is_deleted());
        let mut names = nodes().flat_map(|node| node.properties.iter()).map(|it| &*it.name);
        game.is_set_up()
            || nodes().count() > game.placed().count() + 1
            || names.any(|name| !matches!(name, "PB" | "PW"))
    }
}
