//! Gets the controller's requests answered without ever blocking the page, whatever becomes of
//! the worker.

mod runner;
mod worker;

use std::cell::{Cell, OnceCell, RefCell};

use gloo_events::EventListener;
use js_sys::{Int32Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};

use super::{Host, app::App, dom};
use crate::{
    Engine, Level, Question, Report, Rules,
    controller::{Event, Request},
    engine::{
        four::{book::Book, shipped},
        wire,
    },
};
use runner::Runner;

/// A worker that has a request and stays silent for this long is taken for dead.
const SILENCE_MS: u32 = 3000;
/// After this many failures in a row, the page does the searching itself.
const MOST_FAILURES: u8 = 2;
/// Small enough that doubling it doesn't hold up a frame.
const PAGE_TABLE_BYTES: usize = 8 << 20;

struct Connection {
    worker: Worker,
    has_book: bool,
    _listeners: [EventListener; 2],
}

pub struct Searcher {
    host: Host,
    request: RefCell<Option<Request>>,
    connection: RefCell<Option<Connection>>,
    in_page: OnceCell<Runner>,
    book: OnceCell<Uint8Array>,
    lacks_book: Cell<bool>,
    failures: Cell<u8>,
    /// Counts messages to and from the worker, so that a watchdog can tell silence.
    traffic: Cell<u32>,
}

impl Searcher {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            request: RefCell::default(),
            connection: RefCell::default(),
            in_page: OnceCell::new(),
            book: OnceCell::new(),
            lacks_book: Cell::default(),
            failures: Cell::default(),
            traffic: Cell::default(),
        }
    }

    pub fn lacks_book(&self) -> bool {
        self.lacks_book.get()
    }

    pub fn cancel(&self) {
        self.request.take();
        self.traffic.set(self.traffic.get() + 1);
        self.in_page.get().inspect(|runner| runner.cancel());
        self.post(&Int32Array::new_with_length(0));
    }

    pub fn search(&'static self, app: &'static App, request: Request) {
        self.cancel();
        let (id, needs_book) = (request.id, needs_book(&request));
        self.request.replace(Some(request));
        spawn_local(async move {
            if needs_book && self.book.get().is_none() {
                let bytes = self.host.load_book().await;
                self.lacks_book.set(bytes.is_err());
                bytes.into_iter().for_each(|bytes| drop(self.book.set(bytes.unchecked_into())));
            }
            if self.connection.borrow().is_none() && self.failures.get() < MOST_FAILURES {
                self.connection.replace(self.connect(app));
            }
            let page_needs_book =
                needs_book && self.connection.borrow().is_none() && shipped::book().is_none();
            if let Some(bytes) = self.book.get().filter(|_| page_needs_book) {
                let book = Book::decode_with_pauses(&bytes.to_vec(), dom::yield_to_events).await;
                self.lacks_book.set(book.map(shipped::supply).is_err());
            }
            if self.request.borrow().as_ref().is_some_and(|request| request.id == id) {
                self.dispatch(app);
            }
        });
    }

    fn dispatch(&'static self, app: &'static App) {
        let Some(Request { id, game, question }) = self.request.borrow().clone() else { return };
        if let Some(connection) = self.connection.borrow_mut().as_mut() {
            if let Some(book) = self.book.get().filter(|_| !connection.has_book) {
                connection.has_book = connection.worker.post_message(book).is_ok();
            }
            drop(
                connection
                    .worker
                    .post_message(&worker::message(id, wire::write_request(&game, question))),
            );
            return self.watch(app);
        }
        let runner =
            self.in_page.get_or_init(|| Runner::new(Engine::with_table(PAGE_TABLE_BYTES, true)));
        runner.start(game.position(), question, move |report| self.deliver(app, id, report));
    }

    fn connect(&'static self, app: &'static App) -> Option<Connection> {
        let worker = self.host.start_worker().ok()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            let words = event
                .unchecked_ref::<MessageEvent>()
                .data()
                .unchecked_into::<Int32Array>()
                .to_vec();
            if let Some((&id, report)) =
                words.split_first().and_then(|(id, rest)| Some((id, wire::read_report(rest)?)))
            {
                if report.finished {
                    self.failures.set(0);
                }
                self.watch(app);
                self.deliver(app, id as u32, report);
            }
        });
        // A listener can't be dropped while it runs, so recovery comes a moment later.
        let on_error =
            EventListener::new(&worker, "error", move |_| dom::after(0, move || self.recover(app)));
        Some(Connection { worker, has_book: false, _listeners: [on_message, on_error] })
    }

    fn deliver(&self, app: &'static App, id: u32, report: Report) {
        self.request.borrow_mut().take_if(|request| request.id == id && report.finished);
        app.send(Event::Answer { id, report });
    }

    fn watch(&'static self, app: &'static App) {
        let traffic = self.traffic.get() + 1;
        self.traffic.set(traffic);
        dom::after(SILENCE_MS, move || {
            if self.traffic.get() == traffic && self.request.borrow().is_some() {
                self.recover(app);
            }
        });
    }

    fn recover(&'static self, app: &'static App) {
        let Some(connection) = self.connection.take() else { return };
        connection.worker.terminate();
        self.failures.set(self.failures.get() + 1);
        if let Some(request) = self.request.take() {
            self.search(app, request);
        }
    }

    fn post(&self, message: &JsValue) {
        if let Some(connection) = &*self.connection.borrow() {
            // A worker that can't be reached is the watchdog's business.
            drop(connection.worker.post_message(message));
        }
    }
}

/// The lower levels never use the book, so their players never download it.
fn needs_book(request: &Request) -> bool {
    let is_exact = !matches!(request.question, Question::Move { level, .. } if level != Level::Max);
    is_exact
        && request.game.rules() == Rules::FOUR
        && request.game.moves().len() as i32 <= Book::DEEPEST
}
