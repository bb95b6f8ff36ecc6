//! Brackets, nodes, properties and values. A tree is kept flat, so that nothing recurses.

use crate::{
    Cell, RecordError, Rules,
    record::{MAX_TEXT_BYTES, error::MAX_NESTING, formats::replay::flipped, typed::excerpt},
};

pub enum Token<'a> {
    Open,
    Close,
    Node(Vec<Property<'a>>),
}

impl<'a> Token<'a> {
    pub fn properties(&self) -> &[Property<'a>] {
        if let Self::Node(properties) = self { properties } else { &[] }
    }
}

/// A property with several values is one of these for each.
pub struct Property<'a> {
    /// Its capitals, filled up with spaces. Version 3 allows `AddBlack` for `AB`.
    pub name: [u8; 2],
    /// With its escapes.
    pub value: &'a str,
}

pub fn starts_a_game(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_ascii_start().starts_with(';'))
}

/// Takes the tree that `rest` starts with.
pub fn take_tree<'a>(rest: &mut &'a str) -> Result<Vec<Token<'a>>, RecordError> {
    const UNKNOWN: [u8; 2] = *b"??";
    let (mut tokens, mut depth, mut name, length) = (Vec::new(), 0, None, rest.len());
    loop {
        *rest = rest.trim_ascii_start();
        let mut used = 1;
        match (rest.bytes().next().ok_or(RecordError::Unclosed)?, tokens.last_mut(), name) {
            (b'(', ..) if depth == MAX_NESTING => return Err(RecordError::TooDeep),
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
            (b'[', Some(Token::Node(properties)), Some(name)) => {
                used = closing_bracket(rest).ok_or(RecordError::Unclosed)? + 1;
                properties.push(Property { name, value: &rest[1..used - 1] });
            }
            (b'A'..=b'Z' | b'a'..=b'z', Some(Token::Node(_)), _) => {
                used = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                let mut capitals = rest[..used].bytes().filter(|it| !it.is_ascii_lowercase());
                let after = rest[used..].trim_ascii_start();
                name = Some(match [capitals.next(), capitals.next(), capitals.next()] {
                    _ if after.is_empty() => return Err(RecordError::Unclosed),
                    [Some(first), second, None] if after.starts_with('[') => {
                        [first, second.unwrap_or(b' ')]
                    }
                    [Some(_), ..] if after.starts_with('[') => UNKNOWN,
                    _ => return Err(unexpected(rest)),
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

fn closing_bracket(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

pub fn unescape(value: &str) -> String {
    let (mut text, mut characters) = (String::new(), value.chars());
    while let Some(character) = characters.next() {
        match character {
            // An escaped line break only wraps the file.
            '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
            _ => text.push(character),
        }
    }
    text
}

pub fn write_property(sgf: &mut String, name: &str, text: &str) {
    sgf.extend([name, "["]);
    for character in text.chars() {
        if matches!(character, ']' | '\\') {
            sgf.push('\\');
        }
        sgf.push(character);
    }
    sgf.push(']');
}

/// `aa` is at the top left.
pub fn read_point(value: &str, rules: Rules) -> Option<Cell> {
    let &[column, row] = value.trim_ascii().as_bytes() else { return None };
    let index = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a');
    flipped(Cell::new(index(column)?, index(row)?), rules)
}

pub fn write_point(sgf: &mut String, name: &str, cell: Cell, rules: Rules) {
    let [column, row] =
        [cell.column, rules.height() - 1 - cell.row].map(|it| char::from(b'a' + it));
    sgf.push_str(name);
    sgf.extend(['[', column, row, ']']);
}
