//! The game on screen and its place in the library. Every change to a game passes through here,
//! and is saved before anything else happens.

mod opening;
mod rooms;
mod starting;

pub use opening::Opening;
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    activity::Activity,
    current::Match,
    notice::Notice,
    study::{Mode, Study},
};
use crate::{
    Cell, Game, GameId, Mark, Record, Rules,
    game::shared_moves,
    library::{Entry, Library, Opened, progress::Solving},
    record::{Arrival, Friend, Kinship, MatchUp, Notes, Seats, Sequel, Starter},
    teacher::puzzles::Puzzles,
};

pub const NAMED_GAMES: [Rules; 3] = Puzzles::GAMES;

/// The named game that these rules are, or are a variant of.
pub fn named_game(rules: Rules) -> Option<Rules> {
    let plain = if rules.is_five_in_a_row() { rules.freestyle() } else { rules };
    NAMED_GAMES.contains(&plain).then_some(plain)
}

pub struct Desk {
    pub library: Library,
    pub activity: Activity,
    pub notice: Option<Notice>,
    /// Seconds since 1970.
    pub now: u64,
    /// Whether a game has been saved since the page opened.
    pub has_saved: bool,
    /// The game that a new one took the place of, for Undo.
    set_aside: Option<Match>,
    random: Pcg32,
}

impl Desk {
    pub fn current(&self) -> &Match {
        self.activity.current()
    }

    /// Opens the analysis board after the moves of `path`, or else at the deciding mistake.
    pub fn analyse(&mut self, path: Option<&[Cell]>) {
        if let Some((study, path)) = self.activity.study_mut().zip(path) {
            return study.go_to(path);
        } else if self.current().is_refereed() || self.current().version.is_opening() {
            return;
        }
        self.note_hint();
        let mut study = Study::new(self.current().clone(), path.map(Vec::from));
        study.follow_game();
        self.activity = Activity::Analysing(study.into());
    }

    /// A game says whether there was help before it ended.
    pub fn note_hint(&mut self) {
        if let Some(attempt) = self.activity.attempt_mut() {
            attempt.result.get_or_insert(Solving::Failed);
        } else if self.current().version.is_over() {
            self.activity.current_mut().has_hints_after_undo = true;
        } else {
            self.annotate(|notes, _| notes.has_hints = true);
        }
    }

    /// Changes the game's notes, and saves them if that leaves something to keep.
    pub fn annotate(&mut self, change: impl FnOnce(&mut Notes, &Game)) {
        let Match { version, is_guest, .. } = self.activity.current_mut();
        let before = version.notes.clone();
        change(&mut version.notes, &version.game);
        if version.notes != before {
            version.notes.is_guest |= *is_guest;
            let version = version.clone();
            self.keep(version);
        }
    }

    /// Shows a game from a link or the library, in the newest version that is known.
    pub fn open(&mut self, record: Record) {
        let versions = record.id.iter().flat_map(|id| self.library.versions(id));
        let likeness = |it: &Record| {
            (it.game == record.game, shared_moves(it.game.moves(), record.game.moves()))
        };
        match versions.max_by_key(likeness) {
            Some(saved) if saved.seats().friend().is_some() => {
                self.open_with_friend(saved, &record)
            }
            // The friend has sent their own address, and not the link that was made for this side.
            None if record.id.is_some() && record.awaits_message() => {
                self.open_version(record.for_others())
            }
            _ => self.open_version(record),
        }
    }

    /// A link adds to such a game only what the friend may add.
    fn open_with_friend(&mut self, mut saved: Record, arriving: &Record) {
        let arrival = saved.judge(arriving);
        if arrival == Arrival::Same && saved.is_over() {
            saved = self.with_notes_of(arriving, saved);
        }
        self.open_version(saved.clone());
        match arrival {
            Arrival::Same => {}
            Arrival::Older => self.notice = Some(Notice::ShowingNewer),
            _ if saved.seats().friend() == Some(Friend::Live) => {}
            Arrival::Reply => self.go_on_from(arriving),
            Arrival::Rewrite(rewrite) => {
                self.activity.current_mut().disputed = Some((arriving.clone().into(), rewrite))
            }
        }
    }

    /// Goes on from a friend's link after all. The moves that it replaces count as taken back.
    pub fn accept_rewrite(&mut self) {
        if let Some((arriving, _)) = self.activity.current_mut().disputed.take() {
            self.go_on_from(&arriving);
        }
    }

    /// Takes a friend's moves, and the side that they have chosen in a swap2 opening.
    fn go_on_from(&mut self, arriving: &Record) {
        if self.current().version.is_opening() && arriving.has_chosen() {
            self.commit(arriving.opening(), self.current().seats());
            let chosen = self.current().version.with_choice_of(arriving);
            chosen.into_iter().for_each(|chosen| self.keep(chosen));
        }
        self.commit(arriving.game.clone(), self.current().seats());
    }

    fn open_version(&mut self, record: Record) {
        let found = self.library.look_up(&record, self.now);
        let is_guest = found == Opened::Unknown && record.is_over();
        let version = match found {
            Opened::Saved(saved) => self.with_notes_of(&record, *saved),
            Opened::Deleted => {
                self.notice = Some(Notice::WasDeleted);
                record.clone()
            }
            _ if is_guest => self.identified(record.clone()),
            Opened::Unknown | Opened::Related => {
                let record = self.identified(record.clone());
                self.save(record)
            }
        };
        self.set_aside = None;
        self.show(Match { is_guest, ..self.reopened(version.clone()) });

        // A friend may answer with a move that was tried here and taken back. Going on to it
        // rewinds nothing, and nor does a link that was edited to name another opponent.
        let (asked, has) = (record.game.moves(), version.game.moves());
        let is_same_stage = record.has_chosen() == version.has_chosen();
        if asked.len() > has.len() && asked.starts_with(has) && is_same_stage {
            self.commit(record.game, version.seats());
        } else if record.kinship(&version) == Kinship::Same && !version.is_over() {
            self.commit(self.current().game.clone(), record.seats());
        } else {
            self.newer(&record, version);
        }
    }

    /// Catches up with what other tabs, or an import, have done to the game on screen.
    pub fn catch_up(&mut self) {
        if self.current().is_refereed() {
            return;
        }
        let version = self.current().version.clone();
        match self.library.look_up(&version, self.now) {
            Opened::Saved(saved) => {
                let latest = self.newer(&version, *saved);
                self.adopt(latest);
            }
            Opened::Deleted => self.notice = Some(Notice::WasDeleted),
            // An older version was restored, or another tab wrote over this one at the same instant.
            Opened::Related => {
                let saved = self.save(version);
                self.adopt(saved);
            }
            Opened::Unknown => {}
        }
    }

    /// Puts `game` on the board in place of the one on show, which it continues or takes back.
    pub fn set_board(&mut self, game: Game) {
        if let Some(attempt) = self.activity.attempt_mut() {
            return attempt.set_board(game);
        } else if self.activity.is_refereed() {
            self.activity.current_mut().game = game;
            return;
        }
        match self.activity.study_mut().map(|study| &mut study.mode) {
            None => self.commit(game, self.current().seats()),
            Some(Mode::Browsing) => self.add_line(game.moves(), game.moves().len()),
            Some(Mode::Showing(demo)) => demo.game = game.trimmed(),
            Some(Mode::Quizzing(quiz)) => quiz.attempt = game.moves().get(quiz.start()).copied(),
            Some(Mode::Editing(_)) => {}
        }
    }

    /// Keeps `path` as a side line, and shows its first `shown` moves.
    pub fn add_line(&mut self, path: &[Cell], shown: usize) {
        let mut has_room = true;
        self.annotate(|notes, played| has_room = notes.add_line(played, path));
        match has_room {
            true => self.analyse(path.get(..shown)),
            false => self.notice = Some(Notice::NoRoomForLines),
        }
    }

    /// Ends a swap2 opening, for whoever has the choice.
    pub fn take_side(&mut self, side: Mark) {
        self.current().version.after_taking(side).into_iter().for_each(|chosen| self.keep(chosen));
    }

    pub fn step_to(&mut self, played: usize) {
        let was_over = self.activity.is_playing() && self.current().ending().is_some();
        self.set_board(self.activity.shown().at(played));
        if was_over && !self.current().is_guest && !self.is_deleted() {
            self.notice = Some(Notice::ResultStays);
        }
    }

    pub fn draw_lots(&mut self) -> u64 {
        self.random.random()
    }

    pub fn delete(&mut self, record: &Record) -> Option<Entry> {
        let entry = self.library.delete(record, self.now)?;
        self.set_aside
            .take_if(|last| self.library.look_up(&last.version, self.now) == Opened::Deleted);
        self.leave_if_deleted();
        Some(entry)
    }

    fn is_deleted(&mut self) -> bool {
        self.library.look_up(&self.activity.current().version, self.now) == Opened::Deleted
    }

    fn leave_if_deleted(&mut self) {
        if self.is_deleted() {
            let match_up = self.current().match_up();
            self.begin(match_up, self.usual_starter(match_up));
        }
    }

    /// The one rule for who starts, in the page and in the terminal.
    fn usual_starter(&self, match_up: MatchUp) -> Starter {
        self.library.settings.starter().unwrap_or(match_up.customary_starter())
    }

    /// A record doesn't say how its starter was picked, so it is taken to be the usual way.
    fn reopened(&self, version: Record) -> Match {
        let by_lot = self.usual_starter(version.match_up()) == Starter::Random;
        Match::new(version, by_lot)
    }

    fn begin(&mut self, match_up: MatchUp, starter: Starter) {
        let record = match_up.record(starter, &mut self.random);
        let version = self.identified(record);
        self.show(Match::new(version, starter == Starter::Random));
    }

    fn show(&mut self, current: Match) {
        let rules = current.game.rules();
        if named_game(rules).is_none() {
            self.library.settings.set_board(rules);
        }
        self.activity = Activity::Playing(current.into());
        self.remember_screen();
    }

    fn commit(&mut self, game: Game, seats: Seats) {
        let current = self.activity.current_mut();
        let (before, sequel) = (current.version.clone(), current.version.sequel(&game, seats));
        (current.game, current.disputed) = (game, None);
        // Coming back to a result is not winning again.
        let is_repeated = |ending: &Record| ending.game.moves() == current.game.moves();
        if let Some(ending) = current.endings.iter().find(|ending| is_repeated(ending)).cloned() {
            if before.notes.lines().is_empty() && !before.is_over() {
                self.library.discard(&before);
            }
            return self.open(ending);
        }
        let next = match sequel {
            Sequel::Unchanged => return,
            Sequel::Next(next) if !self.is_shared_with_another_version(&next, &before) => next,
            Sequel::Next(_) if seats == before.seats() => return,
            Sequel::Next(branch) | Sequel::Branch(branch) => {
                let current = self.activity.current_mut();
                current.endings.extend(before.is_over().then_some(before));
                current.game = current.game.trimmed();
                let mut branch = branch.branched();
                branch.notes.has_hints |= std::mem::take(&mut current.has_hints_after_undo);
                self.identified(branch)
            }
        };
        self.activity.current_mut().version = next.clone();
        self.keep(next);
    }

    /// Saves the next version of the game on screen, and shows it.
    fn keep(&mut self, next: Record) {
        let saved = self.save(next);
        self.adopt(saved);
        self.remember_screen();
    }

    /// Whether `next` has gone back to before the point where two kept versions part. It would pass
    /// for an older version of the other one, so it is only looked at until a move of its own.
    fn is_shared_with_another_version(&mut self, next: &Record, before: &Record) -> bool {
        let mut is_itself = |record: &Record| match self.library.look_up(record, self.now) {
            Opened::Saved(saved) => Some(saved.game == record.game),
            _ => None,
        };
        is_itself(next) == Some(false) && is_itself(before) == Some(true)
    }

    /// Makes `latest` the version of the game on screen.
    fn adopt(&mut self, latest: Record) {
        let current = self.activity.current_mut();
        if latest.game != current.version.game {
            current.game = latest.game_with_redo();
        }
        (current.version, current.is_guest) = (latest, false);
    }

    /// Returns the version that stands for `record`, which is a newer one if there is any.
    fn save(&mut self, record: Record) -> Record {
        if !record.is_begun() {
            return record;
        }
        self.has_saved = true;
        let saved = self.library.save(&record, self.now);
        self.newer(&record, saved)
    }

    /// A link may bring side lines to a game whose moves are known.
    fn with_notes_of(&mut self, arriving: &Record, saved: Record) -> Record {
        let mut merged = saved.clone();
        merged.notes.merge(&arriving.notes, &saved.game);
        if merged == saved { saved } else { self.library.save(&merged, self.now) }
    }

    /// Passes `saved` on, and says so if it isn't what the player asked for.
    fn newer(&mut self, asked: &Record, saved: Record) -> Record {
        if saved.bare() != asked.bare() {
            self.notice = Some(Notice::ShowingNewer);
        }
        saved
    }

    fn identified(&mut self, record: Record) -> Record {
        if record.id.is_some() {
            record
        } else {
            record.with_id(GameId::from_number(self.random.random()))
        }
    }

    fn remember_screen(&mut self) {
        let is_watching = self.current().room.is_some() && self.current().is_guest;
        if self.activity.is_exercise() || is_watching {
            return;
        }
        let version = &self.activity.current().version;
        let set_aside = self.set_aside.as_ref().map(|last| &last.version);
        self.library.settings.set_last_shown(&version.showing(&version.game), set_aside);
    }
}
