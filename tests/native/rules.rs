use std::collections::{BTreeSet, HashSet};

use marubatsu::{Cell, Game, IllegalMove, InvalidRules, Line, Mark, Outcome, Position, Rules};
use proptest::prelude::*;
use rand::seq::IteratorRandom;

use crate::support::{after, position, random, rules, seeded};

/// How many different positions there are after 0, 1… `deepest` moves.
fn positions_by_move(rules: Rules, deepest: usize) -> Vec<usize> {
    let mut level = HashSet::from([Position::new(rules, Mark::O)]);
    let mut counts = vec![1];
    for _ in 0..deepest {
        level = level
            .iter()
            .flat_map(|position| position.legal_moves().map(|cell| after(position, cell)))
            .collect();
        // One board can be won by different last moves, and is still one position.
        let boards = level
            .iter()
            .map(|position| rules.cells().map(|cell| position.mark_at(cell)).collect::<Vec<_>>());
        counts.push(boards.collect::<HashSet<_>>().len());
    }
    counts
}

#[test]
fn tic_tac_toe_has_the_published_games_and_positions() {
    fn count(game: &mut Game, results: &mut [u32; 3]) {
        if let Some(outcome) = game.position().outcome() {
            results[outcome.winner().map_or(2, |mark| mark as usize)] += 1;
        }
        for cell in game.position().legal_moves().collect::<Vec<_>>() {
            game.play(cell).unwrap();
            count(game, results);
            game.undo();
        }
    }
    let mut results = [0; 3];
    count(&mut Game::new(Rules::TIC_TAC_TOE, Mark::O), &mut results);
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!(positions_by_move(Rules::TIC_TAC_TOE, 9).iter().sum::<usize>(), 5478);
}

#[test]
fn four_has_the_positions_of_oeis_a212693() {
    assert_eq!(
        positions_by_move(Rules::FOUR, 8),
        [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275]
    );
}

#[test]
fn small_gravity_boards_have_tromps_positions() {
    assert_eq!(positions_by_move(rules("4x3k4g"), 12).iter().sum::<usize>(), 12_031);
    assert_eq!(positions_by_move(rules("4x4k4g"), 16).iter().sum::<usize>(), 161_029);
}

fn lines(position: &Position) -> Vec<String> {
    let Some(Outcome::Win { lines, .. }) = position.outcome() else { return Vec::new() };
    lines.iter().map(|Line { from, to }| format!("{from}-{to}")).collect()
}

#[test]
fn a_win_on_the_last_cell_is_a_win_with_every_line() {
    assert_eq!(lines(&position("tictactoe", "a1a2a3b3c3c2c1b1b2")), ["a1-c3", "a3-c1"]);
}

#[test]
fn a_diagonal_into_the_last_column_wins() {
    assert_eq!(lines(&position("four", "45566767717")), ["d1-g4"]);
}

#[test]
fn a_piece_that_joins_two_runs_wins_with_all_of_them() {
    assert_eq!(lines(&position("four", "112244553")), ["a1-e1"]);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let cases = [
        ("four", "111111", Cell::new(0, 0), IllegalMove::ColumnFull(0)),
        ("four", "1", Cell::new(0, 0), IllegalMove::Taken(Cell::new(0, 0))),
        ("four", "", Cell::new(0, 1), IllegalMove::Floating(Cell::new(0, 1))),
        ("four", "", Cell::new(255, 255), IllegalMove::OffBoard),
        ("four", "1212121", Cell::new(3, 0), IllegalMove::GameOver),
        ("tictactoe", "b2", Cell::new(1, 1), IllegalMove::Taken(Cell::new(1, 1))),
    ];
    for (game, moves, cell, cause) in cases {
        let mut played = position(game, moves);
        assert_eq!(played.play(cell), Err(cause));
        assert_eq!(played, position(game, moves));
    }
}

#[test]
fn impossible_boards_are_refused() {
    assert_eq!(Rules::new(2, 5, 3, false), Err(InvalidRules::Side));
    assert_eq!(Rules::new(5, 21, 3, false), Err(InvalidRules::Side));
    assert_eq!(Rules::new(5, 16, 3, true), Err(InvalidRules::Side));
    assert_eq!(Rules::new(10, 5, 4, true), Err(InvalidRules::TooWideForGravity));
    assert_eq!(Rules::new(9, 9, 7, false), Err(InvalidRules::LineLength));
    assert_eq!(Rules::new(4, 3, 5, false), Err(InvalidRules::LineDoesNotFit(5)));
}

/// Every whole run of one mark that is long enough, found by trying each cell as its start.
fn naive_lines(position: &Position) -> BTreeSet<Line> {
    let rules = position.rules();
    let mut found = BTreeSet::new();
    for from in rules.cells().filter(|&cell| position.mark_at(cell).is_some()) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let at = |step: i32| {
                Cell::new(
                    (i32::from(from.column) + right * step) as u8,
                    (i32::from(from.row) + up * step) as u8,
                )
            };
            let same = |step| position.mark_at(at(step)) == position.mark_at(from);
            let length = (0..).take_while(|&step| same(step)).count() as i32;
            if !same(-1) && length >= rules.line().into() {
                found.insert(Line { from, to: at(length - 1) });
            }
        }
    }
    found
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (3..=15_u8, 3..=15_u8, 3..=6_u8, any::<bool>())
        .prop_filter_map("impossible", |(width, height, line, gravity)| {
            Rules::new(width, height, line, gravity).ok()
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_games_agree_with_a_naive_scan_and_undo_exactly(rules in any_rules(), seed: u64) {
        let (mut game, mut random, mut history) = (Game::new(rules, Mark::X), random(seed), Vec::new());
        while let Some(cell) = game.position().legal_moves().choose(&mut random) {
            history.push(game.position().clone());
            game.play(cell).unwrap();
            let (position, expected) = (game.position(), naive_lines(game.position()));
            match position.outcome() {
                Some(Outcome::Win { mark, lines }) => {
                    prop_assert_eq!(Some(*mark), position.mark_at(cell));
                    prop_assert_eq!(lines.iter().copied().collect::<BTreeSet<_>>(), expected);
                }
                other => {
                    prop_assert!(expected.is_empty());
                    prop_assert_eq!(other.is_some(), position.played() == rules.cell_count());
                }
            }
        }
        let finished = game.clone();
        for earlier in history.iter().rev() {
            game.undo();
            prop_assert_eq!(game.position(), earlier);
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game, finished);
    }
}
