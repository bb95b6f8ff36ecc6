use std::io::{BufRead, BufReader, Write};

use crate::command::{command, run};

#[test]
fn it_prints_scores_in_every_form() {
    assert_eq!(run("solve", b"-\n4453\n").stdout, "- 1\n4453 -2\n");
    assert_eq!(run("solve --all", b"444444\n").stdout, "444444 -1 0 1 x 1 0 -1\n");
    assert_eq!(run("solve --weak --all", b"-\n").stdout, "- -1 -1 0 1 0 -1 -1\n");
    assert_eq!(run("solve --game tictactoe --all", b"B2\n").stdout, "b2 0 -2 0 -2 x -2 0 -2 0\n");
    assert_eq!(run("solve --no-book --weak", b"112233\n").stdout, "112233 1\n");
}

#[test]
fn files_read_as_people_save_them() {
    let text = "# 棋譜\r\n\r\n4 4 5 3\r\n4,4,5,3 # again\r\n４４５３\r\"44 53\"";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let with_bom = format!("\u{feff}{text}");
    for file in [
        text.into(),
        with_bom.clone().into(),
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ] {
        let output = run("solve", &file);
        assert_eq!((output.stdout, output.stderr), ("4453 -2\n".repeat(4), String::new()));
    }
}

#[test]
fn bad_lines_are_named_and_the_others_are_solved() {
    let input =
        [&b"4\n4444444\n4453 2\n4 -1\n48\n\xff\n"[..], &[b'1'; 100_000], b"\n44\n"].concat();
    let output = run("solve", &input);
    assert_eq!(output.stdout, "4 -1\n44 1\n");
    let errors: Vec<&str> = output.stderr.lines().collect();
    let starts = [
        "line 2: move 7 (4): column 4 is full",
        "line 3: this looks like “moves score”",
        "line 4: this looks like “moves score”",
        "line 5: move 2: “8” is not a move",
        "line 6: the line is not UTF-8",
        "line 7: the line is longer than 4 KB",
        "marubatsu: 6 lines were not solved",
    ];
    assert!(
        errors.len() == starts.len()
            && errors.iter().zip(starts).all(|(error, start)| error.starts_with(start)),
        "{errors:?}"
    );
    assert!(!output.succeeded);
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut child = command("solve").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, answer) in [("4", "4 -1"), ("-", "- 1")] {
        writeln!(child.stdin.as_ref().unwrap(), "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn it_says_when_time_runs_out() {
    let output = run("solve --game five --weak --time-limit 0.05", b"-\nh8a1h9a15h10o1\n");
    assert_eq!(output.stdout, "- ?\nh8a1h9a15h10o1 1\n");
    assert!(!output.succeeded && output.stderr.starts_with("line 1: couldn't prove a result"));
}

#[test]
fn a_missing_file_is_named() {
    let output = run("solve no-such-file", b"");
    assert!(!output.succeeded && output.stderr.contains("can't open no-such-file"));
}

#[test]
fn bench_checks_scores() {
    let output = run("bench -", b"4453 -2\n- -2 -1 0 1 0 -1 -2\n");
    assert!(output.succeeded && output.stdout.starts_with("-: 2 positions, 0 wrong; mean "));
    let output = run("bench -", b"4453 5\n4453\n");
    assert!(
        !output.succeeded
            && output.stderr.starts_with(
                "line 1: expected 5, but found -2\nline 2: expected the moves and then"
            )
    );
}
