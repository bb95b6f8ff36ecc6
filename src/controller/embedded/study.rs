//! A study in a replay: its comments and marks, and a press on a next move to follow that line.

use crate::{
    controller::{Activity, BoardState, Context, Event, Feature, Screen, markup},
    game::Game,
    record::{Record, Seat},
};

pub struct StudyBoard {
    record: Record,
    /// The line on the board, up to its end.
    game: Game,
}

impl StudyBoard {
    pub fn new(record: Record) -> Self {
        Self { game: record.game.clone(), record }
    }
}

impl Feature for StudyBoard {
    fn update(&mut self, event: &Event, _: &mut Context) {
        let Event::BoardChanged(game, _) = event else { return };
        let line = [game.moves(), game.undone()].concat();
        self.game =
            game.along(&self.record.tree().line_through(&line, |_| true)).at(game.moves().len());
    }

    fn amend_board(&self, board: &mut BoardState, _: &Context) {
        *board = BoardState::new(Activity::Game, self.game.clone(), Some(Seat::Here));
    }

    fn show(&self, screen: &mut Screen, _: &Context) {
        // What the game says of itself is about a result that this line may not have.
        screen.notes.clear();
        markup::draw(&self.record, &self.game, &[], screen);
        markup::say_comment(&self.record, &self.game, screen);
    }
}
