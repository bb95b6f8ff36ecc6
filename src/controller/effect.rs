//! What the controller asks of its front.

use super::event::{Button, Timer};
use crate::{Cell, Game, IllegalMove, Mark, Outcome, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The screen may have changed. It comes before the effects that need the new one.
    Draw,
    /// The input that brought this event must do nothing else.
    Consume,
    Focus(Focus),
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Send `Landed` once the pieces are still.
    AwaitLanding,
    Moved {
        cell: Cell,
        mark: Mark,
    },
    Refused(IllegalMove),
    Sound {
        mark: Mark,
        outcome: Option<Outcome>,
    },

    /// Work on this instead of any earlier request, and send `Answer`s.
    Search(Box<Request>),
    Cancel,
    /// End the worker. The next search starts another, unless it is `in_page`.
    DropWorker,
    /// Send `BookLoaded`.
    LoadBook,

    /// What was pasted has been opened.
    ClearPaste,
    Copy(String),
    ShareLink(String),
    ShareText(String),
    /// Send `FileChosen`, if the person picks one.
    PickFile,
    /// Send `FileRead` for the file that was chosen.
    ReadFile,
    Download(String),
    ShareFile(String),
    /// Ask the browser not to clear the store when it wants space.
    KeepStore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub game: Game,
    pub question: Question,
    /// Workers have kept failing, so the front searches by itself.
    pub in_page: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The cell under the cursor.
    Board,
    Button(Button),
    /// The first button of this row of My games.
    Row(usize),
}
