use super::support::*;
use crate::{
    library::{DAYS_KEPT, Library, Opened, Setting, Store},
    record::Starter,
};

#[test]
fn format_2_opens_whole() {
    let library = open(&filled(STORAGE_2));
    let settings = &library.settings;
    assert_eq!(library.export(), EXPORT_2);
    assert_eq!(settings.last_set_aside().unwrap().game.moves_text(), "h8h9");
    assert_eq!(
        library.deleted().map(|entry| &entry.text[..]).collect::<Vec<_>>(),
        ["game=6x5k4g&moves=336&first=x&id=0deletedgame1"]
    );
    assert_eq!(
        settings.last_shown(),
        Some(four("4452&computer=x&level=max&id=0takenback001&rev=1&undone=3.3"))
    );
    assert_eq!(
        (settings.lang(), settings.starter(), settings.board()),
        ("ja".into(), Some(Starter::Random), "6x5k4g".parse().ok())
    );
    assert_eq!(
        [Setting::Sound, Setting::Analysis, Setting::Shortcuts]
            .map(|setting| settings.is_on(setting)),
        [true, true, false]
    );
}

#[test]
fn games_are_written_as_the_fixture_has_them() {
    let (store, fixture) = (empty(), filled(STORAGE_2));
    import(&mut open(&store), EXPORT_2);
    assert_eq!(store.keys().len(), 3);
    for key in store.keys() {
        assert_eq!(store.get(&key), fixture.get(&key));
    }
}

#[test]
fn a_newer_version_replaces_an_older_and_versions_apart_are_both_kept() {
    let store = empty();
    let mut tabs = [open(&store), open(&store)];
    for (tab, offered, kept) in
        [(0, "4", "4"), (0, "41", "41"), (1, "47", "47"), (0, "411", "411"), (1, "41", "411")]
    {
        assert_eq!(tabs[tab].save(&four(&format!("{offered}&id=a")), NOW).game.moves_text(), kept);
    }
    assert_eq!(moves(&open(&store)), ["411", "47"]);
}

#[test]
fn any_number_of_versions_apart_are_kept_once_each() {
    let mut library = open(&empty());
    for _ in 0..2 {
        for (first, second) in (1..=7).flat_map(|first| (1..=7).map(move |second| (first, second)))
        {
            library.save(&four(&format!("{first}{second}&id=a")), NOW);
        }
    }
    assert_eq!(library.games().count(), 49);
}

#[test]
fn what_a_full_store_refuses_is_saved_later_beside_what_others_saved() {
    let store = empty();
    let mut library = open(&store);
    store.room.set(Some(0));
    library.save(&four("41&id=a"), NOW);
    library.settings.switch(Setting::Sound, true);
    assert!(
        !library.is_saved()
            && library.export().contains("moves=41")
            && library.settings.is_on(Setting::Sound)
    );

    store.room.set(None);
    open(&store).save(&four("47&id=a"), NOW);
    library.retry();
    assert!(library.is_saved() && open(&store).settings.is_on(Setting::Sound));
    assert_eq!(moves(&open(&store)), ["41", "47"]);
}

#[test]
fn a_deleted_game_can_be_restored_after_a_reload_until_its_time_is_up() {
    let (store, game) = (empty(), four("44&id=a"));
    open(&store).save(&game, NOW);
    let deleted = open(&store).delete(&game, NOW).unwrap();
    assert_eq!(
        (moves(&open(&store)).len(), open(&store).look_up(&four("4&id=a"), NOW)),
        (0, Opened::Deleted)
    );
    open(&store).restore(&deleted);
    assert_eq!((moves(&open(&store)), open(&store).deleted().count()), (vec!["44".into()], 0));

    open(&store).delete(&game, NOW);
    Library::new(store.clone(), NOW + DAYS_KEPT * 24 * 3600 + 1);
    assert_eq!(store.keys(), [""; 0]);
}

#[test]
fn deleting_makes_room_and_can_still_be_undone() {
    let store = empty();
    let mut library = open(&store);
    library.save(&four("1212121&id=a"), NOW);
    store.room.set(Some(0));
    library.save(&four("44&id=b"), NOW);
    let deleted = library.delete(&four("1212121&id=a"), NOW).unwrap();
    assert!(library.is_saved());
    library.restore(&deleted);
    assert_eq!(
        (moves(&library), moves(&open(&store))),
        (vec!["1212121".into(), "44".into()], vec!["44".into()])
    );
}

#[test]
fn damaged_lines_and_newer_data_are_left_as_they_are() {
    let store = filled("marubatsu:2:game:a\t<img>\nmarubatsu:3:game:new\t?");
    let mut library = open(&store);
    library.save(&four("1&id=a"), 0);
    assert_eq!((library.damaged().count(), library.has_newer_data()), (1, true));
    assert_eq!(
        store.get("marubatsu:2:game:a").unwrap(),
        "1970-01-01T00:00:00Z game=four&moves=1&first=o\n<img>"
    );
    assert_eq!(store.get("marubatsu:3:game:new").unwrap(), "?");
}
