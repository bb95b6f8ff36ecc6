//! An SGF or `.psq` file: telling it from one with a game a line, and reading it whole.

use std::io::{self, BufRead, Read};

use anyhow::{Result, ensure};

use super::{input::decode, output::complain};
use crate::record::formats::{Found, Wanted, read_collection};

/// How far into the input an SGF or `.psq` game is looked for.
const HEAD_BYTES: usize = 8192;
/// Those files are held whole, unlike one with a game a line.
const MOST_COLLECTION_MB: usize = 16;

/// What has arrived by the end of the first line, so that a pipe's first game waits for no other.
pub fn read_head(input: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    loop {
        let arrived = input.fill_buf()?;
        let length = arrived.len();
        head.extend(arrived);
        input.consume(length);
        let text = decode(&head)?;
        let has_a_line = text.trim_start().contains('\n') && text.trim() != "(";
        if length == 0 || has_a_line || head.len() >= HEAD_BYTES {
            return Ok(head);
        }
    }
}

pub fn begins_in(head: &[u8], wanted: Wanted) -> bool {
    decode(head).is_ok_and(|text| read_collection(&text, wanted).is_some())
}

pub fn read(input: impl Read, wanted: Wanted) -> Result<Vec<Found>> {
    let (mut bytes, most) = (Vec::new(), MOST_COLLECTION_MB << 20);
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "it is larger than {MOST_COLLECTION_MB} MB; split it");
    let text = decode(&bytes)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        complain(
            "marubatsu: some names or comments aren't UTF-8; save the file as UTF-8 to keep them",
        );
    }
    Ok(read_collection(&text, wanted).into_iter().flatten().collect())
}
