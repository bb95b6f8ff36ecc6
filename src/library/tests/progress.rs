use super::support::{empty, filled, import, open};
use crate::{
    Rules,
    library::{BadLine, Store, progress::Training},
};

const STORAGE: &str = include_str!("../../../tests/fixtures/storage-2-progress.tsv");
const EXPORT: &str = include_str!("../../../tests/fixtures/export-2-progress.txt");

#[test]
fn stored_and_exported_progress_open_whole_and_are_the_same() {
    let (mut stored, mut imported) = (open(&filled(STORAGE)), open(&empty()));
    assert_eq!(import(&mut imported, EXPORT).progress, (7, 0));
    assert_eq!(import(&mut stored, EXPORT).progress, (0, 7));
    for library in [stored, imported] {
        assert_eq!(library.export(), EXPORT);
        // Even chances each time: half of 166 up, and then half of 142 down.
        assert_eq!(Training::new(&library.journal, Rules::FOUR).rating, 812);
        assert_eq!([20514, 20515, 20516].map(|day| library.journal.streak(day)), [1, 1, 0]);
    }
}

#[test]
fn progress_that_cannot_be_read_is_named_in_a_file_and_kept_in_the_store() {
    let store = empty();
    store.set("marubatsu:2:progress:x", "2026-03-02T10:00:00Z badge gold");
    let mut library = open(&store);
    assert!(library.export().ends_with("# damaged: 2026-03-02T10:00:00Z badge gold\n"));
    let counts = import(&mut library, &EXPORT.replace("daily four", "daily"));
    assert_eq!((counts.progress.0, counts.bad_lines), (6, vec![(6, BadLine::Progress)]));
}
