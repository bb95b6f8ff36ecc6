use std::time::Duration;

use marubatsu::{Difficulty, Engine, Limits, Position, Question, Search};

use crate::support::{after, ending, position, random, rules};

fn ended(position: &Position, question: Question, limits: Limits) -> Search {
    let mut search = Engine::with_table(1 << 20, false).search_within(position, question, limits);
    while !search.advance(999) {}
    search
}

const MAX: Question = Question::Move { level: Difficulty::MAX, seed: 1 };

#[test]
fn every_search_stops_at_its_limit_with_a_legal_move() {
    for (game, moves) in [("four", "44"), ("9x9k4g", "5"), ("9x15k4g", "5"), ("five", "h8h9")] {
        let position = position(game, moves);
        for question in [Question::Score, Question::MoveScores, Question::Analysis, MAX] {
            for nodes in [0, 1, 3000] {
                let mut search = ended(&position, question, Limits::default().nodes(nodes));
                assert!(search.advance(u64::MAX));
                assert_eq!((search.nodes(), search.report().finished), (nodes, false));
                assert!(position.legal_moves().any(|cell| Some(cell) == search.best_move()));
            }
            let search = ended(&position, question, Limits::default().time(Duration::ZERO));
            assert!(!search.report().finished);
        }
    }
}

#[test]
fn the_best_move_so_far_secures_a_win_or_draw_that_is_proven_so_far() {
    let (mut random, mut unfinished) = (random(1), 0);
    for (game, left) in [("four", 26), ("7x5k4g", 25), ("8x8k5g", 20), ("4x4k4", 12)] {
        let judge = Engine::new();
        for _ in 0..12 {
            let position = ending(rules(game), left, &mut random);
            let score = |position: &Position| judge.answer(position, Question::Score).score.exact();
            for question in [Question::Score, Question::MoveScores, Question::Advice] {
                for nodes in [10, 300, 3000, 30_000] {
                    let search = ended(&position, question, Limits::default().nodes(nodes));
                    let range = search.report().score.range();
                    assert!(range.contains(&score(&position).unwrap()), "{position:?}");
                    let secured = -score(&after(&position, search.best_move().unwrap())).unwrap();
                    let is_secured = *range.start() < 0 || secured >= *range.start();
                    assert!(is_secured, "{question:?} {nodes} {position:?}");
                    unfinished += usize::from(!search.report().finished);
                }
            }
        }
    }
    assert!(unfinished > 100, "{unfinished}");
}

#[test]
fn less_memory_means_more_work_for_the_same_answer() {
    let empty = position("7x5k4g", "");
    let [free, tight] = [Limits::default(), Limits::default().memory(1)]
        .map(|limits| ended(&empty, Question::Score, limits));
    assert_eq!(free.report(), tight.report());
    assert!(free.nodes() < tight.nodes());
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert_eq!(ended(&position("four", "1212121"), MAX, Limits::default()).best_move(), None);
}

#[test]
fn on_an_unsolved_board_the_top_level_is_perfect_when_its_proof_finishes() {
    assert!(!Engine::solves(rules("8x6k4g")));
    let (mut random, engine, judge) = (random(2), Engine::new(), Engine::new());
    for _ in 0..6 {
        let position = ending(rules("8x6k4g"), 28, &mut random);
        let report = engine.answer(&position, MAX);
        let reply = judge.answer(&after(&position, report.choice.unwrap()), Question::Score);
        assert_eq!(report.score.exact(), reply.score.exact().map(|score| -score));
    }
}

#[test]
fn and_otherwise_it_gives_an_estimate() {
    let empty = position("9x7k4g", "");
    for question in [MAX, Question::Advice, Question::Analysis] {
        let report = Engine::new().answer(&empty, question);
        assert!(report.finished && report.score.estimate().is_some());
        assert_eq!(report.score.verdict(), None);
    }
}

#[test]
fn gravity_and_a_line_of_four_are_solved_up_to_36_cells() {
    let solved = ["6x6k4g", "9x4k4g", "3x12k4g", "7x5k4g", "four", "8x5k4g", "6x7k4g", "6x6k4"];
    let solved = solved.map(|game| Engine::solves(rules(game)));
    assert_eq!(solved, [true, true, true, true, true, false, false, false]);
}
