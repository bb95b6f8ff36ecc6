//! All games and progress as one text file, out and in.

use fnv::FnvHashMap;

use super::{
    collection::{Library, SLICE_BYTES},
    entry::{BadLine, Entry, id_of_line, read_line},
    games::row_key,
    progress::ProgressEvent,
    versions::Kept,
};
use crate::{
    record::{GameId, Record, typed::is_invisible},
    rules::sorted,
};

/// An export is one string, and Chromium makes none that is longer.
pub const MAX_FILE_MEGABYTES: usize = 512;
const MOST_LINES_NAMED: usize = 100;
/// Enough to show that a file with no game in it is of another kind.
const LINES_NAMED_WITH_NO_GAME: usize = 3;
/// To a reader of games alone, such a line is a comment.
const PROGRESS: &str = "# progress:";
const HEADER: &str =
    "# Marubatsu games, format 3. One a line: when it was last played (UTC), then its record.";

impl Library {
    /// It has only the games that have been read.
    pub fn export(&self) -> String {
        // A line starts with its time, so the oldest game comes first.
        let lines = sorted(self.games().map(|entry| format!("{entry}\n")));
        let damaged =
            self.damaged().map(|line| format!("# damaged: {}\n", line.replace(['\n', '\r'], " ")));
        let events = self.progress.in_order().into_iter().map(|it| format!("{PROGRESS} {it}\n"));
        [format!("{HEADER}\n")].into_iter().chain(lines).chain(events).chain(damaged).collect()
    }
}

/// What an import came to. Each game counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games of which the file had a newer version.
    pub updated: usize,
    pub already_there: usize,
    /// Games that the database has refused so far. They are kept, and tried again.
    pub unsaved: usize,
    /// Steps of progress that were new and are stored, and that were here already.
    pub progress: (usize, usize),
    /// Steps of progress that the database has refused so far.
    pub unsaved_progress: usize,
    pub bad_count: usize,
    /// The first bad lines, by number.
    pub bad_lines: Vec<(usize, BadLine)>,
    /// The file has no game, and isn't text.
    pub is_not_text: bool,
}

/// A file being imported, some lines at a time, into a library that has been read.
pub struct Import {
    text: String,
    read: usize,
    line_number: usize,
    now: u64,
    /// The game that a line with no id stands for, by [`id_of_line`], with and without its time.
    by_line: FnvHashMap<GameId, GameId>,
    /// The rows that have been changed, and how; `None` for progress.
    waiting: Vec<(String, Option<Kept>)>,
    counts: Imported,
}

impl Import {
    pub fn new(text: &str, library: &Library, now: u64) -> Self {
        let mut import = Self {
            text: text.replace("\r\n", "\n"),
            read: 0,
            line_number: 0,
            now,
            by_line: FnvHashMap::default(),
            waiting: Vec::new(),
            counts: Imported::default(),
        };
        library.games().for_each(|entry| import.note(entry));
        import
    }

    /// Whether it can't advance until the database has replied.
    pub fn is_waiting(&self, library: &Library) -> bool {
        self.read == self.text.len()
            && !self.waiting.is_empty()
            && library.log.borrow().is_writing()
    }

    /// Imports up to `count` more lines. It returns the counts once the file is finished, and every
    /// write has been confirmed or refused.
    pub fn advance(&mut self, library: &mut Library, count: usize) -> Option<Imported> {
        let (text, end) = (std::mem::take(&mut self.text), self.read + SLICE_BYTES);
        for line in text[self.read..].split_inclusive(['\n', '\r']).take(count) {
            if self.read > end {
                break;
            }
            self.read += line.len();
            self.line_number += 1;
            let line = line.trim_start_matches(is_invisible).trim();
            let progress = line
                .split_at_checked(PROGRESS.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(PROGRESS));
            let taken = match progress {
                Some((_, event)) => ProgressEvent::read(event)
                    .map(|event| self.add_progress(event, library))
                    .ok_or(BadLine::Progress),
                None if line.is_empty() || line.starts_with('#') => continue,
                None => read_line(line).map(|(time, record)| self.add(record, time, library)),
            };
            if let Err(cause) = taken {
                self.counts.bad_count += 1;
                if self.counts.bad_lines.len() < MOST_LINES_NAMED {
                    self.counts.bad_lines.push((self.line_number, cause));
                }
            }
        }
        self.text = text;
        (self.read == self.text.len() && !self.is_waiting(library)).then(|| self.finish(library))
    }

    fn add_progress(&mut self, event: ProgressEvent, library: &mut Library) {
        match library.progress.import(event) {
            Some(key) => self.waiting.push((key, None)),
            None => self.counts.progress.1 += 1,
        }
    }

    fn add(&mut self, mut record: Record, time: Option<u64>, library: &mut Library) {
        if record.id.is_none() {
            let known = self.by_line.get(&id_of_line(&format!("{record:#}"), time)).cloned();
            record.id = Some(known.unwrap_or_else(|| id_of_line(&record.to_string(), time)));
        }
        let (version, kept) = library.keep(record, time.unwrap_or(self.now), false);
        self.note(&version.entry);
        let id = version.entry.id.clone();
        match kept {
            Kept::Known if !library.is_unsaved(&id) => self.counts.already_there += 1,
            _ => self.waiting.push((row_key(&id), Some(kept))),
        }
    }

    fn note(&mut self, entry: &Entry) {
        for time in [Some(entry.time), None] {
            self.by_line.insert(id_of_line(entry.bare_text(), time), entry.id.clone());
        }
    }

    fn finish(&mut self, library: &Library) -> Imported {
        let mut counts = std::mem::take(&mut self.counts);
        let has_good_line = self.waiting.len() + counts.already_there + counts.progress.1 > 0;
        for (key, kept) in self.waiting.drain(..) {
            *match (kept, library.log.borrow().is_pending(&key)) {
                (None, true) => &mut counts.unsaved_progress,
                (None, false) => &mut counts.progress.0,
                (Some(_), true) => &mut counts.unsaved,
                (Some(Kept::Updated), false) => &mut counts.updated,
                (Some(_), false) => &mut counts.added,
            } += 1;
        }
        if has_good_line {
            counts
        } else if self.text.contains(['\0', '\u{fffd}']) {
            Imported { is_not_text: true, ..Imported::default() }
        } else {
            counts.bad_lines.truncate(LINES_NAMED_WITH_NO_GAME);
            counts
        }
    }
}
