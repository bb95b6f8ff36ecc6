//! The elements of `index.html` that the program uses. Each one's id is its name in kebab case.

use strum::IntoStaticStr;

use crate::controller::{
    Button, Screen, Switch,
    screen::{Deck, ListName},
};

/// The name of an element.
pub trait Named: Copy + Into<&'static str> {}

impl Named for Id {}
impl Named for Button {}
impl Named for Switch {}
impl Named for ListName {}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Id {
    App,
    Name,
    Sections,
    Boards,
    Asides,
    LearnPage,
    LearnTitle,
    LearnDecks,
    Rules,
    OpponentLabel,
    VariantLabel,
    Lines,
    StarterLabel,
    Status,
    Score,
    Note,
    Announcer,
    Facts,
    // The board
    Grid,
    Board,
    Cells,
    ColumnNames,
    RowNames,
    /// Only an embedded board has it.
    Slider,
    // The review
    ReviewPanel,
    Graph,
    GraphO,
    GraphX,
    GraphAxis,
    GraphLine,
    GraphGuess,
    GraphTop,
    GraphMiddle,
    GraphBottom,
    GraphFirst,
    GraphUnit,
    GraphLast,
    Conclusion,
    Progress,
    GraphCursor,
    GraphMistakes,
    MoveList,
    // The menu
    Menu,
    MenuTitle,
    CloseMenu,
    ShareLabel,
    ShareWarning,
    ShareText,
    ShareResult,
    SnippetLabel,
    Snippet,
    OpenForm,
    OpenLabel,
    OpenHelp,
    OpenText,
    OpenPasted,
    OpenError,
    GameFile,
    SaveLabel,
    ColoursLabel,
    PiecesLabel,
    SoundLabel,
    ShortcutsLabel,
    Keys,
    OfflineWarning,
    // My games
    Games,
    GamesTitle,
    ListedBoardLabel,
    ListedEndingLabel,
    ImportFile,
    GamesWarning,
    GamesResult,
    ImportProblems,
    Results,
    ResultsCaption,
    LevelHeading,
    WonHeading,
    DrawnHeading,
    LostHeading,
    ResultRows,
    NoGames,
    GameList,
    Bin,
    BinHeading,
    BinHelp,
    BinList,
    // A board of one's own
    Custom,
    CustomTitle,
    CloseCustom,
    WidthLabel,
    HeightLabel,
    LineLabel,
    GravityLabel,
    ExactLabel,
    // A live game
    Players,
    OwnName,
    Inviting,
    InviteTitle,
    CloseInvite,
    InviteHelp,
    InviteLink,
    InviteWarning,
    InviteResult,
    Code,
    CodeSquares,
    Terms,
    SideLabel,
    PaceLabel,
    // A text with several games or readings
    Choose,
    ChooseTitle,
    CloseChoose,
    ChoiceList,
    ChoiceProblems,
    // Templates
    DeckTemplate,
    CardTemplate,
    ChoiceTemplate,
    SpanTemplate,
    ItemTemplate,
    CellRowTemplate,
    CellTemplate,
    MoveTemplate,
    ResultTemplate,
    GameTemplate,
}

/// Each dialog, and the button that closes it.
pub const DIALOGS: [(Id, Id); 4] = [
    (Id::Menu, Id::CloseMenu),
    (Id::Custom, Id::CloseCustom),
    (Id::Choose, Id::CloseChoose),
    (Id::Inviting, Id::CloseInvite),
];

/// The elements that hold cards.
pub const DECKS: [Id; 4] = [Id::Boards, Id::Lines, Id::Asides, Id::LearnDecks];

pub fn decks_in(screen: &Screen, place: Id) -> &[Deck] {
    match place {
        Id::Boards => &screen.boards,
        Id::Lines => &screen.lines,
        Id::Asides => &screen.asides,
        _ => screen.learn.as_deref().unwrap_or_default(),
    }
}
