//! Everything that the controller knows. `actions` changes it, and `present` shows it.

use super::{
    activity::Activity,
    advice::Advice,
    asking::Asker,
    chores::Chores,
    desk::Desk,
    dialog::Dialog,
    downloads::Progress,
    effect::Effect,
    friends::{Friends, Visit},
    game_list::{GameList, Report},
    gestures::Gestures,
    keyboard::Browsing,
    learning::{Learner, Origin, Wish},
    pack::Pack,
    section::{MY_GAMES_KEY, Page, Section},
    study::Mode,
    surroundings::Surroundings,
};
use crate::{
    Cell, Game, Mark, Rules,
    library::Setting,
    record::swap2,
    teacher::{Aid, puzzles::Puzzles},
    text::{Label, Lang, Learning, Naming, Phrase},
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
    /// The swap2 opening in which the person has chosen to place two more pieces.
    pub extended_opening: Option<Game>,
    pub beat: Beat,
    pub chores: Chores,
    pub gestures: Gestures,
    pub browsing: Browsing,
    pub learner: Learner,
    pub friends: Friends,
    pub page: Option<Page>,
    pub dialog: Option<Dialog>,
    /// An import ended while My games was closed.
    pub unseen_report: Option<Report>,
    pub announcement: Option<Announcement>,
    /// The piece that ends the game is still falling, and the result waits for it.
    pub is_landing: bool,
    pub are_files_altered: bool,
}

impl State {
    /// In seconds. A day begins at the same moment everywhere, so that its puzzle is everyone's.
    pub const DAY: u64 = 24 * 3600;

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
            extended_opening: None,
            beat: Beat::default(),
            chores: Chores::default(),
            gestures: Gestures::default(),
            browsing: Browsing::default(),
            learner: Learner::default(),
            friends: Friends { is_recall_due: true, ..Friends::default() },
            page: None,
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

    /// Those of the board on show.
    pub fn rules(&self) -> Rules {
        self.desk
            .activity
            .attempt()
            .map_or(&self.desk.current().game, |attempt| &attempt.game)
            .rules()
    }

    /// The game that the Learn page is about, or would be.
    pub fn learning_rules(&self) -> Rules {
        if let Some(Page::Learn(rules)) = self.page { rules } else { self.rules() }
    }

    pub fn section(&self) -> Section {
        match (&self.page, &self.desk.activity) {
            _ if self.learner.wish.is_some() => Section::Exercise,
            (Some(Page::Learn(_)), _) => Section::Learn,
            (Some(Page::Games(_)), _) => Section::Games,
            (None, Activity::Playing(_)) => Section::Play,
            (None, Activity::Analysing(_)) => Section::Analyse,
            (None, Activity::Solving(_)) => Section::Exercise,
        }
    }

    pub fn address(&self) -> String {
        match (&self.page, &self.learner.wish) {
            (_, Some(Wish::Lesson(rules, name, _))) => format!("learn={rules}&lesson={name}"),
            // Back is heard of only if the address changes.
            (_, Some(Wish::Puzzle(rules, _))) => format!("learn={rules}&view=puzzle"),
            (Some(Page::Learn(rules)), _) => format!("learn={rules}"),
            (Some(Page::Games(_)), _) => self.desk.activity.address() + MY_GAMES_KEY,
            (None, _) => self.desk.activity.address(),
        }
    }

    /// The stay in the room of the game on the board, or of the game that is being analysed.
    pub fn visit(&self) -> Option<&Visit> {
        self.friends
            .visit
            .as_ref()
            .filter(|it| it.room.is_some() && !self.desk.activity.is_exercise())
    }

    pub fn game_list(&self) -> Option<&GameList> {
        if let Some(Page::Games(list)) = &self.page { Some(list) } else { None }
    }

    /// Whether something else stands before the board.
    pub fn is_board_covered(&self) -> bool {
        self.dialog.is_some() || self.page.is_some()
    }

    /// The puzzles and lessons that what is on screen draws on.
    pub fn packs_in_use(&self) -> Vec<Pack> {
        let (rules, origin) =
            (self.learning_rules(), self.desk.activity.attempt().map(|it| &it.origin));
        match (&self.page, origin) {
            _ if !Puzzles::GAMES.contains(&rules) => Vec::new(),
            (Some(Page::Learn(_)), _) => vec![Pack::Lessons(rules), Pack::Puzzles(rules)],
            (_, Some(Origin::Puzzle(_))) => vec![Pack::Puzzles(rules)],
            _ => Vec::new(),
        }
    }

    /// Whether any of those, or saved progress, is still on its way.
    pub fn is_loading(&self) -> bool {
        !self.has_read_library() || self.has_pack_that(Progress::Loading)
    }

    pub fn has_read_library(&self) -> bool {
        self.chores.has_loaded || self.desk.library.is_read()
    }

    pub fn has_pack_that(&self, progress: Progress) -> bool {
        self.packs_in_use().into_iter().any(|pack| self.asker.downloads.is(pack, progress))
    }

    pub fn label(&self, label: Label) -> String {
        self.lang.label(label).into()
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.lang.say(phrase)
    }

    pub fn tell(&self, learning: Learning) -> String {
        self.lang.tell(learning)
    }

    pub fn naming(&self) -> Naming {
        let Surroundings { first_column, is_drawn, .. } = self.surroundings;
        Naming { rules: self.rules(), first_column, is_drawn }
    }

    /// Whether the person here may take a side in a swap2 opening.
    pub fn may_take_side(&self) -> bool {
        let (activity, current) = (&self.desk.activity, self.desk.current());
        activity.is_opening()
            && activity.is_my_move()
            && !current.awaits_referee()
            && swap2::is_time_to_choose(current.game.moves().len())
    }

    /// Whether a press on the board places a piece. With sides to choose from, it could be meant as a
    /// move, and so must be asked for.
    pub fn may_place(&self) -> bool {
        let (activity, current) = (&self.desk.activity, self.desk.current());
        let is_asked_for = || self.extended_opening.as_ref() == Some(&current.game.trimmed());
        activity.is_my_move()
            && !(activity.is_opening() && current.awaits_referee())
            && (!self.may_take_side() || is_asked_for())
    }

    pub fn shows_threats(&self) -> bool {
        let is_aid = self.desk.activity.attempt().is_some_and(|it| it.step.aid == Aid::Threats);
        (is_aid || self.desk.library.settings.is_on(Setting::Threats))
            && !self.desk.activity.is_refereed()
            && !matches!(self.desk.activity.mode(), Some(Mode::Editing(_)))
            && !self.desk.activity.shown().position().is_over()
    }

    /// The game as a link or, where the page has no address, as a record.
    pub fn text_to_share(&self) -> String {
        let record = if matches!(self.page, Some(Page::Learn(_))) {
            self.address()
        } else {
            self.desk.activity.address_for_others()
        };
        match &self.surroundings.site {
            Some(site) => format!("{}#{record}", site.address),
            None => record,
        }
    }
}
