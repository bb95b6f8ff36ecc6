//! Forced wins in five in a row, each checked against every defence by a search that shares no
//! code with the engine.

use marubatsu::{Cell, Difficulty, Engine, Mark, Position, Question, Rules, Verdict};

use crate::support::{after, position};

fn fives(position: &Position, mark: Mark) -> Vec<Cell> {
    let run = |cell: Cell, right: i32, up: i32| {
        let at = |step| {
            Cell::new(
                (i32::from(cell.column) + right * step) as u8,
                (i32::from(cell.row) + up * step) as u8,
            )
        };
        (1..5).take_while(|&step| position.mark_at(at(step)) == Some(mark)).count()
    };
    let wins = |&cell: &Cell| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(x, y)| run(cell, x, y) + run(cell, -x, -y) >= 4)
    };
    position.legal_moves().filter(wins).collect()
}

/// Whether the engine's moves win within `moves`, against every defence.
fn wins_within(engine: &Engine, position: &Position, moves: i32) -> bool {
    let me = position.turn();
    if !fives(position, me).is_empty() {
        return true;
    } else if moves <= 1 {
        return false;
    }
    let next = after(position, engine.answer(position, Question::Advice).choice.unwrap());
    let threats = fives(&next, me);
    // Any other defence leaves a five on the board.
    let defences = if threats.is_empty() { next.legal_moves().collect() } else { threats };
    fives(&next, me.other()).is_empty()
        && defences.into_iter().all(|cell| wins_within(engine, &after(&next, cell), moves - 1))
}

/// The moves in which the engine says that it wins.
fn claimed_win(engine: &Engine, position: &Position) -> Option<i32> {
    let score = engine.answer(position, Question::Advice).score;
    let winning_now = (226 - position.piece_count() as i32) / 2;
    (score.verdict() == Some(Verdict::Win)).then(|| winning_now - score.range().start() + 1)
}

#[test]
fn constructed_wins_are_found_and_hold() {
    let engine = Engine::new();
    for (name, moves, length) in [
        ("an open three", "g8a1h8a15i8o1", 2),
        ("two fours at once", "e8d8f8h4g8a1h5a15h6o1h7o15", 2),
        ("a four and a three", "e8d8f8a1g8a15h6o1h7o15", 3),
        ("two threes", "f8a1g8a15h6o1h7o15", 3),
    ] {
        let position = position("five", moves);
        assert_eq!(claimed_win(&engine, &position), Some(length), "{name}");
        assert!(wins_within(&engine, &position, length), "{name}");
    }
}

#[test]
fn long_wins_from_played_games_hold() {
    let (engine, mut lengths) = (Engine::new(), Vec::new());
    for seed in 0..8 {
        let mut history = vec![Position::new(Rules::FIVE, Mark::O)];
        while let Some(cell) = engine
            .answer(history.last().unwrap(), Question::Move { level: Difficulty::Medium, seed })
            .choice
        {
            history.push(after(history.last().unwrap(), cell));
        }
        let claims = history
            .iter()
            .rev()
            .skip(1)
            .take(12)
            .filter_map(|position| Some((claimed_win(&engine, position)?, position)));
        // A game may fill the board with no win.
        let Some((length, position)) =
            claims.filter(|(length, _)| *length <= 6).max_by_key(|(length, _)| *length)
        else {
            continue;
        };
        assert!(wins_within(&engine, position, length), "seed {seed}");
        lengths.push(length);
    }
    assert!(lengths.len() >= 5 && lengths.iter().any(|&length| length >= 5), "{lengths:?}");
}

#[test]
fn the_top_level_defends_against_a_four_and_three() {
    let engine = Engine::new();
    // ○ threatens a four and a three at h8.
    let position = position("five", "e8d8f8a1g8a15h6o1h7");
    let defence = engine
        .answer(&position, Question::Move { level: Difficulty::MAX, seed: 1 })
        .choice
        .unwrap();
    assert!(claimed_win(&engine, &after(&position, defence)).is_none_or(|length| length > 3));
    assert!(claimed_win(&engine, &after(&position, Cell::new(14, 14))) == Some(3));
}
