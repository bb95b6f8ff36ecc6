//! All games as one text file, out and in.

use std::collections::{BTreeMap, BTreeSet};

use super::{BadLine, Entry, Library, Store};

pub const MAX_FILE_BYTES: usize = 5 << 20;
const HEADER: &str =
    "# Marubatsu games, format 1. One a line: when it was last played (UTC), then its record.";

impl<S: Store> Library<S> {
    pub fn export(&self) -> String {
        let mut text = format!("{HEADER}\n");
        for (_, entry) in self.newest_first().into_iter().rev() {
            text += &format!("{entry}\n");
        }
        for line in self.damaged.values() {
            text += &format!("# damaged: {}\n", line.replace(['\n', '\r'], " "));
        }
        text
    }
}

/// A file being imported, some lines at a time.
pub struct Import {
    text: String,
    read: usize,
    line_number: usize,
    now: u64,
    /// The times at which each record is already in the library.
    present: BTreeMap<String, BTreeSet<u64>>,
    pub added: usize,
    pub already_there: usize,
    /// How many of the added games the store had no room for.
    pub unsaved: usize,
    pub bad_count: usize,
    /// The first bad lines, by number.
    pub bad_lines: Vec<(usize, BadLine)>,
}

impl Import {
    pub fn new<S>(file: &[u8], library: &Library<S>, now: u64) -> Self {
        let mut present: BTreeMap<String, BTreeSet<u64>> = BTreeMap::new();
        for entry in library.games.values() {
            present.entry(entry.record.clone()).or_default().insert(entry.time);
        }
        Self {
            text: decode(file).replace("\r\n", "\n"),
            read: 0,
            line_number: 0,
            now,
            present,
            added: 0,
            already_there: 0,
            unsaved: 0,
            bad_count: 0,
            bad_lines: Vec::new(),
        }
    }

    /// Imports up to `count` more lines, and returns whether the file is finished.
    pub fn advance<S: Store>(&mut self, library: &mut Library<S>, count: usize) -> bool {
        const MOST_NAMED: usize = 100;
        /// Stands for the time of a line that has none.
        const UNDATED: u64 = u64::MAX;
        for line in self.text[self.read..].split_inclusive(['\n', '\r']).take(count) {
            self.read += line.len();
            self.line_number += 1;
            let line = line.trim_start_matches('\u{feff}').trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match Entry::read(line, Some(UNDATED)) {
                Ok(mut entry) => {
                    let times = self.present.entry(entry.record.clone()).or_default();
                    if times.contains(&entry.time) || entry.time == UNDATED && !times.is_empty() {
                        self.already_there += 1;
                        continue;
                    } else if entry.time == UNDATED {
                        entry.time = self.now;
                    }
                    times.insert(entry.time);
                    self.added += 1;
                    self.unsaved += usize::from(!library.add(entry));
                }
                Err(cause) => {
                    self.bad_count += 1;
                    if self.bad_lines.len() < MOST_NAMED {
                        self.bad_lines.push((self.line_number, cause));
                    }
                }
            }
        }
        self.read == self.text.len()
    }
}

fn decode(file: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match file {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(file).into(),
    }
}
