//! What an engine can be asked.

use crate::game::Difficulty;

/// What to find out about a position.
///
/// The first four go on until they have a proof, which on a big board may be never. Most others
/// are exact where that is quick, and otherwise estimate after a fixed amount of work. How far that
/// work goes depends on what the engine has proved before.
///
/// Every answer takes it that the sides place pieces in turn from here on: nobody passes, and
/// only [`Question::Placement`] heeds an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Question {
    /// Win, draw or loss.
    Verdict,
    /// The exact score.
    Score,
    /// Win, draw or loss for every move.
    MoveVerdicts,
    /// The exact score of every move. All verdicts are reported before the distances.
    MoveScores,
    /// [`Question::MoveScores`], or estimates for the likely moves.
    Analysis,
    /// A best move and the position's score.
    Advice,
    /// The move that the computer plays. The same seed gives the same move, unless only one of
    /// two engines can finish the proof.
    Move { level: Difficulty, seed: u64 },
    /// The best three moves, each with the play that is expected after it. They improve for as long as
    /// the search goes on, and it ends only when the result is plain.
    BestLines,
    /// The next step of a swap2 opening: where to place a piece so that neither side is ahead in the
    /// end. If it is better to take a side, there is no [choice](crate::Report::choice), and the score
    /// says which.
    Placement { seed: u64 },
}
