//! The searches' node counts, which must be equal in native and wasm builds. A change that alters
//! them changes the search: measure it with `scripts/bench.sh`, then put the new counts here.

use std::io::Read;

use flate2::read::GzDecoder;
use marubatsu::{Difficulty, Engine, Game, Mark, Question, Search};

fn search(rules: &str, moves: &str, question: Question, nodes: u64) -> Search {
    let game = Game::from_moves(rules.parse().unwrap(), Mark::O, moves).unwrap();
    let engine = Engine::with_table(Engine::TABLE_BYTES, false);
    let mut weights = Vec::new();
    GzDecoder::new(&include_bytes!("../src/engine/shapes/weights/five.gz")[..])
        .read_to_end(&mut weights)
        .unwrap();
    assert!(engine.give_weights(&weights));
    let mut search = engine.search(game.position(), question);
    search.advance(nodes);
    search
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_searches_visit_exactly_these_nodes() {
    let searches = [
        ("four", "4444447116777", Question::MoveScores),
        ("four", "44444432", Question::Score),
        ("5x5k4g", "", Question::Verdict),
        // Each must end before any budget does, or its count would only repeat the budget.
        ("five", "h8h9i9g7", Question::Move { level: Difficulty::Hard, seed: 1 }),
        ("five", "h8h7i9g7i7j6i8i6", Question::Advice),
        ("four", "4453", Question::Move { level: Difficulty::Rung(8), seed: 1 }),
    ];
    let nodes =
        searches.map(|(rules, moves, question)| search(rules, moves, question, u64::MAX).nodes());
    assert_eq!(nodes, [340977, 321463, 56091, 211, 1557, 844]);
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_searches_that_spend_their_budget_reach_exactly_these_conclusions() {
    for (moves, expected) in [("h8h9i9g7", ("j8", 85, 6)), ("h8h9i9g7i8j8i7", ("i10", -11, 7))] {
        let best = search("five", moves, Question::BestLines, 5000).report().lines.remove(0);
        let (choice, estimate) = (best.moves[0].to_string(), best.score.estimate().unwrap());
        assert_eq!((&*choice, estimate, best.depth), expected, "{moves}");
    }
}

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
