use std::collections::HashSet;

use marubatsu::{Cell, Difficulty, Engine, Mark, Position, Question, Rules};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::{
    command::run,
    ladder::percent,
    support::{Minimax, after, ending, is_won, position, random, rules, winning_moves},
};

fn choice(engine: &Engine, position: &Position, level: Difficulty, seed: u64) -> Cell {
    engine.answer(position, Question::Move { level, seed }).choice.unwrap()
}

/// The opponent's winning cells: those that it would win in after some other move of ours.
pub fn threats(position: &Position) -> Vec<Cell> {
    let is_threat = |&cell: &Cell| {
        let elsewhere =
            position.legal_moves().find(|&other| other != cell).map(|other| after(position, other));
        elsewhere.is_some_and(|next| !next.is_over() && is_won(&after(&next, cell)))
    };
    position.legal_moves().filter(is_threat).collect()
}

fn win_block_or_random(position: &Position, random: &mut Pcg32) -> Cell {
    let options = [winning_moves(position), threats(position), position.legal_moves().collect()];
    *options.iter().find_map(|moves| moves.choose(random)).unwrap()
}

#[test]
fn a_player_who_only_wins_and_blocks_scores_half_against_easy() {
    let (engine, mut random) = (Engine::new(), random(1));
    for rules in [Rules::TIC_TAC_TOE, Rules::FOUR] {
        let mut half_points = 0;
        for (seed, first) in (0..400).zip([Mark::O, Mark::X].into_iter().cycle()) {
            let mut position = Position::new(rules, first);
            while !position.is_over() {
                let is_easy = position.turn() == Mark::X;
                let cell = if is_easy {
                    choice(&engine, &position, Difficulty::Easy, seed)
                } else {
                    win_block_or_random(&position, &mut random)
                };
                position.play(cell).unwrap();
            }
            half_points += position
                .outcome()
                .unwrap()
                .winner()
                .map_or(1, |mark| if mark == Mark::O { 2 } else { 0 });
        }
        assert!(half_points >= 440, "{rules}: {half_points} of 800");
    }
}

#[test]
fn the_rungs_from_10_take_every_win_and_block_every_one() {
    let (engine, mut random, mut checked) = (Engine::new(), random(2), 0);
    for (game, seed) in ["tictactoe", "four", "8x8k4", "9x7k4g"].into_iter().cycle().zip(0..40) {
        let mut position = Position::new(rules(game), Mark::O);
        while !position.is_over() {
            let (wins, threats) = (winning_moves(&position), threats(&position));
            let wanted = if wins.is_empty() { threats } else { wins };
            // Tic-tac-toe's ladder goes from rung 4 to the top.
            let lowest = if game == "tictactoe" { 12 } else { 10 };
            for level in (lowest..=12).map(Difficulty::Rung).filter(|_| !wanted.is_empty()) {
                assert!(
                    wanted.contains(&choice(&engine, &position, level, seed)),
                    "{level} in {position:?}"
                );
                checked += 1;
            }
            position.play(win_block_or_random(&position, &mut random)).unwrap();
        }
    }
    assert!(checked > 200);
}

#[test]
fn perfect_never_loses_tic_tac_toe() {
    fn explore(
        engine: &Engine,
        position: &Position,
        minimax: &mut Minimax,
        seen: &mut HashSet<Position>,
    ) {
        assert_ne!(position.outcome().and_then(|outcome| outcome.winner()), Some(Mark::O));
        if position.is_over() || !seen.insert(position.clone()) {
            return;
        }
        let mut moves: HashSet<Cell> = position.legal_moves().collect();
        if position.turn() == Mark::X {
            moves = (0..40).map(|seed| choice(engine, position, Difficulty::MAX, seed)).collect();
            assert!(
                moves
                    .iter()
                    .all(|&cell| minimax.move_score(position, cell) == minimax.score(position))
            );
        }
        moves.into_iter().for_each(|cell| explore(engine, &after(position, cell), minimax, seen));
    }
    for first in [Mark::O, Mark::X] {
        explore(
            &Engine::new(),
            &Position::new(Rules::TIC_TAC_TOE, first),
            &mut Minimax::default(),
            &mut HashSet::new(),
        );
    }
}

#[test]
fn perfect_plays_a_best_move_whatever_it_has_searched_before() {
    let (mut random, used) = (random(3), Engine::new());
    for (played, seed) in (6..26).zip(0..) {
        let position = ending(Rules::FOUR, 42 - played, &mut random);
        let report = used.answer(&position, Question::MoveScores);
        let cell = choice(&used, &position, Difficulty::MAX, seed);
        assert!(report.moves.contains(&(cell, report.score)));
        assert_eq!(cell, choice(&Engine::new(), &position, Difficulty::MAX, seed));
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    let engine = Engine::new();
    for (game, length) in [("tictactoe", 2), ("four", 14), ("five", 2)] {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::MAX] {
            let play = |seed| {
                let step = |position: Position, _| {
                    let cell = engine.answer(&position, Question::Move { level, seed }).choice;
                    cell.map_or(position.clone(), |cell| after(&position, cell))
                };
                (0..length).fold(position(game, ""), step)
            };
            let first = play(0);
            assert_eq!(play(0), first);
            assert!((1..6).any(|seed| play(seed) != first), "{level} in {game}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below_in_four() {
    for pair in ["medium easy", "hard medium", "max hard"] {
        let score = percent(&format!("match {pair} --games 20"));
        assert!(score >= 75.0, "{pair}: {score}");
    }
    assert_eq!(
        run("match hard medium --games 6 --seed 9", b"").stdout,
        run("match hard medium --games 6 --seed 9", b"").stdout
    );
}
