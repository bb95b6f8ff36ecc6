//! `explain`, with each thing that it says checked over the plain rules.

use std::collections::HashSet;

use marubatsu::{Cell, Engine, Game, Mark, Position, Question, Record};
use rand::{Rng, seq::IndexedRandom};
use serde_json::Value;

use crate::{
    command::run,
    set_ups::pieces,
    support::{after, is_won, json_lines, random, rules, winning_moves},
};

fn explain(records: &[String]) -> Vec<Value> {
    let mut said = json_lines("explain --json", &records.join("\n"));
    said.iter_mut().zip(records).for_each(|(said, record)| said["record"] = record[..].into());
    said
}

fn cells(list: &Value) -> Vec<Cell> {
    let cell = |name: &Value| {
        let (letter, number) = name.as_str().unwrap().split_at(1);
        Cell::new(letter.as_bytes()[0] - b'a', number.parse::<u8>().unwrap() - 1)
    };
    list.as_array().unwrap().iter().map(cell).collect()
}

/// The explained game, with its line ready to be redone.
fn game_of(said: &Value) -> Game {
    let game = said["record"].as_str().unwrap().parse::<Record>().unwrap().game;
    let played = game.moves().len();
    let mut game = game.with_moves(said["line"].as_str().unwrap()).unwrap();
    while game.moves().len() > played {
        game.undo();
    }
    game
}

fn completes_a_line(position: &Position, cell: Cell, side: Mark) -> bool {
    let run = |(right, up): (i8, i8)| {
        let at = |step: i8| {
            Cell::new((cell.column as i8 + right * step) as u8, (cell.row as i8 + up * step) as u8)
        };
        (1..).take_while(|&step| position.mark_at(at(step)) == Some(side)).count()
    };
    let length = |(right, up)| 1 + run((right, up)) + run((-right, -up));
    position.mark_at(cell).is_none()
        && [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|step| length(step) >= usize::from(position.rules().line()))
}

fn playable_threats(position: &Position, side: Mark) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| completes_a_line(position, cell, side)).collect()
}

/// A plan as the manual words it.
struct Plan {
    claimed: Vec<Cell>,
    pairs: Vec<Cell>,
    column: Option<u8>,
    must_win: bool,
    tried: HashSet<Position>,
}

impl Plan {
    fn answers(&self, position: &Position, last: Cell) -> Vec<Cell> {
        let moves: Vec<Cell> = position.legal_moves().collect();
        let all = |is_wanted: &dyn Fn(Cell) -> bool| {
            Some(moves.iter().copied().filter(|&it| is_wanted(it)).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
        };
        let mate = |cell| self.pairs.iter().position(|&it| it == cell).map(|at| self.pairs[at ^ 1]);
        let is_spare = |cell: Cell| !self.claimed.contains(&Cell { row: cell.row + 1, ..cell });
        let is_paired = |cell| mate(cell).is_some_and(|mate| position.mark_at(mate).is_none());
        let answers =
            all(&|cell| completes_a_line(position, cell, position.turn())).or_else(|| {
                match self.column {
                    Some(column) => {
                        all(&|cell| completes_a_line(position, cell, position.turn().other()))
                            .or_else(|| all(&|cell| cell.column == column))
                    }
                    None => all(&|cell| mate(cell) == Some(last))
                        .or_else(|| all(&|cell| self.claimed.contains(&cell)))
                        .or_else(|| all(&|cell| is_spare(cell) && !is_paired(cell)))
                        .or_else(|| all(&is_spare)),
                }
            });
        answers.unwrap_or_default()
    }

    fn meets_every_reply(&mut self, position: &Position) -> bool {
        if position.is_over() {
            return is_won(position) || !self.must_win;
        }
        !self.tried.insert(position.clone())
            || position.legal_moves().all(|cell| {
                let next = after(position, cell);
                match &self.answers(&next, cell)[..] {
                    _ if self.claimed.contains(&cell) || is_won(&next) => false,
                    [] => next.is_over() && !self.must_win,
                    answers => answers.iter().all(|&it| self.meets_every_reply(&after(&next, it))),
                }
            })
    }
}

/// Whether the attacker, who is to move, wins with only these moves and a last one, whatever the reply.
fn forces(position: &Position, moves: &[Cell]) -> bool {
    let Some((&cell, rest)) = moves.split_first().filter(|_| winning_moves(position).is_empty())
    else {
        return !winning_moves(position).is_empty();
    };
    let next = after(position, cell);
    !playable_threats(&next, position.turn()).is_empty()
        && next
            .legal_moves()
            .map(|it| after(&next, it))
            .all(|it| !it.is_over() && forces(&it, rest))
}

fn check_idea(said: &Value) {
    let Some(idea) = said["idea"].as_str() else {
        return assert!(said["verdict"] != "win" && said["verdict"] != "loss", "{said}");
    };
    let mut game = game_of(said);
    (0..said["at"].as_u64().unwrap()).for_each(|_| assert!(game.redo().is_some()));
    let (position, cells) = (game.position(), cells(&said["cells"]));
    let side: Mark = said["side"].as_str().unwrap().parse().unwrap();
    let are_threats = cells.iter().all(|&cell| completes_a_line(position, cell, side));
    let is_waiting = position.turn() != side && winning_moves(position).is_empty();
    let plan_holds = |pairs: &[Cell], column| {
        let (claimed, must_win) = (self::cells(&said["claimed"]), said["verdict"] != "draw");
        let mut plan =
            Plan { claimed, pairs: pairs.into(), column, must_win, tried: HashSet::new() };
        is_waiting && plan.meets_every_reply(position)
    };
    let is_true = match idea {
        "win-now" => position.turn() == side && winning_moves(position).contains(&cells[0]),
        "block-now" => is_waiting && playable_threats(position, side) == cells,
        "double-threat" | "fork" => {
            is_waiting && cells.len() > 1 && playable_threats(position, side) == cells
        }
        "stacked-threats" => {
            are_threats
                && cells[1] == Cell { row: cells[0].row + 1, ..cells[0] }
                && plan_holds(&[], Some(cells[0].column))
        }
        "poisoned-cell" => {
            let is_poisoned = |cell| !winning_moves(&after(position, cell)).is_empty();
            is_waiting
                && position.legal_moves().eq(cells.clone())
                && cells.iter().copied().all(is_poisoned)
        }
        "forcing-line" | "fours" | "four-three" => {
            position.turn() == side && forces(position, &cells)
        }
        "odd-threat" => are_threats && cells[0].row % 2 == 0 && plan_holds(&[], None),
        "follow-up" => plan_holds(&[], None),
        "pairs" => plan_holds(&cells, None),
        "no-line-left" => {
            let is_open =
                |cell| position.rules().contains(cell) && position.mark_at(cell) != Some(side);
            let starts_line = |cell: Cell| {
                let at = |(right, up): (i8, i8), step: i8| {
                    Cell::new(
                        cell.column + (right * step) as u8,
                        (cell.row as i8 + up * step) as u8,
                    )
                };
                [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|way| {
                    (0..position.rules().line() as i8).all(|step| is_open(at(way, step)))
                })
            };
            !position.rules().cells().any(starts_line)
        }
        // The engine's chains have their own check against every reply.
        "threes-and-fours" | "double-three" => {
            position.turn() == side && game.undone()[0] == cells[0].into()
        }
        other => panic!("{other}"),
    };
    assert!(is_true, "{said}");
}

/// The first step draws the board as it stands, and the others keep to the line.
fn check_steps(said: &Value) {
    let (steps, line) = (said["steps"].as_array().unwrap(), said["line"].as_str().unwrap());
    let moves = |list: &Value| {
        Vec::from_iter(list.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()))
    };
    assert!(
        moves(&steps[0]["played"]).is_empty() && moves(&steps[0]["pieces"]).len() <= 2,
        "{said}"
    );
    for step in steps {
        let (text, pieces) = (step["text"].as_str().unwrap(), moves(&step["pieces"]));
        let has_picture = !cells(&step["cells"]).is_empty() || text.contains("no line left");
        assert!(pieces.len() <= 5 && has_picture, "{said}");
        assert!(
            text.ends_with('.') && text.matches(". ").count() <= 1 && !text.contains('{'),
            "{said}"
        );
        let is_on_line = line.starts_with(&[moves(&step["played"]), pieces].concat().concat());
        assert!(is_on_line || step["text"] == said["natural"]["text"], "{said}");
    }
    // What the first step says of threats is so.
    let (mut game, text) = (game_of(said), steps[0]["text"].as_str().unwrap());
    let (before, side) = (game.position().clone(), game.position().turn());
    let played = game.redo().unwrap().cell().unwrap();
    let new_threats = cells(&steps[0]["cells"]).into_iter().filter(|&cell| {
        completes_a_line(game.position(), cell, side) && !completes_a_line(&before, cell, side)
    });
    let playable = playable_threats(game.position(), side).len();
    for (words, holds) in [
        ("which makes a threat", new_threats.count() > 0),
        ("which makes a double threat", playable > 1),
        ("which threatens to win", playable == 1),
        ("which blocks the line", completes_a_line(&before, played, side.other())),
        ("which is a waiting move", winning_moves(game.position()).is_empty()),
    ] {
        assert!(holds || !text.contains(words), "{said}");
    }
}

fn check_best_play(said: &Value, engine: &Engine) {
    let mut game = game_of(said);
    let report = engine.answer(game.position(), Question::MoveScores);
    let mut score = report.score.exact().unwrap();
    let best = report.moves.iter().filter(|(_, it)| it.exact() == Some(score)).count();
    assert_eq!(
        (said["score"].as_i64(), said["best"].as_array().unwrap().len()),
        (Some(score.into()), best),
        "{said}"
    );
    assert_eq!(said["verdict"], ["loss", "draw", "win"][(score.signum() + 1) as usize]);
    let score_of = |name: &str| {
        let after = game.clone().with_moves(name).unwrap();
        -engine.answer(after.position(), Question::Score).score.exact().unwrap()
    };
    let verdict = |score: i32| ["loss", "draw", "win"][(score.signum() + 1) as usize];
    match said["natural"]["move"].as_str().map(score_of) {
        Some(worse) => {
            assert!(worse < score && said["natural"]["verdict"] == verdict(worse), "{said}")
        }
        None => assert!(
            report.moves.iter().all(|(_, it)| it.verdict() == report.score.verdict()),
            "{said}"
        ),
    }
    let as_good =
        report.moves.iter().filter(|(_, it)| it.verdict() == report.score.verdict()).count();
    let first = said["steps"][0]["text"].as_str().unwrap();
    let claims_only = first.contains("the only move") || first.contains("only with this move");
    assert!(as_good == 1 || !claims_only, "{said}");
    while game.redo().is_some() {
        score = -score;
        assert_eq!(
            engine.answer(game.position(), Question::Score).score.exact(),
            Some(score),
            "{said}"
        );
    }
    assert!(game.position().is_over(), "{said}");
}

/// Random play in which nobody hands over a win in one, until about `left` cells are empty.
fn plausible_games(name: &str, left: usize, count: usize) -> Vec<String> {
    let mut random = random(11);
    let game = |_| {
        let (mut game, left) =
            (Game::new(rules(name), Mark::O), random.random_range(left / 2..=left));
        while game.moves().len() + left < game.rules().cell_count() {
            let is_quiet = |&cell: &Cell| {
                let next = after(game.position(), cell);
                !next.is_over() && playable_threats(&next, next.turn()).is_empty()
            };
            let quiet: Vec<Cell> = game.position().legal_moves().filter(is_quiet).collect();
            let Some(&cell) = quiet.choose(&mut random) else { break };
            game.play(cell).unwrap();
        }
        Record::new(game).to_string()
    };
    (0..count).map(game).collect()
}

/// Uneven counts, with either side to move.
fn set_ups(name: &str, left: usize, count: usize) -> Vec<String> {
    let mut random = random(12);
    let record = |turn| {
        let pieces = pieces(
            rules(name),
            random.random_range(left / 2..=left).min(rules(name).cell_count() - 1),
            &mut random,
        );
        Record::new(Position::set_up(rules(name), &pieces, Mark::O, turn).unwrap().into())
            .to_string()
    };
    [Mark::O, Mark::X].into_iter().cycle().take(count).map(record).collect()
}

#[test]
fn every_idea_is_true_and_every_line_is_best_play() {
    let (engine, mut ideas) = (Engine::new(), HashSet::new());
    for (name, left, count) in [
        ("four", 26, 1200),
        ("6x5k4g", 22, 500),
        ("7x5k5g", 18, 200),
        ("5x4k3g", 20, 200),
        ("9x8k5g", 18, 50),
        ("tictactoe", 9, 200),
        ("4x4k3", 14, 50),
    ] {
        for said in
            explain(&[plausible_games(name, left, count), set_ups(name, left, count / 5)].concat())
        {
            check_best_play(&said, &engine);
            check_idea(&said);
            check_steps(&said);
            ideas.extend(said["idea"].as_str().map(String::from));
        }
    }
    for idea in [
        "double-threat",
        "fork",
        "stacked-threats",
        "forcing-line",
        "follow-up",
        "odd-threat",
        "pairs",
        "no-line-left",
        "block-now",
    ] {
        assert!(ideas.contains(idea), "{idea}");
    }
}

#[test]
fn five_in_a_row_has_its_own_words_and_calls_a_guess_a_guess() {
    let cases = [
        ("h8a1i8a3j8a5", "double-threat"),
        ("f8e8g8a1h8a3i6a5i7o15", "four-three"),
        ("f8a1g8a15h6o1h7o15", "double-three"),
    ];
    let said = explain(&cases.map(|(moves, _)| format!("game=five&moves={moves}")));
    for (said, (_, idea)) in said.iter().zip(cases) {
        assert_eq!((&said["idea"], &said["verdict"]), (&idea.into(), &"win".into()), "{said}");
        check_idea(said);
        check_steps(said);
    }
    let [guess] = &explain(&["game=five&moves=h8".into()])[..] else { panic!() };
    assert!(
        guess["verdict"] == "unknown" && guess["text"].as_str().unwrap().contains("an estimate")
    );
}

#[test]
fn a_lost_game_is_called_lost_and_a_bad_move_gets_its_refutation() {
    assert!(
        run("explain", b"44553\n")
            .stdout
            .starts_with("44553\n  × has a lost game: ○ wins in 1 move.")
    );
    assert_eq!(
        run("explain --move 5", b"445\n")
            .stdout
            .lines()
            .skip_while(|it| !it.contains("Move 4"))
            .collect::<Vec<_>>(),
        [
            "  Move 4: × in column 5 turned a win into a loss; column 3 wins.",
            "  ○ plays column 3, which makes a double threat, in column 2 and column 6: × can block only one. ○ wins in 2 moves."
        ]
    );
    let output = run("explain --move 1 --lang ja", b"111111\n44\n");
    assert!(
        !output.succeeded
            && output.stderr.starts_with("line 1: 1 can't be played: column 1 is full")
    );
    assert!(output.stdout.contains("勝ちます"));
}

#[test]
fn a_picture_has_the_drawing_unless_it_is_plain() {
    let [drawn, plain] =
        ["convert --to svg", "convert --to svg --plain"].map(|it| run(it, b"4455\n").stdout);
    assert!(plain.starts_with("<svg ") && plain.ends_with("</svg>\n"));
    assert_eq!((drawn.matches(">odd<").count(), plain.matches(">odd<").count()), (2, 0));
}

#[test]
fn a_win_is_seen_through_a_forced_block() {
    let moves = "d5b4c2d2a1f5d6e5e6d7g7f6f8e7d8f4f7g8g5g4e9d10f10c7f9f11d9g9c4b3c9b9c3c6h4g11g10c10h11i12i5h6g3f2f3e3i3i2j6k7j2k1k5h3j1j5i7b7a7b6";
    let said = &explain(&[format!("game=five&moves={moves}")])[0];
    assert_eq!((&said["verdict"], &said["best"][0]), (&"win".into(), &"b5".into()));
}
