use std::rc::Rc;

use crate::{
    library::{Import, Imported, Library, Store, test_store::TestStore},
    record::{Record, Successor},
    rules::{Move, sorted},
};

// Every later version must open these files, so they never change.
pub const STORAGE_1: &str = include_str!("../../../tests/fixtures/storage-1.tsv");
pub const EXPORT_1: &str = include_str!("../../../tests/fixtures/export-1.txt");
pub const STORAGE_2: &str = include_str!("../../../tests/fixtures/storage-2.tsv");
pub const EXPORT_2: &str = include_str!("../../../tests/fixtures/export-2.txt");
pub const STORAGE_3: &str = include_str!("../../../tests/fixtures/storage-3.tsv");
pub const EXPORT_3: &str = include_str!("../../../tests/fixtures/export-3.txt");

/// 2026-03-05, a day after the fixtures' deletions.
pub const NOW: u64 = 1_772_712_000;
pub const YEAR: u64 = 365 * 24 * 3600;

pub fn empty() -> Rc<TestStore> {
    Rc::default()
}

/// A fixture has a key and its value on each line, with `\n` for a line break in the value. A key
/// that starts with `row ` is in the database.
pub fn filled(fixture: &str) -> Rc<TestStore> {
    let store = empty();
    for (key, value) in fixture.lines().filter_map(|line| line.split_once('\t')) {
        let value = value.replace("\\n", "\n");
        match key.strip_prefix("row ") {
            Some(key) => store.add_row(key, &value),
            None => _ = store.set(key, &value),
        }
    }
    store
}

pub fn open(store: &Rc<TestStore>) -> Library {
    open_at(store, NOW)
}

pub fn open_at(store: &Rc<TestStore>, now: u64) -> Library {
    let mut library = store.library(now);
    store.settle(&mut library, now);
    library
}

/// Does something in a tab of its own, and lets it finish saving.
pub fn visit<T>(store: &Rc<TestStore>, action: impl FnOnce(&mut Library) -> T) -> T {
    let mut library = open(store);
    let result = action(&mut library);
    store.settle(&mut library, NOW);
    result
}

pub fn keys_with(store: &TestStore, part: &str) -> usize {
    store.keys().iter().filter(|key| key.contains(part)).count()
}

pub fn four(keys: &str) -> Record {
    format!("game=four&moves={keys}").parse().unwrap()
}

/// The next version, with these moves on the board.
pub fn played(record: &Record, moves: &str) -> Record {
    let game = record.game.restarted().with_moves(moves).unwrap();
    let Successor::Next(next) = record.successor(&game, record.seats()) else { panic!("{moves}") };
    next
}

pub fn commented(record: &Record, path: &[Move], name: &str, text: &str) -> Record {
    let mut record = record.clone();
    record.edit_tree(|tree| {
        let id = tree.add(path);
        tree[id].properties.set(name, vec![text.into()]);
    });
    record
}

/// A game of five in a row with side lines of `count` nodes in all, which start at `from` on the board.
pub fn large(count: usize, from: usize) -> Record {
    let mut record: Record = "game=five&moves=h8h9&id=large".parse().unwrap();
    let cell =
        |index: usize| Move::Place(crate::rules::Cell::new((index % 15) as u8, (index / 15) as u8));
    record.edit_tree(|tree| {
        for it in 0..count {
            tree.add(&[from + it / 8100, 135 + it / 90 % 90, it % 90].map(cell));
        }
    });
    record
}

/// The moves of every game, in the order of the alphabet.
pub fn moves(library: &Library) -> Vec<String> {
    sorted(library.games().map(|entry| entry.record().game.moves_text()))
}

pub fn import(store: &TestStore, library: &mut Library, file: &str) -> Imported {
    let mut import = Import::new(file, library, NOW);
    loop {
        match import.advance(library, 100) {
            Some(counts) => return counts,
            None if import.is_waiting(library) => store.settle(library, NOW),
            None => {}
        }
    }
}

/// Imports into a new browser.
pub fn imported(file: &str) -> (Library, Imported) {
    let store = empty();
    let counts = import(&store, &mut open(&store), file);
    (open(&store), counts)
}
