//! Turns a file's bytes into text, in the encoding that the file or the person names. Nothing is guessed.

use memchr::memchr_iter;

use super::{
    renlib,
    sgf::{starts_a_root, surely_goes_on},
};
use crate::record::{error::RecordError, typed::excerpt};

const DEFAULT: &str = "utf-8";
const BYTE_ORDER_MARKS: [(&[u8], &str); 3] =
    [(b"\xef\xbb\xbf", DEFAULT), (b"\xff\xfe", "utf-16le"), (b"\xfe\xff", "utf-16be")];

/// The text has U+FFFD for bytes that don't decode. A binary file of games becomes SGF.
pub fn decode(bytes: &[u8], chosen: Option<&str>) -> Result<String, RecordError> {
    let named = |label: &str| {
        Decoder::new(label).ok_or_else(|| RecordError::UnknownEncoding(excerpt(label)))
    };
    let marked = BYTE_ORDER_MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)).map(|it| it.1);
    if renlib::is_binary(bytes) {
        let decoder = named(chosen.unwrap_or(DEFAULT))?;
        renlib::to_sgf(bytes, &|text| decoder.decode(text))
    } else if let Some(label) = marked.or(chosen.filter(|it| it.contains("16"))) {
        Ok(named(label)?.decode(bytes))
    } else if let Some(label) = chosen {
        Ok(decode_values(bytes, &named(label)?))
    } else {
        let decode = |game: &[u8]| {
            let decoder = own_label(game).and_then(Decoder::new).map_or_else(|| named(DEFAULT), Ok);
            Ok(decode_values(game, &decoder?))
        };
        games(bytes).map(decode).collect()
    }
}

/// In the wrong encoding, a last byte and the `]` after it may make one character. So decoding starts afresh at each such `]`.
fn decode_values(bytes: &[u8], decoder: &Decoder) -> String {
    let ends_a_value =
        |&at: &usize| at > 0 && !bytes[at - 1].is_ascii() && surely_goes_on(&bytes[at + 1..]);
    let mut start = 0;
    let ends = memchr_iter(b']', bytes).filter(ends_a_value).chain([bytes.len()]);
    ends.map(|end| decoder.decode(&bytes[std::mem::replace(&mut start, end)..end])).collect()
}

/// Whether this is what is left of a picture, an archive or the like. Text with a stray zero byte isn't, nor is
/// text whose title is in another encoding.
pub fn is_not_text(text: &str) -> bool {
    let first_line = text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    first_line.contains([char::REPLACEMENT_CHARACTER, '\0']) && text.matches('\0').nth(1).is_some()
}

/// Cuts a collection before each game that follows another's end, since each has a `CA` of its own.
fn games(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        let is_start =
            |&at: &usize| starts_a_root(&rest[at..]) && rest[..at].trim_ascii_end().ends_with(b")");
        rest.split_off(..memchr_iter(b'(', rest).find(is_start).unwrap_or(rest.len()))
            .filter(|it| !it.is_empty())
    })
}

/// What SGF's `CA` or an XML declaration says.
fn own_label(bytes: &[u8]) -> Option<&str> {
    fn after<'a>(bytes: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
        let mut ends = memchr_iter(*word.last()?, bytes).map(|at| at + 1);
        Some(&bytes[ends.find(|&end| bytes[..end].ends_with(word))?..])
    }
    let rest = match bytes.trim_ascii_start().strip_prefix(b"<?xml") {
        Some(declaration) => {
            after(declaration.split(|&it| it == b'>').next()?, b"encoding=")?.get(1..)?
        }
        None => after(bytes, b"CA[")?,
    };
    let label = str::from_utf8(rest.split(|it| b"]\"'".contains(it)).next()?).ok()?;
    // Were it UTF-16, its name couldn't have been read like this.
    Some(label).filter(|it| !it.to_ascii_lowercase().contains("utf-16"))
}

// Both follow the WHATWG Encoding Standard. The browser's saves the page 150 KB of tables.
#[cfg(not(target_arch = "wasm32"))]
struct Decoder(&'static encoding_rs::Encoding);
#[cfg(target_arch = "wasm32")]
struct Decoder(web_sys::TextDecoder);

#[cfg(not(target_arch = "wasm32"))]
impl Decoder {
    fn new(label: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        self.0.decode_with_bom_removal(bytes).0.into()
    }
}

#[cfg(target_arch = "wasm32")]
impl Decoder {
    fn new(label: &str) -> Option<Self> {
        web_sys::TextDecoder::new_with_label(label).ok().map(Self)
    }

    fn decode(&self, bytes: &[u8]) -> String {
        self.0.decode_with_u8_array(bytes).unwrap_or_default()
    }
}
