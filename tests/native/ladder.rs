use marubatsu::{Difficulty, Engine, Mark, Position, Question, Rules};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    command::run,
    levels::threats,
    support::{position, random, winning_moves},
};

fn choice(engine: &Engine, position: &Position, rung: u8, seed: u64) -> marubatsu::Cell {
    engine.answer(position, Question::Move { level: Difficulty::Rung(rung), seed }).choice.unwrap()
}

pub fn percent(arguments: &str) -> f64 {
    run(arguments, b"")
        .stdout
        .trim()
        .trim_end_matches('%')
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

/// The top rungs take minutes, so `scripts/bench-ladder.sh` has those.
#[test]
fn each_of_the_quick_rungs_scores_60_to_85_percent_against_the_one_below() {
    for (game, top) in [
        ("tictactoe", 4),
        ("four", 8),
        ("five", 8),
        ("vanishing", 8),
        ("ultimate", 6),
        ("popout", 8),
    ] {
        for rung in 2..=top {
            let score = percent(&format!("match {rung} {} --game {game} --games 400", rung - 1));
            assert!((60.0..=85.0).contains(&score), "{game}, rung {rung}: {score}");
        }
    }
}

#[test]
fn the_bottom_rung_loses_to_a_player_who_takes_wins_and_blocks_half_the_time() {
    let (engine, mut random) = (Engine::new(), random(1));
    for rules in [Rules::TIC_TAC_TOE, Rules::FOUR, Rules::FIVE] {
        let mut losses = 0;
        for (seed, first) in (0..100).zip([Mark::O, Mark::X].into_iter().cycle()) {
            let mut position = Position::new(rules, first);
            while !position.is_over() {
                let cell = if position.turn() == Mark::X {
                    choice(&engine, &position, 1, seed)
                } else {
                    let blocks =
                        if random.random_bool(0.5) { threats(&position) } else { Vec::new() };
                    let options =
                        [winning_moves(&position), blocks, position.legal_moves().collect()];
                    *options.iter().find_map(|moves| moves.choose(&mut random)).unwrap()
                };
                position.play(cell).unwrap();
            }
            losses += u32::from(position.outcome().unwrap().winner() == Some(Mark::O));
        }
        assert!(losses > 50, "{rules}: {losses} of 100");
    }
}

#[test]
fn a_weak_rung_overlooks_diagonals_and_gaps_before_rows() {
    let engine = Engine::new();
    let blocks = |moves: &str, cells: &[&str]| {
        let position = position("five", moves);
        (0..400)
            .filter(|&seed| cells.contains(&&choice(&engine, &position, 4, seed).to_string()[..]))
            .count()
    };
    let row = blocks("e8d8f8a1g8o1h8", &["i8"]);
    let gap = blocks("e8d8f8a1h8o1i8", &["g8"]);
    let diagonal = blocks("e5d4f6a15g7o1h8", &["i9"]);
    assert!(row > gap + 30 && gap > diagonal + 30 && diagonal > 0, "{row} {gap} {diagonal}");
}

#[test]
fn every_rung_varies_its_play_on_every_kind_of_board() {
    let engine = Engine::new();
    for (game, length) in [("four", 8), ("6x5k4g", 6), ("10x8k6", 3), ("9x9k5", 2)] {
        for rung in 1..=11 {
            let play = |seed| {
                let mut position = position(game, "");
                (0..length).for_each(|_| _ = position.play(choice(&engine, &position, rung, seed)));
                position
            };
            let first = play(0);
            assert!(
                play(0) == first && (1..8).any(|seed| play(seed) != first),
                "rung {rung} in {game}"
            );
        }
    }
}

#[test]
fn a_named_level_plays_as_its_rung() {
    let engine = Engine::new();
    for (game, moves) in [("tictactoe", "a1"), ("four", "4453"), ("five", "h8h9")] {
        let position = position(game, moves);
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            for seed in 0..4 {
                let named = engine.answer(&position, Question::Move { level, seed }).choice;
                assert_eq!(
                    named,
                    Some(choice(&engine, &position, level.rung(position.rules()), seed))
                );
            }
        }
    }
}
