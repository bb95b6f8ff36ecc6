use std::rc::Rc;

use super::support::*;
use crate::library::{Library, Opened, Setting, Store, test_store::TestStore};

/// The fixtures of both formats, under 40 later games, among which are pairs with the very same line.
fn crowded() -> Rc<TestStore> {
    let store = filled(&[STORAGE_1, STORAGE_2].concat());
    for number in 0..40 {
        let line = format!("2026-02-05T00:00:{:02}Z game=four&moves=1212121&first=o", number / 2);
        store.set(&format!("marubatsu:1:game:{number:012x}f"), &line);
    }
    store
}

fn old_keys(store: &TestStore) -> [usize; 2] {
    [keys_with(store, ":1:game:"), keys_with(store, ":2:game:") + keys_with(store, ":2:deleted:")]
}

/// Writes a game as a tab of the old version does, and lets `library` hear of it.
fn old_tab_saves(store: &TestStore, library: &mut Library, id: &str, record: &str) {
    let key = format!("marubatsu:1:game:{id}");
    store.set(&key, &format!("2026-03-01T00:00:00Z {record}"));
    library.mark_changed(Some(key));
    store.settle(library, NOW);
}

#[test]
fn it_can_be_interrupted_at_any_write_and_run_again() {
    let state = |it: Library| {
        (
            it.export().lines().map(String::from).collect::<std::collections::BTreeSet<_>>(),
            it.deleted().count(),
            it.settings.starter(),
            it.settings.last_shown(),
        )
    };
    let whole = crowded();
    whole.changes_left.set(Some(1000));
    let (expected, writes) = (state(open(&whole)), 1000 - whole.changes_left.get().unwrap());
    assert_eq!((open(&whole).games().count(), old_keys(&whole)), (49, [9, 1]));
    for allowed in 0..writes {
        let store = crowded();
        store.changes_left.set(Some(allowed));
        assert_eq!(state(open(&store)).0, expected.0, "{allowed}");
        store.changes_left.set(None);
        assert_eq!(
            [state(open(&store)), state(open(&store))],
            [expected.clone(), expected.clone()],
            "{allowed}"
        );
        assert_eq!((old_keys(&store), keys_with(&store, "journal")), ([9, 1], 0));
    }
}

#[test]
fn two_tabs_can_run_it_at_once() {
    let store = crowded();
    let mut tabs = [store.library(NOW), store.library(NOW)];
    for turn in 0..60 {
        let tab = &mut tabs[turn % 2];
        tab.read_some(3 + turn % 2 * 2, NOW);
        tab.take_requests().into_iter().for_each(|it| tab.receive(store.answer(it), NOW));
    }
    let games = |it: &Library| crate::rules::sorted(it.games().map(ToString::to_string));
    assert_eq!(games(&open(&store)), games(&open(&crowded())));
}

#[test]
fn nothing_is_removed_until_the_database_has_it_and_a_full_store_is_no_obstacle() {
    let (store, expected) = (crowded(), moves(&open(&crowded())));
    store.room.set(Some(0));
    store.is_blocked.set(true);
    let mut library = open(&store);
    assert_eq!((moves(&library), old_keys(&store)), (expected.clone(), [45, 5]));
    store.is_blocked.set(false);
    library.retry();
    store.settle(&mut library, NOW);
    assert_eq!(
        (library.is_saved(), old_keys(&store), moves(&open(&store))),
        (true, [0, 1], expected)
    );
}

#[test]
fn what_a_tab_of_format_2_does_later_is_taken_in() {
    let store = filled(STORAGE_2);
    let mut library = open(&store);
    library.settings.set_lang("en");
    for (key, value) in [
        ("game:0playedapart1", "2026-03-05T00:00:00Z game=five&moves=h8h9h10&first=o"),
        (
            "deleted:x",
            "1772700000 2026-03-01T09:30:00Z game=tictactoe&moves=a1b1a2b2a3&first=o&id=0wonbycircle1",
        ),
        ("progress:c7tw74l5i7cr", "2026-03-02T10:03:00Z daily four 20514"),
        ("setting:sound", "off"),
        ("secret", &"07".repeat(16)),
        ("current", "game=five&moves=h8h9h10&first=o&id=0playedapart1"),
    ] {
        store.set(&format!("marubatsu:2:{key}"), value);
        library.mark_changed(Some(format!("marubatsu:2:{key}")));
    }
    store.settle(&mut library, NOW);
    assert_eq!(old_keys(&store), [0, 1]);
    for mut library in [library, open(&store)] {
        assert_eq!(moves(&library), ["4452", "h8a15", "h8h9h10"]);
        assert_eq!((library.deleted().count(), library.progress.streak(20514)), (2, 1));
        let settings = &mut library.settings;
        assert_eq!(
            (settings.lang(), settings.is_on(Setting::Sound), settings.old_secret().unwrap()),
            ("en".into(), false, [7; 16])
        );
        assert_eq!(settings.last_shown().unwrap().game.moves_text(), "h8h9h10");
    }
}

#[test]
fn a_key_that_changes_while_its_row_is_on_the_way_stays() {
    let (store, key) = (filled(STORAGE_2), "marubatsu:2:game:0playedapart1");
    let mut library = store.library(NOW);
    library.read_some(100, NOW);
    let reply = store.answer(library.take_requests().remove(0));
    store.set(key, "2026-03-05T00:00:00Z game=five&moves=h8h9h10&first=o");
    library.receive(reply, NOW);
    assert!(moves(&open(&store)).contains(&"h8h9h10".into()));
}

#[test]
fn a_version_beside_one_that_was_deleted_long_ago_stays() {
    for (saved, expected) in [("45", "45"), ("4", "44")] {
        let store = filled(&format!(
            "marubatsu:2:deleted:x\t1772625600 2026-03-04T12:00:00Z game=four&moves=44&id=a\n\
             marubatsu:2:game:a\t2026-03-01T00:00:00Z game=four&moves={saved}"
        ));
        assert_eq!([(); 2].map(|()| moves(&open_at(&store, NOW + YEAR))), [[expected]; 2]);
    }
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
        assert_eq!((versions, library.games().count()), (vec![line.to_owned()], 49));
    }
}

#[test]
fn an_old_tab_that_is_reloaded_finds_its_game_played_on() {
    let (store, address) = (filled(STORAGE_1), four("4453&computer=x&level=max"));
    let Opened::Saved(saved) = open(&store).look_up(&address, NOW) else { panic!() };
    let played_on = visit(&store, |it| it.save(&played(&saved, "445311"), NOW));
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
fn a_deleted_game_does_not_come_back_from_an_old_format() {
    for fixture in [STORAGE_1, STORAGE_2] {
        let (store, old) = (filled(fixture), filled(fixture));
        visit(&store, |library| {
            for entry in Vec::from_iter(library.games().cloned()) {
                library.delete(&entry.record(), NOW);
            }
        });
        for now in [NOW, NOW + YEAR, NOW + YEAR] {
            old.keys().iter().for_each(|key| _ = store.set(key, &old.get(key).unwrap()));
            assert_eq!((open_at(&store, now).games().count(), old_keys(&store)[0]), (0, 0));
        }
    }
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
    let (store, other) = (filled(STORAGE_1), empty());
    let mut library = open(&store);
    let Opened::Saved(saved) = library.look_up(&four("4453&computer=x&level=max"), NOW) else {
        panic!()
    };
    library.save(&played(&saved, "445311"), NOW);
    let counts = import(&store, &mut library, EXPORT_1);
    assert_eq!((counts.added, counts.already_there, library.games().count()), (0, 5, 5));
    // Nor does it on another device, whichever file comes first.
    import(&other, &mut open(&other), EXPORT_1);
    assert_eq!(import(&other, &mut open(&other), &library.export()).updated, 1);
    assert_eq!(moves(&open(&other)), moves(&library));
}
