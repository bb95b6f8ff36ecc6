//! The ways to start another game, and to get the last one back.

use super::{
    current::CurrentGame,
    game_session::{GameSession, Mode},
    notice::Notice,
};
use crate::{
    library::{Entry, Opened},
    record::{Friend, MatchUp, Record, Seat, Seats, Starter},
    rules::{Mark, Opening, Rules},
};

impl GameSession {
    /// Starts a new game that Undo can take back. With no starter, the usual one starts.
    pub fn new_game(&mut self, match_up: MatchUp, starter: Option<Starter>) {
        self.set_current_aside();
        self.begin(match_up, starter);
    }

    /// The player is ○ on the new board, and so starts wherever ○ does.
    pub fn change_game(&mut self, rules: Rules, opening: Opening, opponent: Seat) {
        self.new_game(MatchUp { rules, seats: Seats::new(Mark::O, opponent), opening }, None);
    }

    /// The game goes on against the new opponent, unless it is over. A live one keeps its players.
    pub fn change_opponent(&mut self, opponent: Seat) {
        if self.current.is_refereed() {
            return;
        }
        self.enter(Mode::Play);
        let CurrentGame { record, game, counted_seats, .. } = self.current.clone();
        // Whoever has a move to send has just made it.
        let last_mover = game.moves().len().checked_sub(1).map(|last| {
            if record.is_own_move(&game, last) {
                record.own_side()
            } else {
                record.own_side().other()
            }
        });
        let sender = last_mover.filter(|_| opponent == Seat::Away(Friend::ByMessage));
        let me = record.seats().own_side().or(sender).unwrap_or(record.own_side());
        if self.current.ending().is_some() {
            let seats = Seats::new(game.position().across_swap(me), opponent);
            return self.new_game(MatchUp { seats, ..record.match_up() }, None);
        }
        self.commit(game, Seats::new(me, opponent));
        let current = &mut self.current;
        // Another tab may have played in the meantime.
        let is_untouched = current.record.tree() == record.tree();
        current.counted_seats =
            counted_seats.or(record.counts().then(|| record.seats())).filter(|_| is_untouched);
        if current.counted_seats == Some(current.seats()) && current.record.is_taken_over {
            let restored = current.record.given_back();
            self.keep(restored);
        } else if current.record.is_taken_over
            && current.seats().has_computer()
            && current.shows_opponents_move()
        {
            self.notice = Some(Notice::NotCounted);
        }
    }

    /// Starts from a position of the analysis board.
    pub fn start_from(&mut self, record: Record) {
        self.enter(Mode::Play);
        self.set_aside = Some(self.current.clone()).filter(|last| last.record.is_begun());
        let record = self.identified(record);
        let saved = self.save(record);
        self.show(CurrentGame::new(saved));
    }

    pub fn can_bring_back(&self) -> bool {
        let CurrentGame { record, room, game, .. } = &self.current;
        let is_past_a_friend = self.current.is_with_friend() && record.is_begun();
        let has_taken_sides = game.origin().is_opening() && !game.position().is_opening();
        self.set_aside.is_some() && room.is_none() && !is_past_a_friend && !has_taken_sides
    }

    pub fn bring_back(&mut self) {
        if let Some(last) = self.set_aside.take() {
            let left = self.current.clone();
            self.notice = Some(Notice::BroughtBack);
            self.show(last);
            self.catch_up();
            self.left = Some((left, self.current.game.moves().into()));
        }
    }

    /// Whether the board is as [`bring_back`](Self::bring_back) left it.
    pub fn can_go_forward(&self) -> bool {
        self.left.as_ref().is_some_and(|(_, moves)| moves == self.current.game.moves())
    }

    pub fn go_forward(&mut self) {
        if let Some((left, _)) = self.left.take() {
            self.set_aside = Some(self.current.clone());
            self.show(left);
            self.catch_up();
        }
    }

    pub fn delete(&mut self, record: &Record) -> Option<Entry> {
        let entry = self.library.delete(record, self.now)?;
        let mut is_deleted =
            |it: &CurrentGame| self.library.look_up(&it.record, self.now) == Opened::Deleted;
        self.set_aside.take_if(|last| is_deleted(last));
        self.left.take_if(|(left, _)| is_deleted(left));
        self.leave_if_deleted();
        Some(entry)
    }

    pub(super) fn leave_if_deleted(&mut self) {
        if self.is_deleted() {
            self.begin(self.current.record.match_up(), None);
        }
    }

    pub(super) fn set_current_aside(&mut self) {
        self.enter(Mode::Play);
        if self.current.record.is_begun() || self.current.room.is_some() {
            self.set_aside = Some(self.current.clone());
        }
        let unfinished = self.set_aside.as_ref().filter(|last| last.ending().is_none());
        self.notice = unfinished
            .map(|last| if last.is_refereed() { Notice::LeftRoom } else { Notice::SetAside });
    }

    /// A record doesn't say how its starter was picked, so it is taken to be the usual way.
    pub(super) fn reopened(&self, record: Record) -> CurrentGame {
        let started_by_lot = self.usual_starter(record.match_up()) == Starter::Random;
        CurrentGame { started_by_lot, ..CurrentGame::new(record) }
    }

    /// The one rule for who starts, in the page and in the terminal.
    fn usual_starter(&self, match_up: MatchUp) -> Starter {
        self.library.settings.starter().unwrap_or(match_up.customary_starter())
    }

    fn begin(&mut self, match_up: MatchUp, starter: Option<Starter>) {
        let starter = starter.unwrap_or(self.usual_starter(match_up));
        let record =
            Record::new(match_up.empty_board(starter, &mut self.random)).with_seats(match_up.seats);
        let record = self.identified(record);
        self.show(CurrentGame {
            started_by_lot: starter == Starter::Random,
            ..CurrentGame::new(record)
        });
    }
}
