use std::{cell::RefCell, rc::Rc};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{Level, Rules, controller::Starter, text::Lang};

// Every later version must open these two files, so they never change.
const STORAGE_1: &str = include_str!("../../tests/fixtures/storage-1.tsv");
const EXPORT_1: &str = include_str!("../../tests/fixtures/export-1.txt");

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
struct Memory {
    values: Rc<RefCell<BTreeMap<String, String>>>,
    full: bool,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if !self.full {
            self.values.borrow_mut().insert(key.into(), value.into());
        }
        !self.full
    }

    fn remove(&mut self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

fn fixture() -> Memory {
    let mut store = Memory::default();
    for (key, value) in STORAGE_1.lines().filter_map(|line| line.split_once('\t')) {
        store.set(key, value);
    }
    store
}

fn open(store: &Memory, seed: u64) -> Library<Memory> {
    let mut library = Library::new(store.clone(), seed);
    while !library.read_some(2) {}
    library
}

fn four(moves: &str) -> Record {
    format!("game=four&moves={moves}").parse().unwrap()
}

/// The moves of every game, as a new tab would find them.
fn stored(store: &Memory) -> Vec<String> {
    let moves = |entry: &Entry| entry.record.parse::<Record>().unwrap().game.moves_text();
    let mut games: Vec<String> = open(store, 0).games.values().map(moves).collect();
    games.sort();
    games
}

fn import(library: &mut Library<Memory>, file: &[u8]) -> Import {
    let mut import = Import::new(file, library, 1000);
    while !import.advance(library, 2) {}
    import
}

#[test]
fn format_1_opens_whole() {
    let library = open(&fixture(), 1);
    assert_eq!(library.export(), EXPORT_1);
    assert_eq!(
        library.last_shown().unwrap().to_string(),
        "game=four&moves=4453&first=o&computer=x&level=max"
    );
    let settings = Settings {
        lang: Some(Lang::Ja),
        starter: Some(Starter::Other),
        sound: true,
        analysis: false,
        shortcuts: false,
    };
    assert_eq!((library.settings(), Settings::read(&settings.to_string())), (settings, settings));
    assert_eq!(
        library.tally(|match_up| match_up.level == Level::Hard),
        Tally { won: 0, drawn: 0, lost: 1 }
    );
}

#[test]
fn a_game_is_one_entry_and_outlives_the_next() {
    let store = Memory::default();
    let mut library = open(&store, 1);
    library.begin(&four(""), 1);
    assert!(stored(&store).is_empty());
    library.save(&four("4"), 2);
    library.save(&four("44"), 3);
    library.begin(&four("123"), 4);
    library.begin(&four(""), 5);
    assert_eq!(stored(&store), ["123", "44"]);

    // A reload goes on with the same entry, even before the games have been read.
    let mut reloaded = Library::new(store.clone(), 2);
    reloaded.begin(&four("44"), 6);
    reloaded.save(&four("445"), 7);
    assert_eq!(stored(&store), ["123", "445"]);
}

#[test]
fn two_tabs_on_one_game_keep_both_continuations() {
    let store = Memory::default();
    let mut tabs = [open(&store, 1), Library::new(store.clone(), 2)];
    tabs[0].begin(&four("4"), 1);
    tabs[1] = open(&store, 2);
    tabs[1].begin(&four("4"), 1);
    tabs[0].save(&four("41"), 2);
    tabs[1].save(&four("47"), 3);
    tabs[0].save(&four("411"), 4);
    assert_eq!(stored(&store), ["411", "47"]);
}

#[test]
fn opening_a_finished_game_neither_counts_it_again_nor_changes_it() {
    let store = Memory::default();
    let mut library = open(&store, 1);
    library.save(&four("1212121"), 1);
    library.begin(&four("1212121"), 2);
    library.save(&four("121212"), 3);
    assert_eq!(stored(&store), ["121212", "1212121"]);
    library.save(&four("1212121"), 4);
    assert_eq!(stored(&store), ["1212121"]);
}

#[test]
fn damaged_entries_are_set_aside_and_newer_data_is_left_alone() {
    let mut store = fixture();
    store.set("marubatsu:1:game:bad", "2026-01-01T00:00:00Z game=four&moves=99");
    store.set("marubatsu:2:game:new", "?");
    let mut library = open(&store, 1);
    library.save(&four("1"), 1);
    assert_eq!(
        (library.games.len(), library.damaged_count(), library.has_newer_data()),
        (6, 2, true)
    );
    assert!(store.get("marubatsu:1:damaged:bad").unwrap().ends_with("moves=99"));
    assert_eq!(
        (store.get("marubatsu:1:game:bad"), store.get("marubatsu:2:game:new")),
        (None, Some("?".into()))
    );
}

#[test]
fn a_full_store_is_reported_and_its_games_can_still_be_exported() {
    let mut library = open(&Memory { full: true, ..Memory::default() }, 1);
    library.save(&four("4"), 1);
    library.save(&four("44"), 2);
    assert!(!library.is_saving());
    assert_eq!(
        library.export().lines().skip(1).collect::<Vec<_>>(),
        ["1970-01-01T00:00:02Z game=four&moves=44&first=o"]
    );
}

#[test]
fn an_export_survives_an_editor_and_importing_twice_adds_nothing() {
    let edited = format!("\u{feff}{}", EXPORT_1.replace('\n', " \r\n\r\n"));
    let utf16 = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spaced = EXPORT_1.replace("T1", " 1").replace("Z ", "\t");
    let files: [Vec<u8>; 7] = [
        EXPORT_1.into(),
        edited.into(),
        utf16,
        EXPORT_1.to_uppercase().into(),
        EXPORT_1.to_lowercase().into(),
        EXPORT_1.replace('\n', "\r").into(),
        spaced.into(),
    ];
    for file in files {
        let mut library = open(&Memory::default(), 1);
        assert_eq!(
            (import(&mut library, &file).added, import(&mut library, &file).already_there),
            (5, 5)
        );
        assert_eq!(library.export(), EXPORT_1.replace("# damaged: game=four&mov\n", ""));
    }
}

#[test]
fn bad_lines_are_named_and_good_ones_load() {
    let mut library = open(&Memory::default(), 1);
    let file = b"game=four&moves=44\nyesterday game=four\n\n2026-01-01T00:00:00Z game=chess\nhello\ngame=four&moves=44\n";
    let import = import(&mut library, file);
    assert_eq!((import.added, import.already_there, import.bad_count), (1, 1, 3));
    assert_eq!(import.bad_lines[0], (2, BadLine::Time("yesterday".into())));
    assert!(matches!(import.bad_lines[1..], [(4, BadLine::Record(_)), (5, BadLine::Record(_))]));
}

#[test]
fn whatever_is_pasted_opens() {
    for (text, record) in [
        (
            " https://example.org/a/index.html?x=1#game=four&moves=44&first=x ",
            "game=four&moves=44&first=x",
        ),
        ("game=five&moves=H8", "game=five&moves=h8&first=o"),
        ("https://example.org/en/?pos=4453", "game=four&moves=4453&first=o"),
        ("https://example.org/?lang=en&pos=4453#top", "game=four&moves=4453&first=o"),
        ("４ ４ ５ ３", "game=four&moves=4453&first=o"),
        ("b2, a3", "game=tictactoe&moves=b2a3&first=o"),
        ("b2 h8", "game=five&moves=b2h8&first=o"),
    ] {
        assert_eq!(Record::from_pasted(text, Rules::TIC_TAC_TOE).unwrap().to_string(), record);
    }
    assert_eq!(Record::from_pasted("b2", Rules::FIVE).unwrap().game.rules(), Rules::FIVE);
    assert_eq!(
        Record::from_pasted("4444444", Rules::FIVE).unwrap_err().to_string(),
        "move 7 (4): column 4 is full"
    );
}

/// The sample with a few bytes overwritten, removed or added.
fn mutated(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"0123456789=&#%?: \n".to_vec())];
    prop::collection::vec((any::<prop::sample::Index>(), 0..3, byte), 0..12).prop_map(
        move |edits| {
            let mut bytes = sample.as_bytes().to_vec();
            for (index, kind, byte) in edits {
                let at = index.index(bytes.len());
                match kind {
                    0 => bytes[at] = byte,
                    1 => drop(bytes.remove(at)),
                    _ => bytes.insert(at, byte),
                }
            }
            bytes
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_an_import_accepts_round_trips(file in mutated(EXPORT_1)) {
        let (mut first, mut second) = (open(&Memory::default(), 1), open(&Memory::default(), 1));
        let added = import(&mut first, &file).added;
        let again = import(&mut second, first.export().as_bytes());
        prop_assert_eq!((again.added, again.bad_count), (added, 0));
        prop_assert_eq!(import(&mut second, &file).added, 0);
    }

    #[test]
    fn damaged_storage_loses_no_entry(text in mutated(STORAGE_1)) {
        let mut store = Memory::default();
        for (key, value) in String::from_utf8_lossy(&text).lines().filter_map(|line| line.split_once('\t')) {
            store.set(key, value);
        }
        let entries = store.keys().iter().filter(|key| key.starts_with(GAME) || key.starts_with(DAMAGED)).count();
        let library = open(&store, 1);
        prop_assert_eq!(library.games.len() + library.damaged_count(), entries);
        prop_assert_eq!(Settings::read(&library.settings().to_string()), library.settings());
        for entry in library.games.values() {
            prop_assert_eq!(&Entry::read(&entry.to_string(), None).unwrap(), entry);
        }
    }

    #[test]
    fn whatever_is_pasted_and_accepted_round_trips(text in mutated("https://example.org/?pos=4453#game=tictactoe&moves=b2a3")) {
        if let Ok(record) = Record::from_pasted(&String::from_utf8_lossy(&text), Rules::FOUR) {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
