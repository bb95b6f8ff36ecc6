//! What a reader has to say about a game that it has read.

use crate::{
    record::error::RecordError,
    rules::{Cell, Foul, Mark, Rules},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("it says GM[{0}], but its board and moves fit five in a row, so it is read as {1}")]
    AssumedGame(String, Rules),
    #[error("it names no rules, and a line of six didn't win it, so it is read as {0}")]
    AssumedRules(Rules),
    #[error("its moves don't all fit a smaller board, so it is read as {0}")]
    AssumedBoard(Rules),
    /// A `.psq` names it by a seat.
    #[error("it names a winner but not the winner's colour, so it has no result")]
    UnknownWinner,
    #[error("its rules, “{0}”, aren't played here, so it gets no verdict")]
    OtherRules(String),
    /// The person has asked for these rules.
    #[error("its rules are “{0}”, but it is read as {1}")]
    ReplacedRules(String, Rules),
    /// That move is in the tree, and not in the game.
    #[error("it is read up to its last move, {0}, which is forbidden, since it makes {1}")]
    FinalFoul(Cell, Foul),
    /// The first in the game itself.
    #[error("it goes on after a move that breaks the rules: {0}")]
    IllegalMove(RecordError),
    #[error("moves in side lines that break the rules, and are kept: {0}")]
    IllegalSideMoves(usize),
    #[error("side lines that were cut at a move that can't be made on this board: {0}")]
    LinesLeftOut(usize),
    /// They could be counted from 0 too.
    #[error("its columns are counted from 1")]
    CountedFromOne,
    #[error("its columns count from 1, but those of line {0} from 0")]
    MixedColumns(usize),
    #[error("the board doesn't say whose turn it is, so it is taken to be {0}'s")]
    AssumedTurn(Mark),
    /// Half of a character has passed for a backslash.
    #[error("some of its text isn't in the encoding that it was read in")]
    WrongEncoding,
}
