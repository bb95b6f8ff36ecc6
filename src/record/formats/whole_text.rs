//! Tells what kind of text was pasted or opened, and reads all its games.

use super::{
    document::{Found, Notation, Wanted},
    encoding::is_not_text,
    lines::LineReader,
    move_list::words,
    pasted, playok, psq, sgf,
    text_board::TextBoard,
    xml, yixin,
};
use crate::record::{
    error::{MAX_BYTES, MAX_GAMES, MAX_TEXT_BYTES, RecordError},
    typed::{is_invisible, normalize},
};

/// Every game of a text, good or bad. There is at least one. `first_column` is what lists of digits count from.
pub fn read_games(
    text: &str,
    wanted: Wanted,
    first_column: Option<u8>,
) -> Result<Vec<Found>, RecordError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(RecordError::TooLarge);
    } else if is_not_text(text) {
        return Err(RecordError::NotText);
    }
    let text = with_plain_line_endings(text);
    let found = match read_collection(&text, wanted) {
        Some(games) => games.take(MAX_GAMES + 1).collect(),
        None => read_lines(&text, wanted, first_column),
    };
    match found.len() {
        0 => Err(RecordError::NoGame),
        1..=MAX_GAMES => Ok(found),
        _ => Err(RecordError::TooManyGames),
    }
}

pub fn with_plain_line_endings(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The games of a text in another program's format, of any length, or `None` if it has a game a line. Its lines
/// must end in a plain `\n`. Its first few kilobytes are enough to tell which it is.
pub fn read_collection(text: &str, wanted: Wanted) -> Option<impl Iterator<Item = Found>> {
    // As a trait object, the readers would be in the page's first download.
    let (mut database, mut sgf, mut psq, mut playok, mut only) = (None, None, None, None, None);
    let (text, mut before) = (text.trim_start_matches(is_invisible), None);
    if xml::is_database(text) {
        database = Some(xml::games(text).map(move |game| game.read(wanted)));
    } else if let Some((start, line)) = first_game(text) {
        sgf = sgf::starts_a_game(start).then(|| sgf::Games::new(start, line, wanted));
        psq = psq::starts_a_game(start).then(|| psq::games(start, line, wanted));
        before = Some(read_lines(&text[..text.len() - start.len()], wanted, None));
        playok = (sgf.is_none() && psq.is_none()).then(|| playok::games(start, line, wanted));
    } else if yixin::is_game(text) {
        only = Some(Found::one(1, yixin::read(text, wanted)));
    } else if psq::is_rec(text) {
        only = Some(Found::one(1, psq::read_rec(text, wanted)));
    } else if has_link(text) || text.contains('{') {
        // A board beside a link or in a comment only shows what the moves say.
        return None;
    } else {
        only = Some(Found { line: 1, readings: TextBoard::find(text)?.read(wanted) });
    }
    let before = before.into_iter().flatten().filter(is_no_title);
    let games = before.chain(database.into_iter().flatten()).chain(sgf.into_iter().flatten());
    Some(games.chain(psq.into_iter().flatten()).chain(playok.into_iter().flatten()).chain(only))
}

/// The text from the first line that starts a game of SGF, `.psq` or PlayOK, and that line's number.
fn first_game(text: &str) -> Option<(&str, usize)> {
    let mut rest = text;
    for number in 1.. {
        let start = rest.trim_start_matches(|it| matches!(it, ' ' | '\t') || is_invisible(it));
        let (line, after) = start.split_once('\n').map_or((start, None), |it| (it.0, Some(it.1)));
        if sgf::starts_a_game(start) || psq::starts_a_game(line) || playok::starts_a_game(line) {
            return Some((start, number));
        }
        rest = after?;
    }
    None
}

fn read_lines(text: &str, wanted: Wanted, first_column: Option<u8>) -> Vec<Found> {
    if has_a_move_a_line(text)
        && let readings @ Ok(_) = pasted::read(text, wanted, first_column)
    {
        let blank_lines = text.lines().take_while(|line| line.trim_ascii().is_empty()).count();
        return vec![Found { line: blank_lines + 1, readings }];
    }
    // Any more lines than this are refused anyway, unless most are blank.
    let start = text.match_indices('\n').nth(2 * MAX_GAMES).map_or(text, |(end, _)| &text[..end]);
    let (mut reader, mut found) = (LineReader::new(wanted, first_column, start), Vec::new());
    let mut link_lines = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        reader.read(number, line, &mut found);
        if has_link(line) && found.last().is_some_and(|last| last.line == number) {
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

fn has_link(text: &str) -> bool {
    ["#game=", "?pos=", "#/", "?g=gm"].iter().any(|it| text.contains(it))
}

/// Whether a line before a file's first game is one too, as no word or year is.
fn is_no_title(found: &Found) -> bool {
    found.readings.iter().flatten().any(|it| {
        !matches!(it.notation, Notation::ColumnLetters | Notation::ColumnsFromZero)
            && it.record.game.moves().len() > 1
    })
}

/// Whether a text is in another program's format, whatever links its comments have.
pub fn is_collection(text: &str, wanted: Wanted) -> bool {
    const HEAD_BYTES: usize = 8192;
    read_collection(&with_plain_line_endings(&text[..text.floor_char_boundary(HEAD_BYTES)]), wanted)
        .is_some()
}

fn has_a_move_a_line(text: &str) -> bool {
    let is_one_move = |line| match &words(&normalize(line))[..] {
        [word] => word.is_one_move(),
        words => words.is_empty(),
    };
    text.len() <= MAX_BYTES && !text.contains(['#', ':', '{']) && text.lines().all(is_one_move)
}

fn is_talk(found: &Found) -> bool {
    match &found.readings {
        Ok(readings) => readings.iter().all(|it| it.notation == Notation::ColumnLetters),
        Err(RecordError::NotAMove { text, .. }) => !text.ends_with(|it: char| it.is_ascii_digit()),
        Err(error) => *error == RecordError::NoGame,
    }
}
