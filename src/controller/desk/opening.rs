//! The first game, and games that come from a link or a file.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Desk;
use crate::{
    Game, Mark, Record, RecordError, Rules,
    controller::{activity::Activity, current::Match, notice::Notice},
    library::{Library, Opened, Setting},
    record::{Document, MatchUp, Starter, study_path},
};

/// What is on the board at first.
#[derive(Clone, Debug)]
pub enum Opening {
    /// The game in this fragment of an address, or else the one that was on screen last.
    Link(String),
    /// A new game. With no starter, the usual one starts.
    Game(MatchUp, Option<Starter>),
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
                let version = desk.current().version.clone();
                let was_analysing = desk.library.settings.is_on(Setting::Analysis)
                    && (version.is_over() || version.notes.has_hints);
                match link {
                    Some(Ok(record)) => desk.follow_study_key(&fragment, &record.game),
                    None if was_analysing => desk.analyse(Some(version.game.moves())),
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
        self.notice = document
            .final_foul
            .map(|(cell, foul)| Notice::FinalFoul(cell, foul))
            .or(left_out)
            .or(document.other_rules.clone().map(Notice::OtherRules))
            .or(self.notice.take());
        let has_notes = !document.comments.is_empty() || !document.record.notes.lines().is_empty();
        self.activity.current_mut().source = Some(document.into());
        if has_notes {
            self.analyse(Some(self.current().game.clone().moves()));
        }
    }
}

fn read_link(fragment: &str) -> Option<Result<Record, RecordError>> {
    Some(fragment.trim_start_matches('#')).filter(|keys| !keys.is_empty()).map(str::parse)
}
