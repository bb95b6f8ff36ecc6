//! A live game on screen. Its server decides what it is.

use super::{
    current::{CurrentGame, Role},
    game_session::{GameSession, Mode},
};
use crate::{
    game::Game,
    record::{GameId, Record, Seats},
    rules::{Cell, Mark},
};

impl GameSession {
    /// Shows what is known of a live game until its server speaks. With nothing `shown`, the game
    /// on screen has just been offered there, and is set aside.
    pub fn enter_room(&mut self, room: GameId, shown: Option<Record>) {
        self.set_aside = shown.is_none().then(|| self.current.clone());
        let shown = shown.unwrap_or(Record::new(Game::new(self.current.game.rules(), Mark::O)));
        let mut versions = shown.id.iter().flat_map(|id| self.library.versions(id));
        let saved = versions.find(|saved| saved.room() == Some(&room)).map(CurrentGame::new);
        let current =
            saved.unwrap_or_else(|| CurrentGame::of_others(shown.with_seats(Seats::BOTH_HERE)));
        self.show(CurrentGame { room: Some((room, Role::Unknown)), ..current });
    }

    /// The server's word stands, whatever is saved here. `unconfirmed` is a move on its way there.
    pub fn follow_referee(&mut self, record: Record, role: Role, unconfirmed: Option<Cell>) {
        let known = self.current.record.clone();
        let room = self.current.room.clone().map(|(room, _)| (room, role));
        let is_same = (&known.id, known.bare()) == (&record.id, record.bare());
        if !is_same && !self.is_exercise() {
            self.enter(Mode::Play);
        }
        if !is_same || !record.is_over() {
            let show = if role == Role::Player { CurrentGame::new } else { CurrentGame::of_others };
            self.current = show(record.clone());
            unconfirmed.into_iter().for_each(|cell| _ = self.current.game.play(cell));
        }
        self.current.room = room;
        if role == Role::Player && (!is_same || known.friend_name != record.friend_name) {
            self.has_saved = true;
            self.library.save(&record, self.now);
        }
        if !is_same {
            self.remember_screen();
        }
    }

    /// For a room that is gone. Its moves stay as a game for two people here, unless the game before
    /// it may come back.
    pub fn leave_room(&mut self, may_go_back: impl FnOnce(&Game, &Game) -> bool) {
        let (room, record) = (self.current.room.take().map(|it| it.0), self.current.record.clone());
        let is_saved = record.id.iter().any(|id| !self.library.versions(id).is_empty());
        if record.room() != room.as_ref() && is_saved {
            // The link named the wrong room, which says nothing of the game that is saved.
            self.open(record);
        } else if !record.is_over() {
            self.library.discard(&record, self.now);
            match self.set_aside.take_if(|last| may_go_back(&last.game, &record.game)) {
                Some(last) => self.show(last),
                None => {
                    self.current = CurrentGame::new(Record::new(Game::default()));
                    self.open(record.branched());
                }
            }
        }
    }
}
