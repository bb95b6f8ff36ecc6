use crate::{game::Game, rules::Move};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Open the analysis board after these moves, or else at the deciding mistake.
    Open(Option<Vec<Move>>),
    /// The same, if the link that this game has just come from says where.
    FollowLink(String, Box<Game>),
    /// Go to a move of the list.
    GoTo(Vec<Move>),
    /// Add these moves as a side line, and show the position after this many of them.
    TryLine(Vec<Move>, usize),
    ShowMe,
    /// Start the demonstration again, with the person defending.
    Defend,
    /// Leave whatever is being done on the analysis board.
    End,
    ToggleBestLines,
    ToggleReview,
    Promote,
    DeleteLine,
    /// Take back the deletion that has just been made.
    UndoDeletion,
    /// Bring back whatever was deleted after the move on the board.
    RestoreLines,
    NextMistake,
    /// Start a game against the computer from here.
    Retry,
}
