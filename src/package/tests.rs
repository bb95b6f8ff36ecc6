use serde_json::{Map, Value, json};

use super::{
    error::Error,
    games::{self, Line},
    job::{Call, Job},
    options::Options,
};
use crate::engine::Engine;

fn options(value: Value) -> Map<String, Value> {
    value.as_object().unwrap().clone()
}

/// Each slice counts as a millisecond.
fn run(call: Call, text: &str, given: Value) -> Result<Value, Error> {
    let engine = Engine::new();
    let mut job = Job::new(&engine, call, text, options(given), 7)?;
    assert_eq!(job.game.start(), 0);
    (0..).find_map(|elapsed| job.advance(&engine, elapsed)).unwrap()
}

fn read(text: &str) -> Line {
    Line::read(text, &Options::new(Map::new(), &[]).unwrap()).unwrap()
}

fn code(result: Result<impl std::fmt::Debug, Error>) -> &'static str {
    result.unwrap_err().into()
}

#[test]
fn a_refused_move_is_named_and_changes_nothing() {
    let mut game = Line::create(options(json!({ "game": "four", "moves": 444444 }))).unwrap();
    assert_eq!(game.play("4").unwrap_err().to_string(), "4 can't be played: column 4 is full");
    assert_eq!(code(game.play("8")), "not-a-move");
    assert_eq!(game.play(" ３ ").unwrap().to_string(), "c1");
    assert_eq!(games::board(&game.game)[5], json!([null, null, "o", "o", null, null, null]));
}

#[test]
fn solving_gives_the_score_of_the_position_or_of_every_move() {
    assert_eq!(run(Call::Solve, "4524234455225336", json!({})).unwrap()["score"], 7);
    let all = run(Call::Solve, "b2", json!({ "game": "tictactoe", "all": true })).unwrap();
    assert_eq!([&all["moves"]["a1"]["verdict"], &all["moves"]["a2"]["verdict"]], ["draw", "loss"]);
    assert_eq!(run(Call::Solve, "", json!({ "game": "four" })).unwrap()["score"], 1);
}

#[test]
fn at_a_limit_there_is_a_range_or_a_move_but_no_half_explanation() {
    let stopped = run(Call::Solve, "game=9x6k4g", json!({ "nodes": 1234 })).unwrap();
    assert_eq!([&stopped["finished"], &stopped["nodes"]], [&json!(false), &json!(1234)]);
    assert_eq!(
        run(Call::Solve, "game=9x6k4g", json!({ "timeLimit": 5 })).unwrap()["verdict"],
        "unknown"
    );
    assert!(run(Call::ChooseMove, "h8h9", json!({ "nodes": 0 })).unwrap().is_string());
    for call in [Call::Explain, Call::Review] {
        assert_eq!(code(run(call, "h8h9i9g7", json!({ "nodes": 500 }))), "limit-reached");
    }
}

#[test]
fn explanations_and_reviews_are_those_of_the_commands() {
    let explanation = run(Call::Explain, "4455", json!({ "lang": "ja" })).unwrap();
    assert!(explanation["verdict"] == "win" && !explanation["text"].as_str().unwrap().is_ascii());
    let review = run(Call::Review, "game=tictactoe&moves=b2b3a1c3a3a2c1", json!({})).unwrap();
    assert_eq!([&review["deciding"], &review["mistakes"][0]["played"]], [&json!(2), &json!("b3")]);
    assert_eq!(run(Call::ChooseMove, "4545454", json!({ "level": 3 })), Ok(Value::Null));
}

#[test]
fn a_wrong_option_or_text_is_named() {
    for (text, given, message) in [
        ("44", json!({ "timelimit": 5 }), "there is no option “timelimit” here"),
        ("44", json!({ "nodes": -1 }), "the option nodes must be a number from 0 up, not -1"),
        ("44", json!({ "game": "chess" }), "unknown game “chess”"),
        ("4444444", json!({}), "move 7 (4): column 4 is full"),
        ("44\n\n4453\n", json!({}), "the text has 2 games"),
        ("(;GM[4]SZ[15]RU[Caro];B[hh])", json!({}), "under its rules, “Caro”"),
        ("", json!({}), "it names no game"),
    ] {
        let error = run(Call::Solve, text, given).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn converting_goes_there_and_back() {
    let sgf = games::convert("h8h9", options(json!({ "to": "sgf" }))).unwrap();
    assert_eq!(games::convert(&sgf, Map::new()).unwrap(), "game=five&moves=h8h9&first=o\n");
    assert_eq!(code(games::convert("4453", options(json!({ "to": "psq" })))), "cannot-convert");
    assert_eq!(code(games::convert("4453", options(json!({ "to": "pgn" })))), "bad-argument");
}

#[test]
fn the_legal_moves_have_the_choice_of_a_side_and_no_pass() {
    let moves = read("game=five&moves=h8h9j8&swap2=open").legal_moves();
    assert_eq!((moves.len(), &moves[222..]), (224, &["takeo".into(), "takex".into()][..]));
}

#[test]
fn a_game_keeps_its_resignation_at_its_last_move() {
    for text in ["game=five&moves=h8i9&end=o-resigned", "(;RE[W+R];B[hh];W[ig])"] {
        let mut line = read(text);
        assert_eq!(line.record().to_string(), "game=five&moves=h8i9&first=o&end=o-resigned");
        assert_eq!((line.outcome().as_deref(), line.legal_moves().len()), (Some("x"), 0));
        assert_eq!(code(line.play("a1")), "illegal-move");
        line.game.undo();
        assert_eq!(line.outcome(), None);
        line.game.redo();
        assert_eq!(line.outcome().as_deref(), Some("x"));
    }
    assert_eq!(code(read("h8").play("ioh9")), "not-a-move");
}

#[test]
fn lists_that_may_count_either_way_need_an_option() {
    assert_eq!(code(games::convert("4453\n3340", Map::new())), "ambiguous-game");
    let records = games::convert("3342\n3340", options(json!({ "firstColumn": 0 })));
    assert_eq!(records.unwrap(), "game=four&moves=4453&first=o\ngame=four&moves=4451&first=o\n");
}
