use serde_json::{Value, json};

use crate::{command::run, support::json_lines};

fn review(record: &str) -> Value {
    json_lines("review --json", record).remove(0)
}

#[test]
fn the_deciding_mistake_is_proven_on_every_solved_board() {
    let cases = [
        ("game=6x5k4g&moves=44454456232322351&first=x", 6),
        ("game=6x5k4g&moves=615322433451", 7),
        ("game=6x5k4g&moves=534334545524432622", 3),
        ("game=7x5k4g&moves=565665755643444362", 9),
        ("game=four&moves=4455", 4),
    ];
    let reviews = json_lines("review --json", &cases.map(|(record, _)| record).join("\n"));
    assert_eq!(
        reviews.iter().map(|it| it["deciding"].clone()).collect::<Vec<_>>(),
        cases.map(|(_, it)| json!(it))
    );
    assert!(
        reviews
            .iter()
            .flat_map(|it| it["mistakes"].as_array().unwrap())
            .all(|it| it["proven"] == true)
    );
}

#[test]
fn a_game_that_was_lost_from_the_start_still_has_its_missed_block() {
    let said = review("game=four&moves=4743447221355&first=x");
    let last = said["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&said["deciding"], &last["number"], &last["kind"]),
        (&json!(null), &json!(12), &json!("loses-faster"))
    );
}

#[test]
fn in_five_the_last_move_with_an_unrefuted_defence_is_named_as_unproven() {
    let said = review("game=five&moves=h8i9j8h7j9i8i7j6k9l10i10j7j10i6j11j12i11l8h11k8g11f11k11");
    let deciding = said["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["number"] == said["deciding"])
        .unwrap();
    assert_eq!((deciding["number"].as_u64().unwrap() % 2, &deciding["proven"]), (0, &json!(false)));
    assert!(
        deciding["text"].as_str().unwrap().ends_with("that couldn’t be refuted (unproven)."),
        "{said}"
    );
}

#[test]
fn a_bad_game_is_named_and_the_others_are_reviewed_in_order() {
    let output = run("review", b"4455667\n4444444\n-\n");
    let games: Vec<&str> = output.stdout.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(games, ["4455667", "-"]);
    assert!(!output.succeeded && output.stderr.starts_with("line 2: move 7"), "{}", output.stderr);
}

#[test]
fn a_better_move_is_never_one_that_an_explanation_refutes() {
    let moves = "e5f6e6e4f5d7d5g5b5c5e7g8e8e9c4b3g7f10g11h4i3f9f7d9g9h7e10h5h6g4f4i6j5f3e2j7";
    let said = review(&format!("game=five&moves={moves}"));
    let [mistake] = &said["mistakes"].as_array().unwrap()[..] else { panic!("{said}") };
    assert_eq!(mistake["number"], 21);
    let (before, better) =
        (&moves[..moves.find("i3").unwrap()], mistake["better"].as_str().unwrap());
    let after = json_lines("explain --json", &format!("game=five&moves={before}{better}"));
    assert_eq!(after[0]["verdict"], "unknown");
}

#[test]
fn a_needless_loss_at_once_is_marked_where_no_exact_score_is_known() {
    let said = review("game=8x7k4g&moves=45453655666");
    let last = said["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["number"], &last["kind"]), (&json!(10), &json!("loses-faster")));
}
