use super::support::*;
use crate::{
    game::Tree,
    library::{DAYS_KEPT, Library, Opened, Setting, Store, StoreRequest, database::Failure},
    record::{Record, error::MAX_NODES},
    rules::{Cell, Move},
};

#[test]
fn a_newer_version_replaces_an_older_and_versions_apart_are_both_kept() {
    let store = empty();
    let mut tabs = [open(&store), open(&store)];
    for (tab, offered, kept) in
        [(0, "4", "4"), (0, "41", "41"), (1, "47", "47"), (0, "411", "411"), (1, "41", "411")]
    {
        store.changed.take().into_iter().for_each(|key| tabs[tab].mark_changed(Some(key)));
        store.settle(&mut tabs[tab], NOW);
        assert_eq!(tabs[tab].save(&four(&format!("{offered}&id=a")), NOW).game.moves_text(), kept);
        store.settle(&mut tabs[tab], NOW);
    }
    assert_eq!(moves(&open(&store)), ["411", "47"]);
    assert_eq!((store.rows.borrow().len(), keys_with(&store, "journal")), (2, 0));
}

#[test]
fn any_number_of_versions_apart_are_kept_once_each() {
    let mut library = open(&empty());
    for number in (0..49).chain(0..49) {
        library.save(&four(&format!("{}{}&id=a", number / 7 + 1, number % 7 + 1)), NOW);
    }
    assert_eq!(library.games().count(), 49);
}

#[test]
fn a_large_tree_survives_closing_at_once_with_a_small_journal() {
    let (store, mut record) = (empty(), played(&large(3000, 90), "h8h9i9i10"));
    visit(&store, |it| it.save(&record, NOW));
    store.room.set(Some(3000));
    for line in ["h8h9i9i10j10", "h8", "h8g7", "h8h9i9"] {
        let mut library = store.library(NOW);
        record = played(&record, line);
        library.save(&record, NOW);
        record = commented(&record, record.game.moves(), "C", line);
        library.save(&record, NOW);
        assert!(library.is_saved() && !library.may_lose_work());
        assert_eq!(open(&store).versions(record.id.as_ref().unwrap()), [record.clone()], "{line}");
    }
}

#[test]
fn trees_that_are_too_large_to_merge_are_both_kept() {
    let mut library = open(&empty());
    let grown = |record: &Record, first: u8, count: usize| {
        let mut record = record.clone();
        record.edit_tree(|tree| {
            // Each node has up to eight children, none of them where an earlier move was.
            let mut nodes = vec![(tree.entry(Tree::ROOT, Move::Place(Cell::new(first, 14))), 0)];
            for index in 0..count - 1 {
                let (parent, row) = nodes[index / 8];
                nodes.push((
                    tree.entry(parent, Move::Place(Cell::new(index as u8 % 8, row))),
                    row + 1,
                ));
            }
        });
        record
    };
    let full = grown(&large(0, 0), 0, MAX_NODES - 3);
    for record in [&full, &grown(&full, 1, 5), &grown(&large(0, 0), 2, 7)] {
        library.save(record, NOW);
    }
    let counts =
        library.versions(full.id.as_ref().unwrap()).into_iter().map(|it| it.tree().node_count());
    assert_eq!(Vec::from_iter(counts), [MAX_NODES, 16]);
}

#[test]
fn a_blocked_database_leaves_what_fits_in_the_journal_and_says_so() {
    let store = empty();
    visit(&store, |it| it.save(&four("47&id=a"), NOW));
    store.is_blocked.set(true);
    let mut library = open(&store);
    assert!(library.is_read() && library.is_blocked() && !library.is_saved());
    library.save(&four("41&id=a"), NOW);
    store.settle(&mut library, NOW);
    assert_eq!((library.unsaved().0, library.may_lose_work()), (1, false));
    assert_eq!(moves(&open(&store)), ["41"]);
    store.room.set(Some(0));
    library.save(&four("1&id=b"), NOW);
    library.settings.switch(Setting::Sound, true);
    store.settle(&mut library, NOW);
    assert!(library.may_lose_work() && library.settings.is_on(Setting::Sound));
    store.is_blocked.set(false);
    library.retry();
    store.settle(&mut library, NOW);
    assert!(
        library.is_saved()
            && !library.may_lose_work()
            && open(&store).settings.is_on(Setting::Sound)
    );
    assert_eq!([moves(&library), moves(&open(&store))], [["1", "41", "47"]; 2]);
}

#[test]
fn a_first_reply_may_come_after_it_has_been_given_up() {
    let store = empty();
    visit(&store, |it| it.save(&four("445&id=a"), NOW));
    let mut library = Library::new(store.clone(), None, NOW);
    library.save(&four("44&id=a&hints=1"), NOW);
    assert!(!library.is_read() && library.is_saved() && library.take_requests().is_empty());
    library.receive(StoreRequest::default().reply(Err(Failure::Blocked)), NOW);
    library.receive(store.answer(StoreRequest::default()), NOW);
    store.settle(&mut library, NOW);
    assert!(
        library.is_saved() && open(&store).export().ends_with("moves=445&first=o&id=a&hints=1\n")
    );
}

#[test]
fn a_game_too_large_for_the_store_keeps_no_small_one_out() {
    let store = empty();
    store.quota.set(Some(1000));
    let unsaved = visit(&store, |library| {
        library.save(&large(20_000, 90), NOW);
        library.save(&four("4&id=a"), NOW);
        store.settle(library, NOW);
        library.unsaved().0
    });
    assert_eq!((unsaved, &store.rows.borrow()[1].key[..]), (1, "game:a"));
}

#[test]
fn an_open_tab_writes_everything_again_when_the_database_is_cleared() {
    let store = filled(STORAGE_3);
    let mut library = open(&store);
    store.rows.take();
    library.save(&four("1&id=a"), NOW);
    store.settle(&mut library, NOW);
    assert_eq!(open(&store).export() + "# damaged: game=four&mov\n", library.export());
}

#[test]
fn a_deleted_game_can_be_restored_until_its_time_is_up_and_no_old_row_brings_it_back() {
    let (store, game) = (empty(), four("44&id=a"));
    visit(&store, |it| [it.save(&game, NOW), it.save(&four("45&id=a"), NOW)]);
    let old_row = store.rows.borrow()[1].clone();
    let deleted = visit(&store, |it| it.delete(&game, NOW).unwrap());
    store.add_row(&old_row.key, &old_row.value);
    assert_eq!(open(&store).look_up(&game, NOW), Opened::Deleted);
    visit(&store, |it| it.restore(&deleted));
    assert_eq!((moves(&open(&store)).len(), open(&store).deleted().count()), (2, 0));
    visit(&store, |it| it.delete(&game, NOW));
    let last_second = NOW + DAYS_KEPT * 24 * 3600;
    assert_eq!([0, 1].map(|more| open_at(&store, last_second + more).deleted().count()), [1, 0]);
    assert!(store.rows.borrow().iter().all(|row| !row.value.contains("moves=44")));
    store.add_row(&old_row.key, &old_row.value);
    assert_eq!(moves(&open(&store)), ["45"]);
    assert_eq!(import(&store, &mut open(&store), &deleted.to_string()).added, 1);
    assert_eq!(moves(&open(&store)), ["44", "45"]);
}

#[test]
fn a_deletion_holds_only_for_what_its_tab_knew_of() {
    let game = four("44&id=a");
    for (other, is_back) in
        [(four("4&id=a"), false), (four("445&id=a"), true), (commented(&game, &[], "C", "!"), true)]
    {
        let store = empty();
        let mut unaware = open(&store);
        visit(&store, |it| (it.save(&game, NOW), it.delete(&game, NOW)));
        unaware.save(&other, NOW);
        store.settle(&mut unaware, NOW);
        assert_eq!(
            [&unaware, &open(&store)].map(|it| it.games().count()),
            [usize::from(is_back); 2]
        );
    }
}

#[test]
fn a_discarded_copy_is_in_no_list() {
    let (store, game) = (empty(), four("44&id=a"));
    visit(&store, |it| (it.save(&game, NOW), it.discard(&game, NOW)));
    let mut library = open(&store);
    assert_eq!(
        (library.games().chain(library.deleted()).count(), library.look_up(&game, NOW)),
        (0, Opened::Unknown)
    );
}

#[test]
fn deleting_makes_room_and_can_still_be_undone() {
    let (store, game) = (empty(), four("1212121&computer=x&id=a"));
    visit(&store, |it| it.save(&game, NOW));
    store.quota.set(Some(100));
    let mut library = open(&store);
    library.save(&four("44&id=b"), NOW);
    store.settle(&mut library, NOW);
    assert!(library.is_unsaved(four("&id=b").id.as_ref().unwrap()));
    let deleted = library.delete(&game, NOW).unwrap();
    store.settle(&mut library, NOW);
    assert!(library.is_saved() && library.deleted().eq([&deleted]));
    assert_eq!(moves(&open(&store)), ["44"]);
    library.restore(&deleted);
    assert_eq!(moves(&library), ["1212121", "44"]);
}

#[test]
fn damaged_lines_and_newer_data_are_left_as_they_are() {
    for (newer, place) in
        [("marubatsu:4:game:new", "marubatsu:2:game:a"), ("row club:new", "row game:a")]
    {
        let store = filled(&format!("{place}\t<img>\n{newer}\t?"));
        let before = (store.rows.borrow().clone(), store.get(place), store.get(newer));
        visit(&store, |it| it.save(&four("1&id=a"), NOW));
        let library = open(&store);
        assert_eq!(
            (Vec::from_iter(library.damaged()), library.has_newer_data()),
            (vec![&"<img>".into()], true)
        );
        assert!(store.rows.borrow().starts_with(&before.0));
        assert_eq!(
            (store.get(place), store.get(newer), moves(&library)),
            (before.1, before.2, vec!["1".into()])
        );
    }
}

#[test]
fn a_half_made_set_up_outlasts_a_reload() {
    let store = empty();
    open(&store).settings.set_draft("a1.b2.o");
    assert_eq!(open(&store).settings.draft(), "a1.b2.o");
    open(&store).settings.set_draft("");
    assert_eq!(store.keys(), [""; 0]);
}
