//! Runs one search at a time in short slices, in the worker or, failing that, in the page.

use std::{cell::Cell, rc::Rc};

use js_sys::Date;
use wasm_bindgen_futures::spawn_local;

use crate::{Engine, Position, Question, Report, web::dom};

/// How often a search that has nothing new reports anyway, to show that it is alive.
const HEARTBEAT_MS: f64 = 250.0;
const SLICE_MS: f64 = 8.0;
/// Under a millisecond of the slowest kind of search.
const NODES_BETWEEN_LOOKS: u64 = 200;

pub struct Runner {
    engine: Engine,
    /// Counts starts and cancellations. A search stops when this moves on.
    turn: Rc<Cell<u32>>,
}

impl Runner {
    pub fn new(engine: Engine) -> Self {
        Self { engine, turn: Rc::default() }
    }

    pub fn cancel(&self) {
        self.turn.set(self.turn.get() + 1);
    }

    pub fn start(
        &self,
        position: &Position,
        question: Question,
        publish: impl Fn(Report) + 'static,
    ) {
        self.cancel();
        let (turn, mine) = (Rc::clone(&self.turn), self.turn.get());
        let mut search = self.engine.search(position, question);
        spawn_local(async move {
            let (mut published, mut published_at) = (search.report(), Date::now());
            while !published.finished {
                dom::yield_to_events().await;
                if turn.get() != mine {
                    return;
                }
                let start = Date::now();
                while !search.advance(NODES_BETWEEN_LOOKS) && (Date::now() - start).abs() < SLICE_MS
                {
                }
                let report = search.report();
                if report.finished
                    || report.moves != published.moves
                    || (start - published_at).abs() > HEARTBEAT_MS
                {
                    (published, published_at) = (report.clone(), start);
                    publish(report);
                }
            }
        });
    }
}
