//! All games and progress as one text file, out and in.

use fnv::FnvHashMap;

use super::{
    collection::{Library, SLICE_BYTES},
    entry::{BadLine, Entry, id_of_line, read_line},
    games::row_key,
    progress::ProgressEvent,
    settings::Setting,
    time::read_time,
    versions::Kept,
};
use crate::{
    record::{
        GameId, Record,
        typed::{excerpt, is_invisible, normalize},
    },
    rules::sorted,
};

/// An export is one string, and Chromium makes none that is longer.
pub const MAX_FILE_MEGABYTES: usize = 512;
const MOST_PLAYER_IDS: usize = 1000;
const MOST_LINES_NAMED: usize = 100;
/// Enough to show that a file with no game in it is of another kind.
const LINES_NAMED_WITH_NO_GAME: usize = 3;
/// To a reader of games alone, such a line is a comment.
const PROGRESS: &str = "# progress:";
/// Then the player's ids with commas between them, and their name.
const PLAYER: &str = "# player:";
const HEADER: &str =
    "# Marubatsu games, format 3. One a line: when it was last played (UTC), then its record.";

/// Whether a text starts as an export does. With `takes_records`, any line with a record makes it one.
pub fn is_export(text: &str, takes_records: bool) -> bool {
    const LOOKED_AT: usize = 200;
    let mut lines = text.split(['\n', '\r']).filter(|it| !it.trim().is_empty()).take(LOOKED_AT);
    lines.any(|line| {
        let start = normalize(&line[..line.floor_char_boundary(LOOKED_AT)]);
        let start = start.trim_start();
        let has_time =
            start.split_once(" game=").is_some_and(|(time, _)| read_time(time.trim()).is_some());
        let has_record =
            start.starts_with("game=") || start.contains("#game=") || start.contains(" game=");
        has_time
            || takes_records && has_record
            || ["# marubatsu games", PROGRESS, PLAYER].iter().any(|it| start.starts_with(it))
    })
}

impl Library {
    /// It has only the games that have been read.
    pub fn export(&self) -> String {
        // A line starts with its time, so the oldest game comes first.
        let lines = sorted(self.games().map(|entry| format!("{entry}\n")));
        let damaged =
            self.damaged().map(|line| format!("# damaged: {}\n", line.replace(['\n', '\r'], " ")));
        let events = self.progress.in_order().into_iter().map(|it| format!("{PROGRESS} {it}\n"));
        let ids = sorted(self.player_ids.iter().map(ToString::to_string)).join(",");
        let name = self.settings.text(Setting::Name).replace(char::is_control, " ");
        let player = format!("{PLAYER} {ids} {name}").trim_end().to_owned() + "\n";
        let head =
            [format!("{HEADER}\n")].into_iter().chain(self.has_player_id().then_some(player));
        head.chain(lines).chain(events).chain(damaged).collect()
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
    /// Some of it is another player's, who has this name or none. Their games were added as other
    /// people's, and their progress was left out.
    pub other_player: Option<String>,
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
    /// The person has said that the file is theirs, whichever player it names.
    is_claimed: bool,
    /// The last player that it has named is another. Files may have been joined.
    is_of_another: bool,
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
            is_claimed: false,
            is_of_another: false,
            counts: Imported::default(),
        };
        library.games().for_each(|entry| import.note(entry));
        import
    }

    /// For a file that the person has said is theirs.
    pub fn claimed(self) -> Self {
        Self { is_claimed: true, ..self }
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
            let after = |tag: &str| {
                let (start, rest) = line.split_at_checked(tag.len())?;
                start.eq_ignore_ascii_case(tag).then_some(rest)
            };
            after(PLAYER).into_iter().for_each(|player| self.take_player(player, library));
            let taken = match after(PROGRESS) {
                Some(_) if self.is_of_another => continue,
                Some(event) => ProgressEvent::read(event)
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

    fn take_player(&mut self, player: &str, library: &mut Library) {
        let (ids, name) = player.trim().split_once(char::is_whitespace).unwrap_or((player, ""));
        let ids = normalize(ids);
        let ids =
            Vec::from_iter(ids.trim().split(',').filter_map(GameId::read).take(MOST_PLAYER_IDS));
        self.is_of_another =
            !self.is_claimed && !ids.iter().any(|id| library.player_ids.contains(id));
        match self.is_of_another {
            true => self.counts.other_player = Some(excerpt(name.trim())),
            false => ids.into_iter().for_each(|id| library.add_player_id(id)),
        }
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
        // The other side of a game that the two have played together has the same id.
        let mut known =
            record.id.iter().filter_map(|id| library.games.get(id)).flat_map(|it| &it.list);
        if self.is_of_another && known.any(|it| !it.entry.is_guest) {
            return self.counts.already_there += 1;
        }
        record.is_guest |= self.is_of_another;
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
        if !has_good_line {
            counts.bad_lines.truncate(LINES_NAMED_WITH_NO_GAME);
        }
        counts
    }
}
