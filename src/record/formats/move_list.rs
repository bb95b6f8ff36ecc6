//! Lists of moves that don't name their game: columns or cells, numbered or not.

use super::{
    document::{Document, Notation, Readings, Wanted},
    remark::Remark,
};
use crate::{
    game::Game,
    record::{
        error::RecordError,
        moves::{POP, move_names},
        typed::excerpt,
    },
    rules::{Cell, Mark, Move, Rules},
};

pub const PASS: &str = "pass";
/// What may follow the last move of a numbered list.
pub const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*"];
/// Stands where a comment has been taken out.
pub const COMMENT: char = '\u{e000}';
const SEPARATORS: [char; 19] = [
    COMMENT, '!', '?', ' ', ',', '+', '_', '-', ';', '"', '\'', '`', '[', ']', '(', '→', '。',
    '「', '」',
];

pub enum Word<'a> {
    /// `12.` or `12)`.
    Number(usize),
    /// One move or more, if it is anything.
    Moves(&'a str),
}

impl Word<'_> {
    pub fn is_one_move(&self) -> bool {
        let Self::Moves(word) = self else { return false };
        *word == PASS
            || notation_of(word).is_some_and(|notation| names(word, notation).count() == 1)
    }
}

/// What follows words such as `Here is my game:`.
fn without_lead_in(text: &str) -> &str {
    const NAMES_MOVES: [&str; 10] =
        ["game", "move", "position", "line", "opening", "play", "棋譜", "手順", "対局", "局面"];
    let Some((lead_in, moves)) = text.rsplit_once(':') else { return text };
    let (lead_in, moves) = (lead_in.trim_start_matches(SEPARATORS), moves.trim_ascii_start());
    let is_prose = lead_in.chars().take(2).all(char::is_alphabetic)
        && !lead_in.is_empty()
        && !lead_in.contains([':', '.']);
    // After other words, a year, a rating or a name may spell columns too.
    let are_moves = NAMES_MOVES.iter().any(|word| lead_in.contains(word))
        || moves.is_empty()
        || moves
            .as_bytes()
            .windows(2)
            .any(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_digit())
        || moves.matches(char::is_numeric).count() > 4 && !moves.contains('0');
    if is_prose && are_moves { moves } else { text }
}

/// How many moves normalized text has, whatever they are.
pub fn count_moves(text: &str) -> usize {
    // A digit after it shows that a number at its very end is a move's.
    let moves = without_numbers(&format!("{text} 1")).unwrap_or_default();
    let moves = moves.strip_suffix("1 ").unwrap_or_default();
    notation_of(moves).map_or(0, |notation| names(moves, notation).count())
}

/// Cuts up normalized text, without its lead-in, comment or result.
pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut text =
        without_lead_in(text.split('#').next().unwrap_or_default().trim_matches([' ', COMMENT]));
    if let Some((moves, last)) = text.rsplit_once(' ')
        && RESULTS.contains(&last)
        && moves.contains(['.', ')'])
    {
        text = moves;
    }
    let (mut rest, mut words) = (text, Vec::new());
    while !rest.is_empty() {
        // The sign of a score such as `4453 -2` is kept, so that it isn't taken for a move.
        let is_signed =
            rest.starts_with(" -") && rest[2..].starts_with(|it: char| it.is_ascii_digit());
        let (start, sign) = if is_signed { (1, 2) } else { (0, 0) };
        let ends_it = |it| SEPARATORS.contains(&it) || matches!(it, '.' | ')');
        let end = rest[sign..].find(ends_it).map_or(rest.len(), |length| sign + length);
        let word = &rest[start..end];
        rest = &rest[end..];
        match word.parse() {
            // At the very end, a full stop or a bracket may be the sentence's.
            Ok(number)
                if rest.starts_with(['.', ')'])
                    && (rest.bytes().any(|it| it.is_ascii_alphanumeric())
                        || is_due(number, &words)) =>
            {
                words.push(Word::Number(number))
            }
            _ if word.is_empty() => rest = &rest[rest.ceil_char_boundary(1)..],
            _ => words.push(Word::Moves(word)),
        }
    }
    words
}

/// Whether `number` is the next of a list whose last turn is whole.
fn is_due(number: usize, words: &[Word]) -> bool {
    let before = match words {
        [.., Word::Number(before), Word::Moves(_), Word::Moves(_)] => before,
        [.., Word::Number(_), Word::Moves(_), Word::Number(before), Word::Moves(_)] => before,
        _ => return false,
    };
    number.checked_sub(1) == Some(*before)
}

/// Reads normalized text. With no `first_column`, digits count from 0 only if there is one among them.
pub fn read(text: &str, wanted: Wanted, first_column: Option<u8>) -> Readings {
    if has_side_line(text) {
        return Err(RecordError::SideLine);
    }
    let moves = without_numbers(text)?;
    if let Some(document) = with_pops(&moves, wanted, first_column) {
        return Ok(vec![document?]);
    }
    let notation = match (notation_of(&moves).ok_or(RecordError::NoGame)?, first_column) {
        (Notation::ColumnsFromOne, Some(0)) => Notation::ColumnsFromZero,
        (Notation::ColumnsFromZero, Some(1)) => Notation::ColumnsFromOne,
        (notation, _) => notation,
    };
    let on = |rules: Rules| {
        let mut document = replay(&moves, rules, notation)?;
        let fits_from_zero =
            document.record.game.placed().all(|cell| cell.column + 1 < rules.width());
        let is_doubtful =
            notation == Notation::ColumnsFromOne && first_column.is_none() && fits_from_zero;
        document.remarks.extend(is_doubtful.then_some(Remark::CountedFromOne));
        // One slip of the finger is enough for that.
        let is_enlarged =
            rules.width() == Rules::LARGEST.width() && rules.width() != wanted.rules().width();
        document.remarks.extend(is_enlarged.then_some(Remark::AssumedBoard(rules)));
        Ok::<_, RecordError>(document)
    };
    let preferred = match wanted {
        Wanted::Exactly(rules) => return Ok(vec![on(rules)?]),
        Wanted::Preferably(rules) => rules,
    };
    // The first of the boards that has the most of the moves on it.
    let best = |boards: &[Rules], gravity| {
        let on_board = |rules: Rules| {
            let is_on = |name: &&str| move_of(name, notation, rules).is_some();
            names(&moves, notation).take_while(is_on).count()
        };
        let boards = boards.iter().copied().filter(|rules| rules.gravity() == gravity);
        boards.rev().max_by_key(|&rules| on_board(rules)).filter(|&rules| on_board(rules) > 0)
    };
    let falling = best(&[preferred, Rules::FOUR], true).map(on);
    let [five, largest] = [Rules::FIVE, Rules::LARGEST].map(|board| wanted.ruling(board));
    let placed = best(&[preferred, Rules::TIC_TAC_TOE, five, largest], false)
        .filter(|_| notation == Notation::Cells)
        .map(on);
    // On a large board, pieces stacked along the bottom edge are odd enough to ask about.
    let is_natural = |placed: &Document| {
        placed.record.game.rules() == preferred
            && preferred.cell_count() <= Rules::FOUR.cell_count()
    };
    match (falling, placed) {
        (Some(Ok(falling)), Some(Ok(placed))) if !is_natural(&placed) => Ok(vec![falling, placed]),
        (_, Some(Ok(only))) | (Some(Ok(only)), _) => Ok(vec![only]),
        (_, Some(Err(error))) | (Some(Err(error)), _) => Err(error),
        (None, None) => Err(RecordError::NoGame),
    }
}

/// A list of digits with a pop among them is of Pop Out.
fn with_pops(
    moves: &str,
    wanted: Wanted,
    first_column: Option<u8>,
) -> Option<Result<Document, RecordError>> {
    let (rules, names) = (Rules::POP_OUT, || move_names(moves, Rules::POP_OUT));
    let is_meant = match wanted {
        Wanted::Exactly(wanted) => wanted == rules && names().any(|name| name.len() > 1),
        Wanted::Preferably(_) => names().any(|name| name.len() == 2 && name.starts_with(POP)),
    };
    let is_from_zero = first_column.map_or(moves.contains('0'), |first| first == 0);
    let from_one = |digit: char| match digit {
        '0'..='8' if is_from_zero => char::from(digit as u8 + 1),
        other => other,
    };
    let read = |name| {
        (name, rules.read_cell(&String::from_iter(str::chars(name).map(from_one))).map(Move::from))
    };
    let notation = if is_from_zero { Notation::ColumnsFromZero } else { Notation::ColumnsFromOne };
    (is_meant && moves.starts_with(|it: char| it.is_ascii_digit()))
        .then(|| Document::replay(Game::new(rules, Mark::O), notation, names().map(read)))
}

/// Whether moves in brackets follow others that have none.
fn has_side_line(text: &str) -> bool {
    let text = without_lead_in(text.split('#').next().unwrap_or_default());
    text.split_once('(').is_some_and(|(before, after)| {
        count_moves(before) > 0
            && words(after)
                .iter()
                .find(|it| matches!(it, Word::Moves(_)))
                .is_some_and(Word::is_one_move)
    })
}

/// The moves, with a space after each word. A gap in the numbers means that moves are missing.
pub fn without_numbers(text: &str) -> Result<String, RecordError> {
    let (mut moves, mut last) = (String::new(), None);
    let words = words(text);
    for word in &words {
        match *word {
            Word::Moves(word) => moves.extend([word, " "]),
            Word::Number(number) => {
                // `1. h8 1... i9` repeats a number. One alone may be a game's place in a list.
                let follows = match last {
                    Some((last, written)) => {
                        moves.len() > written && matches!(number.checked_sub(last), Some(0 | 1))
                    }
                    None if matches!(words[..], [_, Word::Moves(game)] if game.len() > 2) => true,
                    None => moves.is_empty() && number == 1,
                };
                if !follows {
                    return Err(RecordError::MoveNumber(number));
                }
                last = Some((number, moves.len()));
            }
        }
    }
    match words[..] {
        // That 0 is a score, and no sign that the columns count from 0.
        [Word::Moves(first), Word::Moves(score @ "0")] if first.len() > 1 => {
            Err(RecordError::NotAMove { number: first.len() + 1, text: excerpt(score) })
        }
        _ => Ok(moves),
    }
}

fn notation_of(moves: &str) -> Option<Notation> {
    match moves.trim_start_matches(PASS).trim_ascii_start().as_bytes() {
        [b'0'..=b'9', ..] if moves.contains('0') => Some(Notation::ColumnsFromZero),
        [b'0'..=b'9', ..] => Some(Notation::ColumnsFromOne),
        [b'a'..=b'z', b'0'..=b'9', ..] => Some(Notation::Cells),
        [b'a'..=b'z', ..] => Some(Notation::ColumnLetters),
        _ => None,
    }
}

fn names(moves: &str, notation: Notation) -> impl Iterator<Item = &str> {
    move_names(moves, if notation == Notation::Cells { Rules::FIVE } else { Rules::FOUR })
}

fn move_of(name: &str, notation: Notation, rules: Rules) -> Option<Move> {
    let (leftmost, last) = match notation {
        _ if name == PASS => return rules.is_five_in_a_row().then_some(Move::Pass),
        Notation::ColumnsFromOne => (b'1', b'9'),
        Notation::ColumnsFromZero => (b'0', b'9'),
        _ => (b'a', b'z'),
    };
    let column = name.bytes().next().filter(|&first| first <= last)?.checked_sub(leftmost)?;
    let row = if notation == Notation::Cells { name[1..].parse().ok()? } else { 1_u8 };
    let cell = Cell::new(column, row.checked_sub(1)?);
    rules.contains(cell).then_some(cell.into())
}

fn replay(moves: &str, rules: Rules, notation: Notation) -> Result<Document, RecordError> {
    let suits = notation == Notation::Cells || rules.gravity();
    let read = |name| (name, move_of(name, notation, rules).filter(|_| suits));
    Document::replay(Game::new(rules, Mark::O), notation, names(moves, notation).map(read))
}
