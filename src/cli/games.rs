//! The games that `convert`, `explain` and `review` are given, in any form that the page opens.

use std::{
    io::{Cursor, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{
    batch::Numbered,
    collection,
    input::{Lines, NOT_TEXT, open},
    output::complain,
    position_line::{self, EMPTY_BOARD},
};
use crate::{
    game::Game,
    record::{
        Record, RecordError,
        formats::{Document, Found, LineReader, Wanted},
    },
    rules::{Mark, Rules},
};

type Games = Box<dyn Iterator<Item = Result<Numbered<Document>>>>;

#[derive(Clone, clap::Args)]
pub struct Source {
    /// Games: SGF, .psq, or a record, link or list of moves a line [default: standard input]
    file: Option<PathBuf>,
    /// The board of moves that don't name one: tictactoe, four, five, five-exact, renju, or a board such as 6x5k4g
    /// [default: the one that they fit]
    #[arg(long)]
    game: Option<Rules>,
}

impl Source {
    /// Each game, with the line that it starts on. The outer errors are those that end the reading.
    pub fn games(&self) -> Result<impl Iterator<Item = Result<Numbered<Document>>> + use<>> {
        let wanted = self.game.map_or(Wanted::Preferably(Rules::FOUR), Wanted::Exactly);
        let (name, mut input) = open(self.file.as_deref().unwrap_or(Path::new("-")))?;
        let failure = format!("can't read {name}");
        let head = collection::read_head(&mut input).context(failure.clone())?;
        let is_collection = collection::begins_in(&head, wanted);
        let input = Cursor::new(head).chain(input);
        if is_collection {
            let found = collection::read(input, wanted).context(failure)?;
            Ok(Box::new(found.into_iter().map(the_one_reading).map(Ok)) as Games)
        } else {
            Ok(line_by_line(Lines::new(input), wanted, failure))
        }
    }
}

fn line_by_line(lines: Lines, wanted: Wanted, failure: String) -> Games {
    let mut reader = LineReader::new(wanted);
    let then_the_end = lines.map(Some).chain(iter::once(None));
    Box::new(then_the_end.zip(1..).flat_map(move |(line, number): (_, usize)| {
        let mut found = Vec::new();
        let last = match line {
            None => None,
            Some(Err(error)) => Some(Err(anyhow!(error).context(failure.clone()))),
            Some(Ok(line)) => match line.map_err(Into::into).and_then(|it| moves_of(it, wanted)) {
                Ok(Some(line)) => {
                    reader.read(number, &line, &mut found);
                    return found.into_iter().map(the_one_reading).map(Ok).collect::<Vec<_>>();
                }
                Ok(None) => {
                    let empty = Record::new(Game::new(wanted.rules(), Mark::O));
                    Some(Ok((number as u64, Ok(empty.into()))))
                }
                Err(error) => Some(Ok((number as u64, Err(error)))),
            },
        };
        reader.finish(&mut found);
        found.into_iter().map(the_one_reading).map(Ok).chain(last).collect()
    }))
}

/// The line without the scores that `solve` prints after the moves. `None` is the empty board.
fn moves_of(line: String, wanted: Wanted) -> Result<Option<String>> {
    let words = position_line::words(&line);
    let Some((first, rest)) = words.split_first() else { return Ok(Some(line)) };
    ensure!(
        !words.iter().any(|word| word.contains(NOT_TEXT)),
        "the line is not UTF-8 text; save the file as UTF-8"
    );
    let is_empty_board = first == EMPTY_BOARD;
    let is_set_up = first.contains("&position=") && first.contains("&first=");
    let is_plain =
        is_empty_board || is_set_up || first.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if !is_plain || !position_line::ends_in_scores(wanted.rules(), &words) {
        return Ok((!is_empty_board || !rest.is_empty()).then_some(line));
    }
    let could_be_columns = words.concat().bytes().all(|byte| byte.is_ascii_digit());
    ensure!(
        !could_be_columns || first.len() > 1 && (rest.len() > 1 || rest[0] == "0"),
        "this could be the moves {}, or the moves {first} and their score: write the moves alone, without spaces",
        words.concat()
    );
    Ok((!is_empty_board).then(|| first.clone()))
}

fn the_one_reading(Found { line, readings }: Found) -> Numbered<Document> {
    let choose = |mut readings: Vec<Document>| {
        if readings.len() > 1 {
            let list = |describe: fn(&Game) -> String| {
                readings.iter().map(|it| describe(&it.record.game)).collect::<Vec<_>>().join(" or ")
            };
            bail!(
                "this could be {}: choose with {}",
                list(|game| format!("{} ({})", game.rules(), game.moves_text())),
                list(|game| format!("--game {}", game.rules()))
            );
        }
        let document = readings.pop().ok_or(RecordError::NoGame)?;
        warn_of_changes(line, &document);
        Ok(document)
    };
    (line as u64, readings.map_err(Into::into).and_then(choose))
}

fn warn_of_changes(line: usize, document: &Document) {
    if let Some(name) = &document.other_rules {
        let rules = document.record.game.rules();
        complain(format_args!("line {line}: its rules are “{name}”, but it is read as {rules}"));
    }
    if let Some((cell, foul)) = document.final_foul {
        complain(format_args!(
            "line {line}: it is read up to its last move, {cell}, which is forbidden, since it makes {foul}"
        ));
    }
    if document.lines_left_out > 0 {
        complain(format_args!(
            "line {line}: side lines that were cut where they break the rules: {}",
            document.lines_left_out
        ));
    }
}
