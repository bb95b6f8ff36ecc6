//! The page's side of the line to each engine that the controller has started.

use std::cell::RefCell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::Worker;

use super::messages::{self, News, Order};
use crate::{
    controller::{Event, effect::SearchRequest},
    record::Record,
    rules::Rules,
    web::{host::Host, port::Port},
};

struct Connection {
    number: usize,
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        // An engine that other boards share goes on running.
        drop(self.worker.post_message(&messages::write(&Order::Close)));
        self.worker.terminate();
    }
}

pub struct Workers {
    host: Host,
    connections: RefCell<Vec<Connection>>,
}

impl Workers {
    pub fn new(host: Host) -> Self {
        Self { host, connections: RefCell::default() }
    }

    pub fn start(&self, port: &Port, number: usize, table_bytes: usize, in_page: bool) {
        let start = if in_page { Host::start_in_page } else { Host::start_worker };
        let (port, same_port) = (port.clone(), port.clone());
        let fail = move || same_port.send(Event::WorkerFailed(number));
        let Ok(worker) = start(&self.host, table_bytes) else { return fail() };
        let on_message = EventListener::new(&worker, "message", move |event| {
            port.send(match messages::read(&messages::bytes_of(event.unchecked_ref())) {
                News::Answer { id, finding } => Event::Answer { id, finding },
                News::BookDamaged { rules } => Event::BookDamaged(messages::parse(rules)),
            })
        });
        let _listeners = [on_message, EventListener::new(&worker, "error", move |_| fail())];
        self.connections.borrow_mut().push(Connection { number, worker, _listeners });
    }

    pub fn give_book(&self, number: usize, rules: Rules, bytes: &[u8]) {
        self.post(number, &Order::Book { rules: &rules.to_string(), bytes });
    }

    pub fn search(&self, SearchRequest { id, worker, game, query }: SearchRequest) {
        self.post(worker, &Order::Search { id, record: &Record::new(game).to_string(), query });
    }

    pub fn cancel(&self, number: usize) {
        self.post(number, &Order::Cancel);
    }

    pub fn end(&self, number: usize) {
        self.connections.borrow_mut().retain(|it| it.number != number);
    }

    fn post(&self, number: usize, order: &Order) {
        // A worker that can't be reached is the watchdog's business.
        for connection in self.connections.borrow().iter().filter(|it| it.number == number) {
            drop(connection.worker.post_message(&messages::write(order)));
        }
    }
}
