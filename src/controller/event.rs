//! What goes into the controller.

use strum::{IntoStaticStr, VariantArray};

use super::{
    friends::{LineEvent, Socket},
    game_list::Standing,
    learning::Wish,
    pack::Pack,
};
use crate::{
    Cell, Rules, Rung,
    library::{Colours, Entry},
    live::Terms,
    record::{Seat, Starter},
    teacher::Finding,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    // What a person does
    Click(Button),
    Press(Cell, Device),
    /// Undo, without going on into the game before this one.
    TakeBack,
    /// Undo or Redo, as far as this many moves.
    StepTo(usize),
    /// On the analysis board, show the game after this many moves.
    Show(usize),
    /// Analyse the position after these moves, of the game or of a side line.
    GoTo(Vec<Cell>),
    /// Add these moves as a side line, and show the position after this many of them.
    TryLine(Vec<Cell>, usize),
    Choose(Choice),
    /// The focus has left a list.
    LeaveList,
    Switch(Switch, bool),
    Key(Key),
    /// The address has changed to this fragment.
    Link(String),
    /// The same by Back or Forward, to an address that this page wrote.
    Revisit(String),
    /// Start a puzzle or a lesson.
    Wish(Wish),
    /// Start a game against this rung.
    Climb(Rules, Rung),
    /// Pasted text, or that of a file that was dropped or opened.
    Paste(String),
    /// Such a file couldn't be read.
    Unreadable,
    /// One of the games that such a text has, or may mean.
    OpenChoice(usize),
    CloseDialog,
    /// The person has written their name for live games.
    Rename(String),
    OpenSaved(Box<Entry>),
    Delete(Box<Entry>),
    Restore(Box<Entry>),
    FileChosen {
        bytes: u64,
    },

    // Where a person points
    /// A mouse button or a finger has come down, anywhere. It comes before whatever that does.
    Contact(Contact),
    Hover(Option<Cell>),
    /// The keyboard's focus has come to this cell.
    Focused(Cell),

    // What the front reports
    /// The first event.
    Started,
    Elapsed(Timer),
    /// The last piece has stopped falling.
    Landed,
    Answer {
        id: u32,
        finding: Box<Finding>,
    },
    WorkerFailed(usize),
    Socket(Socket, LineEvent),
    /// The device has a network again.
    Online,
    /// A download has ended, and whether the pack came.
    Loaded(Pack, bool),
    PackRead(Pack, String),
    /// A worker couldn't read the book that it was given, and goes on without it.
    BookDamaged(Rules),
    /// The chosen file's text, if it could be read.
    FileRead(Option<String>),
    Copied(bool),
    /// Closing the system's sheet without sharing isn't a failure.
    ShareFailed,
    /// Another tab has changed this key or, with `None`, any.
    StoreChanged(Option<String>),
    /// The board is this many CSS pixels wide.
    Resized(u32),
    Visible(bool),
    /// The page is about to close or reload.
    Leaving,
    /// The host has changed the page's files, so they can't be kept for offline play.
    FilesAltered,
}

/// In the page, a button's id is its name here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Language,
    OpenPlay,
    OpenLearn,
    OpenGames,
    OpenMenu,
    NewGame,
    Undo,
    Redo,
    Hint,
    Analysis,
    Review,
    Rematch,
    Invite,
    CancelInvite,
    CopyInvite,
    ShareInvite,
    /// Play by message, in place of an invitation.
    ByMessage,
    SendMove,
    /// Go on from a link that rewrites the game.
    TheirVersion,
    OfferDraw,
    Resign,
    Accept,
    /// Or withdraw one's own offer.
    Decline,
    /// The three choices of a swap2 opening.
    TakeO,
    TakeX,
    TwoMore,
    /// Play the rung that the ladder suggests.
    NextRung,
    Threats,
    Coach,
    /// Analyse with no end.
    BestLines,
    /// Go on with a move that the coach has stopped, or with a game that was about to be resigned.
    PlayOn,
    /// Take back a move that the coach has stopped, or that failed in a puzzle or a lesson.
    Again,
    /// The next puzzle, step or lesson.
    Next,
    Skip,
    StudyPuzzle,
    ShowMe,
    /// Start the demonstration again, with the person defending.
    Defend,
    Promote,
    DeleteLine,
    /// Or go on with it.
    StopReview,
    Learn,
    NextMistake,
    /// Start a game against the computer from the analysis board.
    Retry,
    /// Leave whatever is being done on the analysis board.
    EndReview,
    SetUp,
    PlaceO,
    PlaceX,
    Erase,
    SwapTurn,
    Clear,
    UsePosition,
    /// Ask again for whatever hasn't loaded.
    #[strum(serialize = "reload-book")]
    RetryDownloads,
    Copy,
    CopySnippet,
    Share,
    OpenFile,
    SaveSgf,
    SavePsq,
    SavePicture,
    Export,
    ShareExport,
    Import,
    MoreGames,
    PlayCustom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Sound,
    Shortcuts,
    CustomGravity,
    CustomExact,
}

/// An item of one of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(Rules),
    MakeBoard,
    /// Rules for five in a row, with whether it opens by swap2.
    Variant(Rules, bool),
    Opponent(Seat),
    Starter(Starter),
    /// In the dialog that makes a board: the board that this choice gives, if it is possible.
    Draft(Option<Rules>),
    /// For the invitation that is waiting.
    Terms(Terms),
    Colours(Colours),
    /// Discs and stones, or else ○ and ×.
    Pieces(bool),
    /// The game that the Learn page is about.
    Subject(Rules),
    /// The filters of My games.
    ListedBoard(Option<Rules>),
    ListedEnding(Standing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// `repeated` is the second click of a double click.
    Mouse {
        repeated: bool,
    },
    Finger,
    /// A key, a screen reader or a line of input.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// In CSS pixels from the window's corner.
    pub at: (i32, i32),
    pub by_finger: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// As browsers name it: `u`, `Enter`, `ArrowLeft`.
    pub name: String,
    pub place: KeyPlace,
    /// Control, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
    /// The key is being held down.
    pub repeat: bool,
}

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPlace {
    Board,
    List,
    /// A field for text.
    Field,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The computer's reply to this request may be played.
    Reply(u32),
    /// This attempt at a download has had long enough.
    Download {
        pack: Pack,
        attempt: u32,
    },
    /// Work that has been waiting since this time is worth more workers.
    Backlog {
        since: u64,
    },
    /// A demonstration's next move is due, unless it has changed since this count.
    Beat(u32),
    /// Something about a live game is due at this time.
    Line(u64),
    Watchdog,
    Chores,
    RetrySaving,
}
