use crate::{IllegalMove, RecordError};

/// Something to tell the player, until their next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(IllegalMove),
    BadLink(RecordError),
    Unreadable,
    LinesLeftOut(usize),
    OtherRules(String),
    NoRoomForLines,
    SetAside,
    BroughtBack,
    ShowingNewer,
    ResultStays,
    WasDeleted,
    FilesAltered,
    NoMistakes,
    NoSuchExercise,
}
