//! A review's first look at a position.

use crate::{
    engine::{Engine, Question, Report},
    game::Game,
    rules::{Cell, Mark, Rules},
    teacher::query::{Query, had_full_effort},
};

/// The report, and the thousands of nodes that it took.
fn answer(query: Query, moves: &str) -> (Report, usize) {
    let game = Game::from_moves(Rules::FIVE, Mark::O, moves).unwrap();
    let mut progress = query.start(&Engine::new(), game.position());
    let slices = std::iter::repeat_with(|| progress.advance(1000)).take_while(|done| !done).count();
    (progress.finding().report, slices)
}

#[test]
fn an_even_position_takes_a_fraction_of_the_work_of_advice() {
    let [(quick, few), (_, many)] = [Query::QuickAdvice, Query::Engine(Question::Advice)]
        .map(|query| answer(query, "d11c9d14"));
    assert!(quick.finished && quick.choice.is_some() && quick.score.estimate().is_some());
    assert!(2 * few < many, "{few} and {many}");
}

#[test]
fn a_position_that_may_be_won_gets_all_of_it() {
    let [quick, full] =
        [Query::QuickAdvice, Query::Engine(Question::Advice)].map(|it| answer(it, "h8h9i9g7"));
    assert!(had_full_effort(quick.0.score) && quick.1 >= 100);
    assert_eq!(quick, full);
}

#[test]
fn a_defence_is_the_same_when_it_is_given_the_advice() {
    let (moves, played) = ("h8h9i9g7", Cell::new(0, 0));
    let Report { choice, score, .. } = answer(Query::QuickAdvice, moves).0;
    let [(given, few), (asked, many)] = [choice.map(|it| (it, score)), None]
        .map(|advice| answer(Query::Defence { played, advice }, moves));
    assert_eq!(given, asked);
    assert!(few < many);
}
