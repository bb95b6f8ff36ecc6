use std::io::{BufRead, BufReader, Write};

use rand::RngCore;

use crate::{
    command::{command, run, run_unread},
    support::random,
};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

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
    let with_bom = format!("\u{feff}{text}");
    for file in [
        text.into(),
        with_bom.clone().into(),
        utf16(&with_bom, u16::to_le_bytes),
        utf16(&with_bom, u16::to_be_bytes),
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
fn the_shortest_time_limit_is_still_a_limit() {
    let output = run("solve --no-book --time-limit 1e-12", b"44444432\n");
    assert_eq!((output.stdout.as_str(), output.status), ("44444432 ?\n", Some(1)));
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let quiet = run_unread("solve", b"4\n44\n");
    assert_eq!((quiet.status, quiet.stderr.as_str()), (Some(0), ""));
    assert_eq!(run_unread("solve", b"48\n4\n").status, Some(1));
    assert_eq!(run_unread("solve --game five --time-limit 1e-9", b"-\n").status, Some(1));
}

#[test]
fn only_the_first_bad_lines_are_named() {
    let output = run("solve", format!("{}4\n", "junk\n".repeat(1000)).as_bytes());
    let errors: Vec<&str> = output.stderr.lines().collect();
    assert_eq!(output.stdout, "4 -1\n");
    assert!(errors[39].starts_with("line 40: "));
    assert_eq!(errors[40..], ["… and 960 more", "marubatsu: 1000 lines were not solved"]);
}

#[test]
fn what_is_not_text_gets_one_message() {
    let mut noise = vec![0; 1 << 20];
    random(1).fill_bytes(&mut noise);
    let picture = include_bytes!("../../www/icons/icon-192.png").to_vec();
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16("4\n44\n", unit));
    for file in [noise, picture].into_iter().chain(unmarked) {
        for arguments in ["solve", "bench -"] {
            let output = run(arguments, &file);
            assert_eq!((output.stdout.as_str(), output.status), ("", Some(1)));
            assert_eq!(
                output.stderr,
                "marubatsu: can't read -: the input is not text, or is UTF-16 with no byte-order mark; save it as UTF-8\n"
            );
        }
    }
}

#[test]
fn a_few_bytes_that_are_not_text_cost_only_their_line() {
    let shift_jis_title = b"\x8a\xfb\x95\x88\n4\n";
    for file in [&shift_jis_title[..], b"\0\n4\n", b"4\n\0\0\0\0"] {
        let output = run("solve", file);
        assert_eq!(output.stdout, "4 -1\n");
        assert!(output.stderr.ends_with("1 line was not solved\n"), "{}", output.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_may_be_allowed_more_memory_than_there_is() {
    use crate::command::{finish, limited_command};
    for (game, moves) in [("four", "4444447116777\n"), ("5x5k4g", "-\n")] {
        let arguments = format!("solve --no-book --weak --game {game}");
        let mut command = limited_command("-v 1000000", &format!("{arguments} --table-mb 32768"));
        let output = finish(command.spawn().unwrap(), moves.as_bytes());
        assert!(output.succeeded, "{}", output.stderr);
        assert!(output.stderr.contains("32768 MB doesn't fit in memory, so it is kept to 512 MB"));
        assert_eq!(output.stdout, run(&arguments, moves.as_bytes()).stdout);
    }
}

#[test]
fn a_board_too_large_for_the_fast_solver_is_named_and_still_solved() {
    let output = run("solve --game 9x15k4g", b"4455\n");
    assert_eq!((output.stdout.as_str(), output.succeeded), ("4455 65\n", true));
    assert!(output.stderr.contains("9x15k4g is past the fast solver's limit"), "{}", output.stderr);
    assert_eq!(run("solve --game 8x15k4g", b"4455\n").stderr, "");
}
