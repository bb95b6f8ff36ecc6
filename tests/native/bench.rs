use crate::command::{run, run_unread};

#[test]
fn it_checks_scores() {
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

#[test]
fn a_position_that_runs_out_of_time_fails_and_the_rest_go_on() {
    let output = run("bench --game five --time-limit 0.2 -", b"- 1\nh8a1h9a2h10a3h11a4 109\n");
    assert!(
        output.stdout.starts_with("-: 2 positions, 0 wrong, 1 out of time; mean "),
        "{}",
        output.stdout
    );
    assert!(
        output.stderr.starts_with("line 1: couldn't prove a result within the time limit of 200ms")
    );
    assert_eq!(output.status, Some(1));
}

#[test]
fn the_status_is_the_verdict_even_if_nobody_reads_the_output() {
    let folder = tempfile::tempdir().unwrap();
    let right = folder.path().join("right.txt");
    std::fs::write(&right, "4 -1\n").unwrap();
    let status = |input| run_unread(&format!("bench {} -", right.display()), input).status;
    assert_eq!((status(b"44 1\n"), status(b"44 2\n")), (Some(0), Some(1)));
}
