use crate::{Cell, Foul, IllegalMove, RecordError, live::Refusal};

/// Something to tell the player, until their next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(IllegalMove),
    BadLink(RecordError),
    Unreadable,
    LinesLeftOut(usize),
    OtherRules(String),
    /// The forbidden move that a file's game ended on.
    FinalFoul(Cell, Foul),
    NoRoomForLines,
    SetAside,
    /// The same for a live game, which doesn't wait.
    LeftRoom,
    BroughtBack,
    ShowingNewer,
    ResultStays,
    WasDeleted,
    FilesAltered,
    NoMistakes,
    NoSuchExercise,
    /// What a live game's server has refused.
    Room(Refusal),
    /// Whether the link for a friend could be copied or shared.
    HandedOut(bool),
}
