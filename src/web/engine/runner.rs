//! Runs one search at a time in short slices, so that its thread can hear other things.

use std::{cell::Cell, rc::Rc};

use js_sys::{Date, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use crate::{
    Engine, Position, Rules,
    engine::{Book, is_learned},
    teacher::{Finding, Query},
    web::dom,
};

/// How often a search that has nothing new reports anyway, to show that it is alive.
const HEARTBEAT_MS: f64 = 250.0;
const SLICE_MS: f64 = 8.0;
/// Under a millisecond of the slowest kind of search.
const NODES_BETWEEN_LOOKS: u64 = 200;

pub struct Runner {
    engine: Rc<Engine>,
    /// Settles once the last book that was given has been read. Searches wait for it.
    reading: Promise,
    /// Counts starts and cancellations. A search stops when this moves on.
    turn: Rc<Cell<u32>>,
}

impl Runner {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine: engine.into(),
            reading: Promise::resolve(&JsValue::NULL),
            turn: Rc::default(),
        }
    }

    /// For five in a row, the bytes are the weights.
    pub fn give_book(&mut self, rules: Rules, bytes: Vec<u8>, if_damaged: impl FnOnce() + 'static) {
        if is_learned(rules) {
            if !self.engine.give_weights(&bytes) {
                if_damaged();
            }
            return;
        }
        let engine = Rc::clone(&self.engine);
        self.reading = future_to_promise(async move {
            // A worker has nothing else to do meanwhile.
            let book = match web_sys::window() {
                Some(_) => Book::decode_with_pauses(rules, &bytes, dom::yield_to_events).await,
                None => Book::decode(rules, &bytes),
            };
            match book {
                Ok(book) => engine.give_book(book),
                Err(_) => if_damaged(),
            }
            Ok(JsValue::NULL)
        });
    }

    pub fn cancel(&self) {
        self.turn.set(self.turn.get() + 1);
    }

    pub fn start(&self, position: &Position, query: Query, publish: impl Fn(Finding) + 'static) {
        self.cancel();
        let (turn, mine) = (Rc::clone(&self.turn), self.turn.get());
        let mut search = query.start(&self.engine, position);
        let reading = JsFuture::from(self.reading.clone());
        spawn_local(async move {
            drop(reading.await);
            let (mut published, mut published_at) = (search.finding().report, Date::now());
            while !published.finished {
                dom::yield_to_events().await;
                if turn.get() != mine {
                    return;
                }
                let start = Date::now();
                while !search.advance(NODES_BETWEEN_LOOKS) && (Date::now() - start).abs() < SLICE_MS
                {
                }
                let finding = search.finding();
                let report = &finding.report;
                if report.finished
                    || report.moves != published.moves
                    || (start - published_at).abs() > HEARTBEAT_MS
                {
                    (published, published_at) = (report.clone(), start);
                    publish(finding);
                }
            }
        });
    }
}
