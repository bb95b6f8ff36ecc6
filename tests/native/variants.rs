//! Vanishing, ultimate and Pop Out, against rules and searches that share nothing with the program.

use std::collections::HashSet;

use marubatsu::{Cell, Difficulty, Engine, Game, Limits, Mark, Move, Position, Question, Verdict};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    command::run,
    support::{Minimax, after, json_lines, position, random, rules, winning_moves},
};

const GAMES: [&str; 3] = ["vanishing", "ultimate", "popout"];

/// Vanishing has each side's cells from the oldest, and Pop Out its columns from the bottom.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    lists: Vec<Vec<usize>>,
    turn: usize,
}

#[derive(Clone)]
struct Plain {
    history: Vec<State>,
    /// The winner, or `None` for a draw.
    result: Option<Option<usize>>,
}

impl Plain {
    fn new(game: &str) -> Self {
        let lists = vec![Vec::new(); if game == "popout" { 7 } else { 2 }];
        Self { history: vec![State { lists, turn: 0 }], result: None }
    }

    fn state(&self) -> &State {
        self.history.last().unwrap()
    }

    fn moves(&self) -> Vec<String> {
        let State { lists, turn } = self.state();
        if self.result.is_some() {
            return Vec::new();
        } else if lists.len() == 2 {
            let empty = (0..9).filter(|cell| !lists.concat().contains(cell));
            return empty
                .map(|cell| format!("{}{}", ["a", "b", "c"][cell / 3], cell % 3 + 1))
                .collect();
        }
        let drops =
            Vec::from_iter((0..7).filter(|&it| lists[it].len() < 6).map(|it| (it + 1).to_string()));
        let pops =
            (0..7).filter(|&it| lists[it].first() == Some(turn)).map(|it| format!("p{}", it + 1));
        let draw = drops.is_empty().then(|| "draw".into());
        drops.into_iter().chain(pops).chain(draw).collect()
    }

    fn after(&self, name: &str) -> Self {
        let (State { mut lists, turn }, bytes) = (self.state().clone(), name.as_bytes());
        let number = usize::from(bytes[bytes.len() - 1]).wrapping_sub(b'1'.into());
        match bytes[0] {
            b'd' => {}
            b'p' => _ = lists[number].remove(0),
            b'1'..=b'7' => lists[number].push(turn),
            letter => {
                lists[turn].push(usize::from(letter - b'a') * 3 + number);
                if lists[turn].len() == 4 {
                    lists[turn].remove(0);
                }
            }
        }
        let has_line = |side: usize| {
            let has = |column: i32, row: i32| match lists.len() {
                2 => (0..3).contains(&row) && lists[side].contains(&((3 * column + row) as usize)),
                _ => lists.get(column as usize).and_then(|it| it.get(row as usize)) == Some(&side),
            };
            let length = if lists.len() == 2 { 3 } else { 4 };
            (0..42).any(|start| {
                let is_whole = |(right, up): (i32, i32)| {
                    (0..length).all(|it| has(start / 6 + it * right, start % 6 + it * up))
                };
                has(start / 6, start % 6)
                    && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_whole)
            })
        };
        let winner = [turn, 1 - turn].into_iter().find(|&side| has_line(side));
        let (mut next, state) = (self.clone(), State { lists, turn: 1 - turn });
        let is_third = self.history.iter().filter(|it| **it == state).count() == 2;
        next.history.push(state);
        let is_drawn = name == "draw" || is_third || next.moves() == ["draw"];
        Self { result: winner.map(Some).or(is_drawn.then_some(None)), ..next }
    }

    /// Whether `side` wins within this many moves of both sides, with every repetition counted.
    fn wins(&self, side: usize, moves: u32) -> bool {
        let wins = |name: String| {
            // A pop that makes only the other side's line counts as that side's next move.
            let next = self.after(&name);
            next.wins(side, moves - 1) && (moves > 1 || self.state().turn == side)
        };
        match self.result {
            Some(winner) => winner == Some(side),
            None if moves == 0 => false,
            None if self.state().turn == side => self.moves().into_iter().any(wins),
            None => self.moves().into_iter().all(wins),
        }
    }
}

fn name_of(position: &Position, cell: Cell) -> String {
    match cell.into() {
        Move::Pop(column) => format!("p{}", column + 1),
        Move::TakeDraw => "draw".into(),
        _ if position.rules().gravity() => (cell.column + 1).to_string(),
        _ => cell.to_string(),
    }
}

/// Every position of a game in which nobody wins if it can help it, and which often repeats itself.
fn long_game(game: &str, seed: u64) -> Vec<(Game, Plain)> {
    let mut random = random(seed);
    let mut line = vec![(Game::new(rules(game), Mark::O), Plain::new(game))];
    let (likes_repeats, likes_drops) = (seed.is_multiple_of(2), seed % 4 == 1);
    while let Some((game, plain)) = line.last().filter(|it| it.1.result.is_none()) {
        let rank = |name: &String| {
            let next = plain.after(name);
            let repeats =
                likes_repeats && plain.history.contains(next.state()) && random.random_ratio(9, 10);
            let is_won = next.result.flatten().is_some() && line.len() < 120;
            (!is_won, repeats, likes_drops && name.len() == 1, random.random::<u32>())
        };
        let name = plain.moves().into_iter().max_by_key(rank).unwrap();
        line.push((game.clone().with_moves(&name).unwrap(), plain.after(&name)));
    }
    line
}

#[test]
fn the_moves_and_results_are_those_of_the_plain_rules() {
    let mut endings = HashSet::new();
    for (game, seed) in
        ["vanishing", "popout"].into_iter().flat_map(|game| (0..150).map(move |seed| (game, seed)))
    {
        for (ours, plain) in long_game(game, seed) {
            let (position, moves) = (ours.position(), ours.moves_text());
            let names: HashSet<_> =
                position.legal_moves().map(|it| name_of(position, it)).collect();
            assert_eq!(names, plain.moves().into_iter().collect(), "{moves}");
            assert_eq!(
                position.outcome().map(|it| it.winner().map(|side| side as usize)),
                plain.result,
                "{moves}"
            );
            endings.extend(
                plain.result.map(|winner| (game, winner.is_some(), moves.ends_with("draw"))),
            );
        }
    }
    assert_eq!(endings.len(), 5, "{endings:?}");
}

#[test]
fn a_pop_that_makes_both_sides_lines_wins_and_one_that_makes_only_theirs_loses() {
    let winner = |moves| position("popout", moves).outcome().unwrap().winner();
    assert_eq!([winner("521123355447p5"), winner("5211233574p5")], [Some(Mark::O), Some(Mark::X)]);
}

/// The moves of both sides to a win, or less than 0 to a loss, if that is at most `most`.
fn proven_distance(engine: &Engine, position: &Position, most: u32) -> Option<i32> {
    let mut search =
        engine.search_within(position, Question::Score, Limits::default().nodes(30_000));
    search.advance(u64::MAX);
    let (score, left) =
        (search.report().score.exact().filter(|&it| it != 0)?, 1000 - position.played() as i32);
    let distance =
        if score > 0 { 2 * ((left + 1) / 2 - score) + 1 } else { -2 * (left / 2 + score + 1) };
    Some(distance).filter(|it| it.unsigned_abs() <= most)
}

#[test]
fn scores_are_those_of_a_plain_search_that_counts_repetitions() {
    let (engine, mut spoilt) = (Engine::new(), 0);
    for (game, most, games) in [("vanishing", 7, 24), ("popout", 4, 40)] {
        for line in (0..games).map(|seed| long_game(game, seed)) {
            for (ours, plain) in line.iter().rev().skip(1).take(8) {
                let distance = |plain: &Plain| {
                    let turn = plain.state().turn;
                    (1..=most).find_map(|moves| {
                        plain
                            .wins((turn + moves as usize + 1) % 2, moves)
                            .then(|| moves as i32 * [-1, 1][moves as usize % 2])
                    })
                };
                assert_eq!(
                    proven_distance(&engine, ours.position(), most),
                    distance(plain),
                    "{}",
                    ours.moves_text()
                );
                spoilt += usize::from(
                    distance(plain)
                        != distance(&Plain { history: vec![plain.state().clone()], result: None }),
                );
            }
        }
    }
    assert!(spoilt > 0, "no repetition made a difference");
}

#[test]
fn vanishing_is_won_in_13_moves_from_an_edge_and_drawn_from_elsewhere() {
    assert_eq!(run("solve --game vanishing --all --weak", b"-").stdout, "- 0 1 0 1 0 1 0 1 0\n");
    assert_eq!(proven_distance(&Engine::new(), &position("vanishing", ""), 99), Some(13));
}

#[test]
fn pop_out_is_proven_to_be_won_in_21_moves_with_no_book() {
    // The winner's eleventh move, where its first would score 500.
    assert_eq!(run("solve --game popout --no-book", b"-").stdout, "- 490\n");
    assert!(run("book --game popout --verify", b"").succeeded);
}

#[test]
fn the_top_level_wins_pop_out_within_21_moves_against_every_defence() {
    let (engine, mut seen) = (Engine::new(), HashSet::new());
    let mut stack = vec![(position("popout", ""), Plain::new("popout"))];
    while let Some((position, plain)) = stack.pop() {
        let question = Question::Move { level: Difficulty::MAX, seed: 1 };
        let cell = engine.answer(&position, question).choice.unwrap();
        let (position, plain) = (after(&position, cell), plain.after(&name_of(&position, cell)));
        assert!(position.played() <= 21 && plain.result.is_none_or(|it| it == Some(0)));
        for reply in position.legal_moves() {
            let next = plain.after(&name_of(&position, reply));
            assert!(next.result.is_none_or(|it| it == Some(0)));
            if next.result.is_none() && seen.insert((next.state().clone(), position.played())) {
                stack.push((after(&position, reply), next));
            }
        }
    }
    assert!(seen.len() > 1000, "{}", seen.len());
}

#[test]
fn the_end_of_ultimate_is_scored_and_played_exactly() {
    let (engine, mut random, mut verdicts) = (Engine::new(), random(1), HashSet::new());
    for seed in 0..60 {
        let mut line = vec![position("ultimate", "")];
        while let Some(&cell) =
            Vec::from_iter(line[line.len() - 1].legal_moves()).choose(&mut random)
        {
            line.push(after(&line[line.len() - 1], cell));
        }
        let open_cells = |position: &Position| {
            let is_open = |cell: &Cell| {
                position.mark_at(*cell).is_none()
                    && position.aim(*cell) != Err(marubatsu::IllegalMove::BoardWon)
            };
            position.rules().cells().filter(is_open).count()
        };
        let is_free = |position: &Position| {
            position
                .rules()
                .cells()
                .all(|it| !matches!(position.aim(it), Err(marubatsu::IllegalMove::WrongBoard(_))))
        };
        let Some(start) =
            line.iter().find(|it| !it.is_over() && is_free(it) && open_cells(it) <= 8)
        else {
            continue;
        };
        let (report, mut plain) = (
            engine.answer(start, Question::Move { level: Difficulty::MAX, seed }),
            Minimax::default(),
        );
        let best = plain.score(start);
        assert_eq!(
            (report.score.exact(), plain.move_score(start, report.choice.unwrap())),
            (Some(best), best)
        );
        verdicts.insert(report.score.verdict());
    }
    assert!(verdicts.contains(&Some(Verdict::Win)) && verdicts.contains(&Some(Verdict::Draw)));
}

/// Some positions of each of a few games between weak rungs.
fn played_positions(game: &str) -> Vec<Game> {
    let (engine, mut positions) = (Engine::new(), Vec::new());
    for seed in 0..6 {
        let mut played = Game::new(rules(game), Mark::O);
        while let Some(cell) = engine
            .answer(played.position(), Question::Move { level: Difficulty::Rung(3), seed })
            .choice
        {
            positions.push(played.clone());
            played.play(cell).unwrap();
        }
        positions.truncate(positions.len() - seed as usize % 2);
    }
    positions.into_iter().rev().step_by(if game == "vanishing" { 1 } else { 5 }).collect()
}

#[test]
fn an_explanation_plays_out_its_win_and_says_only_what_is_so() {
    for game in GAMES {
        let positions = played_positions(game);
        let input = String::from_iter(
            positions.iter().map(|it| format!("game={game}&moves={}\n", it.moves_text())),
        );
        for (start, found) in positions.iter().zip(json_lines("explain --json", &input)) {
            let (turn, text) =
                (start.position().turn(), found["steps"][0]["text"].as_str().unwrap());
            let end = start.clone().with_moves(found["line"].as_str().unwrap()).unwrap();
            let winner = end.position().outcome().and_then(|it| it.winner());
            match found["verdict"].as_str().unwrap() {
                "win" => assert_eq!(winner, Some(turn), "{found}"),
                "loss" => assert_eq!(winner, Some(turn.other()), "{found}"),
                "unknown" => assert!(text.contains("an estimate"), "{found}"),
                _ => assert_eq!(winner, None, "{found}"),
            }
            let next =
                start.clone().with_moves(found["steps"][0]["pieces"][0].as_str().unwrap()).unwrap();
            let next = next.position();
            let wins_next = |position: &Position| {
                winning_moves(position).into_iter().any(|it| {
                    after(position, it).outcome().unwrap().winner() == Some(position.turn())
                })
            };
            if text.contains("no move that stops") || text.contains("lines up with") {
                assert!(
                    next.legal_moves()
                        .map(|it| after(next, it))
                        .all(|it| it.is_over() || wins_next(&it)),
                    "{found}"
                );
            } else if text.contains("from winning")
                || text.contains("another board than")
                || text.contains("threatens to win with")
            {
                assert!(!wins_next(next), "{found}");
            }
        }
    }
}

#[test]
fn games_go_through_sgf_and_back_and_are_reviewed() {
    let drawn = (0..)
        .map(|seed| long_game("popout", 4 * seed + 1).pop().unwrap().0.moves_text())
        .find(|it| it.ends_with("draw"))
        .unwrap();
    for (game, moves) in [
        ("vanishing", "b3a3a2c3c1b1b2b3a3"),
        ("ultimate", "e8e6f8h6d8b5d6b8d4b1d3b7f1h1e2e5d5"),
        ("popout", "521123355447p5"),
        ("popout", &drawn),
    ] {
        let record = format!("game={game}&moves={moves}&first=x\n");
        let sgf = run("convert --to sgf", record.as_bytes()).stdout;
        assert_eq!(run("convert", sgf.as_bytes()).stdout, record, "{sgf}");
        assert_eq!(json_lines("review --json", &record)[0]["moves"], moves);
    }
    assert_eq!(
        run("convert", "Moves: 4 ３ P4\n".as_bytes()).stdout,
        "game=popout&moves=43p4&first=o\n"
    );
    assert_eq!(run("convert", b"03p0").stdout, "game=popout&moves=14p1&first=o\n");
    assert!(run("convert --game popout", drawn.as_bytes()).stdout.contains(&drawn));
    for (record, cause) in [
        ("game=popout&moves=44p3", "column 3 has no piece of this side's at the bottom"),
        ("game=popout&moves=44draw", "don’t allow that now"),
        ("game=popout&moves=44p", "“p” is not a move"),
        ("game=four&moves=44p4", "is not a move"),
        ("game=ultimate&moves=e5a1", "must be in the board around e5"),
        ("game=vanishing&position=a1..x", "always starts from the empty board"),
    ] {
        assert!(run("convert", record.as_bytes()).stderr.contains(cause), "{record}");
    }
}

#[test]
fn the_terminal_says_each_rule_and_takes_a_pop() {
    let play = |game: &str, input: &str| {
        run(&format!("play {game} --first o --lang en"), input.as_bytes()).stdout
    };
    assert!(play("ultimate", "e6\na1\n").contains("This move must be in the top middle board."));
    assert!(play("vanishing", "b3\na3\na2\nc3\nc1\nb1\n").contains("loses its mark in b3"));
    assert!(
        play("popout", "2\n1\n1\n3\n2\n6\n4\n4\n4\n6\n3\n1\nP 4\n").contains("player1[○] wins!!")
    );
}
