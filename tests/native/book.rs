use std::{fs, io, path::Path};

use crate::{
    command::{command, finish, run, run_unread},
    support::gunzip,
};

const SHIPPED: &[u8] = include_bytes!("../../src/engine/books/four.gz");

fn write_uncompressed(path: &Path, bytes: &[u8]) {
    let mut gzip = flate2::read::GzEncoder::new(bytes, flate2::Compression::none());
    io::copy(&mut gzip, &mut fs::File::create(path).unwrap()).unwrap();
}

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
    let path = folder.path().join("book.gz");
    let arguments = format!("book --verify --sample 0 --table-mb 1 {}", path.display());
    let bytes = gunzip(SHIPPED);
    let mut wrong_score = bytes.clone();
    wrong_score[4] += 1;
    for (bytes, cause) in [(&wrong_score[..], "contradict"), (&bytes[..1000], "damaged")] {
        write_uncompressed(&path, bytes);
        // The verdict must not depend on anyone reading the findings before it.
        let output = run_unread(&arguments, b"");
        assert!(!output.succeeded && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn generation_goes_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let (book, checkpoint) =
        (folder.path().join("book.gz"), folder.path().join("book.gz.checkpoint"));
    // With no time, each thread solves one position.
    let keys_after_a_run = |threads| {
        let mut command = command(&format!("book --minutes 0 --table-mb 64 {}", book.display()));
        let output = finish(command.env("RAYON_NUM_THREADS", threads).spawn().unwrap(), b"");
        assert!(output.stderr.contains("run this again"), "{}", output.stderr);
        let text = fs::read_to_string(&checkpoint).unwrap();
        let key = |line: &str| line.split(' ').next().unwrap().parse().unwrap();
        text.lines().map(key).collect::<Vec<u64>>()
    };
    let mut uninterrupted = keys_after_a_run("2");
    uninterrupted.sort_unstable();
    assert_eq!(uninterrupted.len(), 2);

    fs::remove_file(&checkpoint).unwrap();
    assert_eq!(keys_after_a_run("1"), uninterrupted[..1]);
    let killed_in_mid_line = fs::read_to_string(&checkpoint).unwrap() + "12";
    fs::write(&checkpoint, killed_in_mid_line).unwrap();
    assert_eq!(keys_after_a_run("1"), uninterrupted);
}

#[test]
fn a_book_that_is_read_and_written_again_is_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (folder.path().join("book.gz"), gunzip(SHIPPED));
    write_uncompressed(&path, &bytes);
    let output = run(&format!("book --minutes 0 --table-mb 1 {}", path.display()), b"");
    assert!(output.succeeded, "{}", output.stderr);
    let written = fs::read(&path).unwrap();
    assert!(written.len() < bytes.len(), "the file was not written again");
    assert!(gunzip(&written) == bytes);
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_does_not_fit_is_explained() {
    for megabytes in [1024, 32_768, 1 << 20] {
        let arguments = format!("book --verify --table-mb {megabytes}");
        let mut command = crate::command::limited_command("-v 500000", &arguments);
        let output = finish(command.spawn().unwrap(), b"");
        let cause = format!("marubatsu: a table of {megabytes} MB doesn't fit in memory; give ");
        assert!(output.status == Some(1) && output.stderr.starts_with(&cause), "{}", output.stderr);
    }
}

#[test]
fn a_small_board_ends_by_itself_and_its_checkpoint_serves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.gz");
    let book = |flags| run(&format!("book --table-mb 1 {} {flags}", path.display()), b"");
    for flags in ["--game 4x3k3g --complete 2", "--game 4x3k3g --complete 2 --verify"] {
        let output = book(flags);
        assert!(output.succeeded, "{}", output.stderr);
    }
    fs::remove_file(&path).unwrap();
    for (flags, cause) in [
        ("--game 5x3k3g", "it belongs to 4x3k3g, not 5x3k3g"),
        ("--game five", "five can't have a book"),
        ("--game 3x3k3g --complete 9", "too few cells"),
    ] {
        let output = book(flags);
        assert!(!output.succeeded && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn the_book_of_nine_by_four_has_the_published_result_and_agrees_with_itself() {
    let output = run("book --verify --game 9x4k4g --sample 3 --table-mb 16", b"");
    assert!(output.succeeded, "{}", output.stderr);
    // The second player wins with the last of the 36 moves.
    assert_eq!(run("solve --game 9x4k4g", b"-\n").stdout, "- -1\n");
}
