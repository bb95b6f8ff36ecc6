//! The games that the engine plays against itself, to learn from or to compare two versions.

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    Cell, Mark, Position, Rules,
    engine::shapes::{board::Board, mind::Mind, skill::Skill, timed::Choice, weights::ONE},
};

/// The rules that the network learns. Most of what it knows holds for all three.
pub const TAUGHT: [Rules; 3] = [Rules::FIVE, Rules::FIVE_EXACT, Rules::RENJU];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Turn {
    pub played: Cell,
    /// The search's move, and the logarithm of its odds.
    pub thought: Option<(Cell, i16)>,
    /// The mover's half-points, unless a later move was made at random.
    pub result: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    /// An index of [`TAUGHT`].
    rule: u8,
    pub turns: Vec<Turn>,
}

impl Played {
    pub fn rules(&self) -> Rules {
        TAUGHT[usize::from(self.rule) % TAUGHT.len()]
    }
}

/// It spends the same work on each move, so its games are the same on every machine.
#[derive(Clone)]
pub struct Player {
    pub skill: Skill,
    pub nodes: u64,
}

impl Player {
    fn mind(&self) -> Mind {
        Mind::new(self.skill.clone(), (128 * self.nodes as usize).min(4 << 20))
    }

    /// Pieces at random that this player takes to be within `most_odds` of even.
    fn opening(&self, rules: Rules, most_odds: i16, random: &mut Pcg32) -> Vec<Cell> {
        let mind = self.mind();
        loop {
            let moves = scattered(rules, random.random_range(2..=7), random);
            let position = Position::new(rules, Mark::O).after_all(&moves);
            let choice = mind.choose_while(&position, |spent| self.nodes.div_ceil(4) - spent);
            if choice.and_then(|it| it.odds).is_some_and(|odds| odds.abs() <= most_odds) {
                return moves;
            }
        }
    }

    /// A game against itself, with a move at random now and then so that it meets the positions that
    /// a search does.
    pub fn play_alone(&self, rule: u8, seed: u64) -> Played {
        const WHIMS: f64 = 0.04;
        /// By then a game that is still even is only filling the board.
        const LONGEST: usize = 130;
        let (mut random, mind, rules) =
            (Pcg32::seed_from_u64(seed), self.mind(), TAUGHT[usize::from(rule)]);
        let opening = self.opening(rules, 2 * ONE as i16, &mut random);
        let mut position = Position::new(rules, Mark::O).after_all(&opening);
        let mut turns: Vec<Turn> =
            opening.iter().map(|&played| Turn { played, thought: None, result: None }).collect();
        let mut earnest_from = turns.len();
        while !position.is_over()
            && turns.len() < LONGEST
            && let Some(Choice { cell, odds }) =
                mind.choose_while(&position, |spent| self.nodes - spent)
        {
            let mut played = cell;
            if odds.is_some_and(|it| it.abs() < Choice::DECISIVE) && random.random_bool(WHIMS) {
                let board = Board::new(&position);
                let appeal =
                    |&spot: &_| (board.promise(spot, true) + 10) * random.random_range(0..100);
                played = board
                    .allowed(board.candidates())
                    .iter()
                    .max_by_key(appeal)
                    .map_or(cell, |it| it.cell());
                earnest_from = turns.len() + 1;
            }
            turns.push(Turn { played, thought: odds.map(|odds| (cell, odds)), result: None });
            position = position.after(played);
        }
        for (index, turn) in turns.iter_mut().enumerate().skip(earnest_from) {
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
            let minds = [self, other].map(|player| (player.mind(), player.nodes));
            while !position.is_over()
                && position.played() < LONGEST
                && let (mind, nodes) = &minds[(position.played() + own) % 2]
                && let Some(choice) = mind.choose_while(&position, |spent| nodes - spent)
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
