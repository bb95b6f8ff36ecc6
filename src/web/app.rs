//! Holds the page's parts, sends events to the controller, and carries out its effects.

use std::cell::{Cell, RefCell};

use wasm_bindgen::UnwrapThrowExt;

use super::{
    Host, address, board::Board, dom, engine::Searcher, panel, review, sound::Sound,
    storage::LocalStore,
};
use crate::{
    IllegalMove, RecordError,
    controller::{Controller, Effect, Event, MatchUp, REPLY_DELAY_MS, Starter},
    library::{Library, Settings},
    text::Lang,
};

/// Something to tell the player, until their next action.
#[derive(Clone)]
pub enum Notice {
    Refused(IllegalMove),
    BadLink(RecordError),
}

pub struct App {
    pub controller: RefCell<Controller>,
    pub library: RefCell<Library<LocalStore>>,
    pub notice: RefCell<Option<Notice>>,
    pub board: Board,
    pub searcher: Searcher,
    pub sound: Sound,
    /// Whether a refused change of address is waiting to be tried again.
    pub address_is_due: Cell<bool>,
    settings: Cell<Settings>,
    browser_lang: Lang,
}

/// Seconds since 1970.
pub fn clock() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

impl App {
    /// The app lives as long as the page, so every listener can simply refer to it.
    pub fn create(host: Host) -> &'static Self {
        let seed = || getrandom::u64().ok().expect_throw("the browser has no randomness");
        let library = Library::new(LocalStore::new(), seed());
        let settings = library.settings();
        let languages = dom::window().navigator().languages();
        Box::leak(Box::new(Self {
            controller: Controller::new(seed()).into(),
            library: library.into(),
            notice: RefCell::default(),
            board: Board::default(),
            searcher: Searcher::new(host),
            sound: Sound::default(),
            address_is_due: Cell::default(),
            settings: settings.into(),
            browser_lang: Lang::preferred(languages.iter().filter_map(|tag| tag.as_string())),
        }))
    }

    pub fn lang(&self) -> Lang {
        self.settings().lang.unwrap_or(self.browser_lang)
    }

    pub fn settings(&self) -> Settings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.settings.set(settings);
        self.library.borrow_mut().save_settings(settings);
    }

    pub fn match_up(&self) -> MatchUp {
        MatchUp::of(self.controller.borrow().record())
    }

    pub fn starter(&self, match_up: MatchUp) -> Starter {
        self.settings().starter.unwrap_or(Starter::customary(match_up.rules))
    }

    pub fn new_game(&'static self, match_up: MatchUp) {
        self.send(Event::NewGame(match_up, self.starter(match_up)));
    }

    pub fn notify(&'static self, notice: Notice) {
        self.notice.replace(Some(notice));
        self.render();
    }

    pub fn send(&'static self, event: Event) {
        if !matches!(event, Event::Answer { .. } | Event::Waited { .. }) {
            self.notice.take();
            self.board.aim.take();
        }
        let is_step = matches!(event, Event::Undo | Event::Redo);
        let effects = self.controller.borrow_mut().update(event);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        if is_step {
            self.announce(&self.lang().now_at_move(self.controller.borrow().shown().moves().len()));
        }
        self.render();
    }

    pub fn render(&'static self) {
        self.board.render(self);
        panel::render(self);
        review::render(self);
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Search(request) => self.searcher.search(self, *request),
            Effect::Cancel => self.searcher.cancel(),
            Effect::Wait { id } => {
                dom::after(REPLY_DELAY_MS, move || self.send(Event::Waited { id }))
            }
            Effect::Moved { cell, mark } => {
                let shown = self.controller.borrow().shown();
                self.announce(&self.lang().played(shown.rules(), mark, cell));
                if self.settings().sound {
                    self.sound.play(mark, shown.position().outcome());
                }
            }
            Effect::Refused(cause) => drop(self.notice.replace(Some(Notice::Refused(cause)))),
            Effect::Began => {
                self.announce("");
                self.library.borrow_mut().begin(self.controller.borrow().record(), clock());
                address::write(self);
            }
            Effect::Changed => {
                self.library.borrow_mut().save(self.controller.borrow().record(), clock());
                address::write(self);
            }
        }
    }

    fn announce(&self, text: &str) {
        dom::set_text(&dom::element("announcer"), text);
    }
}
