//! RenLib's two binary formats, both of renju on 15×15, as SGF.
//!
//! A `.pos` is a count and then a byte a move. A `.lib` is a header and then its nodes, each before its
//! children: a byte for the move, one of flags, and what those announce.

use super::{
    markup::label,
    replay::flipped,
    sgf::{point, property, write_property},
};
use crate::{
    game::Property,
    record::error::{MAX_NODES, MAX_TEXT_BYTES, RecordError},
    rules::{Cell, Rules},
};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const ROOT: &str = "(;SZ[15]RU[Renju]";
const PASS_IN_POS: u8 = 0xf0;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_ONLY_A_LABEL: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;

pub fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// A `.pos` has no signature. But a text hardly has its length in its first byte and then no character twice, unless it
/// is a short one after white space.
fn is_position(bytes: &[u8]) -> bool {
    let [count @ 1..=255, moves @ ..] = bytes else { return false };
    let is_move = |(index, &byte): (usize, &u8)| {
        byte == PASS_IN_POS || byte < 225 && !moves[..index].contains(&byte)
    };
    let is_short_text = count.is_ascii_whitespace()
        && moves.iter().all(|it| it.is_ascii_graphic() || it.is_ascii_whitespace())
        && moves.iter().any(u8::is_ascii_digit);
    moves.len() == usize::from(*count) && moves.iter().enumerate().all(is_move) && !is_short_text
}

pub fn is_binary(bytes: &[u8]) -> bool {
    is_library(bytes) || is_position(bytes)
}

/// For bytes that [`is_binary`] accepts.
pub(super) fn to_sgf(
    bytes: &[u8],
    decode: &dyn Fn(&[u8]) -> String,
) -> Result<String, RecordError> {
    if is_library(bytes) {
        return Ok(write(&read_library(bytes, decode)?));
    }
    let mut sgf = String::from(ROOT);
    for (depth, &byte) in bytes.iter().enumerate().skip(1) {
        write_move(&mut sgf, depth, flipped(Cell::new(byte % 15, byte / 15), Rules::RENJU));
    }
    Ok(sgf + ")")
}

#[derive(Default)]
struct Node {
    /// `None` for the root and for a pass.
    cell: Option<Cell>,
    comment: String,
    is_marked: bool,
    /// RenLib keeps each with a child.
    labels: Vec<String>,
    children: Vec<usize>,
}

fn read_library(bytes: &[u8], decode: &dyn Fn(&[u8]) -> String) -> Result<Vec<Node>, RecordError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(RecordError::TooLarge);
    }
    let mut rest = bytes.get(HEADER_BYTES..).ok_or(RecordError::Damaged)?;
    let (mut nodes, mut parent, mut forks) = (vec![Node::default()], 0, Vec::new());
    while !rest.is_empty() {
        let is_first = rest.len() == bytes.len() - HEADER_BYTES;
        let [place, flags] = take_pair(&mut rest)?;
        let has = |flag: u8| flags & flag > 0;
        let has_label = has(HAS_EXTENSION) && take_pair(&mut rest)?[1] & HAS_LABEL > 0;
        let comment = match (has(HAS_OLD_COMMENT), has(HAS_COMMENT)) {
            (true, _) => old_text(take_text(&mut rest, |byte| byte >= 0x80)?),
            (_, true) => decode(take_text(&mut rest, |byte| byte == 0)?),
            _ => String::new(),
        };
        // A byte 8 ends the comment's heading.
        let comment =
            comment.replace("\r\n", "\n").replace('\u{8}', "\n").trim_matches(['\0', '\n']).into();
        let cell = (place % 16)
            .checked_sub(1)
            .and_then(|column| flipped(Cell::new(column, place / 16), Rules::RENJU));
        if cell.is_none() && place != 0 {
            return Err(RecordError::Damaged);
        } else if has_label {
            let text = decode(take_text(&mut rest, |byte| byte == 0)?);
            nodes[parent]
                .labels
                .extend(cell.map(|cell| label(cell, text.trim_end_matches('\0'), Rules::RENJU)));
        }
        let mut index = 0;
        if is_first && place == 0 {
            nodes[0].comment = comment;
        } else if !has(IS_ONLY_A_LABEL) || !has(IS_LEAF) {
            index = nodes.len();
            nodes.push(Node { cell, comment, is_marked: has(IS_MARKED), ..Node::default() });
            nodes[parent].children.push(index);
        }
        if nodes.len() > MAX_NODES {
            return Err(RecordError::TooManyNodes);
        }
        forks.extend(has(HAS_SIBLING).then_some(parent));
        parent = if has(IS_LEAF) { forks.pop().unwrap_or(0) } else { index };
    }
    Ok(nodes)
}

fn take_pair(rest: &mut &[u8]) -> Result<[u8; 2], RecordError> {
    rest.split_off(..2).and_then(|pair| pair.try_into().ok()).ok_or(RecordError::Damaged)
}

/// Up to and with its last byte. One more follows if that makes the length even.
fn take_text<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Result<&'a [u8], RecordError> {
    let length = rest.iter().position(|&byte| is_last(byte)).ok_or(RecordError::Damaged)? + 1;
    Ok(&rest.split_off(..length.next_multiple_of(2)).ok_or(RecordError::Damaged)?[..length])
}

/// It is in the Swedish variant of ASCII.
fn old_text(bytes: &[u8]) -> String {
    let character = |&byte: &u8| {
        let plain = char::from(byte & 0x7f);
        "[\\]{|}".chars().zip("ÄÖÅäöå".chars()).find(|it| it.0 == plain).map_or(plain, |it| it.1)
    };
    bytes.iter().map(character).collect()
}

fn write(nodes: &[Node]) -> String {
    // With no node, an entry ends a variation.
    let (mut sgf, mut stack) = (String::from(ROOT), vec![None, Some((0, 0, false))]);
    while let Some(entry) = stack.pop() {
        let Some((index, depth, opens)) = entry else {
            sgf.push(')');
            continue;
        };
        let Node { cell, comment, is_marked, labels, children } = &nodes[index];
        if depth > 0 {
            sgf.extend(opens.then_some('('));
            write_move(&mut sgf, depth, *cell);
        }
        let properties = [
            (!comment.is_empty()).then(|| property("C", comment)),
            is_marked.then(|| property("HO", "1")),
            (!labels.is_empty()).then(|| Property { name: "LB".into(), values: labels.clone() }),
        ];
        properties.iter().flatten().for_each(|it| write_property(&mut sgf, it));
        // The root's bracket makes it a study, which may break the rules, even if it has one line.
        let opens = children.len() > 1 || depth == 0;
        for &child in children.iter().rev() {
            stack.extend(opens.then_some(None));
            stack.push(Some((child, depth + 1, opens)));
        }
    }
    sgf
}

fn write_move(sgf: &mut String, depth: usize, cell: Option<Cell>) {
    let point = cell.map(|cell| point(cell, Rules::RENJU)).unwrap_or_default();
    sgf.extend([if depth % 2 == 1 { ";B[" } else { ";W[" }, &point, "]"]);
}
