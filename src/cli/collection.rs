//! A file in another program's format: telling it from one with a game a line, and reading it whole.

use std::io::{self, BufRead, Read};

use anyhow::{Result, ensure};

use super::output::complain;
use crate::record::formats::{
    Found, Wanted,
    encoding::{decode, is_not_text},
    is_collection, read_collection, renlib, with_plain_line_endings,
};

/// How far into the input its format is looked for.
const HEAD_BYTES: usize = 8192;
/// Such a file is held whole, unlike one with a game a line. Its games are made one at a time.
const MOST_COLLECTION_MB: u64 = 512;

/// What has arrived by the end of the first line, so that a pipe's first game waits for no other.
pub fn read_head(input: &mut dyn BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    loop {
        let arrived = input.fill_buf()?;
        let length = arrived.len();
        head.extend(arrived);
        input.consume(length);
        let text = head.trim_ascii_start();
        let has_a_line =
            text.iter().any(|it| b"\r\n".contains(it)) && text.trim_ascii_end() != b"(";
        if length == 0 || has_a_line || head.len() >= HEAD_BYTES {
            return Ok(head);
        }
    }
}

/// The text of a head, if it begins a file with a game a line.
pub fn as_lines(head: &[u8], encoding: Option<&str>, wanted: Wanted) -> Result<Option<String>> {
    if renlib::is_binary(head) {
        return Ok(None);
    }
    let text = with_plain_line_endings(&decode(head, encoding)?);
    Ok((is_not_text(&text) || !is_collection(&text, wanted)).then_some(text))
}

pub fn ensure_within_limit(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_COLLECTION_MB << 20,
        "it is larger than {MOST_COLLECTION_MB} MB; split it"
    );
    Ok(())
}

pub fn read(
    input: impl Read,
    encoding: Option<&str>,
    wanted: Wanted,
) -> Result<impl Iterator<Item = Found> + 'static> {
    let mut bytes = Vec::new();
    input.take((MOST_COLLECTION_MB << 20) + 1).read_to_end(&mut bytes)?;
    ensure_within_limit(bytes.len() as u64)?;
    // The games borrow it for as long as the command runs.
    let text = with_plain_line_endings(&decode(&std::mem::take(&mut bytes), encoding)?).leak();
    if text.contains(char::REPLACEMENT_CHARACTER) {
        complain(
            "marubatsu: some names or comments couldn't be decoded; name the file's encoding, as in --encoding gbk",
        );
    }
    let mut games = read_collection(text, wanted).into_iter().flatten().peekable();
    ensure!(games.peek().is_some(), "it has no game");
    Ok(games)
}
