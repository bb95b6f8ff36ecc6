//! The worker's side. A message is the book as bytes, or words: an id and then a request, or
//! nothing to cancel. An answer is the id and then a report.

use js_sys::{Int32Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::runner::Runner;
use crate::{
    Engine,
    engine::{
        four::{book::Book, shipped},
        wire,
    },
    web::dom,
};

pub fn message(id: u32, words: Vec<i32>) -> JsValue {
    Int32Array::from(&[vec![id as i32], words].concat()[..]).into()
}

#[wasm_bindgen(js_name = serveEngine)]
pub fn serve_engine() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let runner = Runner::new(Engine::new());
    dom::listen(&scope(), "message", move |event: &MessageEvent| {
        if let Some(book) = event.data().dyn_ref::<Uint8Array>() {
            return shipped::supply(
                Book::decode(&book.to_vec()).ok().expect_throw("the book is damaged"),
            );
        }
        let words = event.data().unchecked_into::<Int32Array>().to_vec();
        let Some((&id, request)) = words.split_first() else { return runner.cancel() };
        let (position, question) = wire::read_request(request).expect_throw("a request is damaged");
        runner.start(&position, question, move |report| {
            scope().post_message(&message(id as u32, wire::write_report(&report))).unwrap_throw();
        });
    });
}
