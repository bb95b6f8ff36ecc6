//! Brackets, nodes, properties and values. A tree is kept flat, so that nothing recurses.

use std::borrow::Cow;

use super::brackets::split_value;
use crate::{
    record::{
        error::{MAX_TEXT_BYTES, RecordError},
        formats::replay::flipped,
        typed::excerpt,
    },
    rules::{Cell, Rules},
};

/// Each value has a copy of its property's name.
const MAX_NAME_BYTES: usize = 64;

pub enum Token<'a> {
    Open,
    Close,
    Node(Vec<Value<'a>>),
}

impl<'a> Token<'a> {
    pub fn values(&self) -> &[Value<'a>] {
        if let Self::Node(values) = self { values } else { &[] }
    }
}

/// One value of a property.
pub struct Value<'a> {
    /// Only its capitals count: version 3 allows `AddBlack` for `AB`.
    pub name: Cow<'a, str>,
    /// With its escapes.
    pub text: &'a str,
    pub is_garbled: bool,
}

pub fn starts_a_game(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_ascii_start().starts_with(';'))
}

/// Whether a game starts here, and not only a side line.
pub fn starts_a_root(bytes: &[u8]) -> bool {
    let node = bytes.strip_prefix(b"(").and_then(|it| it.trim_ascii_start().strip_prefix(b";"));
    let names = [b"GM[", b"FF[", b"CA[", b"SZ[", b"AP["];
    node.is_some_and(|node| names.iter().any(|&name| node.trim_ascii_start().starts_with(name)))
}

/// Takes the tree that `rest` starts with.
pub fn take_tree<'a>(rest: &mut &'a str) -> Result<Vec<Token<'a>>, RecordError> {
    let (mut tokens, mut depth, mut name, length) = (Vec::new(), 0, None::<Cow<str>>, rest.len());
    let is_small = |letter: char| letter.is_ascii_lowercase();
    loop {
        *rest = rest.trim_ascii_start();
        let mut used = 1;
        match (rest.bytes().next().ok_or(RecordError::Unclosed)?, tokens.last_mut(), &name) {
            (b'(', ..) => {
                depth += 1;
                tokens.push(Token::Open);
            }
            (b')', ..) => {
                depth -= 1;
                tokens.push(Token::Close);
            }
            (b';', Some(Token::Open | Token::Node(_)), _) => {
                name = None;
                tokens.push(Token::Node(Vec::new()));
            }
            (b'[', Some(Token::Node(values)), Some(name)) => {
                let (text, after, is_garbled) =
                    split_value(&rest[1..]).ok_or(RecordError::Unclosed)?;
                used = rest.len() - after.len();
                values.push(Value { name: name.clone(), text, is_garbled });
            }
            (b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9', Some(Token::Node(_)), _) => {
                used = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                let (word, after) = (&rest[..used], rest[used..].trim_ascii_start());
                name = Some(match word.contains(is_small) {
                    _ if after.is_empty() => return Err(RecordError::Unclosed),
                    _ if used > MAX_NAME_BYTES || !after.starts_with('[') => {
                        return Err(unexpected(rest));
                    }
                    _ if !word.bytes().any(|it| it.is_ascii_uppercase()) => {
                        return Err(unexpected(rest));
                    }
                    true => word.replace(is_small, "").into(),
                    false => word.into(),
                });
            }
            _ => return Err(unexpected(rest)),
        }
        *rest = &rest[used..];
        if length - rest.len() > MAX_TEXT_BYTES {
            return Err(RecordError::TooLarge);
        } else if depth == 0 {
            return Ok(tokens);
        }
    }
}

fn unexpected(rest: &str) -> RecordError {
    RecordError::Unexpected(excerpt(rest.lines().next().unwrap_or_default()))
}

/// `aa` is at the top left.
pub fn read_point(value: &str, rules: Rules) -> Option<Cell> {
    let &[column, row] = value.trim_ascii().as_bytes() else { return None };
    let index = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a');
    flipped(Cell::new(index(column)?, index(row)?), rules)
}

/// A value is one point, or two corners of a rectangle: `aa:cb`.
pub fn read_points(value: &str, rules: Rules) -> Option<impl Iterator<Item = Cell> + use<>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (read_point(from, rules)?, read_point(to, rules)?);
    let column = move |column| (to.row..=from.row).map(move |row| Cell::new(column, row));
    (from.column <= to.column && to.row <= from.row)
        .then(|| (from.column..=to.column).flat_map(column))
}

pub fn point(cell: Cell, rules: Rules) -> String {
    [cell.column, rules.height() - 1 - cell.row].map(|it| char::from(b'a' + it)).iter().collect()
}
