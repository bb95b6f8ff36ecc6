//! Hands each event to the features, and puts together what they show.

use super::{
    analysis, board,
    board_state::{Activity, BoardState},
    club, coach,
    context::Context,
    controls::Controls,
    correspondence,
    deferred::Deferred,
    devices,
    effect::{Effect, Focus},
    environment::Environment,
    event::Event,
    explanation,
    feature::Feature,
    game_picker, hints, keyboard, learn, live, loading, my_games,
    navigation::{self, FirstGame},
    open_game, opening, opponents,
    pack::Pack,
    play, repertoire,
    screen::Screen,
    set_up, settings, share, storage, threats,
};
use crate::library::Library;

pub struct Controller {
    pub(super) cx: Context,
    features: Vec<Box<dyn Feature>>,
    /// The feature whose tasks the engine has.
    engine_user: usize,
    has_asked_to_keep_store: bool,
    /// The last thing done before the deferred features came was done by a person.
    is_person_waiting: bool,
}

/// In the order of their notes under the board.
fn features(
    with_server: Vec<Box<dyn Feature>>,
    other_boards: Vec<Box<dyn Feature>>,
    with_dialogs: Vec<Box<dyn Feature>>,
) -> Vec<Box<dyn Feature>> {
    let first: Vec<Box<dyn Feature>> = vec![
        Box::new(navigation::Navigation),
        Box::<board::Moves>::default(),
        Box::<play::Play>::default(),
        Box::<Deferred<opening::OpeningRules>>::default(),
        Box::new(correspondence::Correspondence),
    ];
    let middle: Vec<Box<dyn Feature>> = vec![
        Box::<coach::Coach>::default(),
        Box::new(analysis::PlayedMoves),
        Box::<Deferred<analysis::AnalysisBoard>>::default(),
        Box::new(learn::Suggestions),
        Box::<Deferred<learn::Learn>>::default(),
    ];
    let helpers: Vec<Box<dyn Feature>> = vec![
        Box::<hints::Hints>::default(),
        Box::<Deferred<explanation::Steps>>::default(),
        Box::new(threats::Threats),
    ];
    let last: Vec<Box<dyn Feature>> = vec![
        Box::new(keyboard::Keyboard),
        Box::<loading::Loading>::default(),
        Box::<storage::Storage>::default(),
        Box::<storage::ExportReminder>::default(),
    ];
    [first, with_server, middle, other_boards, helpers, with_dialogs, last]
        .into_iter()
        .flatten()
        .collect()
}

impl Controller {
    /// Nothing is asked of the front until the first event. Times are milliseconds since 1970.
    pub fn new(library: Library, environment: Environment, first: FirstGame, now: u64) -> Self {
        let with_server: Vec<Box<dyn Feature>> = vec![
            Box::<Deferred<live::Live>>::default(),
            Box::<Deferred<devices::Devices>>::default(),
        ];
        let other_boards: Vec<Box<dyn Feature>> = vec![
            Box::<Deferred<repertoire::Trainer>>::default(),
            Box::<Deferred<set_up::SetUp>>::default(),
            Box::<Deferred<club::Clubs>>::default(),
        ];
        let with_dialogs: Vec<Box<dyn Feature>> = vec![
            Box::<Deferred<my_games::MyGames>>::default(),
            Box::<Deferred<share::ShareDialog>>::default(),
            Box::<Deferred<open_game::OpenGame>>::default(),
            Box::<Deferred<settings::SettingsDialog>>::default(),
            Box::<game_picker::GamePicker>::default(),
            Box::new(opponents::Opponents),
        ];
        Self::with(
            features(with_server, other_boards, with_dialogs),
            Context::new(library, environment, now),
            first,
        )
    }

    /// For a front that has no sockets, trainer or dialogs, whose download then has no code for them.
    pub fn offline(library: Library, environment: Environment, first: FirstGame, now: u64) -> Self {
        Self::offline_with(Vec::new(), Context::new(library, environment, now), first)
    }

    /// The same with features of the front's own, which may put something else on the board.
    pub(super) fn offline_with(own: Vec<Box<dyn Feature>>, cx: Context, first: FirstGame) -> Self {
        Self::with(features(Vec::new(), own, Vec::new()), cx, first)
    }

    fn with(features: Vec<Box<dyn Feature>>, mut cx: Context, first: FirstGame) -> Self {
        navigation::start(first, &mut cx);
        let mut controller = Self {
            cx,
            features,
            engine_user: 0,
            has_asked_to_keep_store: false,
            is_person_waiting: false,
        };
        controller.settle();
        controller.take_events();
        controller
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen { controls: self.controls().into(), ..self.cx.bare_screen() };
        self.on_show().for_each(|feature| feature.show(&mut screen, &self.cx));
        let (text, naming, board) = (self.cx.text, self.cx.naming(), &screen.board);
        screen.facts = format!(
            "{} {}",
            text.situation(naming, board.game.position()),
            text.signs(naming, &board.signs)
        )
        .trim()
        .into();
        screen
    }

    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        let layout =
            |cx: &Context| (cx.board.activity, cx.board.may_decide, cx.dialog, cx.page.is_some());
        let cx = &mut self.cx;
        // A long page is slow to make, and nobody would see it.
        let is_unseen =
            cx.page.is_some() && matches!(event, Event::Leaving | Event::Visible(false));
        (cx.now, cx.session.now, cx.needs_drawing) = (now, now / 1000, !is_unseen);
        let (section, was_on_page, layout_before) = (cx.section(), cx.page.is_some(), layout(cx));
        let is_finished_late =
            self.is_person_waiting && event == Event::Loaded(Pack::Features, true);
        let is_by_person = event.is_by_person() || is_finished_late;
        if is_by_person || matches!(event, Event::Link(_) | Event::Revisit(_)) {
            self.is_person_waiting = event.is_by_person() && !cx.has_features();
        }
        cx.send(event);
        let clicked = self.take_events();
        self.ask_engine();

        let has_lost_button = is_finished_late && self.cx.section() != section
            || clicked.is_some_and(|id| self.controls().get(id).is_none());
        let cx = &mut self.cx;
        if cx.needs_drawing {
            cx.effects.insert(0, Effect::Draw);
        }
        if (cx.section(), layout(cx)) != (section, layout_before) {
            cx.gestures.shift();
        }
        // Back knows of links already, and what arrives later only finishes something that it knows of.
        if (std::mem::take(&mut cx.keeps_place) || is_by_person) && cx.section() != section {
            cx.effects.insert(0, Effect::KeepPlace);
        }
        // The keyboard's place must not vanish with a button or a page.
        let has_focus = cx.effects.iter().any(|effect| matches!(effect, Effect::Focus(_)));
        cx.effects.extend(match cx.board.activity {
            _ if has_focus || cx.is_board_covered() => None,
            _ if was_on_page => Some(Effect::Focus(Focus::Status)),
            Activity::Browsing => has_lost_button.then_some(Effect::Focus(Focus::Control("redo"))),
            _ => has_lost_button.then_some(Effect::Focus(Focus::Board)),
        });
        cx.effects.extend(cx.session.library.take_requests().into_iter().map(Effect::Store));
        // Firefox shows a prompt for this, which should follow something that the person has done.
        if is_by_person
            && cx.needs_drawing
            && cx.session.has_saved
            && !std::mem::replace(&mut self.has_asked_to_keep_store, true)
        {
            cx.effects.push(Effect::KeepStore);
        }
        std::mem::take(&mut cx.effects)
    }

    fn on_show(&self) -> impl Iterator<Item = &dyn Feature> {
        self.features
            .iter()
            .map(Box::as_ref)
            .filter(|it| self.cx.page.is_none() || it.shows_on_pages())
    }

    fn controls(&self) -> Controls {
        let mut controls = Controls::default();
        self.on_show().for_each(|feature| feature.controls(&mut controls, &self.cx));
        controls
    }

    /// Takes the events that are waiting and those that they lead to. Returns any control that was used.
    fn take_events(&mut self) -> Option<&'static str> {
        let mut clicked = None;
        while let Some(event) = self.cx.events.pop_front() {
            match event {
                Event::Click(id) => {
                    if let Some(control) = self.controls().get(&id).filter(|it| it.is_enabled) {
                        clicked = Some(control.id);
                        self.cx.start_action();
                        self.cx.send(control.event.clone());
                    }
                }
                Event::Choose(chosen) => {
                    self.cx.start_action();
                    self.cx.send(*chosen);
                }
                Event::Answer { id, finding } => match self.cx.engine.take_answer(id, &finding) {
                    Some(task) => {
                        self.features[self.engine_user].take_report(&task, &finding.report)
                    }
                    None => self.cx.needs_drawing = false,
                },
                event => self.features.iter_mut().for_each(|it| it.update(&event, &mut self.cx)),
            }
            self.settle();
        }
        clicked
    }

    fn settle(&mut self) {
        self.cx.board = self.board();
        loop {
            self.features.iter_mut().for_each(|feature| feature.follow(&mut self.cx));
            let board = self.board();
            if std::mem::replace(&mut self.cx.board, board) == self.cx.board {
                return;
            }
        }
    }

    fn board(&self) -> BoardState {
        let mut board = BoardState::default();
        self.features.iter().for_each(|feature| feature.amend_board(&mut board, &self.cx));
        board
    }

    fn ask_engine(&mut self) {
        let mut all = self.features.iter().map(|feature| feature.tasks(&self.cx)).enumerate();
        let tasks;
        (self.engine_user, tasks) = all.find(|(_, tasks)| !tasks.is_empty()).unwrap_or_default();
        let Context { engine, downloads, effects, now, .. } = &mut self.cx;
        engine.ask(tasks, *now, downloads, effects);
    }
}
