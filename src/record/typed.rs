//! Turns text as people type, paste and save it into plain lower-case text.

use super::error::{MAX_BYTES, RecordError};

/// Folds case, full-width forms and Japanese commas, and drops invisible characters.
pub(crate) fn normalize(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars()
        .filter_map(|character| match character {
            _ if is_invisible(character) => None,
            '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
            '、' | '､' => Some(','),
            '−' | 'ー' | '–' => Some('-'),
            space if space.is_whitespace() => Some(' '),
            other => Some(other),
        })
        .map(|character| character.to_ascii_lowercase())
        .collect()
}

/// Characters of no width, which come with copied text and with files that were joined.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// [`normalize`], after undoing the `%20` and `&amp;` escapes that browsers and mailers add.
pub fn decode_link(text: &str) -> Result<String, RecordError> {
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    if is_too_long(&decoded) {
        return Err(RecordError::TooLong);
    }
    Ok(normalize(&decoded).replace("&amp;", "&"))
}

/// Whether a record, link or line is past the limit, which doesn't hold for its trees.
pub(crate) fn is_too_long(text: &str) -> bool {
    let is_in_tree = |byte: &u8| byte.is_ascii_alphanumeric() || b".-".contains(byte);
    let trees = text.match_indices("=0.").filter_map(|(at, _)| {
        text.get(at.checked_sub(4)?..at).filter(|key| key.eq_ignore_ascii_case("tree"))?;
        Some(text[at + 1..].bytes().take_while(is_in_tree).count())
    });
    text.len() > MAX_BYTES && text.len() - trees.sum::<usize>() > MAX_BYTES
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = |character: char| if character.is_control() { '\u{fffd}' } else { character };
    let mut excerpt: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        excerpt.push('…');
    }
    excerpt
}
