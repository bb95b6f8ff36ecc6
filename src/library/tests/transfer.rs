use super::support::*;
use crate::library::{BadLine, Imported};

#[test]
fn an_export_survives_an_editor_and_importing_twice_adds_nothing() {
    for (export, games) in [(EXPORT_1, 5), (EXPORT_2, 4)] {
        let mut clean = open(&empty());
        import(&mut clean, export);
        for file in [
            format!("\u{feff}{}", export.replace('\n', " \r\n\r\n")),
            export.to_uppercase(),
            export.to_lowercase(),
            export.replace('\n', "\r"),
            export.replace("T1", " 1").replace("Z ", "\t"),
        ] {
            let mut library = open(&empty());
            assert_eq!(
                (import(&mut library, &file).added, import(&mut library, &file).already_there),
                (games, games)
            );
            assert_eq!(library.export(), clean.export());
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
        let mut library = open(&empty());
        import(&mut library, &format!("2026-01-31{time} game=four&moves=4"));
        assert!(library.export().contains("\n2026-01-31T09:30:00Z game"), "{time}");
    }
    for time in
        ["2026-01-31T09:30:00+25:00", "1970-01-01T00:00:00+09:00", "9999-12-31T23:59:59-09:00"]
    {
        assert_eq!(
            import(&mut open(&empty()), &format!("{time} game=four")).bad_count,
            1,
            "{time}"
        );
    }
}

#[test]
fn an_export_is_older_than_the_games_played_on_from_it() {
    let mut library = open(&empty());
    library.save(&four("44&id=a"), 1);
    let (early, mut other_device) = (library.export(), open(&empty()));
    library.save(&four("445&id=a"), 2);
    assert_eq!(import(&mut library, &early), Imported { already_there: 1, ..Imported::default() });
    import(&mut other_device, &early);
    assert_eq!(
        import(&mut other_device, &library.export()),
        Imported { updated: 1, ..Imported::default() }
    );
    assert_eq!([moves(&library), moves(&other_device)], [["445"], ["445"]]);
}

#[test]
fn bad_lines_are_named_and_good_ones_load() {
    let file = "game=four&moves=44\nyesterday game=four\n\n2026-01-01T00:00:00Z game=chess\nhello\ngame=four&moves=44\n";
    let counts = import(&mut open(&empty()), file);
    assert_eq!((counts.added, counts.already_there, counts.bad_count), (1, 1, 3));
    assert_eq!(counts.bad_lines[0], (2, BadLine::Time("yesterday".into())));
    assert!(matches!(counts.bad_lines[1..], [(4, BadLine::Record(_)), (5, BadLine::Record(_))]));
}

#[test]
fn a_picture_gets_one_message() {
    let picture = String::from_utf8_lossy(include_bytes!("../../../www/icons/icon-512.png"));
    assert_eq!(
        import(&mut open(&empty()), &picture),
        Imported { is_not_text: true, ..Imported::default() }
    );
}

#[test]
fn importing_again_stores_what_a_full_store_refused() {
    let (store, line) = (empty(), |number| {
        format!("2026-01-01T00:{:02}:{:02}Z game=four&moves=44\n", number / 60, number % 60)
    });
    let (mut library, file) = (open(&store), (0..100).map(line).collect::<String>());
    store.room.set(Some(22 * 76));
    assert_eq!(
        import(&mut library, &file),
        Imported { added: 22, unsaved: 78, ..Imported::default() }
    );
    assert_eq!(
        import(&mut library, &file),
        Imported { already_there: 22, unsaved: 78, ..Imported::default() }
    );
    store.room.set(None);
    assert_eq!(
        import(&mut library, &file),
        Imported { added: 78, already_there: 22, ..Imported::default() }
    );
    assert_eq!(open(&store).games().count(), 100);
}
