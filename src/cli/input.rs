//! Where bytes become text: UTF-8, UTF-16 with a BOM or an encoding that is named, and any line ending.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    mem,
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, Encoding, UTF_8};

use crate::record::{
    error::MAX_BYTES,
    formats::{encoding::is_not_text, with_plain_line_endings},
    typed::is_too_long,
};

/// The longest line with a record's tree.
const MAX_LINE_BYTES: usize = 64 << 20;

/// What decoding leaves of bytes that were not text.
pub const NOT_TEXT: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineTooLong {
    #[error("the line is longer than 4 KB")]
    Text,
    #[error("the line is longer than 64 MB")]
    Tree,
}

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

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    Ok(with_plain_line_endings(&UTF_8.decode(&bytes).0))
}

/// Gives each character as soon as it has arrived, with U+FFFD for any bytes that aren't text, and
/// `\n` for any line ending.
struct Characters<R> {
    source: R,
    /// `None` once the input has ended. A BOM overrules its encoding. The readers that wrap such a
    /// decoder wait for three bytes first, which would hang a player who has typed `3`.
    decoder: Option<Decoder>,
    decoded: std::vec::IntoIter<char>,
    at_start: bool,
    after_carriage_return: bool,
}

impl<R: BufRead> Characters<R> {
    fn new(source: R, encoding: &'static Encoding) -> Self {
        let (decoder, decoded) = (Some(encoding.new_decoder()), Default::default());
        Self { source, decoder, decoded, at_start: true, after_carriage_return: false }
    }

    fn next(&mut self) -> io::Result<Option<char>> {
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
            if mem::take(&mut self.at_start) && is_not_text(&text) {
                self.decoder = None;
                return Err(io::Error::new(io::ErrorKind::InvalidData, BinaryInput));
            }
            self.decoded = text.chars().collect::<Vec<_>>().into_iter();
        }
        let character = self.decoded.next();
        match (character, mem::replace(&mut self.after_carriage_return, character == Some('\r'))) {
            (Some('\n'), true) => self.next(),
            (Some('\r'), _) => Ok(Some('\n')),
            _ => Ok(character),
        }
    }
}

/// Gives each line as soon as it has arrived.
pub struct Lines {
    characters: Characters<Box<dyn BufRead>>,
    /// A line was refused as soon as it was too long, and the rest of it is still to come.
    skipping: bool,
}

impl Lines {
    /// Reads `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(open(path)?.1))
    }

    pub fn new(source: impl BufRead + 'static) -> Self {
        Self::in_encoding(source, None)
    }

    pub fn in_encoding(source: impl BufRead + 'static, label: Option<&str>) -> Self {
        let encoding = label.and_then(|it| Encoding::for_label(it.as_bytes())).unwrap_or(UTF_8);
        Self { characters: Characters::new(Box::new(source), encoding), skipping: false }
    }

    fn next_line(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        let (mut line, mut checked_up_to) = (String::new(), MAX_BYTES);
        loop {
            match self.characters.next()? {
                None if line.is_empty() => return Ok(None),
                Some(skipped) if self.skipping => self.skipping = skipped != '\n',
                None | Some('\n') if is_too_long(&line) => return Ok(Some(Err(LineTooLong::Text))),
                None | Some('\n') => return Ok(Some(Ok(line))),
                Some(character) => line.push(character),
            }
            if line.len() > checked_up_to {
                checked_up_to *= 2;
                let past_the_tree = (line.len() > MAX_LINE_BYTES).then_some(LineTooLong::Tree);
                if let Some(error) =
                    is_too_long(&line).then_some(LineTooLong::Text).or(past_the_tree)
                {
                    self.skipping = true;
                    return Ok(Some(Err(error)));
                }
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
