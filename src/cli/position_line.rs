//! The lines that `solve` and `bench` read: moves or a record, and for `bench` the scores after them.

use anyhow::{Result, bail, ensure};

use super::input::NOT_TEXT;
use crate::{
    engine::{Report, Score},
    game::Game,
    record::{Record, typed::normalize},
    rules::{Cell, Mark, Position, Rules},
};

/// What is written for an illegal move in a list of scores.
const ILLEGAL: &str = "x";
pub const EMPTY_BOARD: &str = "-";

/// The line's words, without its comment. A spreadsheet's quotes and separators count as spaces.
pub fn words(line: &str) -> Vec<String> {
    let line = normalize(line);
    let before_comment = line.split('#').next().unwrap_or_default();
    before_comment
        .split([' ', ',', ';', '"'])
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

pub fn read_game(rules: Rules, words: &[String]) -> Result<Game> {
    let moves = words.join(" ");
    ensure!(!moves.contains(NOT_TEXT), "the line is not UTF-8 text; save the file as UTF-8");
    if moves.contains("game=") {
        let game = Record::from_pasted(&moves, rules)?.game;
        ensure!(game.rules().is_known(), "its rules aren't played here");
        ensure!(
            game.rules() == rules,
            "this is a game of {0}, not {rules}: give --game {0}",
            game.rules()
        );
        return Ok(game);
    }
    Ok(Game::from_moves(rules, Mark::O, if moves == EMPTY_BOARD { "" } else { &moves })?)
}

/// Whether the words are moves followed by a score, or by a score for each move. Reading
/// `4453 2` as five moves would answer a question that wasn't asked.
pub fn ends_in_scores(rules: Rules, words: &[String]) -> bool {
    let Some((first, rest)) = words.split_first() else { return false };
    let most = (Position::new(rules, Mark::O).moves_left() as i32 + 1) / 2;
    let is_score = |word: &String| {
        word == ILLEGAL || word.parse().is_ok_and(|score: i32| (-most..=most).contains(&score))
    };
    let cannot_be_moves = |word: &String| word.starts_with(['-', '0']) || word == ILLEGAL;
    let counts_fit = rest.len() == 1 || rest.len() == slots(rules);
    let moves_are_joined = first.len() > 1 || first == EMPTY_BOARD;
    counts_fit
        && rest.iter().all(is_score)
        && (moves_are_joined || rest.iter().any(cannot_be_moves))
}

/// The game and the expected scores of a line for `bench`.
pub fn read_scored(rules: Rules, words: &[String]) -> Result<(Game, String)> {
    let (moves, scores) = words.split_at(1);
    if scores.len() != 1 && scores.len() != slots(rules) {
        bail!(
            "expected the moves and then 1 or {} scores, but found {}",
            slots(rules),
            scores.len()
        );
    }
    let plain = |word: &String| match word.parse::<i32>() {
        Ok(score) => Ok(score.to_string()),
        Err(_) if word == ILLEGAL => Ok(word.clone()),
        Err(_) => bail!("“{}” is not a score", crate::record::typed::excerpt(word)),
    };
    Ok((read_game(rules, moves)?, scores.iter().map(plain).collect::<Result<Vec<_>>>()?.join(" ")))
}

/// A list of scores has one for each column with gravity, and for each cell without. Those for pops and the draw come last.
fn slot_cells(rules: Rules) -> impl Iterator<Item = Cell> {
    rules.cells().filter(move |cell| !rules.gravity() || cell.row == 0).chain(rules.cells_below())
}

fn slots(rules: Rules) -> usize {
    slot_cells(rules).count()
}

/// Moves alone don't tell a position that starts from a set-up, so that gets its record.
pub fn write_moves(game: &Game) -> String {
    if game.origin().is_set_up() {
        Record::new(game.clone()).to_string()
    } else if game.moves().is_empty() {
        EMPTY_BOARD.into()
    } else {
        game.moves_text()
    }
}

/// The position's score, or with `all` each move's. What isn't proven is written as `?`.
pub fn write_scores(position: &Position, report: &Report, all: bool, weak: bool) -> String {
    let write = |score: Score| {
        let value =
            if weak { score.verdict().map(|verdict| verdict as i32) } else { score.exact() };
        value.map_or("?".into(), |value| value.to_string())
    };
    if !all {
        return write(report.score);
    }
    let rules = position.rules();
    let score_of = |slot| {
        report.moves.iter().find(|it| slot == if rules.gravity() { it.0.of_column() } else { it.0 })
    };
    Vec::from_iter(
        slot_cells(rules).map(|slot| score_of(slot).map_or(ILLEGAL.into(), |it| write(it.1))),
    )
    .join(" ")
}
