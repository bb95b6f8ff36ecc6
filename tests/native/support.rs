use std::{collections::HashMap, io::Read};

use marubatsu::{Cell, Game, Mark, Outcome, Position, Rules};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn random(seed: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed)
}

pub fn gunzip(file: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

pub fn position(game: &str, moves: &str) -> Position {
    Game::from_moves(rules(game), Mark::O, moves).unwrap().position().clone()
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

pub fn is_won(position: &Position) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner().is_some())
}

pub fn winning_moves(position: &Position) -> Vec<Cell> {
    position.legal_moves().filter(|&cell| is_won(&after(position, cell))).collect()
}

/// A random position with `left` empty cells, in which the side to move can't win at once.
pub fn ending(rules: Rules, left: usize, random: &mut Pcg32) -> Position {
    loop {
        let mut position = Position::new(rules, Mark::O);
        while position.piece_count() + left < rules.cell_count() {
            let next: Vec<_> = position.legal_moves().map(|cell| after(&position, cell)).collect();
            let quiet: Vec<_> = next
                .iter()
                .filter(|next| !next.is_over() && winning_moves(next).is_empty())
                .collect();
            let Some(&next) = quiet.choose(random) else { break };
            position = next.clone();
        }
        if position.piece_count() + left == rules.cell_count() {
            return position;
        }
    }
}

/// Every move to the end, over the plain rules, with no pruning.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i32 {
        match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win { .. }) => {
                -((position.rules().cell_count() + 2 - position.piece_count()) as i32 / 2)
            }
            None => self.0.get(position).copied().unwrap_or_else(|| {
                let best = position
                    .legal_moves()
                    .map(|cell| self.move_score(position, cell))
                    .max()
                    .unwrap();
                self.0.insert(position.clone(), best);
                best
            }),
        }
    }

    pub fn move_score(&mut self, position: &Position, cell: Cell) -> i32 {
        -self.score(&after(position, cell))
    }
}

/// What a command prints with `--json`, for input in which nothing is wrong.
pub fn json_lines(arguments: &str, input: &str) -> Vec<serde_json::Value> {
    let output = crate::command::run(arguments, input.as_bytes());
    assert!(output.succeeded, "{}", output.stderr);
    output.stdout.lines().map(|line| line.parse().unwrap()).collect()
}
