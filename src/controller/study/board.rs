//! A place in a game's tree of moves, beside the review of that game.

use super::{demo::Demo, draft::Draft, quiz::Quiz};
use crate::{
    Cell, Game, Record, Strength,
    controller::{current::Match, learning::Attempt},
    game::SideLines,
    record::{Seat, Seats},
    teacher::{Cost, Mistake, Review},
};

#[derive(Clone, Debug)]
pub struct Study {
    pub of: Match,
    pub review: Review,
    pub is_review_stopped: bool,
    pub seeks_lines: bool,
    pub mode: Mode,
    /// The exercise that it is about, if it is. That has the person's own game.
    pub attempt: Option<Attempt>,
    /// Until the person steps, there is none, and the board follows the review's main mistake.
    path: Option<Vec<Cell>>,
    /// The board as play left it, which in a finished game may be after an Undo.
    left: Option<Game>,
}

#[derive(Clone, Debug)]
pub enum Mode {
    Browsing,
    Showing(Demo),
    Quizzing(Quiz),
    Editing(Draft),
}

impl Study {
    pub fn new(mut of: Match, path: Option<Vec<Cell>>) -> Self {
        let left = std::mem::replace(&mut of.game, of.version.game_with_redo());
        let review = Review::new(&of.version.game);
        Self {
            of,
            review,
            is_review_stopped: false,
            seeks_lines: false,
            mode: Mode::Browsing,
            attempt: None,
            path,
            left: Some(left),
        }
    }

    pub fn resumed(&self) -> Match {
        if let Some(attempt) = &self.attempt {
            return attempt.of.clone();
        }
        let game = self.left.clone().filter(|_| self.of.version.is_over());
        Match { game: game.unwrap_or(self.of.game.clone()), ..self.of.clone() }
    }

    /// The moves that were played.
    pub fn game(&self) -> &Game {
        &self.of.version.game
    }

    pub fn lines(&self) -> &SideLines {
        self.of.version.notes.lines()
    }

    pub fn path(&self) -> &[Cell] {
        let played = self.game().moves();
        let deciding = || self.review.main_mistake().map_or(played, |it| &played[..it.number]);
        self.path.as_deref().unwrap_or_else(deciding)
    }

    pub fn go_to(&mut self, path: &[Cell]) {
        (self.path, self.mode) = (Some(path.into()), Mode::Browsing);
    }

    /// Catches up with a game that another tab has played on, or has deleted a line of.
    pub fn follow_game(&mut self) {
        if *self.review.game() != self.game().trimmed() {
            (self.review, self.mode, self.left) = (Review::new(self.game()), Mode::Browsing, None);
        }
        let (lines, played) = (self.of.version.notes.lines(), self.of.version.game.moves());
        let Some(path) = &mut self.path else { return };
        while !path.is_empty() && !lines.contains(played, path) {
            path.pop();
        }
    }

    pub fn is_browsing(&self) -> bool {
        matches!(self.mode, Mode::Browsing)
    }

    pub fn is_on_side_line(&self) -> bool {
        !self.game().moves().starts_with(self.path())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.lines().line_through(self.game().moves(), &[]).starts_with(self.path())
    }

    /// What is on the board, with the moves that Forward would play.
    pub fn shown(&self) -> Game {
        match &self.mode {
            Mode::Browsing => {
                let line = self.lines().line_through(self.game().moves(), self.path());
                self.game().along(&line).at(self.path().len())
            }
            Mode::Showing(demo) => demo.shown(),
            Mode::Quizzing(quiz) => quiz.shown(self.game()),
            Mode::Editing(draft) => draft.empty_board(),
        }
    }

    /// The last move on the board, if it was played in the game and was a mistake.
    pub fn mistake(&self) -> Option<Mistake> {
        (self.is_browsing() && !self.is_on_side_line())
            .then(|| self.review.mistake(self.path().len()))?
    }

    /// The position whose moves get scores. At a mistake, it is the one that the mistake was made in.
    pub fn rated(&self) -> Option<Game> {
        let played = self.path().len() - usize::from(self.mistake().is_some());
        let game = self.is_browsing().then(|| self.game().along(&self.path()[..played]));
        game.filter(|game| !game.position().is_over())
    }

    /// The person's own mistakes, apart from those that rest on estimates alone.
    pub fn lessons(&self) -> Vec<Mistake> {
        let is_own = |it: &Mistake| self.of.seats().of(it.mark) == Seat::Here;
        self.review.mistakes().filter(|it| is_own(it) && it.cost != Cost::Estimated).collect()
    }

    /// A game against the computer from here. At a mistake or at the end, the person has another go
    /// at their last move.
    pub fn retry(&self) -> Record {
        let (shown, seats) = (self.shown(), self.of.seats());
        let mut played = shown.moves().len();
        if self.mistake().is_some() || shown.position().is_over() {
            let is_own = |&index: &usize| seats.of(shown.mover(index)) == Seat::Here;
            let is_last_own = is_own(&(played - 1));
            if is_last_own || shown.position().is_over() {
                played = (0..played).rfind(is_own).unwrap_or_default();
            }
        }
        let game = shown.at(played).trimmed();
        let opponent =
            if seats.has_computer() { seats.opponent() } else { Seat::Computer(Strength::MAX) };
        let mut record =
            Record::new(game.clone()).with_seats(Seats::new(game.position().turn(), opponent));
        record.notes.has_hints = true;
        record
    }
}
