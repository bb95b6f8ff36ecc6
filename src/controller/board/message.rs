use crate::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Play(Move),
    /// Undo or Redo, as far as this many moves.
    StepTo(usize),
    /// Make the last move heard, which has come from elsewhere.
    Announce,
}
