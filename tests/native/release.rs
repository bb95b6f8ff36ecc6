//! The first release's commands still print what they printed then.
//!
//! Each file in `tests/fixtures/release-1` is a transcript of the binary of commit 4e67054, run with
//! an empty environment. Never write one from a later build. Which move a search prefers may change,
//! so no case should hang on that. A case looks like this, where `<` gives
//! standard input with `|` between its lines:
//!
//! ```text
//! $ marubatsu solve
//! < 4|44
//! 4 -1
//! 44 1
//! --- stderr
//! --- exit 0
//! ```

use crate::command::run;

/// The status of a command line that was refused before anything ran.
const USAGE_ERROR: i32 = 2;

fn replay(transcript: &str) {
    let cases: Vec<&str> = transcript.split("$ marubatsu ").skip(1).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let (arguments, rest) = case.split_once("\n<").unwrap();
        let (typed, rest) = rest.split_once('\n').unwrap();
        let (stdout, rest) = rest.split_once("--- stderr\n").unwrap();
        let (stderr, status) = rest.split_once("--- exit ").unwrap();
        let input: String =
            typed.trim_start().split_terminator('|').map(|line| format!("{line}\n")).collect();

        let output = run(arguments, input.as_bytes());
        let context = format!("marubatsu {arguments} <{typed}");
        assert_eq!(output.status, status.trim().parse().ok(), "{context}\n{}", output.stderr);
        let (lines, released) = (masked_lines(&output.stdout), masked_lines(stdout));
        for (number, (line, released)) in (1..).zip(lines.iter().zip(&released)) {
            assert_eq!(line, released, "line {number} of {context}");
        }
        assert_eq!(lines.len(), released.len(), "the number of lines of {context}");
        if output.status == Some(USAGE_ERROR) {
            // The usage that follows the cause grows with each new flag.
            assert_eq!(output.stderr.lines().next(), stderr.lines().next(), "{context}");
        } else {
            assert_eq!(output.stderr, stderr, "{context}");
        }
    }
}

/// The lines, with `_` for each of `bench`'s times and node counts, which any speed-up changes.
fn masked_lines(text: &str) -> Vec<String> {
    let is_measure =
        |word: &str| word.starts_with(|first: char| first.is_ascii_digit()) && word != "95th";
    let mask = |line: &str| {
        let Some((counts, measures)) = line.split_once("; mean ") else { return line.to_owned() };
        let words = measures.split(' ').map(|word| if is_measure(word) { "_" } else { word });
        format!("{counts}; mean {}", words.collect::<Vec<_>>().join(" "))
    };
    text.split('\n').map(mask).collect()
}

#[test]
fn play_prints_what_it_did() {
    replay(include_str!("../fixtures/release-1/play.txt"));
}

#[test]
fn solve_prints_what_it_did() {
    replay(include_str!("../fixtures/release-1/solve.txt"));
}

#[test]
fn bench_prints_what_it_did() {
    replay(include_str!("../fixtures/release-1/bench.txt"));
}

#[test]
fn match_prints_what_it_did() {
    replay(include_str!("../fixtures/release-1/match.txt"));
}

#[test]
fn book_prints_what_it_did() {
    replay(include_str!("../fixtures/release-1/book.txt"));
}
