//! Games that start from a set-up, have a pass, or open by swap2.

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::{
    engine::{Engine, Question},
    game::Game,
    rules::{Cell, Mark, Opening, Position, Rules},
    teacher::{Analysis, Conclusion, Division, Hint, Review, explain},
};

/// About `count` pieces, most of them ○'s.
fn set_up(rules: Rules, count: usize, turn: Mark, random: &mut Pcg32) -> Position {
    let mut position = Position::new(rules, turn);
    for _ in 0..count {
        let mark = if random.random_ratio(2, 3) { Mark::O } else { Mark::X };
        let piece = position.legal_moves().choose(random).map(|cell| (cell, mark));
        let pieces = Vec::from_iter(position.pieces().chain(piece));
        position = Position::set_up(rules, &pieces, Mark::X, turn).unwrap_or(position);
    }
    position
}

fn reviewed(engine: &Engine, game: &Game) -> Review {
    let mut review = Review::new(game);
    while let Some((played, query)) = { review.queries().next() } {
        review.record(played, query, &query.answer(engine, game.at(played).position()).report);
    }
    review
}

#[test]
fn explanations_and_reviews_from_a_set_up_agree_with_the_scores() {
    let (engine, mut random) = (Engine::new(), Pcg32::seed_from_u64(1));
    let score = |position: &Position| engine.answer(position, Question::Score).score;
    for (game, count) in [("tictactoe", 3), ("4x4k3", 6), ("5x4k4g", 8), ("6x5k4g", 18)] {
        for turn in [Mark::O, Mark::X].repeat(15) {
            let start = set_up(game.parse().unwrap(), count, turn, &mut random);
            let explanation = explain(&engine, &start);
            let end = start.after_all(&explanation.line);
            assert_eq!(end.outcome().unwrap().winner(), explanation.winner(&start), "{start:?}");
            let hint = Hint::new(&start, &explanation).unwrap();
            assert_eq!(score(&start.after(hint.fact.played)).flipped(), score(&start), "{start:?}");

            let (mut game, mut deciding) = (Game::from(start), None);
            while let Some(cell) = game.position().legal_moves().choose(&mut random) {
                let before = game.position().clone();
                game.play(cell).unwrap();
                if score(&before).verdict() != score(game.position()).flipped().verdict() {
                    deciding = Some((game.moves().len(), before.turn()));
                }
            }
            let found = reviewed(&engine, &game).deciding_mistake();
            assert_eq!(found.map(|it| (it.number, it.mark)), deciding, "{game:?}");
        }
    }
}

#[test]
fn a_pass_is_not_judged_and_no_other_move_is_blamed_for_it() {
    // Each side has a four, and ○ passes.
    let game = Game::from_moves(Rules::FIVE, Mark::O, "a1c1a2c2a3c3a4c4 pass c5").unwrap();
    let review = reviewed(&Engine::new(), &game.starting_after(8));
    assert_eq!([8, 9].map(|played| review.standing(played)), [Some(100), Some(-100)]);
    assert_eq!((review.mistakes().next(), review.conclusion()), (None, Conclusion::Unclear));

    let rules = Rules::new(5, 3, 5, false).unwrap();
    let drawn = Game::from_moves(rules, Mark::O, "a1b1a2b2a3b3 pass pass").unwrap();
    assert_eq!(reviewed(&Engine::new(), &drawn).conclusion(), Conclusion::Unclear);
}

#[test]
fn swap2_is_reviewed_from_the_choice_of_sides_which_has_no_number() {
    let (engine, start) =
        (Engine::new(), Position::opened_by(Rules::FIVE, Mark::O, Opening::Swap2));
    let opening = Game::from(start).with_moves("h8h9i8i9j8").unwrap();
    assert_eq!(Review::new(&opening).conclusion(), Conclusion::NoMoves);
    assert_eq!(Analysis::new(opening.clone()).questions(Division::Undivided).len(), 1);
    let explanation = explain(&engine, opening.position());
    let hint = Hint::new(opening.position(), &explanation);
    assert!([Cell::new(6, 7), Cell::new(10, 7)].contains(&hint.unwrap().fact.played));

    let review = reviewed(&engine, &opening.with_moves("takeo o1 k8 l8 g8").unwrap());
    let mistake = review.deciding_mistake().unwrap();
    assert_eq!((mistake.index, mistake.number, mistake.mark), (6, 6, Mark::X));
    assert_eq!([6, 7].map(|played| review.standing(played) == Some(100)), [false, true]);
}
