//! What the page and an engine say to each other. `benches/browser.mjs` says it too.

use std::str::FromStr;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::MessageEvent;

use crate::teacher::{Finding, Query};

#[derive(Serialize, Deserialize)]
pub enum Order<'a> {
    Cancel,
    Book { rules: &'a str, bytes: &'a [u8] },
    Search { id: u32, record: &'a str, query: Query },
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum News<'a> {
    Answer { id: u32, finding: Box<Finding> },
    BookDamaged { rules: &'a str },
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

/// For rules and records, which travel as text.
pub fn parse<T: FromStr>(text: &str) -> T {
    text.parse().ok().expect_throw("a message is damaged")
}
