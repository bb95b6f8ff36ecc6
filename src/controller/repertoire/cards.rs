//! What is trained, which is the repertoire or a study, and what the person knows of it.

use crate::{
    controller::study_cards::{StudyCards, WRONG},
    game::Game,
    library::progress::{Progress, Schedule},
    rules::{Cell, Move},
    teacher::repertoire::{Repertoire, Source, stubborn_defences},
};

pub enum Cards {
    Repertoire(Repertoire),
    Study(Box<StudyCards>),
}

/// The move that is asked for.
#[derive(Clone, Copy)]
pub struct Prompt {
    pub cell: Cell,
    /// A plain win or block needs none.
    pub card: Option<usize>,
    /// Its card lasts for the rest of the game.
    pub is_plan: bool,
}

pub struct Standing {
    pub cards: Cards,
    pub schedule: Schedule,
    /// The share of Perfect's play that the repertoire's known cards answer.
    pub coverage: f64,
    /// How many events of progress those were worked out from.
    events: Option<usize>,
}

impl Standing {
    pub fn new(cards: Cards) -> Self {
        Self { cards, schedule: Schedule::default(), coverage: 0.0, events: None }
    }

    pub fn repertoire(&self) -> Option<&Repertoire> {
        if let Cards::Repertoire(repertoire) = &self.cards { Some(repertoire) } else { None }
    }

    pub fn count(&self, holds: &dyn Fn(usize) -> bool) -> usize {
        (0..self.cards.count()).filter(|&card| holds(card)).count()
    }

    pub fn catch_up(&mut self, progress: &Progress) {
        if self.events.replace(progress.count()) != Some(progress.count()) {
            self.schedule =
                Schedule::new(progress, self.cards.count(), |name| self.cards.find(name));
            self.coverage = self
                .repertoire()
                .map_or(0.0, |it| it.coverage(&|card| self.schedule.is_known(card)));
        }
    }

    /// The page's moves that steer towards the `wanted` cards, the most urgent first.
    pub fn replies(&self, game: &Game, wanted: &[usize]) -> Vec<Vec<Move>> {
        let position = game.position();
        let repertoire = match &self.cards {
            _ if position.is_over() => return Vec::new(),
            Cards::Study(study) => return study.replies(game, wanted),
            Cards::Repertoire(_) if position.turn() == game.first() => return Vec::new(),
            Cards::Repertoire(repertoire) => repertoire,
        };
        let towards = |&card: &usize| {
            let mut columns = repertoire.cards()[card].defences_towards(position);
            // A card is learned one way round, and only then met in the mirror.
            columns.truncate(if self.schedule.is_known(card) { 2 } else { 1 });
            Some(columns).filter(|it| !it.is_empty())
        };
        let wanted = if self.cards.plan(game).is_some() { &[] } else { wanted };
        let columns =
            wanted.iter().find_map(towards).unwrap_or_else(|| stubborn_defences(position));
        let cells =
            columns.into_iter().filter_map(|column| position.aim(Cell::new(column, 0)).ok());
        cells.map(|cell| vec![cell.into()]).collect()
    }
}

impl Cards {
    pub fn count(&self) -> usize {
        match self {
            Self::Repertoire(repertoire) => repertoire.cards().len(),
            Self::Study(study) => study.count(),
        }
    }

    pub fn name(&self, card: usize) -> String {
        match self {
            Self::Repertoire(repertoire) => repertoire.cards()[card].name(),
            Self::Study(study) => study.name(card),
        }
    }

    fn find(&self, name: &str) -> Option<usize> {
        match self {
            Self::Repertoire(repertoire) => repertoire.find(name),
            Self::Study(study) => study.find(name),
        }
    }

    /// `None` unless it is the person's move.
    pub fn prompt(&self, game: &Game) -> Option<Prompt> {
        match self {
            Self::Repertoire(repertoire) => {
                let guidance = repertoire.next_move(game)?;
                let cell = game.position().aim(Cell::new(guidance.column, 0)).ok()?;
                Some(Prompt {
                    cell,
                    card: guidance.source.card(),
                    is_plan: matches!(guidance.source, Source::Plan(..)),
                })
            }
            Self::Study(study) => study.next(game).map(|(card, cell)| Prompt {
                cell,
                card: Some(card),
                is_plan: false,
            }),
        }
    }

    pub fn accepts(&self, game: &Game, cell: Cell) -> bool {
        match self {
            Self::Repertoire(repertoire) => {
                repertoire.next_move(game).is_some_and(|it| it.accepts(game.position(), cell))
            }
            Self::Study(study) => study.next(game).is_some_and(|it| it.1 == cell),
        }
    }

    /// Whether a move that isn't accepted is as good by the study, and so no fault.
    pub fn excuses(&self, game: &Game, cell: Cell) -> bool {
        matches!(self, Self::Study(study) if study.kind_of_miss(game, cell) != WRONG)
    }

    /// The plan card that a game has been played by, if it has come to one.
    pub fn plan(&self, game: &Game) -> Option<usize> {
        let Self::Repertoire(repertoire) = self else { return None };
        let mut cards = repertoire.follow(game).into_iter().filter_map(|it| it?.source.card());
        cards.next_back().filter(|&card| repertoire.cards()[card].plan.is_some())
    }
}
