use std::rc::Rc;

use crate::{
    Record,
    library::{Import, Imported, Library, Store, test_store::TestStore},
};

// Every later version must open these files, so they never change.
pub const STORAGE_1: &str = include_str!("../../../tests/fixtures/storage-1.tsv");
pub const EXPORT_1: &str = include_str!("../../../tests/fixtures/export-1.txt");
pub const STORAGE_2: &str = include_str!("../../../tests/fixtures/storage-2.tsv");
pub const EXPORT_2: &str = include_str!("../../../tests/fixtures/export-2.txt");

/// 2026-03-05, a day after the fixture's deletion.
pub const NOW: u64 = 1_772_712_000;

pub fn empty() -> Rc<TestStore> {
    Rc::default()
}

/// A fixture has a key and its value on each line, with `\n` for a line break in the value.
pub fn filled(fixture: &str) -> Rc<TestStore> {
    let store = empty();
    for (key, value) in fixture.lines().filter_map(|line| line.split_once('\t')) {
        store.set(key, &value.replace("\\n", "\n"));
    }
    store
}

pub fn open(store: &Rc<TestStore>) -> Library {
    let mut library = Library::new(store.clone(), NOW);
    read(&mut library);
    library
}

pub fn read(library: &mut Library) {
    while !library.is_read() {
        library.read_some(2, NOW);
    }
}

pub fn four(keys: &str) -> Record {
    format!("game=four&moves={keys}").parse().unwrap()
}

/// The moves of every game, in the order of the alphabet.
pub fn moves(library: &Library) -> Vec<String> {
    let mut games: Vec<String> =
        library.games().map(|entry| entry.record().game.moves_text()).collect();
    games.sort();
    games
}

pub fn import(library: &mut Library, file: &str) -> Imported {
    let mut import = Import::new(file, library, NOW);
    std::iter::repeat_with(|| import.advance(library, 2)).flatten().next().unwrap()
}
