//! Everything that there is to say, in no language.

use super::naming::{Naming, Place};
use crate::{
    Cell, IllegalMove, Mark, Position, RecordError, Rules, Verdict,
    game::Impossible,
    library::{BadLine, Imported, Tally},
    teacher::{Clue, Conclusion, Explanation, Kind, Mistake, Reason, Sign},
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
    Where,
    Why,
    Threats,
    NoThreats,
    Odd,
    Even,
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
    Explaining,
    NoRoomForLines,
    ShowMe,
    Defend,
    TryAnother,
    BackToGame,
    Promote,
    DeleteLine,
    StopReview,
    ResumeReview,
    ReviewStopped,
    Learn,
    NextMistake,
    Checking,
    GoodMove,
    NotRefuted,
    NotSettled,
    SideLine,
    GraphO,
    GraphX,
    MoveAxis,
    // Setting up a position
    SetUp,
    PlaceO,
    PlaceX,
    Erase,
    Clear,
    Cancel,
    UsePosition,
    SetUpHelp,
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
    OpenFile,
    SaveAs,
    Sgf,
    Psq,
    Picture,
    WhichGame,
    WhichReading,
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
    WonWithHints,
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
    Clue(Rules, Clue),
    Hint(Place, Reason),
    /// The verdict, and then the idea.
    Explanation(Naming, &'a Position, &'a Explanation),
    /// For screen readers: what is drawn.
    Signs(Naming, &'a [Sign]),
    Threats(Naming, Mark, &'a [Cell]),
    ScoresFor {
        side: Mark,
        number: usize,
        has_estimates: bool,
    },
    /// Asks the person to try defences against this side.
    Defend(Mark),
    FindBetter {
        mistake: Mistake,
        played: Place,
        place: usize,
        count: usize,
    },
    NoBetter(Place),
    /// A demonstration's idea, once it is under way.
    AtWork {
        rules: Rules,
        side: Mark,
        kind: Kind,
        wins: bool,
    },
    /// A sentence about the game itself, where side lines could be meant.
    AsPlayed(&'a str),
    /// As short as can be, for a list of moves.
    Brief(Place),
    NoMistake(Place),
    /// The side to move wins with the move that it played.
    WonAsPlayed(Mark, Place),
    ProvenByReview(Mark, Verdict),
    Progress {
        done: usize,
        total: usize,
    },
    ToMove(Mark),
    Impossible(Impossible),
    LinesLeftOut(usize),
    OtherRules(&'a str),
    Unlisted(usize),
    /// The analysis board's status.
    AtMove {
        played: usize,
        turn: Mark,
    },
    SettingUp,
    Mistake {
        mistake: Mistake,
        played: Place,
        better: Place,
    },
    Deciding {
        sentence: &'a str,
        is_proven: bool,
    },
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
