//! Turns text as people type, paste and save it into plain lower-case text.

use super::error::{MAX_BYTES, RecordError};

/// Folds case, full-width forms and Japanese commas, and drops invisible characters.
pub(crate) fn normalize(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars()
        .filter_map(|character| match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
            '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
            '、' | '､' => Some(','),
            '−' | 'ー' | '–' => Some('-'),
            space if space.is_whitespace() => Some(' '),
            other => Some(other),
        })
        .map(|character| character.to_ascii_lowercase())
        .collect()
}

/// [`normalize`], after undoing the `%20` and `&amp;` escapes that browsers and mailers add.
pub fn decode_link(text: &str) -> Result<String, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLong);
    }
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    Ok(normalize(&decoded).replace("&amp;", "&"))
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
