//! The ways to start another game, and to get the last one back.

use super::Desk;
use crate::{
    Game, Mark, Record, Rules,
    controller::{activity::Activity, current::Match, notice::Notice, study::Study},
    record::{Friend, MatchUp, Seat, Seats, Starter},
};

impl Desk {
    pub fn new_game(&mut self) {
        let match_up = self.current().match_up();
        self.replace(match_up, self.usual_starter(match_up));
    }

    pub fn rematch(&mut self) {
        let current = self.current();
        self.replace(
            current.match_up(),
            Starter::of(current.game.first().other(), current.match_up().seats),
        );
    }

    /// The player is ○ on the new board, and so starts wherever ○ does.
    pub fn change_game(&mut self, rules: Rules, has_swap2: bool) {
        self.start_as_o(rules, self.current().seats().opponent(), has_swap2);
    }

    pub fn play_against(&mut self, rules: Rules, opponent: Seat) {
        let last = self.current().match_up();
        self.start_as_o(rules, opponent, last.has_swap2 && last.rules == rules);
    }

    fn start_as_o(&mut self, rules: Rules, opponent: Seat, has_swap2: bool) {
        let match_up = MatchUp { rules, seats: Seats::new(Mark::O, opponent), has_swap2 };
        self.replace(match_up, self.usual_starter(match_up));
    }

    pub fn change_starter(&mut self, starter: Starter) {
        self.library.settings.set_starter(starter);
        self.replace(self.current().match_up(), starter);
    }

    /// The game goes on against the new opponent, unless it is over. A live one keeps its players.
    pub fn change_opponent(&mut self, opponent: Seat) {
        if self.current().is_refereed() {
            return;
        }
        self.activity.resume_playing();
        let current = self.current();
        // Whoever has a move to send has just made it.
        let last_mover =
            current.game.moves().len().checked_sub(1).map(|last| current.version.actor_at(last));
        let sender = last_mover.filter(|_| opponent == Seat::Away(Friend::ByMessage));
        let seats = Seats::new(current.seats().own_side().or(sender).unwrap_or(Mark::O), opponent);
        if current.ending().is_some() {
            let me = if current.version.is_swapped() {
                current.match_up().seats.me()
            } else {
                seats.me()
            };
            let match_up = MatchUp { seats: Seats::new(me, opponent), ..current.match_up() };
            self.replace(match_up, self.usual_starter(match_up));
        } else {
            self.commit(current.game.clone(), seats);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        let current = self.current();
        let is_past_a_friend = current.is_with_friend() && current.version.is_begun();
        self.activity.is_playing()
            && self.set_aside.is_some()
            && current.room.is_none()
            && !is_past_a_friend
            && !current.version.has_chosen()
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

    /// Starts the game that the analysis board offers.
    pub fn retry(&mut self) {
        if let Some(record) = self.activity.study().map(Study::retry) {
            let record = self.identified(record);
            let version = self.save(record);
            self.set_aside = None;
            self.show(Match::new(version, false));
        }
    }

    /// Starts a new game that Undo can take back.
    fn replace(&mut self, match_up: MatchUp, starter: Starter) {
        if self.current().version.is_begun() || self.current().room.is_some() {
            self.set_aside = Some(self.current().clone());
        }
        let unfinished = self.set_aside.as_ref().filter(|last| last.ending().is_none());
        self.notice = unfinished
            .map(|last| if last.is_refereed() { Notice::LeftRoom } else { Notice::SetAside });
        self.begin(match_up, starter);
    }
}
