//! Everything that there is to say, in no language.

use crate::{
    Cell, IllegalMove, Mark, RecordError, Rules,
    library::{BadLine, Imported, Tally},
    teacher::{Conclusion, Mistake, Reason},
};

/// Words that never vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    // The page
    Title,
    LanguageName,
    Menu,
    Close,
    Board,
    // The set-up
    Game,
    MakeBoard,
    Opponent,
    TwoPeople,
    Computer,
    Easy,
    Medium,
    Hard,
    Perfect,
    Strongest,
    Starts,
    IStart,
    ComputerStarts,
    OStarts,
    XStarts,
    ByLot,
    EnterChooses,
    OwnBoard,
    Columns,
    Rows,
    Line,
    Gravity,
    Play,
    // Playing
    NewGame,
    Undo,
    Redo,
    Hint,
    Rematch,
    SetAside,
    BroughtBack,
    ShowingNewer,
    ResultStays,
    WasDeleted,
    FindingHint,
    ProvenReply,
    NoEngine,
    NoBook,
    TryAgain,
    // Analysis and review
    Analysis,
    TryMoves,
    BackToGame,
    Trying,
    ExactLegend,
    EstimateLegend,
    Win,
    Draw,
    Loss,
    WinInitial,
    DrawInitial,
    LossInitial,
    NotKnownYet,
    Review,
    Earlier,
    Later,
    Retry,
    Done,
    Moves,
    Graph,
    // The menu
    ShareGame,
    Share,
    CopyLink,
    CopyRecord,
    Copied,
    CopyByHand,
    ShareFailed,
    FileHasNoAddress,
    OnlyThisDevice,
    OnlyThisNetwork,
    OpenGame,
    OpenHelp,
    Open,
    Sound,
    Shortcuts,
    Keys,
    NoOfflinePlay,
    // Saved games
    MyGames,
    Results,
    Level,
    Won,
    Drawn,
    Lost,
    Unfinished,
    NoGames,
    Loading,
    Resume,
    Delete,
    Restore,
    More,
    Export,
    ShareExport,
    ShareExportFailed,
    Import,
    Importing,
    Unreadable,
    NotText,
    NewerData,
    NotSaving,
}

/// A move in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// By the number that the front shows under it.
    Column(u8),
    Cell(Cell),
}

impl Place {
    pub fn of(rules: Rules, cell: Cell, first_column: u8) -> Self {
        if rules.gravity() { Self::Column(cell.column + first_column) } else { Self::Cell(cell) }
    }
}

/// The turn or the result. `you` is the side of the one person who plays here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToPlay(Mark),
    YourTurn(Mark),
    Thinking(Mark),
    Won { winner: Mark, you: Option<Mark> },
    Drawn,
}

/// Words about something.
#[derive(Clone, Copy, Debug)]
pub enum Phrase<'a> {
    GameName(Rules),
    Status(Rules, Status),
    /// Between two people, the tally is ○'s.
    Score {
        tally: Tally,
        against_computer: bool,
    },
    MoveCount(usize),
    WonBy(Mark),
    TapAgain(Place),
    Refused(IllegalMove),
    CannotOpen(&'a RecordError),
    // For screen readers
    Played(Mark, Place, Cell),
    NowAtMove(usize),
    CellHolds(Place, Option<Mark>),
    /// The pieces are listed from the bottom.
    ColumnHolds {
        place: Place,
        pieces: &'a [Mark],
        is_full: bool,
    },
    ListedMove(usize, Mark, Place),
    Estimate(&'a str),
    VerdictIn(Label, usize),
    // The teacher
    InMoves(usize),
    Hint(Place, Reason),
    MoveOf {
        played: usize,
        total: usize,
    },
    Mistake {
        mistake: Mistake,
        played: Place,
        better: Place,
    },
    Deciding(&'a str),
    Conclusion(Conclusion),
    // Saved games
    Imported(&'a Imported),
    BadLine(usize, &'a BadLine),
    TooBig {
        megabytes: usize,
    },
    Damaged(usize),
    UnsavedGames(usize),
    RecentlyDeleted(usize),
    DeletedAreKept {
        days: u64,
    },
}

/// What `marubatsu play` prints.
#[derive(Clone, Copy, Debug)]
pub enum Console {
    Start(Rules),
    Commands,
    Turn(Mark),
    AskColumn { last: u8 },
    AskCell { last: Cell },
    Invalid,
    ColumnFull(u8),
    Taken(Cell),
    NothingToUndo,
    NothingToRedo,
    Thinking,
    Played(Mark, Place),
    Won(Mark),
    Drawn,
    Score { o: usize, x: usize, drawn: usize },
    Again,
    Review,
    End,
}

/// A side as the console original names it, in every language.
pub fn player(mark: Mark) -> String {
    format!("player{}[{}]", mark as u8 + 1, mark.symbol())
}
