//! The parts of the page that are downloaded only when first needed.

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    /// The program that workers run.
    Engine,
    Book(Rules),
}

impl Pack {
    /// Its script's path in `www/bundle/`, without `.js`.
    pub fn name(self) -> String {
        match self {
            Self::Engine => "engine".into(),
            Self::Book(rules) => format!("books/{rules}"),
        }
    }
}
