//! Finds a game's link in a line of text: ours, a solver's `?pos=4453`, or gomocalc's `#/h8i9`.

use super::{
    document::{Document, Notation, Readings, Wanted},
    move_list,
};
use crate::{
    game::Game,
    record::{error::RecordError, keys::value_of, model::Record},
    rules::{Mark, Rules},
};

/// The symbols that may end a link, and so aren't the sentence's punctuation.
const SYMBOLS: [char; 8] = ['=', '&', '-', '_', '×', '○', '〇', '◯'];
const AROUND_A_LINK: [char; 12] = [' ', '"', '\'', '`', '(', ')', '[', ']', '<', '>', '|', '*'];

type Reader = fn(&str) -> Result<Record, RecordError>;

/// Reads the first link of a decoded text. `None` means that it may be a list of moves.
pub fn read(text: &str, wanted: Wanted) -> Option<Readings> {
    let one = |record, notation| vec![Document { notation, ..Document::from(record) }];
    let is_address = text.split('=').next().is_some_and(|start| start.contains('/'));
    if let Some(keys) = keys_around(text, "game") {
        return Some(
            read_keys(keys, is_address, Record::from_keys).map(|it| one(it, Notation::Record)),
        );
    } else if let Some(keys) = keys_around(text, "pos") {
        return Some(
            read_keys(keys, is_address, read_pos).map(|it| one(it, Notation::ColumnsFromOne)),
        );
    } else if let Some((_, path)) = text.split_once("#/") {
        let rules = match wanted {
            Wanted::Exactly(rules) if !rules.gravity() => rules,
            _ => wanted.ruling(Rules::FIVE),
        };
        let moves = unpunctuated(first_word(path)).split('?').next().unwrap_or_default();
        return Some(move_list::read(moves, Wanted::Exactly(rules), None));
    }
    let before_comment = text.split('#').next().unwrap_or_default();
    (before_comment.contains('=') || text.contains("://")).then_some(Err(RecordError::NoGame))
}

fn read_pos(keys: &str) -> Result<Record, RecordError> {
    let moves = value_of(keys, "pos")?.unwrap_or_default();
    Game::from_moves(Rules::FOUR, Mark::O, moves).map(Record::new)
}

/// The text from the start of the list of keys that has `key`. A fragment comes before a query.
fn keys_around<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let is_in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let find_in = |part: &'a str| {
        let is_key = |&at: &usize| {
            !part[..at].ends_with(is_in_name)
                && part[at + key.len()..].trim_ascii_start().starts_with('=')
        };
        let at = part.match_indices(key).map(|(at, _)| at).find(is_key)?;
        let list = part[..at].rfind('?').map_or(0, |question_mark| question_mark + 1);
        let start = match part[list..at].split_once('=') {
            Some((first, others)) if others.trim_ascii_end().ends_with('&') => {
                list + first.trim_ascii_end().trim_end_matches(is_in_name).len()
            }
            _ => at,
        };
        Some(&part[start..])
    };
    text.split('#').skip(1).chain(text.split('#').take(1)).find_map(find_in)
}

/// A space may end a link, or stand between the moves or keys of a record that a person typed.
fn read_keys(text: &str, is_address: bool, read: Reader) -> Result<Record, RecordError> {
    let word = first_word(text);
    let after = &text[word.len()..];
    if after.starts_with('…') {
        return Err(RecordError::CutShort("…".into()));
    }
    let alone = read(unpunctuated(word));
    if after.is_empty() {
        return alone;
    }
    let has_more_keys = after.split("://").next().is_some_and(|it| {
        it.split('&').skip(1).any(|pair| pair.contains('='))
            || it.trim_ascii_start().starts_with('=')
    });
    let is_like_moves =
        |word: &str| word.len() <= 1 || word.bytes().take(2).any(|it| it.is_ascii_digit());
    // After an address, one number is more likely talk: "… 3 times".
    let next_words = unpunctuated(after).split(' ').filter(|word| !word.is_empty());
    let is_typed_on =
        after.starts_with(' ') && next_words.take(1 + usize::from(is_address)).all(is_like_moves);
    match (read(unpunctuated(text)), alone) {
        (whole, _) if has_more_keys => whole,
        (_, Err(cut @ RecordError::CutShort(_))) if !word.ends_with('=') => Err(cut),
        (Ok(whole), Ok(alone)) if adds_nothing(&whole, &alone) => Ok(alone),
        (Err(_), alone) if !is_typed_on => alone,
        (whole, _) => whole,
    }
}

fn adds_nothing(whole: &Record, alone: &Record) -> bool {
    whole.game.moves() == alone.game.moves()
        && (whole.game.first(), whole.seats()) == (alone.game.first(), alone.seats())
        && whole.id == alone.id
}

/// Japanese has no spaces, so its characters end a link too, and then so does a comma.
fn first_word(text: &str) -> &str {
    let is_prose =
        |it: char| !it.is_ascii() && !SYMBOLS.contains(&it) && it != char::REPLACEMENT_CHARACTER;
    let word = text.split(|it| AROUND_A_LINK.contains(&it) || is_prose(it)).next().unwrap_or(text);
    let is_kana_or_kanji = |it: char| it >= 'ぁ';
    let runs_into_prose = text[word.len()..].starts_with(is_kana_or_kanji);
    word.split_once(',').filter(|_| runs_into_prose).map_or(word, |(link, _)| link)
}

fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(|last: char| {
        last.is_ascii_punctuation() && !SYMBOLS.contains(&last) || " 。「」".contains(last)
    })
}
