//! Three devices of one player, one with two tabs, on a network that loses messages.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::support::{browsers, link};
use crate::{
    controller::{
        Device, Event,
        tests::{network::hosted, tab::Tab},
    },
    record::Record,
};

/// What people have done, and not undone.
#[derive(Default)]
struct Work {
    /// Games' ids, with moves that were on their boards.
    lines: BTreeSet<(String, String)>,
    deleted: BTreeSet<String>,
    steps: BTreeSet<String>,
}

fn act(tab: &mut Tab, work: &mut Work, random: &mut Pcg32) {
    match random.random_range(0..20) {
        0 => _ = tab.click("new-game"),
        1 | 2 => _ = tab.click("undo"),
        3..7 => {
            let rows = tab.click("open-games").games().rows.clone();
            let Some(row) = rows.choose(random) else {
                tab.click("open-play");
                return;
            };
            if random.random_ratio(1, 5) {
                let event = row.delete.clone().unwrap().event;
                work.deleted
                    .extend(format!("{event:?}").split("&id=").nth(1).map(|it| it[..13].into()));
                tab.send(event);
            } else {
                tab.send(row.action.event.clone());
            }
            tab.click("open-play");
        }
        7 => {
            let step = format!(
                "# progress: 2026-03-02T10:04:00Z step four lesson {}",
                random.random::<u16>()
            );
            tab.import(&step);
            work.steps.insert(step);
        }
        _ => {
            let before = tab.moves();
            tab.press(&random.random_range(1..=7).to_string(), Device::Other);
            let record: Record = tab.link().parse().unwrap();
            if let Some(id) = record.id.filter(|_| tab.moves() != before) {
                work.lines.insert((id.to_string(), tab.moves()));
            }
        }
    }
}

fn simulate(seed: u64) {
    let (mut party, mut random) = (browsers(3, ""), Pcg32::seed_from_u64(seed));
    let mut work = Work::default();
    (0..30).for_each(|turn| act(&mut party.tabs[turn % 3], &mut work, &mut random));
    link(&mut party, 0, 1);
    link(&mut party, 1, 2);
    party.tabs.push(hosted(&party.tabs[0].store, "game=four&first=o"));
    party.network.loss = Some((Pcg32::seed_from_u64(seed), 25));
    for _ in 0..250 {
        let who = random.random_range(0..4);
        match random.random_range(0..30) {
            0 => party.tabs[who] = hosted(&party.tabs[who].store, &party.tabs[who].link()),
            1 => party.network.offline.push(party.tabs[who].number),
            2 => party.network.offline.clear(),
            3 | 4 => drop(party.tabs[who].send(Event::Online)),
            5 | 6 => _ = party.tabs[who].hear_other_tabs(),
            7..13 => _ = party.wait(*[250, 250, 8000].choose(&mut random).unwrap()),
            _ => act(&mut party.tabs[who], &mut work, &mut random),
        }
    }
    (party.network.loss, party.network.offline) = Default::default();
    party.wait(300_000).network.overheard.clear();
    // Two devices that kept correcting each other would never be quiet.
    assert!(!party.wait(2000).network.overheard.windows(5).any(|it| it == b"game:"), "seed {seed}");

    let export = |tab: &Tab| {
        let mut library = tab.store.library(tab.now / 1000);
        while library.has_slice() {
            library.read_some(usize::MAX, tab.now / 1000);
        }
        library.export()
    };
    let exports = party.all(export);
    assert!(exports.iter().all(|it| *it == exports[0]), "seed {seed}: {exports:#?}");
    assert!(
        work.steps.iter().all(|step| exports[0].lines().any(|line| line == step)),
        "seed {seed}"
    );
    let records =
        exports[0].lines().filter_map(|line| line.split_once(' ')?.1.parse::<Record>().ok());
    let records = Vec::from_iter(records);
    for (id, moves) in work.lines.iter().filter(|(id, _)| !work.deleted.contains(id)) {
        let has_it = |record: &Record| {
            let line = record.game.restarted().with_moves(moves).unwrap();
            record.tree().find(line.moves()).is_some()
        };
        let mut versions =
            records.iter().filter(|it| it.id.as_ref().is_some_and(|it| it.to_string() == *id));
        assert!(versions.any(has_it), "seed {seed}: {id} has lost {moves}");
    }
    assert!(work.lines.len() > 30 && !work.steps.is_empty());
}

#[test]
fn three_devices_end_alike_with_all_that_was_done_on_any() {
    let seeds = std::env::var("MARUBATSU_SEEDS").map_or(12, |count| count.parse().unwrap());
    (0..seeds).for_each(simulate);
}
