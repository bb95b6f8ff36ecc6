use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{
    command::{command, run, run_unread},
    support::json_lines,
};

fn converted(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input.as_ref());
    assert_eq!((output.succeeded, &*output.stderr), (true, ""));
    output.stdout
}

#[test]
fn each_form_becomes_a_record() {
    let input =
        "# mine\nddec\n1. h8 i9\n2. i7\n-\n(https://a.example/#game=four&moves=1&first=x).\n1. 4 4";
    assert_eq!(
        converted("convert", input),
        "game=four&moves=4453&first=o\ngame=five&moves=h8i9i7&first=o\ngame=four&first=o\n\
         game=four&moves=1&first=x\ngame=four&moves=44&first=o\n"
    );
}

#[test]
fn a_bad_game_is_named_and_the_rest_go_on() {
    let output = run("convert", b"48\nd1 d2 e1 c1\n44\n4453 2\n\xff4\n");
    assert_eq!((output.status, &*output.stdout), (Some(1), "game=four&moves=44&first=o\n"));
    assert_eq!(
        output.stderr,
        "line 1: move 2: “8” is not a move on this board\n\
         line 2: this could be four (4453) or five (d1d2e1c1): choose with --game four or --game five\n\
         line 4: this could be the moves 44532, or the moves 4453 and their score: write the moves alone, without spaces\n\
         line 5: the line is not UTF-8 text; save the file as UTF-8\n\
         marubatsu: 4 games were not converted\n"
    );
    assert_eq!(converted("convert --game four", "d1 d2 e1 c1"), "game=four&moves=4453&first=o\n");
}

#[test]
fn scores_after_the_moves_are_no_more_moves() {
    let input = "4453 -1 0 -1 x -1 1 -2\n4453 1 2 3 4 5 6 7\n4453 -2\n4453 0\n";
    assert_eq!(converted("convert", input), "game=four&moves=4453&first=o\n".repeat(4));
}

#[test]
fn games_come_back_from_sgf_and_psq() {
    let five = "game=five&moves=h8i9&first=o\ngame=9x7k5&moves=a1&first=o\n";
    assert_eq!(converted("convert", converted("convert --to psq", five)), five);
    let all = format!("{five}game=6x5k4g&position=c2.c1.x&moves=41&first=x&tree=0.41-p-1.2-z\n");
    assert_eq!(converted("convert", converted("convert --to sgf", &all)), all);
}

#[test]
fn what_is_lost_or_changed_is_said() {
    let output = run("convert --to psq", b"(;RU[Caro];B[hh]C[!](;W[aa])(;W[hh]))\n(;RU[four])");
    assert_eq!(output.stdout, "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,0\n?\n?\n-1\n0,Caro\n");
    for part in ["“Caro”", "are kept: 1", "line 2: .psq holds only five", "side lines; comments"]
    {
        assert!(output.stderr.contains(part), "{part} in {}", output.stderr);
    }
}

#[test]
fn sgf_is_read_in_its_own_encoding() {
    let sgf = "(;CA[Shift_JIS]PB[表三]\r\n;B[hh])";
    let utf_16: Vec<u8> =
        format!("\u{feff}{sgf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&encoding_rs::SHIFT_JIS.encode(sgf).0[..], &utf_16] {
        assert!(converted("convert --to sgf", bytes).ends_with("PB[表三];B[hh])\n"));
    }
    let misnamed = run("convert --to sgf", sgf.as_bytes());
    assert!(misnamed.stdout.ends_with(";B[hh])\n") && misnamed.stderr.contains("--encoding"));
    assert!(converted("convert --to sgf --encoding utf-8", sgf).ends_with("PB[表三];B[hh])\n"));
}

#[test]
fn lists_from_0_and_from_1_in_one_file_need_a_flag() {
    let output = run("convert", b"3342\n3340\n");
    assert!(
        !output.succeeded
            && output.stderr.contains("could be 3342 or 4453: choose with --first-column")
    );
    let records = "game=four&moves=4453&first=o\ngame=four&moves=4451&first=o\n";
    assert_eq!(converted("convert --first-column 0", "3342\n3340\n"), records);
}

#[test]
fn a_game_under_other_rules_converts_and_gets_no_verdict() {
    for command in ["explain", "review"] {
        let output = run(command, b"(;RU[Caro];B[hh])");
        assert!(output.stdout.is_empty() && output.stderr.contains("choose them with --game"));
    }
    assert!(run("review --game five", b"game=15x15k5u&moves=h8").succeeded);
    assert!(run("convert --to sgf", b"(;RU[Caro];B[hh])").stdout.contains("RU[Caro]"));
}

#[test]
fn openings_may_end_their_lines_in_any_way() {
    let played = ["\n", "\r", "\r\n"].map(|end| {
        converted(
            "match max max --game tictactoe --games 4 --openings -",
            format!("b2 b1{end}b2 a1{end}"),
        )
    });
    assert!(played.iter().all(|it| it.contains("won 1, drew 2, lost 1")), "{played:?}");
}

#[test]
fn a_database_past_the_pages_limit_converts() {
    let games = "<game black='1' bresult='1'><move>h8 i9</move></game>\n".repeat(10_001);
    let records = converted("convert", format!("<database><games>{games}</games></database>"));
    assert_eq!(records, "game=renju&moves=h8i9&first=o&end=o-won\n".repeat(10_001));
}

#[test]
fn lines_are_answered_as_they_arrive_and_have_no_limit() {
    let mut child = command("convert").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"4\n").unwrap();
    let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "game=four&moves=4&first=o");
    assert!(child.wait().unwrap().success());

    let many = format!("4453 # {}\n", "-".repeat(100)).repeat(10_001);
    assert_eq!(converted("convert", &many).lines().count(), 10_001);
    assert!(run_unread("convert", many.as_bytes()).succeeded);
}

#[test]
fn a_record_holds_all_of_an_sgf_game_however_long() {
    let sgf = format!(
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]EV[Cup]RE[B+R];B[hh]C[{}])\n",
        "良い手".repeat(9000)
    );
    let record = converted("convert", &sgf);
    assert_eq!(converted("convert --to sgf", &record), sgf);
    let padded = run("convert", record.replace('\n', &" x".repeat(3000)).as_bytes());
    assert!(padded.stderr.starts_with("line 1: the line is longer than 4 KB"), "{}", padded.stderr);
}

/// In each, ○ is to move and has four in a row, and × has just missed the block at a5.
#[test]
fn set_ups_passes_and_swap2_work_in_every_command() {
    for (record, position, number) in [
        ("game=five&position=a1a2a3a4..x&moves=o9&first=o", Some("a1a2a3a4..x"), 1),
        ("game=five&moves=a1passa2passa3passa4o9&first=o", None, 8),
        ("game=five&moves=a1o1a2o3a3o5a4o9&first=o&setup=3&swap2=swapped", None, 8),
    ] {
        let explanation = &json_lines("explain --json", record)[0];
        assert_eq!(
            (explanation["position"].as_str(), explanation["best"][0].as_str()),
            (position, Some("a5"))
        );
        let review = &json_lines("review --json", record)[0];
        let last = review["mistakes"].as_array().unwrap().last().unwrap();
        assert_eq!(
            [&last["number"], &last["played"], &last["better"]],
            [&json!(number), &json!("o9"), &json!("a5")]
        );

        let solved = converted("solve --game five", record);
        assert!(converted("bench --game five -", &solved).starts_with("-: 1 positions, 0 wrong"));
        assert!(converted("solve --game five --weak", record).ends_with(" 1\n"));
        assert_eq!(
            converted("convert --to svg --plain --game five", &solved).matches("<svg").count(),
            1
        );
        assert!(run("solve", record.as_bytes()).stderr.contains("give --game five"));
        let result = converted("match max max --game five --games 2 --openings -", record);
        assert!(result.contains("won 1, drew 0, lost 1"), "{result}");
    }
}
