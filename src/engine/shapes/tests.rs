use std::{pin::pin, task::Poll};

use fnv::FnvHashMap;
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::{
    Choice, SearchParams, Searcher, Weights,
    board::Board,
    cells::Spot,
    evaluator::Evaluator,
    network::Network,
    shape_table::Shapes,
    tactics::Urgency,
    training::{Player, fit},
};
use crate::{
    engine::{Engine, Limits, Question, bounds::Reached},
    game::Game,
    rules::{Cell, Foul, IllegalMove, Mark, Outcome, Position, Rules},
};

fn variants(width: u8, height: u8) -> [Rules; 3] {
    let board = Rules::new(width, height, 5, false).unwrap();
    [board, board.exact(), board.renju().unwrap()]
}

/// A move at random that doesn't end the game, so that boards get crowded.
fn harmless_move(position: &Position, random: &mut Pcg32) -> Option<Cell> {
    let moves = || position.legal_moves().filter(|&it| !position.after(it).is_over());
    let block =
        moves().find(|&it| position.lines_through(it, position.turn().other()).next().is_some());
    block.or_else(|| moves().choose(random))
}

fn crowded(rules: Rules, left: usize, random: &mut Pcg32) -> Position {
    let mut position = Position::new(rules, Mark::O);
    while rules.cell_count() - position.piece_count() > left
        && let Some(cell) = harmless_move(&position, random)
    {
        position = position.after(cell);
    }
    position
}

fn prove(position: &Position, nodes: u64) -> Option<Reached> {
    let searcher = Searcher::new(SearchParams::shipped(position.rules()), 1 << 18);
    match searcher.work.advance(pin!(searcher.long_win(position, nodes)), nodes) {
        Poll::Ready(win) => win,
        Poll::Pending => None,
    }
}

#[test]
fn every_line_that_shapes_are_used_for_has_a_table() {
    for line in Rules::LINES {
        let board = Rules::new(15, 15, line, false).unwrap();
        for rules in [Ok(board), Ok(board.exact()), board.renju()].into_iter().flatten() {
            assert!(!Shapes::of(rules).all().is_empty());
        }
    }
}

/// ○ is restricted and to move. It has the cells of `own`, and × those of `other`.
fn renju(own: &str, other: &str) -> Position {
    let named = |cell: &Cell, names: &str| names.split(' ').any(|it| it == cell.to_string());
    let of = |names, mark| Rules::RENJU.cells().filter(move |it| named(it, names)).zip([mark; 9]);
    let pieces = Vec::from_iter(of(own, Mark::O).chain(of(other, Mark::X)));
    Position::set_up(Rules::RENJU, &pieces, Mark::O, Mark::O).unwrap()
}

#[test]
fn renju_names_each_foul_and_allows_what_only_looks_like_one() {
    let h8 = Cell::new(7, 7);
    for (own, other, foul) in [
        ("e8 f8 g8 i8 j8", "", Some(Foul::Overline)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(Foul::TwoFours)),
        ("e8 g8 i8 k8", "", Some(Foul::TwoFours)),
        ("f8 g8 h6 h7", "", Some(Foul::TwoThrees)),
        ("e8 g8 h10 h11", "", Some(Foul::TwoThrees)),
        // A four and a three, a three that is blocked, and five with two threes.
        ("e8 f8 g8 h6 h7", "", None),
        ("f8 g8 h6 h7", "e8", None),
        ("d8 e8 f8 g8 h6 h7 g7 f6", "", None),
        // Either way that the row could go on, it would end in an overline.
        ("f8 g8 h6 h7 c8 k8", "", None),
    ] {
        let position = renju(own, other);
        assert_eq!(position.aim(h8).err(), foul.map(|it| IllegalMove::Forbidden(h8, it)), "{own}");
        assert_eq!(Board::new(&position).is_forbidden(0, Spot::of(h8)), foul.is_some(), "{own}");
    }
}

#[test]
fn a_player_whose_only_block_is_forbidden_has_lost() {
    let position = renju("f8 g8 h6 h7 c3", "d4 e5 f6 g7");
    assert_eq!(Board::new(&position).urgency(), Urgency::Loss);
    let choice = Searcher::new(SearchParams::shipped(Rules::RENJU), 1 << 16)
        .choose_while(&position, |spent| 500 - spent);
    assert!(position.aim(choice.unwrap().cell).is_ok());
}

#[test]
fn a_lone_four_is_tried_when_its_block_is_forbidden() {
    // A block in h8 would make two threes.
    for (black, wins) in [("c3 h9 h10 i8 j8", true), ("c3 h9 h10 i8 o1", false)] {
        let mut board = Board::new(&renju(black, "d4 e5 f6 a15"));
        board.pass();
        let found = super::fours::win_by_fours(&mut board);
        let found = found.map(|(spot, plies)| (spot.cell().to_string(), plies));
        assert_eq!(found, wins.then(|| ("g7".into(), 3)), "{black}");
    }
}

#[test]
fn the_board_and_its_value_agree_with_the_rules_after_any_moves_and_undos() {
    let (mut random, mut fouls) = (Pcg32::seed_from_u64(1), 0);
    for rules in [variants(20, 20), variants(9, 9), variants(9, 9), variants(7, 12)].concat() {
        let network =
            Some(std::sync::Arc::new(Network::new(Weights::shipped(), &Shapes::of(rules))));
        let mut positions = vec![Position::new(rules, Mark::X)];
        let mut board = Board::new(&positions[0]);
        let mut evaluator = Evaluator::new(network.clone(), &board);
        while let Some(position) = positions.last().filter(|it| it.piece_count() < 250).cloned() {
            let fresh = Board::new(&position);
            assert_eq!(
                (board.key(), evaluator.value(&board)),
                (fresh.key(), Evaluator::new(network.clone(), &fresh).value(&fresh))
            );
            assert!(board.allowed(board.moves()).iter().map(Spot::cell).eq(position.legal_moves()));
            for (side, mark) in [(0, Mark::X), (1, Mark::O)] {
                assert!(board.wins(side).iter().map(Spot::cell).eq(position.winning_moves(mark)));
                assert_eq!(board.forks(side), fresh.forks(side));
            }
            fouls += board.moves().without(board.allowed(board.moves())).iter().count();
            if position.piece_count() > 0 && random.random_ratio(1, 4) {
                positions.pop();
                board.undo();
            } else if let Some(cell) = harmless_move(&position, &mut random) {
                positions.push(position.after(cell));
                board.play(Spot::of(cell));
                evaluator.follow(&board);
            } else {
                break;
            }
        }
    }
    assert!(fouls > 100, "{fouls}");
}

/// Whether the side to move wins within `plies`, by the plain rules and every move.
fn wins_within(position: &Position, plies: i32, known: &mut FnvHashMap<Position, bool>) -> bool {
    if let Some(&answer) = known.get(position) {
        return answer;
    }
    let answer = plies >= 1
        && position.legal_moves().any(|cell| is_lost(&position.after(cell), plies - 1, known));
    known.insert(position.clone(), answer);
    answer
}

fn is_lost(position: &Position, plies: i32, known: &mut FnvHashMap<Position, bool>) -> bool {
    match position.outcome() {
        Some(outcome) => *outcome != Outcome::Draw,
        None => {
            position.legal_moves().all(|cell| wins_within(&position.after(cell), plies - 1, known))
        }
    }
}

#[test]
fn a_proof_holds_against_every_defence_under_every_rule() {
    let mut random = Pcg32::seed_from_u64(2);
    for rules in variants(8, 8) {
        let mut long_proofs = 0;
        while long_proofs < 12 {
            let position = crowded(rules, 11, &mut random);
            let left = (rules.cell_count() - position.piece_count()) as i32;
            if let Some(Reached { bound, by }) = prove(&position, 3000).filter(|_| left == 11) {
                let plies = left + 2 - 2 * bound;
                assert!(
                    is_lost(&position.after(by.unwrap()), plies - 1, &mut FnvHashMap::default()),
                    "{position:?}"
                );
                long_proofs += usize::from(plies >= 5);
            }
        }
    }
}

/// With this much room, many wins have a move that threatens nothing, and so rest on zones.
#[test]
fn the_exact_search_confirms_proofs_on_open_boards() {
    let (mut random, rules, mut confirmed) = (Pcg32::seed_from_u64(3), variants(8, 8)[0], 0);
    while confirmed < 25 {
        let position = crowded(rules, random.random_range(24..44), &mut random);
        let Some(Reached { bound, by: Some(cell) }) = prove(&position, 5000) else { continue };
        if Engine::faces_threat(&position.after(cell)) || position.after(cell).is_over() {
            continue;
        }
        let limits = Limits::default().nodes(300_000);
        let mut search = Engine::with_table(4 << 20, false).search_within(
            &position.after(cell),
            Question::Score,
            limits,
        );
        search.advance(u64::MAX);
        let range = search.report().score.range();
        assert!(*range.start() <= -bound, "{position:?}");
        confirmed += usize::from(*range.end() <= -bound);
    }
}

#[test]
fn pausing_changes_no_choice() {
    let position = Game::from_moves(Rules::FIVE, Mark::O, "h8i9j9g7").unwrap().position().clone();
    let choose = |slice: u64| -> Option<Choice> {
        Searcher::new(SearchParams::shipped(Rules::FIVE), 1 << 20)
            .choose_while(&position, |spent| slice.min(20_000 - spent))
    };
    assert_eq!(
        choose(7).map(|it| (it.cell, it.odds)),
        choose(u64::MAX).map(|it| (it.cell, it.odds))
    );
}

#[test]
fn fitted_weights_foresee_the_moves_of_games_that_they_have_not_seen() {
    let player = Player { params: SearchParams::shipped(Rules::FIVE), nodes: 200 };
    let games: Vec<_> = (0..400).map(|seed| player.play_alone(0, seed)).collect();
    let (weights, loss) = fit(&games, None, 20);
    assert!(loss.hits / loss.moves > 0.3, "{}", loss.hits / loss.moves);
    assert_eq!(Weights::unpack(&weights.pack().unwrap()).unwrap().parts, weights.parts);
    assert!(Weights::shipped().pack().unwrap().len() < 500_000);
}
