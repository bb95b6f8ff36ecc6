//! Reads lines as people save them: UTF-8, or UTF-16 with a BOM, and any line ending.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    mem,
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, UTF_8};

use crate::record::MAX_BYTES;

/// What decoding leaves of bytes that were not text.
pub const NOT_TEXT: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than 4 KB")]
pub struct LineTooLong;

#[derive(Debug, thiserror::Error)]
#[error("the input is not text, or is UTF-16 with no byte-order mark; save it as UTF-8")]
struct BinaryInput;

/// Opens `path`, or standard input for `-`, and gives its name for messages.
pub fn open(path: &Path) -> Result<(String, Box<dyn BufRead>)> {
    if path == Path::new("-") {
        return Ok(("standard input".into(), Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("can't open {name}"))?;
    Ok((name, Box::new(BufReader::new(file))))
}

/// Gives each line as soon as it has arrived, with U+FFFD for any bytes that aren't text.
pub struct Lines {
    source: Box<dyn BufRead>,
    /// `None` once the input has ended. A BOM switches it to UTF-16. The readers that wrap such a
    /// decoder wait for three bytes first, which would hang a player who has typed `3`.
    decoder: Option<Decoder>,
    decoded: std::vec::IntoIter<char>,
    at_start: bool,
    after_carriage_return: bool,
    /// A line was refused as soon as it was too long, and the rest of it is still to come.
    skipping: bool,
}

impl Lines {
    /// Reads `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(open(path)?.1))
    }

    pub fn new(source: impl BufRead + 'static) -> Self {
        Self {
            source: Box::new(source),
            decoder: Some(UTF_8.new_decoder()),
            decoded: Default::default(),
            at_start: true,
            after_carriage_return: false,
            skipping: false,
        }
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        while self.decoded.len() == 0
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.source.fill_buf()?;
            let has_ended = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut text = String::with_capacity(room.ok_or(io::ErrorKind::OutOfMemory)?);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            self.source.consume(used);
            self.decoder.take_if(|_| has_ended);
            if mem::take(&mut self.at_start) && is_binary(&text) {
                self.decoder = None;
                return Err(io::Error::new(io::ErrorKind::InvalidData, BinaryInput));
            }
            self.decoded = text.chars().collect::<Vec<_>>().into_iter();
        }
        Ok(self.decoded.next())
    }

    fn next_line(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        let mut line = String::new();
        loop {
            let character = self.next_character()?;
            let after_carriage_return =
                mem::replace(&mut self.after_carriage_return, character == Some('\r'));
            match character {
                Some('\n') if after_carriage_return => {}
                None if line.is_empty() => return Ok(None),
                Some(skipped) if self.skipping => self.skipping = !matches!(skipped, '\n' | '\r'),
                None | Some('\n' | '\r') => return Ok(Some(Ok(line))),
                Some(character) if line.len() + character.len_utf8() > MAX_BYTES => {
                    self.skipping = true;
                    return Ok(Some(Err(LineTooLong)));
                }
                Some(character) => line.push(character),
            }
        }
    }
}

impl Iterator for Lines {
    type Item = io::Result<Result<String, LineTooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().transpose()
    }
}

/// Whether input that starts so isn't worth reading. Text with a stray zero byte still is, and so
/// is text whose title is in another encoding.
fn is_binary(start: &str) -> bool {
    let first_line = start.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    first_line.contains(NOT_TEXT) && start.matches('\0').count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_and_line_endings_may_be_split_between_reads() {
        let text = "\u{feff}４４\r\n\r\n終了\r5";
        for bytes in
            [text.into(), text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()]
        {
            let lines = Lines::new(BufReader::with_capacity(1, io::Cursor::new(bytes)));
            let lines: Vec<String> = lines.map(|line| line.unwrap().unwrap()).collect();
            assert_eq!(lines, ["４４", "", "終了", "5"]);
        }
    }
}
