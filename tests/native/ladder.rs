use marubatsu::{Engine, Level, Mark, Position, Question, Record, Rules, Rung, Strength};
use rand::{Rng, seq::IndexedRandom};

use crate::{
    command::run,
    levels::threats,
    support::{position, random, winning_moves},
};

fn choice(engine: &Engine, position: &Position, rung: u8, seed: u64) -> marubatsu::Cell {
    let rung = Rung::new(rung).unwrap();
    engine.answer(position, Question::RungMove { rung, seed }).choice.unwrap()
}

fn percent(arguments: &str) -> f64 {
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
    for (game, top) in [("tictactoe", 4), ("four", 8), ("five", 8)] {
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
fn every_rung_varies_its_play_on_every_kind_of_board_and_the_top_one_is_max() {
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
    let position = position("four", "4453");
    for seed in 0..4 {
        let max = engine.answer(&position, Question::Move { level: Level::Max, seed }).choice;
        assert_eq!(Some(choice(&engine, &position, 12, seed)), max);
    }
}

#[test]
fn a_record_keeps_its_rung_unless_its_level_is_changed() {
    let mut record: Record = "game=four&computer=x&level=０９".parse().unwrap();
    assert_eq!(
        (record.strength(), record.level),
        (Strength::Rung(Rung::new(9).unwrap()), Level::Hard)
    );
    assert_eq!(record.to_string(), "game=four&first=o&computer=x&level=9");
    record.level = Level::Easy;
    assert!(record.to_string().ends_with("level=easy"));
    assert_eq!(
        "game=four&computer=x&level=12".parse::<Record>(),
        "game=four&computer=x&level=max".parse()
    );
    let error = "game=four&computer=x&level=13".parse::<Record>().unwrap_err();
    assert_eq!(error.to_string(), "there is no rung 13: the ladder goes from 1 to 12");
    assert!(
        run("match 12 1 --game tictactoe", b"").stdout.starts_with("tictactoe: 12 against 1 won")
    );
}
