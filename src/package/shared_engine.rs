//! The package's one engine, and the books and weights that it unpacks when they are first needed.

use std::{cell::RefCell, io::Read, rc::Rc};

use wasm_bindgen::UnwrapThrowExt;

use crate::{
    engine::{Book, Engine, is_learned, policy::book_for},
    rules::Rules,
};

const WEIGHTS: &[u8] = include_bytes!("../engine/shapes/weights/five.gz");

thread_local! {
    static ENGINE: Rc<Engine> = Rc::default();
    static PREPARED: RefCell<Vec<Rules>> = RefCell::default();
}

pub fn engine() -> Rc<Engine> {
    ENGINE.with(Rc::clone)
}

pub fn prepare_for(rules: Rules) {
    // One set of weights serves every board of five in a row.
    let rules = if is_learned(rules) { Rules::FIVE } else { rules };
    if PREPARED.with_borrow(|prepared| prepared.contains(&rules)) {
        return;
    }
    PREPARED.with_borrow_mut(|prepared| prepared.push(rules));
    if is_learned(rules) {
        engine().give_weights(&unpack(WEIGHTS));
    } else if let Some(book) = book_for(rules) {
        engine().give_book(Book::decode(rules, &unpack(book.gzip)).unwrap_throw());
    }
}

fn unpack(gzip: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(gzip).read_to_end(&mut bytes).unwrap_throw();
    bytes
}
