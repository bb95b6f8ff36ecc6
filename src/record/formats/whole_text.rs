//! Tells what kind of text was pasted or opened, and reads all its games.

use super::{
    document::{Found, Notation, Wanted},
    lines::LineReader,
    move_list::words,
    pasted, psq, sgf,
};
use crate::record::{
    error::{MAX_BYTES, MAX_GAMES, MAX_TEXT_BYTES, RecordError},
    typed::{is_invisible, normalize},
};

/// Every game of a text, good or bad. There is at least one.
pub fn read_games(text: &str, wanted: Wanted) -> Result<Vec<Found>, RecordError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let found = match read_collection(&text, wanted) {
        Some(games) => games.take(MAX_GAMES + 1).collect(),
        None => read_lines(&text, wanted),
    };
    match found.len() {
        0 => Err(RecordError::NoGame),
        1..=MAX_GAMES => Ok(found),
        _ => Err(RecordError::TooManyGames),
    }
}

/// The games of an SGF or `.psq` text of any length, or `None` if no line starts one. Its lines
/// must end in a plain `\n`.
pub fn read_collection(text: &str, wanted: Wanted) -> Option<impl Iterator<Item = Found>> {
    let mut rest = text;
    for number in 1.. {
        let line = rest.trim_start_matches(|it| matches!(it, ' ' | '\t') || is_invisible(it));
        // As a trait object, the readers would be in the page's first download.
        let sgf = sgf::starts_a_game(line).then(|| sgf::Games::new(line, number, wanted));
        let psq = psq::starts_a_game(line).then(|| psq::games(line, number, wanted));
        if sgf.is_some() || psq.is_some() {
            return Some(sgf.into_iter().flatten().chain(psq.into_iter().flatten()));
        }
        rest = line.split_once('\n')?.1;
    }
    None
}

fn read_lines(text: &str, wanted: Wanted) -> Vec<Found> {
    if has_a_move_a_line(text)
        && let readings @ Ok(_) = pasted::read(text, wanted)
    {
        let blank_lines = text.lines().take_while(|line| line.trim_ascii().is_empty()).count();
        return vec![Found { line: blank_lines + 1, readings }];
    }
    let (mut reader, mut found) = (LineReader::new(wanted), Vec::new());
    let mut link_lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        reader.read(number, line, &mut found);
        let is_link = line.contains("#game=") || line.contains("?pos=") || line.contains("#/");
        if is_link && found.last().is_some_and(|last| last.line == number) {
            link_lines.push(number);
        }
        if found.len() > MAX_GAMES {
            return found;
        }
    }
    reader.finish(&mut found);
    // The rest of a message with a link is talk, even where a word such as "bad" spells columns.
    if !link_lines.is_empty() {
        found.retain(|game| link_lines.binary_search(&game.line).is_ok() || !is_talk(game));
    }
    found
}

fn has_a_move_a_line(text: &str) -> bool {
    let is_one_move = |line| match &words(&normalize(line))[..] {
        [word] => word.is_one_move(),
        words => words.is_empty(),
    };
    text.len() <= MAX_BYTES && !text.contains('#') && text.lines().all(is_one_move)
}

fn is_talk(found: &Found) -> bool {
    match &found.readings {
        Ok(readings) => readings.iter().all(|it| it.notation == Notation::ColumnLetters),
        Err(RecordError::NotAMove { text, .. }) => !text.ends_with(|it: char| it.is_ascii_digit()),
        Err(error) => *error == RecordError::NoGame,
    }
}
