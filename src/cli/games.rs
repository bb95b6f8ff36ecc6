//! The games that `convert`, `explain` and `review` are given, in any form that the page opens.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::{
    batch::Numbered,
    input::{Lines, NOT_TEXT},
    output::complain,
    position_line::{self, EMPTY_BOARD},
};
use crate::{
    Game, Mark, Record, RecordError, Rules,
    record::{Document, Found, LineReader, Wanted, read_collection},
};

/// How far into the input an SGF or `.psq` game is looked for.
const HEAD_BYTES: usize = 8192;
/// Those files are held whole, unlike one with a game a line.
const MOST_COLLECTION_MB: usize = 16;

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
        let (name, mut input): (_, Box<dyn BufRead>) =
            match self.file.as_deref().filter(|&path| path != Path::new("-")) {
                None => ("standard input".to_owned(), Box::new(io::stdin().lock())),
                Some(path) => {
                    let name = path.display().to_string();
                    let file = File::open(path).with_context(|| format!("can't open {name}"))?;
                    (name, Box::new(BufReader::with_capacity(HEAD_BYTES, file)))
                }
            };
        let failure = format!("can't read {name}");
        let head = read_head(&mut input).context(failure.clone())?;
        let is_collection = read_collection(&decode(&head, UTF_8), wanted).is_some();
        let input = Cursor::new(head).chain(input);
        if is_collection {
            collection(input, wanted).context(failure)
        } else {
            Ok(line_by_line(Lines::new(input), wanted, failure))
        }
    }
}

/// What has arrived by the end of the first line, so that a pipe's first game waits for no other.
fn read_head(input: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    loop {
        let arrived = input.fill_buf()?;
        let length = arrived.len();
        head.extend(arrived);
        input.consume(length);
        let text = decode(&head, UTF_8);
        let has_a_line = text.trim_start().contains('\n') && text.trim() != "(";
        if length == 0 || has_a_line || head.len() >= HEAD_BYTES {
            return Ok(head);
        }
    }
}

/// A byte-order mark overrules `encoding`.
fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn collection(input: impl Read, wanted: Wanted) -> Result<Games> {
    let (mut bytes, most) = (Vec::new(), MOST_COLLECTION_MB << 20);
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "it is larger than {MOST_COLLECTION_MB} MB; split it");
    let text = decode(&bytes, encoding_of(&bytes));
    if text.contains(char::REPLACEMENT_CHARACTER) {
        complain(
            "marubatsu: some names or comments aren't UTF-8; save the file as UTF-8 to keep them",
        );
    }
    let found: Vec<Found> = read_collection(&text, wanted).into_iter().flatten().collect();
    Ok(Box::new(found.into_iter().map(the_one_reading).map(Ok)))
}

/// SGF names its encoding in `CA`, which an editor that saves as UTF-8 leaves as it was.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let named = || {
        let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
        Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
    };
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { named().unwrap_or(UTF_8) }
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
    let is_plain = is_empty_board || first.bytes().all(|byte| byte.is_ascii_alphanumeric());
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
            "line {line}: side lines left out, which break the rules or don't fit in a record: {}",
            document.lines_left_out
        ));
    }
}
