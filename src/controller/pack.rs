//! The parts of the page that are downloaded only when first needed.

use crate::{engine::is_learned, rules::Rules, text::Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The code of the features that two people at one board can do without.
    Features,
    /// The program that workers run.
    Engine,
    Book(Rules),
    /// The learned evaluation of five in a row, on any board.
    Weights,
    Puzzles(Rules),
    Lessons(Rules),
    Repertoire,
    /// Once one of these two has loaded, a `Text` of its language can say what it holds.
    Messages(Lang),
    LessonWords(Lang, Rules),
}

impl Pack {
    /// What a worker is given to play this board at its best.
    pub fn knowledge_of(rules: Rules) -> Self {
        if is_learned(rules) { Self::Weights } else { Self::Book(rules) }
    }

    /// Whether it is text for the controller to read, and not something that the front keeps.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Puzzles(_) | Self::Lessons(_) | Self::Repertoire)
    }

    /// Its script's path in `www/bundle/`, without `.js`.
    pub fn name(self) -> String {
        match self {
            Self::Features => "features".into(),
            Self::Engine => "engine".into(),
            Self::Book(rules) => format!("books/{rules}"),
            Self::Weights => "weights/five".into(),
            Self::Puzzles(rules) => format!("puzzles/{rules}"),
            Self::Lessons(rules) => format!("courses/{rules}"),
            Self::Repertoire => "repertoire/four".into(),
            Self::Messages(lang) => format!("locales/{}/messages", lang.tag()),
            Self::LessonWords(lang, rules) => format!("locales/{}/lessons/{rules}", lang.tag()),
        }
    }
}
