//! What the person is doing, and the board that it puts on show.

use super::{
    current::Match,
    study::{Mode, Study},
};
use crate::{
    Cell, Game, IllegalMove,
    record::{Seat, study_key},
};

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Box<Match>),
    Analysing(Box<Study>),
}

impl Activity {
    /// The game that counts, whatever is on show.
    pub fn current(&self) -> &Match {
        match self {
            Self::Playing(current) => current,
            Self::Analysing(study) => &study.of,
        }
    }

    pub fn current_mut(&mut self) -> &mut Match {
        match self {
            Self::Playing(current) => current,
            Self::Analysing(study) => &mut study.of,
        }
    }

    pub fn study(&self) -> Option<&Study> {
        if let Self::Analysing(study) = self { Some(study) } else { None }
    }

    pub fn study_mut(&mut self) -> Option<&mut Study> {
        if let Self::Analysing(study) = self { Some(study) } else { None }
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.study().map(|study| &study.mode)
    }

    pub fn is_playing(&self) -> bool {
        self.study().is_none()
    }

    pub fn resume_playing(&mut self) {
        if let Self::Analysing(study) = self {
            *self = Self::Playing(study.resumed().into());
        }
    }

    /// The record for a link to what is on screen.
    pub fn address(&self) -> String {
        let link = self.current().link();
        match self.study() {
            None => link.to_string(),
            Some(study) => format!("{link}{}", study_key(&link.game, study.path())),
        }
    }

    /// The game on the board: the real one, or whatever the analysis board shows.
    pub fn shown(&self) -> Game {
        self.study().map_or_else(|| self.current().game.clone(), Study::shown)
    }

    /// Who has the move, if anyone has.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let shown = self.shown();
        let seat = match self.mode() {
            None => self.current().seats().of(shown.position().turn()),
            Some(Mode::Showing(demo)) if demo.side == shown.position().turn() => return None,
            Some(Mode::Quizzing(quiz)) if quiz.attempt.is_some() => return None,
            Some(_) => Seat::Here,
        };
        (!shown.position().is_over()).then_some(seat)
    }

    pub fn is_my_move(&self) -> bool {
        self.seat_to_move() == Some(Seat::Here)
    }

    /// Elsewhere on the analysis board, all that a hint could say is on show anyway.
    pub fn takes_hints(&self) -> bool {
        self.is_my_move() && matches!(self.mode(), None | Some(Mode::Quizzing(_)))
    }

    /// The game on show after a move, and where the piece lands. Playing the move that Redo would
    /// play keeps the rest for Redo.
    pub fn after(&self, cell: Cell) -> Result<(Game, Cell), IllegalMove> {
        let mut game = self.shown();
        let landing = game.position().aim(cell)?;
        if game.undone().first() == Some(&landing) {
            game.redo();
        } else {
            game.play(landing)?;
        }
        Ok((game, landing))
    }

    /// Where Undo would go, in moves played: against the computer, to the player's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        let shown = self.shown();
        let start = match self.mode() {
            Some(Mode::Showing(demo)) => demo.start(),
            Some(Mode::Quizzing(quiz)) => quiz.start(),
            _ => shown.start(),
        };
        (start..shown.moves().len()).rfind(|&played| self.may_rest_at(played))
    }

    /// Where Redo would go: past the computer's reply too, if it had made one.
    pub fn redo_target(&self) -> Option<usize> {
        let shown = self.shown();
        let (now, last) = (shown.moves().len(), shown.moves().len() + shown.undone().len());
        (now + 1..=last).find(|&played| played == last || self.may_rest_at(played))
    }

    fn may_rest_at(&self, played: usize) -> bool {
        let (current, mover) = (self.current(), self.current().game.mover(played));
        match self.mode() {
            None => current.seats().of(mover) == Seat::Here,
            Some(Mode::Showing(demo)) => mover != demo.side,
            Some(_) => true,
        }
    }
}
