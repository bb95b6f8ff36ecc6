//! What the person is doing, and the board that it puts on show.

use super::{
    current::Match,
    learning::{Attempt, Phase},
    study::{Mode, Study},
};
use crate::{
    Cell, Game, IllegalMove, Record,
    record::{Document, Seat, study_key},
};

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Box<Match>),
    Analysing(Box<Study>),
    Solving(Box<Attempt>),
}

impl Activity {
    /// The game that counts, whatever is on show.
    pub fn current(&self) -> &Match {
        match self {
            Self::Playing(current) => current,
            Self::Analysing(study) => &study.of,
            Self::Solving(attempt) => &attempt.of,
        }
    }

    pub fn current_mut(&mut self) -> &mut Match {
        match self {
            Self::Playing(current) => current,
            Self::Analysing(study) => &mut study.of,
            Self::Solving(attempt) => &mut attempt.of,
        }
    }

    pub fn study(&self) -> Option<&Study> {
        if let Self::Analysing(study) = self { Some(study) } else { None }
    }

    pub fn study_mut(&mut self) -> Option<&mut Study> {
        if let Self::Analysing(study) = self { Some(study) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Self::Solving(attempt) = self { Some(attempt) } else { None }
    }

    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        if let Self::Solving(attempt) = self { Some(attempt) } else { None }
    }

    /// The same, also while it is being analysed.
    pub fn latest_attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self {
            Self::Playing(_) => None,
            Self::Analysing(study) => study.attempt.as_mut(),
            Self::Solving(attempt) => Some(attempt),
        }
    }

    /// Whether an exercise, or the analysis of one, stands in for the person's game.
    pub fn is_exercise(&self) -> bool {
        self.attempt().is_some() || self.study().is_some_and(|study| study.attempt.is_some())
    }

    /// Leaves the analysis of an exercise, if that is on show and has any `address` that is given.
    pub fn return_to_attempt(&mut self, address: Option<&str>) -> bool {
        let is_meant =
            |it: &mut Attempt| address.is_none_or(|address| address.ends_with(&it.address()));
        let attempt = self.study_mut().and_then(|study| study.attempt.take_if(is_meant));
        attempt.map(|attempt| *self = Self::Solving(attempt.into())).is_some()
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.study().map(|study| &study.mode)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing(_))
    }

    /// Whether a live game that hasn't ended is on the board.
    pub fn is_refereed(&self) -> bool {
        self.is_playing() && self.current().is_refereed()
    }

    /// Whether a swap2 opening is on the board. Nobody has a side yet, so nobody can be advised.
    pub fn is_opening(&self) -> bool {
        self.is_playing() && self.current().version.is_opening()
    }

    pub fn resume_playing(&mut self) {
        match self {
            Self::Playing(_) => {}
            Self::Analysing(study) => *self = Self::Playing(study.resumed().into()),
            Self::Solving(attempt) => *self = Self::Playing(attempt.of.clone().into()),
        }
    }

    /// The record for a link to what is on screen.
    pub fn address(&self) -> String {
        self.with_place(self.current().address())
    }

    /// The same for somebody else. A finished live game is then just a game.
    pub fn address_for_others(&self) -> String {
        match self.current() {
            current if current.is_refereed() => self.address(),
            current => self.with_place(current.link().for_others().to_string()),
        }
    }

    fn with_place(&self, game: String) -> String {
        match self {
            Self::Playing(_) => game,
            Self::Solving(attempt) => attempt.address(),
            Self::Analysing(study) if let Some(attempt) = &study.attempt => {
                attempt.address() + "&view=analysis"
            }
            Self::Analysing(study) => game + &study_key(&study.of.link().game, study.path()),
        }
    }

    /// The game on the board: the real one, or whatever the analysis board or an exercise shows.
    pub fn shown(&self) -> Game {
        match self {
            Self::Playing(current) => current.game.clone(),
            Self::Analysing(study) => study.shown(),
            Self::Solving(attempt) => attempt.game.clone(),
        }
    }

    /// Who has the move, if anyone has.
    pub fn seat_to_move(&self) -> Option<Seat> {
        if let Some(attempt) = self.attempt() {
            return (attempt.phase == Phase::Asking).then_some(Seat::Here);
        }
        let shown = self.shown();
        let seat = match self.mode() {
            None if self.current().ending().is_some() => return None,
            None => self.current().seat_of(self.current().actor()),
            Some(Mode::Showing(demo)) if demo.side == shown.position().turn() => return None,
            Some(Mode::Quizzing(quiz)) if quiz.attempt.is_some() => return None,
            Some(_) => Seat::Here,
        };
        (!shown.position().is_over()).then_some(seat)
    }

    /// What is saved as a file.
    pub fn document(&self) -> Document {
        self.attempt().map_or_else(
            || self.current().document(),
            |attempt| Record::new(attempt.game.trimmed()).into(),
        )
    }

    pub fn is_my_move(&self) -> bool {
        self.seat_to_move() == Some(Seat::Here)
    }

    /// Elsewhere on the analysis board, all that a hint could say is on show anyway.
    pub fn takes_hints(&self) -> bool {
        self.is_my_move()
            && !self.is_refereed()
            && !self.is_opening()
            && matches!(self.mode(), None | Some(Mode::Quizzing(_)))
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
            _ if self.is_with_friend() && !self.may_amend() => return None,
            _ if self.is_with_friend() => shown.start().max(shown.moves().len().saturating_sub(1)),
            _ => self.attempt().map_or(shown.start(), Attempt::earliest),
        };
        (start..shown.moves().len()).rfind(|&played| self.may_rest_at(played))
    }

    /// Where Redo would go: past the computer's reply too, if it had made one.
    pub fn redo_target(&self) -> Option<usize> {
        let shown = self.shown();
        let (now, last) = (shown.moves().len(), shown.moves().len() + shown.undone().len());
        if self.is_with_friend() {
            return (now < last && self.may_amend() && self.is_my_move()).then_some(now + 1);
        }
        (now + 1..=last).find(|&played| played == last || self.may_rest_at(played))
    }

    fn is_with_friend(&self) -> bool {
        self.is_playing() && self.current().is_with_friend()
    }

    /// By message, a person can change their own last move. A friend's moves stay.
    fn may_amend(&self) -> bool {
        self.current().room.is_none() && !self.current().version.is_over()
    }

    fn may_rest_at(&self, played: usize) -> bool {
        let (current, mover) = (self.current(), self.current().game.mover(played));
        match self.mode() {
            None => {
                !self.is_playing()
                    || current.seats().of(current.version.actor_at(played)) == Seat::Here
            }
            Some(Mode::Showing(demo)) => mover != demo.side,
            Some(_) => true,
        }
    }
}
