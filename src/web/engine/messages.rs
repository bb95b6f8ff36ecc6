//! What the page and its worker say to each other. `benches/browser.mjs` says it too.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::MessageEvent;

use crate::{Question, Report};

#[derive(Serialize, Deserialize)]
pub enum Order<'a> {
    Cancel,
    Book(&'a [u8]),
    Search { id: u32, record: &'a str, question: Question },
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub id: u32,
    pub report: Report,
}

pub fn write(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).ok().unwrap_throw()[..]).into()
}

pub fn bytes_of(event: &MessageEvent) -> Vec<u8> {
    event.data().unchecked_into::<Uint8Array>().to_vec()
}

pub fn read<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).ok().expect_throw("a message is damaged")
}
