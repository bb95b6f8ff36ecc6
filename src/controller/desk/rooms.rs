//! A live game on the desk. Its server decides what it is.

use super::Desk;
use crate::{
    Cell, Game, GameId, Mark, Record,
    controller::current::{Match, Role},
    record::{Seat, Seats},
};

impl Desk {
    /// Shows what is known of a live game until its server speaks. With nothing `shown`, the game
    /// on screen has just been offered there, and is set aside.
    pub fn enter_room(&mut self, room: GameId, shown: Option<Record>) {
        self.set_aside = shown.is_none().then(|| self.current().clone());
        let shown = shown.unwrap_or(Record::new(Game::new(self.current().game.rules(), Mark::O)));
        let saved = shown
            .id
            .iter()
            .flat_map(|id| self.library.versions(id))
            .find(|saved| saved.room() == Some(&room));
        let (is_guest, room) = (saved.is_none(), Some((room, Role::Unknown)));
        let version = saved.unwrap_or(shown.with_seats(Seats::new(Mark::O, Seat::Here)));
        self.show(Match { is_guest, room, ..Match::new(version, false) });
    }

    /// The server's word stands, whatever is saved here. `unconfirmed` is a move on its way there.
    pub fn follow_referee(&mut self, record: Record, role: Role, unconfirmed: Option<Cell>) {
        let known = self.current().version.clone();
        let room = self.current().room.clone().map(|(room, _)| (room, role));
        let is_same = (&known.id, known.bare()) == (&record.id, record.bare());
        if !is_same && self.activity.study().is_some() {
            self.activity.resume_playing();
        }
        let current = self.activity.current_mut();
        if !is_same || !record.is_over() {
            *current =
                Match { is_guest: role != Role::Player, ..Match::new(record.clone(), false) };
            unconfirmed.into_iter().for_each(|cell| _ = current.game.play(cell));
        }
        current.room = room;
        if role == Role::Player && (!is_same || known.notes.friend_name != record.notes.friend_name)
        {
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
        let current = self.activity.current_mut();
        let (room, version) = (current.room.take().map(|it| it.0), current.version.clone());
        let is_saved = version.id.iter().any(|id| !self.library.versions(id).is_empty());
        if version.room() != room.as_ref() && is_saved {
            // The link named the wrong room, which says nothing of the game that is saved.
            self.open(version);
        } else if !version.is_over() {
            self.library.discard(&version);
            match self.set_aside.take_if(|last| may_go_back(&last.game, &version.game)) {
                Some(last) => self.show(last),
                None => self.open(version.branched()),
            }
        }
    }
}
