//! What the person is doing, and the board that it puts on show.

use crate::{
    Cell, Game, IllegalMove, Level, Record,
    record::{MatchUp, Seat, Seats, Starter},
    teacher::Review,
};

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Box<Match>),
    Analysing(Box<Study>),
}

/// A game that counts.
#[derive(Clone, Debug)]
pub struct Match {
    /// Its latest version, which has an id. Once the game has ended, Undo leaves this as it is.
    pub version: Record,
    /// The board, with the moves that can be redone.
    pub game: Game,
    pub started_by_lot: bool,
    /// It came finished from a link, so it is someone else's, and isn't saved or counted.
    pub is_guest: bool,
    /// The finished games that this one has branched off from.
    pub endings: Vec<Record>,
}

/// A look at a match that doesn't change it.
#[derive(Clone, Debug)]
pub struct Study {
    pub of: Match,
    pub kind: StudyKind,
}

#[derive(Clone, Debug)]
pub enum StudyKind {
    /// Both sides are played on a copy.
    Trial(Game),
    /// Until the player steps, the board follows the deciding mistake.
    Review { review: Review, stepped_to: Option<usize> },
}

impl Match {
    pub fn new(version: Record, started_by_lot: bool) -> Self {
        Self {
            game: version.game_with_redo(),
            version,
            started_by_lot,
            is_guest: false,
            endings: Vec::new(),
        }
    }

    pub fn match_up(&self) -> MatchUp {
        self.version.match_up()
    }

    pub fn seats(&self) -> Seats {
        self.version.seats()
    }

    pub fn starter(&self) -> Starter {
        if self.started_by_lot {
            Starter::Random
        } else {
            Starter::of(self.game.first(), self.seats())
        }
    }

    pub fn link(&self) -> Record {
        let link = self.version.showing(&self.game);
        // Under its own id, the start of a guest's game would claim the result after a reload.
        if self.is_guest && link.game != self.version.game { link.bare() } else { link }
    }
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

    pub fn study(&self) -> Option<&StudyKind> {
        match self {
            Self::Playing(_) => None,
            Self::Analysing(study) => Some(&study.kind),
        }
    }

    pub fn study_mut(&mut self) -> Option<&mut StudyKind> {
        match self {
            Self::Playing(_) => None,
            Self::Analysing(study) => Some(&mut study.kind),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.study().is_none()
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.study(), Some(StudyKind::Trial(_)))
    }

    pub fn review(&self) -> Option<&Review> {
        match self.study()? {
            StudyKind::Review { review, .. } => Some(review),
            StudyKind::Trial(_) => None,
        }
    }

    pub fn resume_playing(&mut self) {
        *self = Self::Playing(self.current().clone().into());
    }

    pub fn try_moves(&mut self) {
        self.analyse(StudyKind::Trial(self.shown().trimmed()));
    }

    /// Only a finished game takes this up.
    pub fn start_review(&mut self) {
        let game = &self.current().game;
        if game.position().is_over() {
            self.analyse(StudyKind::Review { review: Review::new(game), stepped_to: None });
        }
    }

    /// The game on the board: the real one, a trial, or a moment in a review.
    pub fn shown(&self) -> Game {
        match self.study() {
            None => self.current().game.clone(),
            Some(StudyKind::Trial(trial)) => trial.clone(),
            Some(StudyKind::Review { review, stepped_to }) => {
                let deciding = || Some(review.deciding_mistake()?.number);
                review.game().at(stepped_to.or_else(deciding).unwrap_or(usize::MAX))
            }
        }
    }

    /// Who has the move; `None` once the game is over, and in a review.
    pub fn seat_to_move(&self) -> Option<Seat> {
        let (position, seats) = match self.study() {
            None => (self.current().game.position(), Some(self.current().seats())),
            Some(StudyKind::Trial(trial)) => (trial.position(), None),
            Some(StudyKind::Review { .. }) => return None,
        };
        (!position.is_over()).then(|| seats.map_or(Seat::Here, |seats| seats.of(position.turn())))
    }

    pub fn is_my_move(&self) -> bool {
        self.seat_to_move() == Some(Seat::Here)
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
        (0..self.shown().moves().len()).rfind(|&played| self.may_rest_at(played))
    }

    /// Where Redo would go: past the computer's reply too, if it had made one.
    pub fn redo_target(&self) -> Option<usize> {
        let shown = self.shown();
        let (now, last) = (shown.moves().len(), shown.moves().len() + shown.undone().len());
        (now + 1..=last).find(|&played| played == last || self.may_rest_at(played))
    }

    /// A game against the computer in which the player has another go at the move under review.
    pub fn retry(&self) -> Option<Record> {
        let (game, shown, seats) = (self.review()?.game(), self.shown(), self.current().seats());
        let last = shown.moves().len().saturating_sub(1);
        let seats = seats
            .own_side()
            .map_or(Seats::new(game.mover(last), Seat::Computer(Level::Max)), |_| seats);
        // After the computer's move it is already the player's turn, unless that move ended it.
        let played = match (game.mover(last) == seats.me(), shown.position().is_over()) {
            (true, _) => last,
            (false, false) => shown.moves().len(),
            (false, true) => last - 1,
        };
        Some(Record::new(game.at(played).trimmed()).with_seats(seats))
    }

    fn analyse(&mut self, kind: StudyKind) {
        *self = Self::Analysing(Box::new(Study { of: self.current().clone(), kind }));
    }

    fn may_rest_at(&self, played: usize) -> bool {
        let current = self.current();
        !self.is_playing() || current.seats().of(current.game.mover(played)) == Seat::Here
    }
}
