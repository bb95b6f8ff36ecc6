//! The games that the engine plays against itself, to learn from or to compare two versions.

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    engine::shapes::{
        board::Board,
        searcher::{SearchParams, Searcher},
        timed::Choice,
        weights::ONE,
    },
    rules::{Cell, Mark, Position, Rules},
};

/// The rules that the network learns. Most of what it knows holds for all three.
pub const TRAINED_RULES: [Rules; 3] = [Rules::FIVE, Rules::FIVE_EXACT, Rules::RENJU];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    pub played: Cell,
    /// The search's move, and the logarithm of its odds.
    pub best: Option<(Cell, i16)>,
    /// The mover's half-points, unless a later move was made at random.
    pub result: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    /// An index of [`TRAINED_RULES`].
    rule: u8,
    pub turns: Vec<Turn>,
}

impl Played {
    pub fn rules(&self) -> Rules {
        TRAINED_RULES[usize::from(self.rule) % TRAINED_RULES.len()]
    }
}

/// It spends the same work on each move, so its games are the same on every machine.
#[derive(Clone)]
pub struct Player {
    pub params: SearchParams,
    pub nodes: u64,
}

impl Player {
    fn searcher(&self) -> Searcher {
        Searcher::new(self.params.clone(), (128 * self.nodes as usize).min(4 << 20))
    }

    /// Pieces at random that this player takes to be within `most_odds` of even.
    fn opening(&self, rules: Rules, most_odds: i16, random: &mut Pcg32) -> Vec<Cell> {
        let searcher = self.searcher();
        loop {
            let moves = scattered(rules, random.random_range(2..=7), random);
            let position = Position::new(rules, Mark::O).after_all(&moves);
            let choice = searcher.choose_while(&position, |spent| self.nodes.div_ceil(4) - spent);
            if choice.and_then(|it| it.odds).is_some_and(|odds| odds.abs() <= most_odds) {
                return moves;
            }
        }
    }

    /// A game against itself, with a move at random now and then so that it meets the positions that
    /// a search does.
    pub fn play_alone(&self, rule: u8, seed: u64) -> Played {
        const RANDOM_MOVES: f64 = 0.04;
        /// By then a game that is still even is only filling the board.
        const LONGEST: usize = 130;
        let (mut random, searcher, rules) =
            (Pcg32::seed_from_u64(seed), self.searcher(), TRAINED_RULES[usize::from(rule)]);
        let opening = self.opening(rules, 2 * ONE as i16, &mut random);
        let mut position = Position::new(rules, Mark::O).after_all(&opening);
        let mut turns: Vec<Turn> =
            opening.iter().map(|&played| Turn { played, best: None, result: None }).collect();
        let mut after_last_random = turns.len();
        while !position.is_over()
            && turns.len() < LONGEST
            && let Some(Choice { cell, odds }) =
                searcher.choose_while(&position, |spent| self.nodes - spent)
        {
            let mut played = cell;
            if odds.is_some_and(|it| it.abs() < Choice::DECISIVE)
                && random.random_bool(RANDOM_MOVES)
            {
                let board = Board::new(&position);
                let prior = |&spot: &_| {
                    (board.heuristic_score(spot, true) + 10) * random.random_range(0..100)
                };
                let moves = board.allowed(board.candidates());
                played = moves.iter().max_by_key(prior).map_or(cell, |it| it.cell());
                after_last_random = turns.len() + 1;
            }
            turns.push(Turn { played, best: odds.map(|odds| (cell, odds)), result: None });
            position = position.after(played);
        }
        for (index, turn) in turns.iter_mut().enumerate().skip(after_last_random) {
            turn.result = Some(half_points(&position, index));
        }
        Played { rule, turns }
    }

    /// Its half-points from two games of freestyle against `other`, one with each side of an even opening.
    pub fn play_pair(&self, other: &Self, seed: u64) -> u8 {
        const LONGEST: usize = 160;
        let opening = other.opening(Rules::FIVE, 150, &mut Pcg32::seed_from_u64(seed));
        let play = |own: usize| {
            let mut position = Position::new(Rules::FIVE, Mark::O).after_all(&opening);
            let searchers = [self, other].map(|player| (player.searcher(), player.nodes));
            while !position.is_over()
                && position.piece_count() < LONGEST
                && let (searcher, nodes) = &searchers[(position.piece_count() + own) % 2]
                && let Some(choice) = searcher.choose_while(&position, |spent| nodes - spent)
            {
                position = position.after(choice.cell);
            }
            half_points(&position, own)
        };
        play(0) + play(1)
    }
}

/// `count` moves at random around a place anywhere on the board.
fn scattered(rules: Rules, count: usize, random: &mut impl Rng) -> Vec<Cell> {
    let centre = rules.cells().choose(random).unwrap_or(Cell::new(0, 0));
    let (reach, mut position) = (random.random_range(2..=6), Position::new(rules, Mark::O));
    let next = |_| {
        let cell =
            position.legal_moves().filter(|it| it.steps_to(centre) <= reach).choose(random)?;
        position = position.after(cell);
        Some(cell)
    };
    (0..count).map_while(next).collect()
}

/// What the side that makes the move with this index has got.
fn half_points(end: &Position, index: usize) -> u8 {
    let winner = end.outcome().and_then(|it| it.winner());
    winner.map_or(1, |winner| 2 * u8::from((winner == Mark::O) == index.is_multiple_of(2)))
}
