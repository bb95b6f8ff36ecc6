//! What the controller asks of its front.

use super::{
    event::{Button, Timer},
    friends::{Order, Socket},
    pack::Pack,
};
use crate::{Cell, Game, IllegalMove, Mark, Outcome, Rules, record::Seat, teacher::Query};

pub const EXPORT_NAME: &str = "marubatsu-games.txt";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The screen may have changed. It comes before the effects that need the new one.
    Draw,
    /// Another section is about to be shown, and Back should return to this one.
    KeepPlace,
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
        /// Who placed it, in a game.
        seat: Seat,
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
    Search(Box<Request>),
    /// Stop this worker's search.
    Cancel(usize),
    DropWorker(usize),

    /// Send `Socket` events, until it is hung up.
    Socket(Socket, Order),

    /// What was pasted has been opened.
    ClearPaste,
    Copy(String),
    ShareLink(String),
    ShareText(String),
    /// Send `FileChosen`, if the person picks one.
    PickFile,
    /// Send `FileRead` for the file that was chosen.
    ReadFile,

    /// Send `Paste` with its text, if the person picks a file.
    PickGameFile,
    SaveFile {
        name: &'static str,
        text: String,
    },
    /// Save the board on screen, with its signs, as a PNG file.
    SavePicture,
    ShareFile(String),
    /// Ask the browser not to clear the store when it wants space.
    KeepStore,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub worker: usize,
    pub game: Game,
    pub query: Query,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    /// The cell under the cursor.
    Board,
    Button(Button),
    /// The status line, which says what the board is waiting for.
    Status,
    /// The first button of this row of My games.
    Row(usize),
}
