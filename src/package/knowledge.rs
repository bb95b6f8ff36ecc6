//! The package's one engine, and the books and weights that it unpacks when they are first needed.

use std::{cell::RefCell, io::Read, rc::Rc};

use wasm_bindgen::UnwrapThrowExt;

use crate::{
    Engine, Rules,
    engine::{Book, is_learned},
};

const PACKED: [(&str, &[u8]); 3] = [
    ("four", include_bytes!("../engine/books/four.gz")),
    ("9x4k4g", include_bytes!("../engine/books/9x4k4g.gz")),
    ("five", include_bytes!("../engine/shapes/weights/five.gz")),
];

thread_local! {
    static ENGINE: Rc<Engine> = Rc::default();
    static STILL_PACKED: RefCell<Vec<(&'static str, &'static [u8])>> = RefCell::new(PACKED.into());
}

pub fn engine() -> Rc<Engine> {
    ENGINE.with(Rc::clone)
}

pub fn prepare_for(rules: Rules) {
    let name = if is_learned(rules) { Rules::FIVE } else { rules }.to_string();
    let found = STILL_PACKED.with_borrow_mut(|all| all.extract_if(.., |it| it.0 == name).next());
    let (Some((_, packed)), mut bytes) = (found, Vec::new()) else { return };
    flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).unwrap_throw();
    if is_learned(rules) {
        engine().give_weights(&bytes);
    } else {
        engine().give_book(Book::decode(rules, &bytes).unwrap_throw());
    }
}
