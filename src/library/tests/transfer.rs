use super::support::*;
use crate::library::{BadLine, Import, Imported};

#[test]
fn an_export_survives_an_editor_and_importing_twice_adds_nothing() {
    for (export, games) in [(EXPORT_1, 5), (EXPORT_2, 4), (EXPORT_3, 7)] {
        let (clean, _) = imported(export);
        for file in [
            format!("\u{feff}{}", export.replace('\n', " \r\n\r\n")),
            export.to_uppercase(),
            export.to_lowercase(),
            export.replace('\n', "\r"),
            export
                .replace("Z game", "\tgame")
                .split_inclusive('\n')
                .map(|it| it.replacen("T1", " 1", usize::from(!it.starts_with('#'))))
                .collect(),
        ] {
            let store = empty();
            let [first, second] = [(); 2].map(|()| import(&store, &mut open(&store), &file));
            assert_eq!((first.added, second.already_there), (games, games));
            assert_eq!(open(&store).export(), clean.export());
        }
    }
}

#[test]
fn a_time_may_have_any_zone() {
    for time in [
        "T18:30:00+09:00",
        " 18:30:00 +0900",
        "T18:30:00.250+09",
        "T04:00:00-05:30",
        "T09:30:00+00:00",
        " 09:30:00",
    ] {
        let (library, _) = imported(&format!("2026-01-31{time} game=four&moves=4"));
        assert!(library.export().contains("\n2026-01-31T09:30:00Z game"), "{time}");
    }
    for time in
        ["2026-01-31T09:30:00+25:00", "1970-01-01T00:00:00+09:00", "9999-12-31T23:59:59-09:00"]
    {
        assert_eq!(imported(&format!("{time} game=four")).1.bad_count, 1, "{time}");
    }
}

#[test]
fn an_export_is_older_than_the_games_played_on_from_it() {
    let (store, other) = (empty(), empty());
    let [early, late] = ["44&id=a", "445&id=a"]
        .map(|keys| visit(&store, |it| (it.save(&four(keys), NOW), it.export()).1));
    assert_eq!(
        import(&store, &mut open(&store), &early),
        Imported { already_there: 1, ..Imported::default() }
    );
    import(&other, &mut open(&other), &early);
    assert_eq!(
        import(&other, &mut open(&other), &late),
        Imported { updated: 1, ..Imported::default() }
    );
    assert_eq!([moves(&open(&store)), moves(&open(&other))], [["445"], ["445"]]);
}

#[test]
fn a_tree_of_100_000_nodes_goes_out_and_in_whole() {
    let record = commented(&large(100_000, 90), &[], "GC", &"長い ".repeat(700_000));
    let mut library = open(&empty());
    library.save(&record, NOW);
    assert!(imported(&library.export()).0.versions(record.id.as_ref().unwrap()) == [record]);
}

#[test]
fn bad_lines_are_named_and_good_ones_load() {
    let file = "game=four&moves=44\nyesterday game=four\n\n2026-01-01T00:00:00Z game=chess\nhello\ngame=four&moves=44\n";
    let counts = imported(file).1;
    assert_eq!((counts.added, counts.already_there, counts.bad_count), (1, 1, 3));
    assert_eq!(counts.bad_lines[0], (2, BadLine::Time("yesterday".into())));
    assert!(matches!(counts.bad_lines[1..], [(4, BadLine::Record(_)), (5, BadLine::Record(_))]));
}

#[test]
fn a_full_store_gets_the_true_counts_and_the_rest_is_kept_for_a_retry() {
    let games = (0..2000).map(|number| format!("game=four&moves=44&id=g{number}\n"));
    let progress =
        (0..3650).map(|day| format!("# progress: 2026-01-01T00:00:00Z daily four {day}\n"));
    let (store, file) = (empty(), String::from_iter(progress.chain(games)));
    let stored = || (open(&store).games().count(), open(&store).progress.events().count());
    let mut library = open(&store);
    store.quota.set(Some(70_000));
    let first = import(&store, &mut library, &file);
    assert!(first.progress.0 > 0 && first.unsaved_progress > 0 && library.may_lose_work());
    assert_eq!((first.added, first.progress.0), stored());
    assert_eq!(
        (first.added + first.unsaved, first.progress.0 + first.unsaved_progress),
        (2000, 3650)
    );
    store.quota.set(Some(210_000));
    let second = import(&store, &mut library, &file);
    assert_eq!((second.already_there, second.progress.1), (first.added, first.progress.0));
    assert_eq!((first.added + second.added, first.progress.0 + second.progress.0), stored());
    assert!(second.added > 0 && second.unsaved > 0 && !library.is_saved());
    store.quota.set(None);
    library.retry();
    store.settle(&mut library, NOW);
    assert_eq!(
        (library.is_saved(), library.may_lose_work(), stored()),
        (true, false, (2000, 3650))
    );
}

#[test]
fn an_import_has_no_counts_until_the_database_replies() {
    let store = empty();
    let mut library = open(&store);
    let mut import = Import::new(EXPORT_2, &library, NOW);
    assert_eq!((import.advance(&mut library, 100), import.is_waiting(&library)), (None, true));
    assert_eq!((library.may_lose_work(), keys_with(&store, "journal")), (true, 0));
    store.is_blocked.set(true);
    store.settle(&mut library, NOW);
    assert_eq!(
        import.advance(&mut library, 100),
        Some(Imported { unsaved: 4, ..Imported::default() })
    );
}
