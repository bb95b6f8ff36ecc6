//! What the controller asks of its front.

use super::{
    event::Event,
    pack::Pack,
    socket::{Socket, SocketOrder},
};
use crate::{
    game::Game,
    library::StoreRequest,
    rules::{Cell, IllegalMove, Mark, Outcome, Rules},
    teacher::Query,
};

pub const EXPORT_NAME: &str = "marubatsu-games.txt";

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The screen may have changed. It comes before the effects that need the new one.
    Draw,
    /// Another section is about to be shown, and Back should return to this one.
    KeepPlace,
    /// The input that brought this event must do nothing else.
    Consume,
    Focus(Focus),
    /// Send this event later.
    Wait {
        event: Event,
        milliseconds: u32,
    },
    /// Send `Landed` once the pieces are still.
    AwaitLanding,
    Moved {
        cell: Cell,
        mark: Mark,
        by_computer: bool,
    },
    Refused(IllegalMove),
    Sound {
        mark: Mark,
        outcome: Option<Outcome>,
    },

    /// Send `Loaded`, or for a pack of text that has come, `PackRead`.
    Load(Pack),
    /// Start an engine under this number, or send `WorkerFailed`.
    StartWorker {
        worker: usize,
        table_bytes: usize,
        /// Workers have kept failing, so this one runs on the front's own thread.
        in_page: bool,
    },
    GiveBook {
        worker: usize,
        rules: Rules,
    },
    /// Send `Answer`s.
    Search(Box<SearchRequest>),
    /// Stop this worker's search.
    Cancel(usize),
    DropWorker(usize),

    /// Send `Socket` events, until it is closed.
    Socket(Socket, SocketOrder),

    /// What was pasted has been opened.
    ClearPaste,
    Copy(String),
    ShareLink(String),
    ShareText(String),
    /// Send `FileChosen`, if the person picks one.
    PickFile,
    /// Send `FileRead` for the file that was chosen.
    ReadFile,
    SaveFile {
        name: String,
        text: String,
    },
    /// Save the board on screen, with its signs, as a PNG file.
    SavePicture,
    ShareFile(String),
    /// Send `StoreReplied`. A front with no database may leave it unanswered.
    Store(StoreRequest),
    /// Ask the browser not to clear the store when it wants space.
    KeepStore,
    /// Load the page again, with nothing after its address.
    Restart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchRequest {
    pub id: u32,
    pub worker: usize,
    pub game: Game,
    pub query: Query,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The cell under the cursor.
    Board,
    Control(&'static str),
    /// The status line, which says what the board is waiting for.
    Status,
    /// The first button of this row of My games.
    Row(usize),
}
