//! All games and progress as one text file, out and in.

use fnv::FnvHashMap;

use super::{
    collection::Library,
    entry::{BadLine, Entry, id_of_line, read_line},
    progress::Deed,
    shelf::Kept,
};
use crate::{GameId, Record, rules::sorted};

pub const MAX_FILE_MEGABYTES: usize = 64;
/// An import stops adding games here, so that whatever can be exported can be imported, even
/// after a full store's worth of further play.
const MOST_EXPORT_BYTES: usize = 48 << 20;
const MOST_LINES_NAMED: usize = 100;
/// Enough to show that a file with no game in it is of another kind.
const LINES_NAMED_WITH_NO_GAME: usize = 3;
/// To a reader of games alone, such a line is a comment.
const PROGRESS: &str = "# progress:";
const HEADER: &str =
    "# Marubatsu games, format 2. One a line: when it was last played (UTC), then its record.";

impl Library {
    /// It has only the games that have been read.
    pub fn export(&self) -> String {
        // A line starts with its time, so the oldest game comes first.
        let lines = sorted(self.games().map(|entry| format!("{entry}\n")));
        let damaged =
            self.damaged().map(|line| format!("# damaged: {}\n", line.replace(['\n', '\r'], " ")));
        let deeds = self.journal.in_order().into_iter().map(|deed| format!("{PROGRESS} {deed}\n"));
        [format!("{HEADER}\n")].into_iter().chain(lines).chain(deeds).chain(damaged).collect()
    }
}

/// What an import came to. Each game counts once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games of which the file had a newer version.
    pub updated: usize,
    pub already_there: usize,
    /// Games that the store has no room for yet.
    pub unsaved: usize,
    /// Games past the limit on all games together.
    pub left_out: usize,
    /// Steps of progress that were new, and that were here already.
    pub progress: (usize, usize),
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
    export_bytes: usize,
    /// The game that a line with no id stands for, by [`id_of_line`], with and without its time.
    by_line: FnvHashMap<GameId, GameId>,
    waiting: Vec<GameId>,
    counts: Imported,
}

impl Import {
    pub fn new(text: &str, library: &Library, now: u64) -> Self {
        let mut import = Self {
            text: text.replace("\r\n", "\n"),
            read: 0,
            line_number: 0,
            now,
            export_bytes: 0,
            by_line: FnvHashMap::default(),
            waiting: Vec::new(),
            counts: Imported::default(),
        };
        library.games().for_each(|entry| import.note(entry));
        import.export_bytes += library.journal.deeds().map(export_bytes).sum::<usize>();
        import
    }

    /// Imports up to `count` more lines, and returns the counts once the file is finished.
    pub fn advance(&mut self, library: &mut Library, count: usize) -> Option<Imported> {
        let text = std::mem::take(&mut self.text);
        for line in text[self.read..].split_inclusive(['\n', '\r']).take(count) {
            self.read += line.len();
            self.line_number += 1;
            let line = line.trim_start_matches('\u{feff}').trim();
            let progress = line
                .split_at_checked(PROGRESS.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(PROGRESS));
            let taken = match progress {
                Some((_, deed)) => Deed::read(deed)
                    .map(|deed| self.add_deed(deed, library))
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
        (self.read == self.text.len()).then(|| self.finish(library))
    }

    fn add_deed(&mut self, deed: Deed, library: &mut Library) {
        let bytes = export_bytes(&deed);
        if self.export_bytes > MOST_EXPORT_BYTES {
            self.counts.left_out += 1;
        } else if library.journal.add(deed) {
            (self.counts.progress.0, self.export_bytes) =
                (self.counts.progress.0 + 1, self.export_bytes + bytes);
        } else {
            self.counts.progress.1 += 1;
        }
    }

    fn add(&mut self, mut record: Record, time: Option<u64>, library: &mut Library) {
        if record.id.is_none() {
            let line = id_of_line(&record.to_string(), time);
            record.id = Some(self.by_line.get(&line).cloned().unwrap_or(line));
        }
        let offered = Entry::new(&record, time.unwrap_or(self.now));
        if self.export_bytes > MOST_EXPORT_BYTES && !library.has(&offered.id) {
            self.counts.left_out += 1;
            return;
        }
        let was_unsaved = library.is_unsaved(&offered.id);
        let (entry, kept) = library.keep(&offered);
        if kept != Kept::Known {
            self.note(&entry);
        }
        match kept {
            _ if library.is_unsaved(&entry.id) => self.waiting.push(entry.id),
            Kept::Known if !was_unsaved => self.counts.already_there += 1,
            Kept::Updated => self.counts.updated += 1,
            Kept::Added | Kept::Known => self.counts.added += 1,
        }
    }

    fn note(&mut self, entry: &Entry) {
        self.export_bytes += "2026-01-31T09:30:00Z \n".len() + entry.text.len();
        for time in [Some(entry.time), None] {
            self.by_line.insert(id_of_line(entry.bare_text(), time), entry.id.clone());
        }
    }

    fn finish(&mut self, library: &mut Library) -> Imported {
        library.retry();
        let mut counts = std::mem::take(&mut self.counts);
        counts.unsaved = self.waiting.iter().filter(|id| library.is_unsaved(id)).count();
        counts.added += self.waiting.len() - counts.unsaved;
        let games = counts.added + counts.updated + counts.already_there + counts.unsaved;
        if games + counts.left_out + counts.progress.0 + counts.progress.1 > 0 {
            counts
        } else if self.text.contains(['\0', '\u{fffd}']) {
            Imported { is_not_text: true, ..Imported::default() }
        } else {
            counts.bad_lines.truncate(LINES_NAMED_WITH_NO_GAME);
            counts
        }
    }
}

fn export_bytes(deed: &Deed) -> usize {
    format!("{PROGRESS} {deed}\n").len()
}
