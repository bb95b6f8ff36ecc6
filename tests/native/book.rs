use std::fs;

use crate::{command::run, support::gunzip};

const SHIPPED: &[u8] = include_bytes!("../../src/engine/four/book.gz");

#[test]
fn the_book_has_bocks_counts_and_agrees_with_itself() {
    let output = run("book --verify --sample 3 --table-mb 16", b"");
    for counts in [
        "2 moves the starter has won 27, drawn 12, lost 10",
        "4 moves the starter has won 690, drawn 200, lost 230",
        "6 moves the starter has won 10889, drawn 1943, lost 3590",
        "8 moves the starter has won 124624, drawn 14676, lost 44975",
    ] {
        assert!(output.stdout.contains(counts), "{}", output.stdout);
    }
    assert!(output.succeeded, "{}", output.stderr);
}

#[test]
fn a_damaged_book_fails_verification() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = gunzip(SHIPPED);
    let mut wrong_score = bytes.clone();
    wrong_score[4] += 1;
    for (bytes, cause) in [(&wrong_score[..], "contradict"), (&bytes[..1000], "damaged")] {
        let path = folder.path().join("book.gz");
        let mut gzip = flate2::read::GzEncoder::new(bytes, flate2::Compression::fast());
        std::io::copy(&mut gzip, &mut fs::File::create(&path).unwrap()).unwrap();
        let output = run(&format!("book --verify --sample 0 --table-mb 1 {}", path.display()), b"");
        assert!(!output.succeeded && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn generation_goes_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let (book, checkpoint) =
        (folder.path().join("book.gz"), folder.path().join("book.gz.checkpoint"));
    let generate = || run(&format!("book --minutes 0 --table-mb 64 {}", book.display()), b"");
    assert!(generate().stderr.contains("run this again"));
    let first = fs::read_to_string(&checkpoint).unwrap();
    fs::write(&checkpoint, format!("{first}12")).unwrap();
    generate();
    let second = fs::read_to_string(&checkpoint).unwrap();
    let keys: Vec<&str> = second.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(second.starts_with(&first) && second.len() > first.len());
    assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());

    // A book that is read and written again is the same book.
    fs::write(&book, SHIPPED).unwrap();
    assert!(generate().succeeded);
    assert!(gunzip(&fs::read(&book).unwrap()) == gunzip(SHIPPED));
}
