//! Where a value ends. The standard says at the first `]` that isn't escaped, but two kinds of real file differ.
//!
//! Servers leave the `]` of a name such as `ann[3k]` unescaped. And in text that was read in the wrong encoding, half of
//! a character may pass for a backslash or a bracket. Neither may ever cost a move.

use crate::record::error::MAX_BYTES;

/// The value that follows a `[`, the text after it, and whether half a character stood before its `]`.
pub fn split_value(text: &str) -> Option<(&str, &str, bool)> {
    let (bytes, mut is_escaped, mut open_brackets, mut first_close) =
        (text.as_bytes(), false, 0_usize, None);
    let closed_at = |at: usize| (&text[..at], &text[at + 1..], false);
    for (at, &byte) in bytes.iter().enumerate() {
        let (after, follows_ascii) =
            (&bytes[at + 1..], bytes[..at].last().is_none_or(u8::is_ascii));
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            _ if first_close.is_some_and(|first| at > first + MAX_BYTES) => break,
            b'\\' if !follows_ascii && after.strip_prefix(b"]").is_some_and(surely_goes_on) => {
                return Some((&text[..at], &text[at + 2..], true));
            }
            b'\\' => is_escaped = true,
            b'[' => open_brackets += 1,
            b']' if may_go_on(after) || open_brackets == 0 && follows_ascii => {
                return Some(closed_at(at));
            }
            b']' => {
                (open_brackets, first_close) =
                    (open_brackets.saturating_sub(1), first_close.or(Some(at)))
            }
            b';' if first_close.is_some() && surely_goes_on(&bytes[at..]) => break,
            _ => {}
        }
    }
    first_close.map(closed_at)
}

/// Whether this can follow a value.
fn may_go_on(after: &[u8]) -> bool {
    let (gap, name, rest) = split_name(after);
    let is_name =
        name.iter().any(u8::is_ascii_uppercase) || name.is_empty() && gap.trim_ascii().is_empty();
    name.is_empty() && rest.is_empty() || is_name && rest.starts_with(b"[")
}

/// Whether this starts with the end of the game or with a whole property, as the rest of a text hardly does.
pub fn surely_goes_on(after: &[u8]) -> bool {
    let (gap, name, rest) = split_name(after);
    let Some(value) = rest.strip_prefix(b"[").filter(|_| name.iter().any(u8::is_ascii_uppercase))
    else {
        return name.is_empty() && rest.is_empty() && gap.contains(&b')');
    };
    match value.iter().position(|&it| it == b']').map(|end| &value[..end]) {
        // That may be half a character too.
        Some([.., before, b'\\']) if !before.is_ascii() => gap.contains(&b';'),
        None | Some([.., b'\\']) => false,
        Some(_) => true,
    }
}

/// What stands between two nodes, then a property's name, and the rest.
fn split_name(text: &[u8]) -> (&[u8], &[u8], &[u8]) {
    let is_gap = |byte: &&u8| byte.is_ascii_whitespace() || b"();".contains(byte);
    let (gap, rest) = text.split_at(text.iter().take_while(is_gap).count());
    let (name, rest) =
        rest.split_at(rest.iter().take_while(|it| it.is_ascii_alphanumeric()).count());
    (gap, name, rest.trim_ascii_start())
}
