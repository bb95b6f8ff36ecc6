use crate::{
    record::{RecordError, formats::NotForPsq},
    rules::IllegalMove,
};

/// Its variant's name is the `code` that a program can rely on.
#[derive(Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Error {
    #[error("{0}")]
    BadArgument(String),
    #[error("can't read that game: {0}")]
    BadGame(#[from] RecordError),
    #[error("this could be {0}: choose with the option {1}")]
    AmbiguousGame(String, &'static str),
    #[error("it can't be read under its rules, “{0}”: choose others with the option game")]
    OtherRules(String),
    #[error("the text has {0} games, where one is needed")]
    SeveralGames(usize),
    #[error("“{0}” is not a move in {1}")]
    NotAMove(String, String),
    #[error("{0} can't be played: {1}")]
    IllegalMove(String, IllegalMove),
    #[error(transparent)]
    CannotConvert(#[from] NotForPsq),
    #[error("the search reached its limit before it had an answer")]
    LimitReached,
}
