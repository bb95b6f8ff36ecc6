//! Takes requests to a worker or, where the controller says so, to an engine in the page.

use std::cell::{Cell, OnceCell, RefCell};

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Worker;

use super::{
    messages::{self, Answer, Order},
    runner::Runner,
};
use crate::{
    Engine, Record,
    controller::{Event, Request},
    engine::four::{book::Book, shipped},
    web::{dom, host::Host, port::Port},
};

/// Small enough that doubling it doesn't hold up a frame.
const PAGE_TABLE_BYTES: usize = 8 << 20;

struct Connection {
    worker: Worker,
    has_book: bool,
    _listeners: [EventListener; 2],
}

pub struct Searcher {
    host: Host,
    connection: RefCell<Option<Connection>>,
    in_page: OnceCell<Runner>,
    /// The request that the page's own engine is getting ready for.
    preparing: Cell<Option<u32>>,
    book: RefCell<Option<Vec<u8>>>,
}

impl Searcher {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            connection: RefCell::default(),
            in_page: OnceCell::new(),
            preparing: Cell::default(),
            book: RefCell::default(),
        }
    }

    pub fn load_book(&'static self, port: &'static Port) {
        spawn_local(async {
            if let Ok(bytes) = self.host.load_book().await {
                self.book.replace(Some(bytes.unchecked_into::<Uint8Array>().to_vec()));
            }
            let is_loaded = self.book.borrow().is_some();
            port.send(Event::BookLoaded(is_loaded));
        });
    }

    pub fn search(&'static self, port: &'static Port, request: Request) {
        if request.in_page {
            self.preparing.set(Some(request.id));
            return spawn_local(self.search_in_page(port, request));
        }
        let mut connection = self.connection.borrow_mut();
        if connection.is_none() {
            *connection = self.connect(port);
        }
        let Some(connection) = connection.as_mut() else { return port.send(Event::WorkerFailed) };
        if let Some(book) = self.book.borrow().as_ref().filter(|_| !connection.has_book) {
            connection.has_book = true;
            connection.post(&Order::Book(book));
        }
        let Request { id, game, question, .. } = request;
        connection.post(&Order::Search { id, record: &Record::new(game).to_string(), question });
    }

    pub fn cancel(&self) {
        self.preparing.take();
        self.in_page.get().inspect(|runner| runner.cancel());
        self.connection.borrow().iter().for_each(|connection| connection.post(&Order::Cancel));
    }

    pub fn drop_worker(&self) {
        self.connection.take().inspect(|connection| connection.worker.terminate());
    }

    async fn search_in_page(
        &self,
        port: &'static Port,
        Request { id, game, question, .. }: Request,
    ) {
        let needs_book = Engine::needs_book(game.position(), question) && shipped::book().is_none();
        let bytes = self.book.borrow().clone().filter(|_| needs_book);
        if let Some(bytes) = bytes {
            match Book::decode_with_pauses(&bytes, dom::yield_to_events).await {
                Ok(book) => shipped::supply(book),
                Err(_) => {
                    self.book.take();
                    port.send(Event::BookLoaded(false));
                }
            }
        }
        if self.preparing.get() == Some(id) {
            let runner = self
                .in_page
                .get_or_init(|| Runner::new(Engine::with_table(PAGE_TABLE_BYTES, true)));
            runner.start(game.position(), question, move |report| {
                port.send(Event::Answer { id, report })
            });
        }
    }

    fn connect(&self, port: &'static Port) -> Option<Connection> {
        let worker = self.host.start_worker().ok()?;
        let on_message = EventListener::new(&worker, "message", |event| {
            let Answer { id, report } = messages::read(&messages::bytes_of(event.unchecked_ref()));
            port.send(Event::Answer { id, report });
        });
        let on_error = EventListener::once(&worker, "error", |_| port.send(Event::WorkerFailed));
        Some(Connection { worker, has_book: false, _listeners: [on_message, on_error] })
    }
}

impl Connection {
    fn post(&self, order: &Order) {
        // A worker that can't be reached is the watchdog's business.
        drop(self.worker.post_message(&messages::write(order)));
    }
}
