use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::support::*;
use crate::{library::Store, record::Record, rules::Rules};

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
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_an_import_accepts_round_trips(file in prop_oneof![mutated(EXPORT_1), mutated(EXPORT_2), mutated(EXPORT_3)]) {
        let (file, store) = (String::from_utf8_lossy(&file), empty());
        let (first, _) = imported(&file);
        let again = import(&store, &mut open(&store), &first.export());
        prop_assert_eq!((again.added, again.bad_count), (first.games().count(), 0));
        prop_assert_eq!(open(&store).export(), first.export());
        prop_assert_eq!(import(&store, &mut open(&store), &file).added, 0);
    }

    #[test]
    fn damaged_storage_loses_no_entry(text in mutated(STORAGE_1)) {
        let store = filled(&String::from_utf8_lossy(&text));
        let is_game = |key: &&String| ["1:game:", "2:game:", "1:damaged:"].iter().any(|kind| key.starts_with(&format!("marubatsu:{kind}")));
        let entries = store.keys().iter().filter(is_game).count();
        for library in [open(&store), open(&store)] {
            prop_assert_eq!(library.games().count() + library.damaged().count(), entries);
        }
    }

    #[test]
    fn damaged_storage_stays_as_it_is(text in prop_oneof![mutated(STORAGE_2), mutated(STORAGE_3)]) {
        let store = filled(&String::from_utf8_lossy(&text));
        let values = || {
            let rows = store.rows.borrow().clone().into_iter().map(|row| row.value);
            Vec::from_iter(store.keys().iter().filter_map(|key| store.get(key)).chain(rows))
        };
        let (before, first) = (values(), open(&store));
        for line in first.damaged() {
            let mut holders = before.iter().filter(|value| value.split('\n').any(|it| it == line));
            prop_assert!(holders.any(|value| values().contains(value)), "{line}");
        }
        // The first visit read the old keys and the journal, and the second reads what that one wrote.
        let lines = |export: String| crate::rules::sorted(export.lines().map(String::from));
        prop_assert_eq!(lines(open(&store).export()), lines(first.export()));
    }

    #[test]
    fn whatever_is_pasted_and_accepted_round_trips(
        text in mutated("https://example.org/?pos=4453#game=five&moves=b2a3&id=a&rev=2&undone=1.c3d4-0.h8")
    ) {
        if let Ok(record) = Record::from_pasted(&String::from_utf8_lossy(&text), Rules::FOUR) {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
