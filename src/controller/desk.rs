//! The game on screen and its place in the library. Every change to a game passes through here,
//! and is saved before anything else happens.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    activity::Activity,
    current::Match,
    notice::Notice,
    study::{Mode, Study},
};
use crate::{
    Cell, Game, GameId, Mark, Record, RecordError, Rules,
    library::{Entry, Library, Opened, Setting, progress::Solving},
    record::{Document, Kinship, MatchUp, Notes, Seat, Seats, Sequel, Starter, study_path},
};

pub const NAMED_GAMES: [Rules; 3] = [Rules::TIC_TAC_TOE, Rules::FOUR, Rules::FIVE];

/// What is on the board at first.
#[derive(Clone, Debug)]
pub enum Opening {
    /// The game in this fragment of an address, or else the one that was on screen last.
    Link(String),
    /// A new game. With no starter, the usual one starts.
    Game(MatchUp, Option<Starter>),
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
    pub fn new(library: Library, opening: Opening, seed: u64, now: u64) -> Self {
        let demo = Record::new(Game::new(Rules::TIC_TAC_TOE, Mark::O));
        let mut desk = Self {
            library,
            activity: Activity::Playing(Match::new(demo.clone(), false).into()),
            notice: None,
            now,
            has_saved: false,
            set_aside: None,
            random: Pcg32::seed_from_u64(seed),
        };
        match opening {
            Opening::Game(match_up, starter) => {
                desk.begin(match_up, starter.unwrap_or(desk.usual_starter(match_up)));
            }
            Opening::Link(fragment) => {
                let link = read_link(&fragment);
                desk.resume(link.clone(), demo);
                // Help that nobody has asked for must not spoil a game that is still open.
                let Record { game, notes, .. } = desk.current().version.clone();
                let was_analysing = desk.library.settings.is_on(Setting::Analysis)
                    && (game.position().is_over() || notes.has_hints);
                match link {
                    Some(Ok(record)) => desk.follow_study_key(&fragment, &record.game),
                    None if was_analysing => desk.analyse(Some(game.moves())),
                    _ => {}
                }
            }
        }
        desk
    }

    /// Opens the link, or else the game that was on screen last. A reload keeps what Undo had.
    fn resume(&mut self, link: Option<Result<Record, RecordError>>, otherwise: Record) {
        let (last, set_aside) =
            (self.library.settings.last_shown(), self.library.settings.last_set_aside());
        let record = link.clone().and_then(Result::ok).or(last.clone()).unwrap_or(otherwise);
        let set_aside = set_aside.filter(|_| last.as_ref() == Some(&record));
        self.open(record);
        if !matches!(link, Some(Ok(_))) {
            self.leave_if_deleted();
            self.notice = link.and_then(Result::err).map(Notice::BadLink);
        }
        if let Some(Opened::Saved(version)) =
            set_aside.map(|last| self.library.look_up(&last, self.now))
        {
            self.set_aside = Some(self.reopened(*version));
            self.remember_screen();
        }
    }

    pub fn current(&self) -> &Match {
        self.activity.current()
    }

    pub fn follow_link(&mut self, fragment: &str) {
        match read_link(fragment) {
            Some(Ok(record)) => {
                self.open(record.clone());
                self.follow_study_key(fragment, &record.game);
            }
            Some(Err(error)) => self.notice = Some(Notice::BadLink(error)),
            None => {}
        }
    }

    /// Opens the analysis board, if the link that the game on screen came from says where.
    pub fn follow_study_key(&mut self, link: &str, game: &Game) {
        if let Some(path) = study_path(link, game) {
            self.analyse(Some(&path));
        }
    }

    pub fn open_document(&mut self, document: Document) {
        self.open(document.record.clone());
        let left_out =
            (document.lines_left_out > 0).then_some(Notice::LinesLeftOut(document.lines_left_out));
        self.notice = left_out
            .or(document.other_rules.clone().map(Notice::OtherRules))
            .or(self.notice.take());
        let has_notes = !document.comments.is_empty() || !document.record.notes.lines().is_empty();
        self.activity.current_mut().source = Some(document.into());
        if has_notes {
            self.analyse(Some(self.current().game.clone().moves()));
        }
    }

    /// Opens the analysis board after the moves of `path`, or else at the deciding mistake.
    pub fn analyse(&mut self, path: Option<&[Cell]>) {
        if let Some((study, path)) = self.activity.study_mut().zip(path) {
            return study.go_to(path);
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
        } else if self.current().version.game.position().is_over() {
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
            let saved = self.save(version);
            self.adopt(saved);
            self.remember_screen();
        }
    }

    /// Shows a game from a link or the library, in the newest version that is known.
    pub fn open(&mut self, record: Record) {
        let found = self.library.look_up(&record, self.now);
        let is_guest = found == Opened::Unknown && record.game.position().is_over();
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
        if asked.len() > has.len() && asked.starts_with(has) {
            self.commit(record.game, version.seats());
        } else if record.kinship(&version) == Kinship::Same && !version.game.position().is_over() {
            self.commit(self.current().game.clone(), record.seats());
        } else {
            self.newer(&record, version);
        }
    }

    /// Catches up with what other tabs, or an import, have done to the game on screen.
    pub fn catch_up(&mut self) {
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
        }
        match self.activity.study_mut().map(|study| &mut study.mode) {
            None => self.commit(game, self.current().seats()),
            Some(Mode::Browsing) => {
                let mut has_room = true;
                self.annotate(|notes, played| has_room = notes.add_line(played, game.moves()));
                match has_room {
                    true => self.analyse(Some(game.moves())),
                    false => self.notice = Some(Notice::NoRoomForLines),
                }
            }
            Some(Mode::Showing(demo)) => demo.game = game.trimmed(),
            Some(Mode::Quizzing(quiz)) => quiz.attempt = game.moves().get(quiz.start()).copied(),
            Some(Mode::Editing(_)) => {}
        }
    }

    pub fn step_to(&mut self, played: usize) {
        let was_over = self.activity.is_playing() && self.current().game.position().is_over();
        self.set_board(self.activity.shown().at(played));
        if was_over && !self.current().is_guest && !self.is_deleted() {
            self.notice = Some(Notice::ResultStays);
        }
    }

    pub fn new_game(&mut self) {
        let match_up = self.current().match_up();
        self.replace(match_up, self.usual_starter(match_up));
    }

    pub fn rematch(&mut self) {
        let current = self.current();
        self.replace(
            current.match_up(),
            Starter::of(current.game.first().other(), current.seats()),
        );
    }

    /// The player is ○ on the new board, and so starts wherever ○ does.
    pub fn change_game(&mut self, rules: Rules) {
        self.play_against(rules, self.current().seats().opponent());
    }

    pub fn play_against(&mut self, rules: Rules, opponent: Seat) {
        let match_up = MatchUp { rules, seats: Seats::new(Mark::O, opponent) };
        self.replace(match_up, self.usual_starter(match_up));
    }

    pub fn change_starter(&mut self, starter: Starter) {
        self.library.settings.set_starter(starter);
        self.replace(self.current().match_up(), starter);
    }

    /// The game goes on against the new opponent, unless it is over.
    pub fn change_opponent(&mut self, opponent: Seat) {
        self.activity.resume_playing();
        let current = self.current();
        let seats = Seats::new(current.seats().me(), opponent);
        if current.game.position().is_over() {
            let match_up = MatchUp { seats, ..current.match_up() };
            self.replace(match_up, self.usual_starter(match_up));
        } else {
            self.commit(current.game.clone(), seats);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.activity.is_playing() && self.set_aside.is_some()
    }

    pub fn bring_back(&mut self) {
        if let Some(last) = self.set_aside.take_if(|_| self.activity.is_playing()) {
            self.notice = Some(Notice::BroughtBack);
            self.show(last);
            self.catch_up();
        }
    }

    /// Starts a game between two people from a position that was set up, and analyses it.
    pub fn start_from(&mut self, game: Game) {
        self.set_aside = Some(self.current().clone()).filter(|last| last.version.is_begun());
        let record = self.identified(Record::new(game.clone()));
        let version = self.save(record);
        self.show(Match::new(version, false));
        self.analyse(Some(game.moves()));
    }

    /// Opens an exercise on the analysis board. It is saved only if a line is added, and never counts.
    pub fn analyse_attempt(&mut self) {
        self.note_hint();
        let Some(attempt) = self.activity.attempt().cloned() else { return };
        let mut record = self.identified(Record::new(attempt.game.at(usize::MAX)));
        record.notes.has_hints = true;
        let path =
            if attempt.game.position().is_over() { &attempt.step.game } else { &attempt.game }
                .moves()
                .into();
        let mut study =
            Study::new(Match { is_guest: true, ..Match::new(record, false) }, Some(path));
        study.attempt = Some(attempt);
        self.activity = Activity::Analysing(study.into());
    }

    pub fn draw_lots(&mut self) -> u64 {
        self.random.random()
    }

    /// Starts the game that the analysis board offers.
    pub fn retry(&mut self) {
        if let Some(record) = self.activity.study().map(Study::retry) {
            let record = self.identified(record);
            let version = self.save(record);
            self.set_aside = None;
            self.show(Match::new(version, false));
        }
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

    /// Starts a new game that Undo can take back.
    fn replace(&mut self, match_up: MatchUp, starter: Starter) {
        if self.current().version.is_begun() {
            self.set_aside = Some(self.current().clone());
        }
        let is_unfinished = |last: &Match| !last.game.position().is_over();
        self.notice =
            self.set_aside.as_ref().is_some_and(is_unfinished).then_some(Notice::SetAside);
        self.begin(match_up, starter);
    }

    fn begin(&mut self, match_up: MatchUp, starter: Starter) {
        let record = match_up.record(starter, &mut self.random);
        let version = self.identified(record);
        self.show(Match::new(version, starter == Starter::Random));
    }

    fn show(&mut self, current: Match) {
        let rules = current.game.rules();
        if !NAMED_GAMES.contains(&rules) {
            self.library.settings.set_board(rules);
        }
        self.activity = Activity::Playing(current.into());
        self.remember_screen();
    }

    fn commit(&mut self, game: Game, seats: Seats) {
        let current = self.activity.current_mut();
        let (before, sequel) = (current.version.clone(), current.version.sequel(&game, seats));
        current.game = game;
        // Coming back to a result is not winning again.
        let is_repeated = |ending: &Record| ending.game.moves() == current.game.moves();
        if let Some(ending) = current.endings.iter().find(|ending| is_repeated(ending)).cloned() {
            if before.notes.lines().is_empty() && !before.game.position().is_over() {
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
                current.endings.extend(before.game.position().is_over().then_some(before));
                current.game = current.game.trimmed();
                let mut branch = branch.branched();
                branch.notes.has_hints |= std::mem::take(&mut current.has_hints_after_undo);
                self.identified(branch)
            }
        };
        self.activity.current_mut().version = next.clone();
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
        if self.activity.is_exercise() {
            return;
        }
        let version = &self.activity.current().version;
        let set_aside = self.set_aside.as_ref().map(|last| &last.version);
        self.library.settings.set_last_shown(&version.showing(&version.game), set_aside);
    }
}

fn read_link(fragment: &str) -> Option<Result<Record, RecordError>> {
    Some(fragment.trim_start_matches('#')).filter(|keys| !keys.is_empty()).map(str::parse)
}
