//! Two tabs work at random on a store that answers late, fails and fills up, and are closed at any moment.

use std::rc::Rc;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::support::*;
use crate::{
    game::Tree,
    library::{
        Library, Opened, StoreReply, StoreRequest,
        database::Failure,
        progress::{Done, ProgressEvent},
        test_store::TestStore,
    },
    record::{Record, Successor},
    rules::{Cell, Rules, sorted},
};

struct Tab {
    library: Library,
    requests: Vec<StoreRequest>,
    replies: Vec<StoreReply>,
    notices: Vec<String>,
}

impl Tab {
    /// Its first reply is yet to come.
    fn open(store: &Rc<TestStore>) -> Self {
        let (library, requests) =
            (Library::new(store.clone(), None, NOW), vec![StoreRequest::default()]);
        Self { library, requests, replies: Vec::new(), notices: Vec::new() }
    }
}

/// A move, a take-back, or a side line with a comment that no other has.
fn edited(record: &Record, step: usize, random: &mut Pcg32) -> Record {
    let mut game = record.game.at(random.random_range(0..=record.game.moves().len() + 2).min(4));
    game.play(Cell::new(random.random_range(0..3), 0)).unwrap();
    match record.successor(&game, record.seats()) {
        Successor::Next(next) if random.random() => next,
        _ => commented(
            record,
            game.moves(),
            &"C".repeat(step + 1),
            &"long ".repeat(random.random_range(0..200)),
        ),
    }
}

/// Of versions that were played on apart, any one may have taken in a line or a comment.
fn holds(versions: &[Record], saved: &Record) -> bool {
    let same = || versions.iter().filter(|it| it.id == saved.id);
    let mut all = Tree::of(&[]);
    same().for_each(|version| _ = all.merge(version.tree()));
    let size = |tree: &Tree| {
        tree.walk().map(|(_, id)| 1 + tree[id].properties.iter().count()).sum::<usize>()
    };
    let before = size(&all);
    all.merge(saved.tree());
    size(&all) == before
        && same().any(|version| version.compare(saved).is_some_and(|it| it.is_ge()))
}

#[test]
fn nothing_is_lost_and_both_tabs_end_alike() {
    for seed in 0..150 {
        let (store, mut random) = (empty(), Pcg32::seed_from_u64(seed));
        let (mut tabs, mut saved, mut days) =
            ([Tab::open(&store), Tab::open(&store)], Vec::new(), 0);
        // A full store gives up deleted games, so a run has either of the two.
        let may_fill = seed % 2 == 0;
        for step in 0..120 {
            let tab = &mut tabs[random.random_range(0..2)];
            let blank = four(["&id=a", "&id=b"].choose(&mut random).unwrap());
            let versions = tab.library.versions(blank.id.as_ref().unwrap());
            let record = versions.choose(&mut random).unwrap_or(&blank);
            match random.random_range(0..20) {
                0..=4 => saved
                    .push(tab.library.save(&edited(record, step, &mut random), NOW + step as u64)),
                5..=9 => tab.replies.extend(tab.requests.pop().map(|it| store.answer(it))),
                10..=13 if !tab.replies.is_empty() => {
                    tab.library.receive(tab.replies.remove(0), NOW)
                }
                14 => tab
                    .requests
                    .iter()
                    .for_each(|it| tab.library.receive(it.reply(Err(Failure::Blocked)), NOW)),
                15 => tab.notices.drain(..).for_each(|key| tab.library.mark_changed(Some(key))),
                16 => {
                    assert!(!tab.library.may_lose_work());
                    // What a closed tab has asked may still be carried out.
                    let requests = std::mem::replace(tab, Tab::open(&store)).requests;
                    tab.requests.extend(
                        requests
                            .into_iter()
                            .filter(|_| random.random())
                            .map(|it| StoreRequest { number: u64::MAX, ..it }),
                    );
                }
                17 if may_fill => store.quota.set(random.random_bool(0.5).then_some(2000)),
                17 => _ = tab.library.delete(record, NOW),
                18 => store.is_blocked.set(random.random_bool(0.3)),
                19 => {
                    days += 1;
                    tab.library
                        .progress
                        .add(ProgressEvent { time: NOW, done: Done::Daily(Rules::FOUR, days) });
                }
                _ => {
                    tab.library.read_some(1, NOW);
                    tab.library.retry();
                }
            }
            tab.requests.extend(tab.library.take_requests());
            let changed = store.changed.take();
            tabs.iter_mut().for_each(|tab| tab.notices.extend(changed.clone()));
        }
        store.is_blocked.set(false);
        store.quota.set(None);
        for turn in 0..4 {
            let Tab { library, requests, replies, .. } = &mut tabs[turn % 2];
            replies.extend(requests.drain(..).map(|it| store.answer(it)));
            replies.drain(..).for_each(|reply| library.receive(reply, NOW));
            library.mark_changed(None);
            library.retry();
            store.settle(library, NOW);
        }
        let mut fresh = open(&store);
        let all = |it: &Library| {
            sorted(it.games().chain(it.deleted()).map(|it| it.record().bare().to_string()))
        };
        let versions = Vec::from_iter(fresh.games().chain(fresh.deleted()).map(|it| it.record()));
        for record in &saved {
            assert!(holds(&versions, record), "seed {seed}: {record} isn't in {versions:#?}");
            assert!(
                !may_fill || matches!(fresh.look_up(record, NOW), Opened::Saved(_)),
                "seed {seed}"
            );
        }
        for Tab { library, .. } in &tabs {
            assert!(library.is_saved() && library.damaged().count() == 0, "seed {seed}");
            assert_eq!(all(library), all(&fresh), "seed {seed}");
            // A comment that a deletion didn't know of brings back whichever version takes it in,
            // and among several that goes by the order of reading.
            let has_forks =
                versions.iter().any(|one| versions.iter().any(|it| it.id == one.id && it != one));
            assert!(has_forks && !may_fill || moves(library) == moves(&fresh), "seed {seed}");
        }
        assert_eq!(
            (fresh.progress.events().count() as u64, keys_with(&store, "journal")),
            (days, 0),
            "seed {seed}"
        );
    }
}
