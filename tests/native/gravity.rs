use marubatsu::{Engine, Mark, Position, Question, Rules, Verdict};
use rand::seq::IteratorRandom;

use crate::support::{Minimax, after, ending, is_won, position, random, rules};

/// Checks every question that has an exact answer against plain minimax.
pub fn check_against_minimax(engine: &Engine, position: &Position, minimax: &mut Minimax) {
    let expected = minimax.score(position);
    let ask = |question| engine.answer(position, question);
    assert_eq!(
        ask(Question::Verdict).score.verdict().map(|verdict| verdict as i32),
        Some(expected.signum()),
        "{position:?}"
    );
    assert_eq!(ask(Question::Score).score.exact(), Some(expected), "{position:?}");
    let scores: Vec<_> = ask(Question::MoveScores)
        .moves
        .iter()
        .map(|&(cell, score)| (cell, score.exact()))
        .collect();
    let expected_scores: Vec<_> = position
        .legal_moves()
        .map(|cell| (cell, Some(minimax.move_score(position, cell))))
        .collect();
    assert_eq!(scores, expected_scores, "{position:?}");
    assert_eq!(
        minimax.move_score(position, ask(Question::Advice).choice.unwrap()),
        expected,
        "{position:?}"
    );
}

#[test]
fn endings_agree_with_minimax_whatever_the_tables_size() {
    let (mut random, engines) = (random(1), [Engine::new(), Engine::with_table(1024, false)]);
    for left in (1..=15).cycle().take(105) {
        let (position, mut minimax) = (ending(Rules::FOUR, left, &mut random), Minimax::default());
        engines.iter().for_each(|engine| check_against_minimax(engine, &position, &mut minimax));
    }
}

#[test]
fn every_kind_of_board_agrees_with_minimax() {
    // Each line has even and odd heights and widths. The last row fills a word or needs a wide one.
    let boards = "3x4k3g 3x5k3g 4x3k3g 4x4k3g 5x3k3g \
        4x4k4g 5x4k4g 4x5k4g 5x5k4g 3x8k4g 9x3k4g 6x7k4g 9x5k4g \
        5x4k5g 6x5k5g 5x6k5g 7x5k5g 6x3k6g 6x6k6g 7x5k6g 4x7k6g \
        8x7k4g 9x6k4g 4x15k4g 8x8k5g 9x7k5g 8x15k6g 9x13k6g";
    let mut random = random(4);
    for rules in boards.split_whitespace().map(rules) {
        let engines = [Engine::new(), Engine::with_table(64, false)];
        let fewest = if rules.line() == 3 { rules.cell_count() - 9 } else { 1 };
        for left in (fewest..=13.min(rules.cell_count())).cycle().take(26) {
            let (position, mut minimax) = (ending(rules, left, &mut random), Minimax::default());
            engines
                .iter()
                .for_each(|engine| check_against_minimax(engine, &position, &mut minimax));
        }
    }
}

#[test]
fn whole_games_on_small_boards_agree_with_minimax() {
    let mut random = random(5);
    for rules in ["4x4k3g", "3x5k3g", "5x3k3g", "4x4k4g", "3x6k4g", "5x3k4g", "5x3k5g"].map(rules) {
        let (engine, mut minimax) = (Engine::new(), Minimax::default());
        for _ in 0..12 {
            let mut position = Position::new(rules, Mark::O);
            while let Some(cell) = position.legal_moves().choose(&mut random) {
                check_against_minimax(&engine, &position, &mut minimax);
                position = after(&position, cell);
            }
        }
    }
}

/// By trying everything, whether the side to move wins with at most `moves` of its own.
fn wins_within(position: &Position, moves: i32) -> bool {
    moves > 0
        && position.legal_moves().map(|cell| after(position, cell)).any(|next| {
            is_won(&next)
                || !next.is_over()
                    && next.legal_moves().all(|reply| wins_within(&after(&next, reply), moves - 1))
        })
}

#[test]
fn quick_wins_on_the_largest_boards_are_as_quick_as_plain_search_finds() {
    let (mut random, mut wins) = (random(6), 0);
    for rules in ["9x6k3g", "8x7k3g", "9x8k3g", "8x15k3g", "9x13k3g"].map(rules) {
        let engine = Engine::new();
        for played in (2..8).cycle().take(24) {
            let left = rules.cell_count() - played;
            let position = ending(rules, left, &mut random);
            let Some(moves) = (1..=3).find(|&moves| wins_within(&position, moves)) else {
                continue;
            };
            let score = engine.answer(&position, Question::Score).score;
            assert_eq!(score.exact(), Some((left as i32 + 3) / 2 - moves), "{position:?}");
            wins += 1;
        }
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn empty_boards_have_their_published_values() {
    // John Tromp's and Christophe Steininger's results: the move that ends a won game.
    let draws = ["4x4", "5x4", "7x4", "4x5", "5x5", "6x5", "7x5", "4x6", "5x6", "4x7", "5x7"];
    let wins = [("6x4", 24), ("8x4", 32), ("6x6", 36)];
    for (size, last_move) in draws.map(|size| (size, 0)).into_iter().chain(wins) {
        let empty = position(&format!("{size}k4g"), "");
        let points = (empty.rules().cell_count() as i32 + 2 - last_move) / 2;
        let expected = if last_move == 0 { 0 } else { -points };
        let score = Engine::with_table(64 << 20, false).answer(&empty, Question::Score).score;
        assert_eq!(score.exact(), Some(expected), "{size}");
    }
}

#[test]
fn what_one_move_proves_is_kept_for_the_next() {
    let nodes = |engine: &Engine, moves| {
        let mut search = engine.search(&position("6x5k4g", moves), Question::Score);
        search.advance(u64::MAX);
        search.nodes()
    };
    let engine = Engine::new();
    nodes(&engine, "");
    assert!(2 * nodes(&engine, "34") < nodes(&Engine::new(), "34"));
}

#[test]
fn a_tiny_table_finds_the_same_scores_in_the_middle_game() {
    let (mut random, big, tiny) = (random(2), Engine::new(), Engine::with_table(1024, false));
    for _ in 0..40 {
        let position = ending(Rules::FOUR, 27, &mut random);
        assert_eq!(
            tiny.answer(&position, Question::Score).score,
            big.answer(&position, Question::Score).score
        );
    }
}

#[test]
fn the_book_agrees_with_search_and_answers_the_first_seven_moves_alone() {
    let (mut random, with_book, without) =
        (random(3), Engine::new(), Engine::with_table(16 << 20, false));
    for played in (0..=7).cycle().take(80) {
        let mut search =
            with_book.search(&ending(Rules::FOUR, 42 - played, &mut random), Question::MoveScores);
        assert!(search.advance(0));
        assert!(search.report().moves.iter().all(|(_, score)| score.exact().is_some()));
    }
    for moves in ["44444432", "44355144", "444654764", "4444143265"] {
        let score =
            |engine: &Engine| engine.answer(&position("four", moves), Question::Score).score;
        assert_eq!(score(&with_book), score(&without));
    }
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let report = Engine::new().answer(&Position::new(Rules::FOUR, Mark::X), Question::MoveScores);
    let scores: Vec<_> = report.moves.iter().filter_map(|(_, score)| score.exact()).collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn a_search_cut_into_slices_does_the_same_work_and_keeps_to_its_budget() {
    for (game, moves, question) in [
        ("four", "4444447116777", Question::MoveScores),
        ("5x4k4g", "3", Question::Score),
        ("five", "h8h9", Question::Advice),
    ] {
        let start = || Engine::with_table(4096, false).search(&position(game, moves), question);
        let (mut whole, mut sliced) = (start(), start());
        whole.advance(u64::MAX);
        let mut allowed = 7;
        while !sliced.advance(7) {
            assert_eq!(sliced.nodes(), allowed);
            allowed += 7;
        }
        assert_eq!((sliced.nodes(), sliced.report()), (whole.nodes(), whole.report()));
    }
}

#[test]
fn verdicts_arrive_before_distances_and_nothing_reported_is_false() {
    let position = position("four", "4444451235255");
    let mut search = Engine::with_table(1 << 20, false).search(&position, Question::MoveScores);
    let mut reports = Vec::new();
    while !search.advance(100) {
        reports.push(search.report());
    }
    let last = search.report();
    for ((_, early), (_, exact)) in
        reports.iter().flat_map(|report| report.moves.iter().zip(&last.moves))
    {
        assert!(early.range().contains(&exact.exact().unwrap()));
    }
    let all_verdicts = reports
        .iter()
        .find(|report| report.moves.iter().all(|(_, score)| score.verdict().is_some()));
    assert!(all_verdicts.unwrap().moves.iter().any(|(_, score)| score.exact().is_none()));
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let report = Engine::new().answer(&position("four", "1212121"), Question::Advice);
    assert_eq!(
        (report.score.exact(), report.score.verdict(), report.choice),
        (Some(-18), Some(Verdict::Loss), None)
    );
}
