//! Everything that the controller knows. `actions` changes it, and `present` shows it.

use super::{
    advice::Advice,
    asking::Asker,
    chores::Chores,
    desk::Desk,
    dialog::{Dialog, Report},
    effect::Effect,
    gestures::Gestures,
    keyboard::Browsing,
    study::Mode,
    surroundings::Surroundings,
};
use crate::{
    Cell, Game, Mark, Rules,
    library::Setting,
    text::{Label, Lang, Naming, Phrase},
};

/// What a screen reader hears of the last change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Played(Mark, Cell),
    AtMove(usize),
}

/// The move that a demonstration is waiting to play, with the count of moves before it.
#[derive(Default)]
pub struct Beat {
    pub due: Option<(usize, Cell)>,
    /// How often that has changed.
    pub count: u32,
}

pub struct State {
    /// Milliseconds since 1970, at the event in hand.
    pub now: u64,
    /// What that event has asked of the front so far.
    pub effects: Vec<Effect>,
    pub surroundings: Surroundings,
    pub lang: Lang,
    pub desk: Desk,
    pub advice: Advice,
    pub asker: Asker,
    /// The game after the computer's last move, if that was proven to be a best one.
    pub after_proven_reply: Option<Game>,
    pub beat: Beat,
    pub chores: Chores,
    pub gestures: Gestures,
    pub browsing: Browsing,
    pub dialog: Option<Dialog>,
    /// An import ended while My games was closed.
    pub unseen_report: Option<Report>,
    pub announcement: Option<Announcement>,
    /// The piece that ends the game is still falling, and the result waits for it.
    pub is_landing: bool,
    pub are_files_altered: bool,
}

impl State {
    pub fn new(desk: Desk, surroundings: Surroundings) -> Self {
        let mut state = Self {
            now: 0,
            effects: Vec::new(),
            lang: surroundings.lang,
            asker: Asker::new(surroundings.has_packs, surroundings.cores),
            surroundings,
            desk,
            advice: Advice::default(),
            after_proven_reply: None,
            beat: Beat::default(),
            chores: Chores::default(),
            gestures: Gestures::default(),
            browsing: Browsing::default(),
            dialog: None,
            unseen_report: None,
            announcement: None,
            is_landing: false,
            are_files_altered: false,
        };
        state.follow_language();
        state
    }

    /// Takes the language that was chosen last, in any tab.
    pub fn follow_language(&mut self) {
        self.lang =
            Lang::from_tag(&self.desk.library.settings.lang()).unwrap_or(self.surroundings.lang);
    }

    /// Clears what lasts only until the player's next action.
    pub fn start_action(&mut self) {
        (self.desk.notice, self.gestures.aim, self.announcement) = (None, None, None);
        self.browsing.choice = None;
    }

    pub fn rules(&self) -> Rules {
        self.desk.current().game.rules()
    }

    pub fn label(&self, label: Label) -> String {
        self.lang.label(label).into()
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.lang.say(phrase)
    }

    pub fn naming(&self) -> Naming {
        let Surroundings { first_column, is_drawn, .. } = self.surroundings;
        Naming { rules: self.rules(), first_column, is_drawn }
    }

    pub fn shows_threats(&self) -> bool {
        self.desk.library.settings.is_on(Setting::Threats)
            && !matches!(self.desk.activity.mode(), Some(Mode::Editing(_)))
            && !self.desk.activity.shown().position().is_over()
    }

    /// The game as a link or, where the page has no address, as a record.
    pub fn text_to_share(&self) -> String {
        let record = self.desk.activity.address();
        match &self.surroundings.site {
            Some(site) => format!("{}#{record}", site.address),
            None => record,
        }
    }
}
