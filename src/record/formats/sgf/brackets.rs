//! Where a value ends. The standard says at the first `]` that isn't escaped, but two kinds of real file differ.
//!
//! Servers leave the `]` of a name such as `ann[3k]` unescaped. And in text that was read in the wrong encoding, half of
//! a character may pass for a backslash or a bracket, or a character may swallow the bracket. Neither may ever cost a move.

use crate::record::error::MAX_BYTES;

/// The properties that say which game it is.
const STRUCTURE: [&str; 13] =
    ["B", "W", "AB", "AW", "AE", "PL", "SZ", "RU", "RE", "GM", "FF", "CA", "AP"];

/// The value that follows a `[`, the text after it, and whether its `]` had been swallowed.
pub fn split_value(text: &str) -> Option<(&str, &str, bool)> {
    let (mut is_escaped, mut open_brackets, mut first_close) = (false, 0_usize, None);
    let closed_at = |at: usize| (&text[..at], &text[at + 1..], false);
    for (at, character) in text.char_indices() {
        let after = &text[at + character.len_utf8()..];
        match character {
            _ if std::mem::take(&mut is_escaped) => {}
            _ if first_close.is_some_and(|first| at > first + MAX_BYTES) => break,
            '\\' => is_escaped = true,
            '[' => open_brackets += 1,
            ']' if goes_on(after)
                || open_brackets == 0 && text.as_bytes()[..at].last().is_none_or(u8::is_ascii) =>
            {
                return Some(closed_at(at));
            }
            ']' => {
                (open_brackets, first_close) =
                    (open_brackets.saturating_sub(1), first_close.or(Some(at)))
            }
            ';' if first_close.is_some() && starts_with_structure(after) => break,
            _ if !character.is_ascii() && (first_close.is_none() || open_brackets == 0) => {
                let after = after.strip_prefix("\\]").unwrap_or(after);
                let rest = after.trim_start_matches(is_between_nodes);
                if starts_with_structure(rest) || rest.is_empty() && after.contains(')') {
                    return Some((&text[..at + character.len_utf8()], after, true));
                }
            }
            _ => {}
        }
    }
    first_close.map(closed_at)
}

fn is_between_nodes(character: char) -> bool {
    character.is_ascii_whitespace() || "();".contains(character)
}

/// Whether this can follow a value.
fn goes_on(after: &str) -> bool {
    let rest = after.trim_start_matches(is_between_nodes);
    let (name, value) = split_name(rest);
    let is_name = name.bytes().any(|it| it.is_ascii_uppercase())
        || rest.len() == after.trim_ascii_start().len() && name.is_empty();
    rest.is_empty() || is_name && value.starts_with('[')
}

/// Whether this starts with a whole property such as `B[hh]`, as no text does.
fn starts_with_structure(text: &str) -> bool {
    let (name, value) = split_name(text.trim_ascii_start());
    let is_plain = |it: char| it.is_ascii_alphanumeric() || " :+-._".contains(it);
    STRUCTURE.contains(&name)
        && value
            .strip_prefix('[')
            .is_some_and(|it| it.trim_start_matches(is_plain).starts_with(']'))
}

fn split_name(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (name, rest.trim_ascii_start())
}
