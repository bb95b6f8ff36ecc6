//! Two tabs do anything at all over one store that sometimes fills.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::tab::Tab;
use crate::{
    Cell, GameId, Level, Record, Rules,
    controller::{Button, Device, Event, KeyPlace, event::Choice},
    record::{Seat, Starter},
};

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
    /// Lets the engine answer and the clock run, so other steps come in mid-search.
    Settle,
    Hear,
    HearAndUndo,
    Reload,
    OldLink(Index),
    Export,
    Import(Index),
    DeleteAndRestore(Index),
    Room(Option<usize>),
}

fn any_step() -> impl Strategy<Value = Step> {
    use Button::*;
    let choices = vec![
        Choice::Game(Rules::TIC_TAC_TOE),
        Choice::Game(Rules::new(3, 3, 3, true).unwrap()),
        Choice::Opponent(Seat::Here),
        Choice::Opponent(Seat::Computer(Level::Easy.into())),
        Choice::Starter(Starter::Random),
    ];
    let click = |buttons| select(buttons).prop_map(|button| Step::Send(Event::Click(button)));
    prop_oneof![
        40 => (0..3_u8, 0..3_u8).prop_map(|(column, row)| Step::Send(Event::Press(Cell::new(column, row), Device::Other))),
        8 => click(vec![Undo, Undo, Redo]),
        6 => click(vec![NewGame, Rematch, Hint, Analysis, OpenPlay, OpenPlay, Coach, Again, PlayOn, NextRung, Review, Retry, EndReview, ShowMe, Learn, Promote, DeleteLine]),
        2 => select(choices).prop_map(|choice| Step::Send(Event::Choose(choice))),
        10 => Just(Step::Settle),
        6 => select(vec![Step::Hear, Step::HearAndUndo, Step::Reload, Step::Export]),
        5 => any::<Index>().prop_map(Step::OldLink),
        1 => any::<Index>().prop_map(Step::Import),
        1 => any::<Index>().prop_map(Step::DeleteAndRestore),
        3 => prop::option::weighted(0.5, 0..200_usize).prop_map(Step::Room),
    ]
}

/// Every link that either tab has shown, and whether anyone went on from it. It knows nothing of
/// how the library compares versions.
#[derive(Default)]
struct Witness {
    links: BTreeMap<String, bool>,
    /// Links that were left at some time, though a tab may have come back to them.
    once_left: Vec<Record>,
    /// Branches that were played back into the result that they came from.
    rejoined: Vec<GameId>,
}

impl Witness {
    fn see(&mut self, before: &str, after: &str, is_own_change: bool) {
        let [old, new] = [before, after].map(|link| link.parse::<Record>().unwrap());
        let is_known = self.links.contains_key(after);
        if new.id.is_some() {
            self.links.entry(after.into()).or_default();
        }
        if is_own_change && is_known && old.id != new.id && new.game.position().is_over() {
            self.rejoined.extend(old.id.clone());
        }
        if is_own_change
            && old.id == new.id
            && old.id.is_some()
            && before != after
            && !old.game.position().is_over()
        {
            self.links.extend([(before.into(), true), (after.into(), false)]);
            self.once_left.push(old);
        }
    }

    fn check(&self, export: &str) -> Result<(), TestCaseError> {
        let saved: Vec<Record> = export
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.split_once(' ').unwrap().1.parse().unwrap())
            .collect();
        let mut games: BTreeMap<GameId, Vec<(Record, bool)>> = BTreeMap::new();
        for (link, &is_left) in &self.links {
            let record: Record = link.parse().unwrap();
            games.entry(record.id.clone().unwrap()).or_default().push((record, is_left));
        }
        prop_assert!(
            saved.iter().all(|record| games.contains_key(record.id.as_ref().unwrap())),
            "a game from nowhere"
        );
        for (id, seen) in games.into_iter().filter(|(id, _)| !self.rejoined.contains(id)) {
            let kept: Vec<&Record> =
                saved.iter().filter(|record| record.id.as_ref() == Some(&id)).collect();
            let latest: Vec<&Record> =
                seen.iter().filter(|(_, is_left)| !is_left).map(|(record, _)| record).collect();
            let links = seen.iter().map(|(record, is_left)| format!("{record}, left: {is_left}\n"));
            let story = links.collect::<String>() + export;
            let copies =
                |record: &Record| kept.iter().filter(|other| other.game == record.game).count();
            for &record in &latest {
                // Where the tabs differ, a version may give way to one that has been through it.
                let is_passed = self.once_left.contains(record)
                    || seen.iter().any(|(other, _)| {
                        other != record && other.game.moves().starts_with(record.game.moves())
                    });
                let must_stay = latest.len() == 1 && kept.len() == 1
                    || !is_passed
                    || record.game.position().is_over();
                prop_assert!(
                    copies(record) >= usize::from(must_stay),
                    "{record} is lost:\n{story}"
                );
            }
            // Each further way on from one link may leave a version behind.
            let left = self.once_left.iter().filter(|record| record.id.as_ref() == Some(&id));
            let forks =
                left.clone().count() - left.map(Record::to_string).collect::<BTreeSet<_>>().len();
            prop_assert!(
                (1..=latest.len().max(1) + forks).contains(&kept.len()),
                "{id} is kept too often:\n{story}"
            );
            for &record in &kept {
                let is_start_of =
                    |other: &&&Record| other.game.moves().starts_with(record.game.moves());
                prop_assert!(copies(record) == 1, "{record} is doubled");
                prop_assert!(
                    kept.iter().filter(is_start_of).count() == 1,
                    "{record} is an older copy"
                );
            }
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_game_is_ever_lost_or_doubled(steps in prop::collection::vec((0..2_usize, any_step()), 0..200)) {
        let store = Rc::default();
        let mut tabs = [Tab::open(&store, "game=3x3k3g&moves=2"), Tab::open(&store, "")];
        let (mut witness, mut exports) = (Witness::default(), vec![String::new()]);
        witness.see(&tabs[0].link(), &tabs[0].link(), false);
        for (index, step) in steps {
            let tab = &mut tabs[index];
            let (before, is_own_change) = (tab.link(), matches!(step, Step::Send(_) | Step::Settle));
            match step {
                Step::Send(event) => drop(tab.send(event)),
                Step::Settle => prop_assert!(!tab.settle().screen.board.is_thinking),
                Step::Hear => _ = tab.hear_other_tabs(),
                Step::HearAndUndo => {
                    let (link, board) = (tab.hear_other_tabs().link(), tab.screen.board.game.clone());
                    witness.see(&before, &link, false);
                    tab.send(Event::TakeBack);
                    prop_assert!(board.moves().starts_with(tab.screen.board.game.moves()), "Undo left {link}");
                    witness.see(&link, &tab.link(), true);
                }
                // The page warns that what is unsaved would go with it.
                Step::Reload if tab.note().contains("aren’t being saved") => {}
                Step::Reload => *tab = tab.reloaded(),
                Step::OldLink(link) => drop(tab.send(Event::Link(witness.links.keys().nth(link.index(witness.links.len())).unwrap().clone()))),
                Step::Export => exports.push(tab.export()),
                Step::Import(file) => drop(tab.import(file.get::<String>(&exports))),
                Step::DeleteAndRestore(row) => {
                    let rows = tab.click(Button::OpenGames).games().rows.clone();
                    if !rows.is_empty() {
                        tab.send(row.get(&rows).delete.clone().unwrap().event);
                        // The other tab may have played the row's game back into an earlier result.
                        let deleted = tab.games().rows.iter().find(|row| row.delete.is_none()).cloned();
                        deleted.map(|row| tab.send(row.action.event));
                    }
                    tab.key("Escape", KeyPlace::Elsewhere);
                }
                Step::Room(room) => store.room.set(room),
            }
            witness.see(&before, &tab.link(), is_own_change && !tab.note().contains("newer version"));
        }

        store.room.set(None);
        let mut writes_in_a_round = || {
            let written = store.changed.borrow().len();
            for tab in &mut tabs {
                let before = tab.link();
                witness.see(&before, &tab.hear_other_tabs().link(), false);
                let before = tab.link();
                witness.see(&before, &tab.settle().link(), !tab.note().contains("newer version"));
            }
            store.changed.borrow().len() - written
        };
        prop_assert!((0..12).any(|_| writes_in_a_round() == 0), "the tabs keep overwriting each other");
        for index in [0, 1, 0, 1] {
            let tab = &mut tabs[index];
            let before = tab.link();
            tab.send(Event::Click(Button::NewGame));
            tab.wait(2000);
            witness.see(&before, &tab.link(), false);
            prop_assert!(!tab.note().contains("aren’t being saved"));
        }
        witness.check(&Tab::open(&store, "game=five").export())?;
    }
}
