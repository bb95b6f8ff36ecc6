//! The searches' node counts, which must be equal in native and wasm builds. A change that alters
//! them changes the search: measure it with `scripts/bench.sh`, then put the new counts here.

use marubatsu::{Engine, Game, Level, Mark, Question};

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn the_searches_visit_exactly_these_nodes() {
    let searches = [
        ("four", "4444447116777", Question::MoveScores),
        ("four", "44444432", Question::Score),
        ("5x5k4g", "", Question::Verdict),
        ("five", "h8h9i9g7", Question::Advice),
        ("four", "4453", Question::Move { level: Level::Hard, seed: 1 }),
    ];
    let nodes = searches.map(|(rules, moves, question)| {
        let game = Game::from_moves(rules.parse().unwrap(), Mark::O, moves).unwrap();
        let mut search =
            Engine::with_table(Engine::TABLE_BYTES, false).search(game.position(), question);
        search.advance(u64::MAX);
        search.nodes()
    });
    assert_eq!(nodes, [413684, 592110, 203902, 150005, 17667]);
}

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
