use marubatsu::{Engine, Mark, Position, Question, Rules, Verdict};

use crate::support::{Minimax, ending, position, random};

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
    for left in (1..=15).cycle().take(300) {
        let (position, mut minimax) = (ending(Rules::FOUR, left, &mut random), Minimax::default());
        engines.iter().for_each(|engine| check_against_minimax(engine, &position, &mut minimax));
    }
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
