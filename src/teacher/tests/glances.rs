//! A review's first look at a position.

use crate::{
    engine::{Engine, Question, Report},
    game::Game,
    rules::{Mark, Rules},
    teacher::Query,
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
    let [(glance, few), (_, many)] =
        [Query::Glance, Query::Engine(Question::Advice)].map(|query| answer(query, "d11c9d14"));
    assert!(glance.finished && glance.choice.is_some() && glance.score.estimate().is_some());
    assert!(2 * few < many, "{few} and {many}");
}

#[test]
fn a_position_that_may_be_won_gets_all_of_it() {
    for moves in ["h8h9i9g7", "h8h7i9g7i7j6i8i6"] {
        assert_eq!(answer(Query::Glance, moves), answer(Query::Engine(Question::Advice), moves));
    }
}
