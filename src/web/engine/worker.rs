//! The worker's side.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{
    messages::{self, Answer, Order},
    runner::Runner,
};
use crate::{
    Engine, Record,
    engine::four::{book::Book, shipped},
    web::dom,
};

#[wasm_bindgen(js_name = serveEngine)]
pub fn serve_engine() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let runner = Runner::new(Engine::new());
    dom::listen(&scope(), "message", move |event: &MessageEvent| {
        match messages::read(&messages::bytes_of(event)) {
            Order::Cancel => runner.cancel(),
            Order::Book(bytes) => {
                shipped::supply(Book::decode(bytes).ok().expect_throw("the book is damaged"))
            }
            Order::Search { id, record, question } => {
                let record: Record = record.parse().ok().expect_throw("a request is damaged");
                runner.start(record.game.position(), question, move |report| {
                    scope().post_message(&messages::write(&Answer { id, report })).unwrap_throw();
                });
            }
        }
    });
}
