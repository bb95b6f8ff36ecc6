//! Games that come from a link, a file or the library.

use std::cmp::Ordering;

use super::{current::CurrentGame, game_session::GameSession, notice::Notice};
use crate::{
    game::{Tree, shared_moves},
    library::Opened,
    record::{Friend, GameId, Record, replies::Arrival},
};

impl GameSession {
    /// Opens the game that was on screen last, with what Undo had there. Returns its link.
    pub fn resume(&mut self) -> Option<Record> {
        let (last, set_aside) =
            (self.library.settings.last_shown(), self.library.settings.last_set_aside());
        self.open(last.clone().unwrap_or(self.current.record.clone()));
        self.leave_if_deleted();
        self.notice = None;
        if let Some(last) = set_aside {
            let saved = match self.library.look_up(&last, self.now) {
                Opened::Saved(saved) => Some(*saved),
                _ => Some(last).filter(|_| !self.library.has_first_reply()),
            };
            self.set_aside = saved.map(|saved| self.reopened(saved));
            self.remember_screen();
        }
        last
    }

    /// Shows a game in the newest version that is known.
    pub fn open(&mut self, record: Record) {
        if !self.library.has_first_reply() && record.is_begun() {
            let shown = self.identified(distrusted(record.clone()));
            self.set_aside = None;
            self.show(if shown.is_over() {
                CurrentGame::of_others(shown)
            } else {
                self.reopened(shown)
            });
            self.unchecked = Some(record);
            return;
        }
        let versions = record.id.iter().flat_map(|id| self.library.versions(id));
        let likeness = |it: &Record| {
            (it.game == record.game, shared_moves(it.game.moves(), record.game.moves()))
        };
        match versions.max_by_key(likeness) {
            Some(saved) if saved.seats().friend().is_some() => {
                self.open_with_friend(saved, &record)
            }
            // The friend has sent their own address, and not the link that was made for this side.
            None if record.id.is_some()
                && record.awaits_message()
                && !self.library.is_blocked() =>
            {
                self.open_version(record.for_others())
            }
            _ => self.open_version(record),
        }
    }

    /// Opens a link again once the database has answered, since it may know the game better.
    pub fn recheck(&mut self) {
        if self.library.has_first_reply()
            && !self.is_exercise()
            && let Some(record) = self.unchecked.take()
        {
            let (mode, set_aside) = (self.mode(), self.set_aside.take());
            self.open(record);
            self.set_aside = set_aside;
            self.remember_screen();
            self.enter(mode);
        }
    }

    /// Two games may have the same moves. Their names, dates and the like tell them apart, so a file that
    /// has any gets its id from them.
    pub fn identify_file(&mut self, record: Record) -> Record {
        let info = |it: &Record| it.tree()[Tree::ROOT].properties.clone();
        if record.id.is_some() || info(&record).iter().next().is_none() {
            return record;
        }
        let mut heading = record.bare();
        heading.edit_tree(|tree| tree[Tree::ROOT].properties = info(&record));
        let id = match self.library.look_up(&record, self.now) {
            Opened::Saved(saved) if !info(&record).adds_to(&info(&saved)) => saved.id,
            _ => None,
        };
        distrusted(record).with_id(id.unwrap_or_else(|| GameId::derived(&heading.to_string())))
    }

    /// A file is meant as it is, so it brings back the lines that were deleted here. What it has
    /// besides moves may not fit in an address, so then it is saved.
    pub fn open_file(&mut self, record: Record) {
        self.open(record.clone());
        let is_saved_as_it_is = !self.current.is_unsaved
            && self.unchecked.is_none()
            && self.current.record.tree() == record.tree();
        if record.has_tree()
            && !is_saved_as_it_is
            && self.current.record.game.starts_like(&record.game)
            && !self.current.is_refereed()
        {
            self.edit_tree(|tree| tree.restore(record.tree()));
        }
    }

    /// Whether a friend's link is on the board that has yet to be held against the saved game.
    pub fn awaits_check(&self) -> bool {
        self.unchecked.is_some() && self.current.is_with_friend()
    }

    /// Goes on from a friend's link after all. The moves that it replaces count as taken back.
    pub fn accept_rewrite(&mut self) {
        if let Some((arriving, _)) = self.current.disputed.take() {
            self.set_board(arriving);
        }
    }

    /// A link adds to such a game only what the friend may add.
    fn open_with_friend(&mut self, mut saved: Record, arriving: &Record) {
        let arrival = saved.check_reply(&arriving.game);
        if arrival == Arrival::Same && saved.is_over() {
            saved = self.with_analysis_of(arriving, saved);
        }
        self.open_version(saved.clone());
        match arrival {
            Arrival::Same => {}
            Arrival::Older => self.notice = Some(Notice::ShowingNewer),
            _ if saved.seats().friend() == Some(Friend::Live) => {}
            Arrival::Reply => self.set_board(arriving.game.clone()),
            Arrival::Rewrite(rewrite) => {
                self.current.disputed = Some((arriving.game.clone(), rewrite))
            }
        }
    }

    fn open_version(&mut self, record: Record) {
        let version = match self.library.look_up(&record, self.now) {
            Opened::Saved(saved) => self.with_analysis_of(&record, *saved),
            Opened::Deleted => {
                self.notice = Some(Notice::WasDeleted);
                self.identified(record.clone())
            }
            Opened::Unknown if record.is_over() => {
                let record = self.identified(record);
                self.set_aside = None;
                return self.show(CurrentGame::of_others(record));
            }
            Opened::Unknown | Opened::Related => {
                let record = self.identified(distrusted(record.clone()));
                self.save(record)
            }
        };
        // An empty board is a new game, however it comes.
        if version.is_begun() {
            self.set_aside = None;
        } else {
            self.set_current_aside();
        }
        self.show(self.reopened(version.clone()));
        // A friend may answer with a move that was tried here and taken back. Going on to it rewinds
        // nothing, and nor does a link that was edited to name another opponent.
        let (asked, has) = (record.game.moves(), version.game.moves());
        if asked.len() > has.len()
            && asked.starts_with(has)
            && record.game.start() == version.game.start()
        {
            self.set_board(record.game);
        } else if record.compare(&version) == Some(Ordering::Equal) && !version.is_over() {
            self.commit(self.current.game.clone(), record.seats());
        } else {
            self.note_if_newer(&record, &version);
        }
    }
}

/// Anybody may have made the moves of a record that no game has written.
fn distrusted(mut record: Record) -> Record {
    record.is_taken_over |=
        record.id.is_none() && record.seats().has_computer() && record.has_opponent_moved();
    record
}
