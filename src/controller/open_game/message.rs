use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    PickFile,
    /// One of the games that a text has, or may mean.
    Open(usize),
    /// Put those that the search has left into My games.
    AddAll,
    /// Read what was opened last again, in this way.
    Reread(Reading),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    FromZero,
    Under(Rules),
    /// `None` for the one that the file names.
    Encoding(Option<&'static str>),
}
