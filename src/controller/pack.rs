//! The parts of the page that are downloaded only when first needed.

use crate::{Rules, engine::is_learned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The program that workers run.
    Engine,
    Book(Rules),
    /// The learned evaluation of five in a row, on any board.
    Weights,
    Puzzles(Rules),
    Lessons(Rules),
}

impl Pack {
    /// What a worker is given to play this board at its best.
    pub fn knowledge_of(rules: Rules) -> Self {
        if is_learned(rules) { Self::Weights } else { Self::Book(rules) }
    }

    /// Whether it is text for the controller, and not something for a worker.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Puzzles(_) | Self::Lessons(_))
    }

    /// Its script's path in `www/bundle/`, without `.js`.
    pub fn name(self) -> String {
        match self {
            Self::Engine => "engine".into(),
            Self::Book(rules) => format!("books/{rules}"),
            Self::Weights => "weights/five".into(),
            Self::Puzzles(rules) => format!("puzzles/{rules}"),
            Self::Lessons(rules) => format!("courses/{rules}"),
        }
    }
}
