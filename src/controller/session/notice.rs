//! Something to tell the player, until their next action.

use crate::{
    controller::{Tone, screen::Note},
    rules::Cell,
    text::{Text, t},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SetAside,
    /// The same for a live game, which doesn't wait.
    LeftRoom,
    BroughtBack,
    ShowingNewer,
    ResultStays,
    NotCounted,
    WasDeleted,
    /// A problem with a move in this cell, which the board may point out.
    About(Cell, String),
    Other(Note),
}

impl Notice {
    pub fn note(&self, text: Text) -> Note {
        let text = match self {
            Self::SetAside => t!(text, "set-aside"),
            Self::LeftRoom => t!(text, "left-running"),
            Self::BroughtBack => t!(text, "brought-back"),
            Self::ShowingNewer => t!(text, "showing-newer"),
            Self::ResultStays => t!(text, "result-stays"),
            Self::NotCounted => t!(text, "not-counted"),
            Self::WasDeleted => t!(text, "was-deleted"),
            Self::About(_, text) => return Note { text: text.clone(), tone: Tone::Problem },
            Self::Other(note) => return note.clone(),
        };
        Note { text, tone: Tone::Plain }
    }
}
