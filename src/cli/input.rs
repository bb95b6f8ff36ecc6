//! Reads lines as people save them: UTF-8 or UTF-16, with or without a BOM, and any line ending.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::record::MAX_BYTES;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than 4 KB")]
pub struct LineTooLong;

pub struct Lines {
    reader: Box<dyn BufRead>,
    /// The encoding is worked out at the first read, so that a prompt can come before it.
    started: bool,
    after_carriage_return: bool,
    /// A line was refused as soon as it was too long, and the rest of it is still to come.
    skipping: bool,
}

impl Lines {
    /// Reads `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::new(io::stdin().lock()));
        }
        let file = File::open(path).with_context(|| format!("can't open {}", path.display()))?;
        Ok(Self::new(BufReader::new(file)))
    }

    pub fn new(source: impl BufRead + 'static) -> Self {
        Self {
            reader: Box::new(source),
            started: false,
            after_carriage_return: false,
            skipping: false,
        }
    }

    /// The next line, with anything that isn't text replaced by U+FFFD.
    fn read(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        if !std::mem::replace(&mut self.started, true) {
            if self.reader.fill_buf()?.is_empty() {
                return Ok(None);
            }
            self.reader = decode(std::mem::replace(&mut self.reader, Box::new(io::empty())))?;
        }
        let mut line = Vec::new();
        let mut bytes = (&mut self.reader).bytes();
        loop {
            let byte = bytes.next().transpose()?;
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, byte == Some(b'\r'));
            match byte {
                Some(b'\n') if after_carriage_return => {}
                None if line.is_empty() => return Ok(None),
                Some(byte) if self.skipping => self.skipping = !matches!(byte, b'\n' | b'\r'),
                None | Some(b'\n' | b'\r') => {
                    return Ok(Some(Ok(String::from_utf8_lossy(&line).into())));
                }
                Some(_) if line.len() == MAX_BYTES => {
                    self.skipping = true;
                    return Ok(Some(Err(LineTooLong)));
                }
                Some(byte) => line.push(byte),
            }
        }
    }
}

impl Iterator for Lines {
    type Item = io::Result<Result<String, LineTooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Converts UTF-16 to UTF-8. It looks only at bytes that have already arrived, since waiting for
/// more would hang a player who has typed one short line.
fn decode(mut source: Box<dyn BufRead>) -> io::Result<Box<dyn BufRead>> {
    let encoding = match *source.fill_buf()? {
        // Stray bytes can begin like a BOM, but real UTF-16 also has a zero byte in each newline.
        ref start if !start.contains(&0) && start.contains(&b'\n') => return Ok(source),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => encoding_rs::UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => encoding_rs::UTF_16BE,
        _ => return Ok(source),
    };
    Ok(Box::new(BufReader::new(
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source),
    )))
}
