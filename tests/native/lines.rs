use marubatsu::{Difficulty, Engine, Mark, Position, Question, Verdict};

use crate::{
    gravity::check_against_minimax,
    support::{Minimax, ending, position, random, rules},
};

#[test]
fn small_boards_agree_with_minimax() {
    let (mut random, engines) = (random(1), [Engine::new(), Engine::with_table(1024, false)]);
    for (game, most_left) in [
        ("tictactoe", 9),
        ("4x3k3", 10),
        ("4x4k4", 9),
        ("5x4k4", 9),
        ("6x6k5", 8),
        ("5x4k3e", 9),
        ("6x5k4e", 8),
        ("5x4k3ge", 10),
        ("7x7k5e", 8),
        ("7x7k5r", 8),
        ("3x3k3g", 9),
        ("9x14k6g", 10),
    ] {
        let mut minimax = Minimax::default();
        for left in
            (2..=most_left).rev().cycle().take(24).filter(|left| !game.contains("k3") || *left > 5)
        {
            let position = ending(rules(game), left, &mut random);
            engines
                .iter()
                .for_each(|engine| check_against_minimax(engine, &position, &mut minimax));
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    use Verdict::{Draw, Win};
    for (game, verdict) in [("4x4k3", Win), ("4x4k4", Draw), ("5x5k4", Draw)] {
        let report = Engine::new().answer(&Position::new(rules(game), Mark::O), Question::Verdict);
        assert_eq!(report.score.verdict(), Some(verdict), "{game}");
    }
}

#[test]
fn what_the_limited_search_calls_proven_is_true() {
    let (mut random, engine, mut proofs) = (random(2), Engine::new(), 0);
    for (game, left) in [
        ("5x5k4", 18),
        ("6x4k4", 17),
        ("6x5k4g", 22),
        ("5x5k3g", 21),
        ("6x4k4e", 15),
        ("7x7k5r", 14),
    ]
    .into_iter()
    .cycle()
    .take(30)
    {
        let position = ending(rules(game), left, &mut random);
        let exact = engine.answer(&position, Question::MoveScores);
        let (advice, analysis) = (
            engine.answer(&position, Question::Advice),
            engine.answer(&position, Question::Analysis),
        );
        let exact_of = |cell| exact.moves.iter().find(|(other, _)| *other == cell).unwrap().1;
        let claims = analysis.moves.iter().map(|&(cell, score)| (score, exact_of(cell)));
        for (claim, truth) in claims
            .chain([(advice.score, exact.score), (advice.score, exact_of(advice.choice.unwrap()))])
        {
            assert!(
                claim.range().contains(&truth.exact().unwrap()),
                "{claim:?} against {truth:?} in {position:?}"
            );
            assert_ne!(claim.verdict().is_some(), claim.estimate().is_some());
            proofs += usize::from(claim.verdict().is_some());
        }
    }
    assert!(proofs > 50, "only {proofs} proofs were checked");
}

#[test]
fn a_big_board_gets_an_estimate_and_is_not_called_solved() {
    let report = Engine::new()
        .answer(&position("five", "h8h9"), Question::Move { level: Difficulty::MAX, seed: 1 });
    assert_eq!((report.score.verdict(), report.score.estimate().is_some()), (None, true));
    assert_eq!(
        ["tictactoe", "four", "4x4k4", "five", "8x7k4g"].map(|game| Engine::solves(rules(game))),
        [true, true, true, false, false]
    );
}
