//! All that a front shows, as plain data.

pub use super::controls::Item;
use super::{controls::Control, event::Event, qr_link::QrLink, widget::Widget};
use crate::{
    engine::Verdict,
    game::{Game, Markup},
    library::{Colours, Tally},
    live::club::Id,
    record::Seats,
    rules::{Cell, Mark},
    teacher::Sign,
    text::Text,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    /// Also the language of the words that never change, such as headings.
    pub text: Text,
    /// The record for the address.
    pub address: String,
    pub section: Section,
    pub colours: Colours,
    pub board: Board,
    pub seats: Seats,
    /// The rung whose face stands for the computer: the one that is being played, or else the top one.
    pub face: u8,
    /// The turn or the result.
    pub status: String,
    /// The finished games on this board against this opponent.
    pub tally: Tally,
    pub score: String,
    /// In a live game's room. A player comes first.
    pub players: Vec<Player>,
    /// For the browser's tab.
    pub title: String,
    /// Until a person has moved, the game's rules, for a screen with no room beside the board.
    pub rules: String,
    pub notes: Vec<Note>,
    /// Closing the page now would lose a game or progress, so the browser should ask first.
    pub may_lose_work: bool,
    /// For screen readers only.
    pub announcement: String,
    /// For screen readers only: what is drawn on the board.
    pub facts: String,
    /// Those on show. The others are hidden.
    pub controls: Vec<Control>,
    pub lists: Vec<List>,
    pub fields: Vec<Field>,
    /// The games to choose from, over the board.
    pub boards: Vec<CardGroup>,
    /// What the dialog of games or of opponents offers.
    pub picker: Vec<CardGroup>,
    /// What a wide screen has room for beside the board.
    pub asides: Vec<CardGroup>,
    /// The best lines, on the analysis board.
    pub lines: Vec<CardGroup>,
    /// The Learn page, if that is open.
    pub learn: Option<Vec<CardGroup>>,
    /// My games, if that is open.
    pub games: Option<Games>,
    /// A page about clubs, if one is open.
    pub club: Option<Widget>,
    pub moves: Vec<ListedMove>,
    pub review: Option<ReviewPanel>,
    pub dialog: Option<Dialog>,
}

impl Screen {
    /// The side that has black, where the board shows stones.
    pub fn black(&self) -> Option<Mark> {
        let game = &self.board.game;
        (self.board.has_pieces && game.rules().has_stones()).then(|| game.first())
    }

    /// Adds a note under the board, unless it is empty.
    pub fn say(&mut self, text: String, tone: Tone) {
        self.notes.extend((!text.is_empty()).then_some(Note { text, tone }));
    }
}

/// The parts of the site. Back moves between them, and the address says which is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Play,
    Learn,
    /// A puzzle or a lesson.
    Exercise,
    Analyse,
    Games,
    Club(ClubPlace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubPlace {
    /// The person's clubs, and the ways into another.
    Home,
    Invitation,
    Overview,
    Settings,
    Members,
    Member(Id),
    NewTournament,
    /// With the round that is on show, unless that is the latest.
    Tournament(Id, Option<u16>),
    /// One pairing, by its round and its board.
    Board(Id, u16, u16),
    /// With no tournament named, whichever is on.
    Projector(Option<Id>),
    NewHomework,
    Homework(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub side: Mark,
    /// Someone's own words.
    pub name: String,
    /// It is the person here, who can change the name.
    pub is_own: bool,
    /// Whether they are connected, in words.
    pub presence: String,
    pub is_connected: bool,
    /// Empty in a game with no clocks.
    pub clock: String,
    pub is_to_move: bool,
    pub is_short_of_time: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub game: Game,
    /// Discs or stones, in place of ○ and ×.
    pub has_pieces: bool,
    pub is_playable: bool,
    pub is_thinking: bool,
    /// The cell that the player is pointing at, if a move is theirs to make.
    pub pointed: Option<Cell>,
    /// Whether that is a finger's first tap.
    pub is_aiming: bool,
    /// A hint, or a review's better move.
    pub hint: Option<Cell>,
    pub signs: Vec<Sign>,
    /// What a study draws, over those.
    pub markup: Vec<(Cell, Markup)>,
    /// A press puts a letter or a shape in any cell.
    pub is_marking: bool,
    /// What to write in a threat in an odd row and in an even one, where that matters.
    pub parities: Option<[String; 2]>,
    /// The target that Tab reaches.
    pub cursor: Cell,
    /// Rows of buttons from the top: one a cell or, with gravity, one a column. Pops have a row of their own.
    pub targets: Vec<Vec<Target>>,
    pub column_names: Vec<String>,
    pub row_names: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub cell: Cell,
    /// What a screen reader says.
    pub label: String,
    /// It is below the board and can be played now, so it has a button that can be seen.
    pub is_offered: bool,
    pub rating: Option<Rating>,
}

/// What analysis makes of a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// How many cells above its target it stands. With gravity, that is over the board.
    pub lift: u8,
    pub verdict: Option<Verdict>,
    pub is_estimate: bool,
    pub is_best: bool,
    /// The heading is cut short, for a tiny cell.
    pub is_brief: bool,
    pub heading: String,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Plain,
    /// A legend, in small print.
    Aside,
    Advice,
    Praise,
    /// Someone's own words, from a file.
    Comment,
    Problem,
}

/// Things to press, under a heading.
#[derive(Clone, Debug, PartialEq)]
pub struct CardGroup {
    pub layout: Layout,
    pub heading: String,
    pub help: String,
    pub cards: Vec<Card>,
}

impl CardGroup {
    pub fn new(layout: Layout, heading: String, cards: Vec<Card>) -> Self {
        Self { layout, heading, help: String::new(), cards }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    Tiles,
    /// One card that stands out.
    #[strum(serialize = "cards lead")]
    Lead,
    Cards,
    Chips,
    Faces,
    Steps,
    Lines,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Its name for scripts, the same in every language.
    pub name: String,
    pub title: String,
    pub detail: String,
    /// The same in full, for a tooltip and for screen readers.
    pub spoken: String,
    pub picture: Option<Game>,
    /// What is drawn on that.
    pub signs: Vec<Sign>,
    /// The rung whose face it has.
    pub face: Option<u8>,
    pub is_done: bool,
    /// It is the chosen one, or the one to take next.
    pub is_current: bool,
    pub event: Event,
}

impl Card {
    pub fn new(name: &str, title: String, event: Event) -> Self {
        let (detail, spoken, picture, signs, face, is_done, is_current) = Default::default();
        Self {
            name: name.into(),
            title,
            detail,
            spoken,
            picture,
            signs,
            face,
            is_done,
            is_current,
            event: Event::choose(event),
        }
    }
}

/// A place to type.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its element's id in the page.
    pub id: &'static str,
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// Its element's id in the page.
    pub id: &'static str,
    pub items: Vec<Item>,
    pub chosen: usize,
}

impl List {
    pub fn new(id: &'static str, items: Vec<Item>, chosen: Event) -> Self {
        let chosen = Event::choose(chosen);
        Self {
            id,
            chosen: items.iter().position(|item| item.event == chosen).unwrap_or_default(),
            items,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewPanel {
    /// How many moves have been played at the first of the points.
    pub first: usize,
    /// The same as people count them.
    pub first_number: usize,
    /// One for each position of the game, once something is known of it.
    pub points: Vec<Option<Point>>,
    /// How many of the game's moves are on the board.
    pub shown: usize,
    pub conclusion: String,
    pub progress: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// From 100 (○ wins) to −100 (× wins).
    pub standing: i32,
    pub is_proven: bool,
    /// A mistake led to it.
    pub is_mistake: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedMove {
    /// A set-up has none.
    pub number: Option<usize>,
    pub has_comment: bool,
    pub event: Event,
    pub played: String,
    /// Only a mistake has one.
    pub better: Option<String>,
    pub sentence: String,
    pub is_mistake: bool,
    pub is_current: bool,
    pub is_enabled: bool,
    /// It is a move of the game itself.
    pub is_played: bool,
    /// It stands in brackets, which it may open, and of which it may close several.
    pub is_aside: bool,
    pub opens: bool,
    pub closes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Share(Share),
    Settings {
        problem: String,
    },
    /// The cards of these two are the screen's `picker`.
    Games,
    Opponents,
    Choose(Choices),
    Invite(Invite),
    Devices(Devices),
    Linking(Linking),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub title: String,
    pub link: Option<QrLink>,
    /// What the link does, or why there is none.
    pub help: String,
    /// Who won't be able to open it.
    pub warning: String,
    pub problem: String,
    pub share_result: String,
    /// Whether the lists of sides and clocks are on show.
    pub has_terms: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Devices {
    /// What must be answered before something is lost. Nothing else is on show meanwhile.
    pub question: String,
    pub status: String,
    pub problem: String,
    pub rows: Vec<DeviceRow>,
    pub recovery_help: String,
    /// One that has just been made.
    pub recovery_code: String,
    /// Why the code that was typed did nothing.
    pub recover_problem: String,
    /// It has worked, and mustn't stay in its field.
    pub is_recovered: bool,
    pub share_result: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceRow {
    pub name: String,
    pub detail: String,
    /// This device has none.
    pub remove: Option<RowButton>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Linking {
    pub title: String,
    pub help: String,
    pub link: Option<QrLink>,
    /// What both devices show.
    pub code: String,
    /// What to do or wait for now.
    pub step: String,
    pub warning: String,
    pub problem: String,
    pub share_result: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub title: String,
    pub help: String,
    pub games: Vec<Card>,
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub text_to_share: String,
    /// Who won't be able to open it.
    pub share_warning: String,
    /// Empty where no board is on show.
    pub snippet: String,
    pub snippet_label: String,
    pub share_result: String,
    pub open_error: String,
    /// What a format that is offered would leave out.
    pub save_warning: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Games {
    pub warning: String,
    pub report: String,
    pub problems: Vec<String>,
    /// Against the computer, by board and level.
    pub results: Vec<(String, Tally)>,
    /// Stands in for the rows when there are none.
    pub placeholder: String,
    pub rows: Vec<Row>,
    pub bin_heading: String,
    pub bin_help: String,
    pub bin_rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub picture: Game,
    pub title: String,
    pub progress: String,
    /// A friend is waiting for a move in it.
    pub is_awaited: bool,
    /// Seconds since 1970, since only the front knows the time zone.
    pub played_at: u64,
    /// Restores a deleted game, and opens any other.
    pub action: RowButton,
    /// A deleted game has none.
    pub delete: Option<RowButton>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowButton {
    pub label: String,
    pub event: Event,
}
