use std::rc::Rc;

use super::support::*;
use crate::{
    library::{Library, Opened, Setting, Store, test_store::TestStore},
    record::Starter,
};

/// The fixture under 40 later games, among which are pairs with the very same line.
fn crowded() -> Rc<TestStore> {
    let store = filled(STORAGE_1);
    for number in 0..40 {
        let line = format!("2026-02-05T00:00:{:02}Z game=four&moves=1212121&first=o", number / 2);
        store.set(&format!("marubatsu:1:game:{number:012x}f"), &line);
    }
    store
}

fn old_keys(store: &TestStore) -> usize {
    store.keys().iter().filter(|key| key.starts_with("marubatsu:1:game:")).count()
}

/// Writes a game as a tab of the old version does, and lets `library` hear of it.
fn old_tab_saves(store: &TestStore, library: &mut Library, id: &str, record: &str) {
    let key = format!("marubatsu:1:game:{id}");
    store.set(&key, &format!("2026-03-01T00:00:00Z {record}"));
    library.mark_changed(Some(key));
    read(library);
}

#[test]
fn format_1_opens_whole_and_its_ids_never_change() {
    let mut library = open(&filled(STORAGE_1));
    assert_eq!(library.export(), include_str!("../../../tests/fixtures/export-1-migrated.txt"));
    let without_ids = library
        .export()
        .lines()
        .map(|line| line.split("&id=").next().unwrap().to_owned() + "\n")
        .collect::<String>();
    assert_eq!(without_ids.replace("format 2", "format 1"), EXPORT_1);

    let settings = &library.settings;
    assert_eq!((settings.lang(), settings.starter()), ("ja".into(), Some(Starter::Other)));
    assert_eq!(
        [Setting::Sound, Setting::Analysis, Setting::Shortcuts]
            .map(|setting| settings.is_on(setting)),
        [true, false, false]
    );
    let last = settings.last_shown().unwrap();
    assert!(
        matches!(library.look_up(&last, NOW), Opened::Saved(saved) if saved.bare() == four("4453&computer=x&level=max"))
    );
}

#[test]
fn it_can_be_interrupted_at_any_write_and_run_again() {
    let whole = crowded();
    whole.changed.take();
    let (expected, writes) = (open(&whole).export(), whole.changed.take().len());
    assert_eq!((open(&whole).games().count(), old_keys(&whole)), (45, 9));
    for allowed in 0..writes {
        let store = crowded();
        store.changes_left.set(Some(allowed));
        assert_eq!(open(&store).export(), expected);
        store.changes_left.set(None);
        assert_eq!(
            (open(&store).export(), open(&store).export(), old_keys(&store)),
            (expected.clone(), expected.clone(), 9)
        );
        assert_eq!(open(&store).settings.lang(), "ja");
    }
}

#[test]
fn two_tabs_can_run_it_at_once() {
    let store = crowded();
    let mut tabs = [Library::new(store.clone(), NOW), Library::new(store.clone(), NOW)];
    while tabs.iter().any(|tab| !tab.is_read()) {
        tabs[0].read_some(3, NOW);
        tabs[1].read_some(5, NOW);
    }
    assert_eq!(open(&store).export(), open(&crowded()).export());
}

#[test]
fn a_full_store_shows_every_game_and_a_little_room_moves_them_all() {
    let (store, expected) = (crowded(), open(&crowded()).export());
    store.room.set(Some(0));
    let mut library = open(&store);
    assert_eq!((library.export(), old_keys(&store)), (expected.clone(), 45));
    store.room.set(Some(500));
    library.retry();
    assert_eq!((library.is_saved(), old_keys(&store), open(&store).export()), (true, 0, expected));
}

#[test]
fn an_old_tab_plays_on_and_takes_back_in_one_game() {
    let store = crowded();
    let mut library = open(&store);
    for line in ["445311", "4453", "445322"] {
        old_tab_saves(
            &store,
            &mut library,
            "00000000000e",
            &format!("game=four&moves={line}&first=o&computer=x&level=max"),
        );
        let versions: Vec<_> =
            moves(&open(&store)).into_iter().filter(|moves| moves.starts_with("4453")).collect();
        assert_eq!((versions, library.games().count()), (vec![line.to_owned()], 45));
    }
}

#[test]
fn an_old_tab_that_is_reloaded_finds_its_game_played_on() {
    let (store, address) = (filled(STORAGE_1), four("4453&computer=x&level=max"));
    let Opened::Saved(saved) = open(&store).look_up(&address, NOW) else { panic!() };
    let played_on = open(&store)
        .save(&saved.to_string().replace("moves=4453", "moves=445311").parse().unwrap(), NOW);
    assert_eq!(open(&store).look_up(&address, NOW), Opened::Saved(played_on.into()));
}

#[test]
fn an_old_tab_neither_erases_a_win_nor_counts_it_twice() {
    let store = empty();
    let mut library = open(&store);
    for line in ["121212", "1212121", "121212", "1212121", "121212", "1212123"] {
        old_tab_saves(&store, &mut library, "a", &format!("game=four&moves={line}&first=o"));
    }
    assert_eq!(moves(&open(&store)), ["1212121", "1212123"]);
}

#[test]
fn a_deleted_game_does_not_come_back_from_format_1() {
    let store = filled(STORAGE_1);
    let mut library = open(&store);
    let record = library.games().next().unwrap().record();
    library.delete(&record, NOW);
    let mut a_year_later = Library::new(store.clone(), NOW + 365 * 24 * 3600);
    read(&mut a_year_later);
    assert_eq!((library.games().count(), a_year_later.games().count()), (4, 4));
}

#[test]
fn an_old_tab_changes_only_the_setting_that_its_player_did() {
    let store = filled(STORAGE_1);
    open(&store).settings.set_lang("en");
    store.set("marubatsu:1:settings", "lang=ja&starter=other&sound=off&analysis=off&shortcuts=off");
    let settings = open(&store).settings;
    assert_eq!((settings.lang(), settings.is_on(Setting::Sound)), ("en".into(), false));
}

#[test]
fn a_format_1_export_adds_no_copies_even_after_playing_on() {
    let mut library = open(&filled(STORAGE_1));
    let Opened::Saved(saved) = library.look_up(&four("4453&computer=x&level=max"), NOW) else {
        panic!()
    };
    library.save(&saved.to_string().replace("4453", "445311").parse().unwrap(), NOW);
    let counts = import(&mut library, EXPORT_1);
    assert_eq!((counts.added, counts.already_there, library.games().count()), (0, 5, 5));

    // Nor does it on another device, whichever file comes first.
    let mut other = open(&empty());
    import(&mut other, EXPORT_1);
    assert_eq!(
        (import(&mut other, &library.export()).updated, moves(&other)),
        (1, moves(&library))
    );
}
