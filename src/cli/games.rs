//! The games that `convert`, `explain`, `review` and `match` are given, in any form that the page opens.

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
        error::MAX_BYTES,
        formats::{Document, Found, LineReader, Notation, Remark, Wanted, read_games},
    },
    rules::{Mark, Rules},
};

type Games = Box<dyn Iterator<Item = Result<Numbered<Document>>>>;

#[derive(Clone, clap::Args)]
pub struct Source {
    /// Games: SGF, another program's file, or a record, link or list of moves a line [default: standard input]
    file: Option<PathBuf>,
    /// The board of moves that don't name one: tictactoe, four, five, five-exact, renju, vanishing, ultimate, popout, or a board such as 6x5k4g
    /// [default: the one that they fit]
    #[arg(long)]
    game: Option<Rules>,
    #[command(flatten)]
    reading: Reading,
}

/// What a file may leave unsaid.
#[derive(Clone, clap::Args)]
pub struct Reading {
    /// The file's encoding, such as gbk or shift_jis [default: the one that it names, or UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The number of the leftmost column in lists of digits [default: 1, or 0 in a list that has a 0]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_column: Option<u8>,
}

impl Source {
    /// Each game, with the line that it starts on. The outer errors are those that end the reading.
    pub fn games(&self) -> Result<Games> {
        let wanted = self.game.map_or(Wanted::Preferably(Rules::FOUR), Wanted::Exactly);
        self.reading.games(self.file.as_deref().unwrap_or(Path::new("-")), wanted)
    }

    /// The same, with an error for each game that can't be judged.
    pub fn judged_games(&self) -> Result<Games> {
        let chosen = self.game;
        let check = move |document: Document| match chosen {
            _ if document.record.game.rules().is_known() => Ok(document),
            None => bail!("to judge it under rules of ours, choose them with --game"),
            // A record keeps its own rules, but its SGF takes those that are asked for.
            Some(rules) => {
                let found =
                    read_games(&document.record.to_sgf(), Wanted::Exactly(rules), None)?.pop();
                let document = the_one_reading(found.ok_or(RecordError::NoGame)?).1?;
                ensure!(
                    document.record.game.rules().is_known(),
                    "it isn't a game on the board of {rules}"
                );
                Ok(document)
            }
        };
        Ok(Box::new(
            self.games()?.map(move |game| game.map(|(line, it)| (line, it.and_then(check)))),
        ))
    }
}

impl Reading {
    pub fn games(&self, path: &Path, wanted: Wanted) -> Result<Games> {
        let ((name, mut input), encoding) = (open(path)?, self.encoding.as_deref());
        let failure = format!("can't read {name}");
        let head = collection::read_head(&mut input).context(failure.clone())?;
        let start = collection::as_lines(&head, encoding, wanted).context(failure.clone())?;
        let input = Cursor::new(head).chain(input);
        if let Some(start) = start {
            let whole_lines = start
                .rsplit_once('\n')
                .filter(|_| start.len() > MAX_BYTES)
                .map_or(&*start, |it| it.0);
            let start = Vec::from_iter(
                whole_lines
                    .lines()
                    .map(|it| moves_of(it.into(), wanted).ok().flatten().unwrap_or_default()),
            );
            let reader = LineReader::new(wanted, self.first_column, &start.join("\n"));
            return Ok(line_by_line(Lines::in_encoding(input, encoding), reader, wanted, failure));
        }
        collection::ensure_within_limit(path.metadata().map_or(0, |it| it.len()))
            .context(failure.clone())?;
        let found = collection::read(input, encoding, wanted).context(failure)?;
        Ok(Box::new(found.map(the_one_reading).map(Ok)))
    }
}

fn line_by_line(lines: Lines, mut reader: LineReader, wanted: Wanted, failure: String) -> Games {
    let then_the_end = lines.map(Some).chain(iter::once(None));
    Box::new(then_the_end.zip(1..).flat_map(move |(line, number): (_, usize)| {
        let mut found = Vec::new();
        let without_scores =
            |line| if reader.is_in_comment() { Ok(Some(line)) } else { moves_of(line, wanted) };
        let last = match line {
            None => None,
            Some(Err(error)) => Some(Err(anyhow!(error).context(failure.clone()))),
            Some(Ok(line)) => match line.map_err(Into::into).and_then(without_scores) {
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
    let choose = |mut readings: Vec<Document>| match &readings[..] {
        [from_one, Document { record, notation: Notation::ColumnsFromZero, .. }] => bail!(
            "this file mixes lists that count from 0 and from 1, so this could be {} or {}: choose with --first-column 1 or --first-column 0",
            from_one.record.game.moves_text(),
            record.game.moves_text()
        ),
        [_, _, ..] => {
            let list = |describe: fn(&Game) -> String| {
                readings.iter().map(|it| describe(&it.record.game)).collect::<Vec<_>>().join(" or ")
            };
            bail!(
                "this could be {}: choose with {}",
                list(|game| format!(
                    "{} ({})",
                    game.rules(),
                    game.set_up_text().unwrap_or(game.moves_text())
                )),
                list(|game| format!("--game {}", game.rules()))
            );
        }
        _ => {
            let document = readings.pop().ok_or(RecordError::NoGame)?;
            for remark in &document.remarks {
                match remark {
                    // That is how commands count.
                    Remark::CountedFromOne => {}
                    Remark::WrongEncoding => {
                        complain(format_args!("line {line}: {remark}; name it with --encoding"))
                    }
                    _ => complain(format_args!("line {line}: {remark}")),
                }
            }
            Ok(document)
        }
    };
    let with_flag = |error| match error {
        RecordError::MixedColumns(_) => anyhow!("{error}, with --first-column"),
        _ => error.into(),
    };
    (line as u64, readings.map_err(with_flag).and_then(choose))
}
