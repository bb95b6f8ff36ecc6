//! How each level chooses when it isn't playing perfectly.

use rand::{Rng, seq::IndexedRandom};

use super::shapes::{Board, Spot, Style};
use crate::{Cell, Level, Position, rules::sorted};

/// For work that is shared out over many moves: rating them all, or evening out a swap2 opening.
pub const SURVEY_NODES: u64 = 600_000;
/// About a second in a browser on the 15×15 board.
pub const STRONGEST: Style = Style { depth: 60, nodes: 250_000, noise: 4, is_expert: true };
/// For hints and reviews, which ask about many positions.
pub const ADVISER: Style = Style { nodes: 100_000, noise: 0, ..STRONGEST };

pub enum Plan {
    Play(Option<Cell>),
    Search(Style),
}

/// Every level takes a win in one, and all but `easy` block one.
pub fn plan(level: Level, position: &Position, random: &mut impl Rng) -> Plan {
    const EASY_NOTICES_THREAT: f64 = 0.5;
    /// How often `hard` moves as hastily as `medium`, which makes it beatable on any board.
    const HARD_LAPSES: f64 = 0.05;
    let wins: Vec<Cell> = position.winning_moves(position.turn()).collect();
    let threats: Vec<Cell> = position.blocks().collect();
    let blocks =
        !threats.is_empty() && (level != Level::Easy || random.random_bool(EASY_NOTICES_THREAT));
    match level {
        _ if !wins.is_empty() => Plan::Play(wins.choose(random).copied()),
        _ if blocks => Plan::Play(threats.choose(random).copied()),
        Level::Easy => Plan::Play(aimless_move(position, random)),
        Level::Hard if !random.random_bool(HARD_LAPSES) => {
            let depth = if position.rules().gravity() { 8 } else { 3 };
            Plan::Search(Style { depth, nodes: 60_000, noise: 25, is_expert: false })
        }
        Level::Medium | Level::Hard => Plan::Play(hasty_move(position, random)),
        Level::Max => Plan::Search(STRONGEST),
    }
}

/// Any move at all, though among hundreds of cells it keeps near the play so as not to look absurd.
fn aimless_move(position: &Position, random: &mut impl Rng) -> Option<Cell> {
    const CONSIDERED: usize = 10;
    let board = Board::new(position);
    let ranked = ranked(position, &board, |cell| board.nearness(cell));
    ranked[..ranked.len().min(CONSIDERED)].choose(random).copied()
}

/// A move that looks good at a glance. It sees no further than the opponent's next move, so it
/// walks into double threats and zugzwang.
fn hasty_move(position: &Position, random: &mut impl Rng) -> Option<Cell> {
    const FATAL: i32 = 10_000;
    let board = Board::new(position);
    // With gravity the centre always looks best, and it takes a larger whim to vary the play.
    let gravity = position.rules().gravity();
    let whim = |nearness| if gravity { 130 } else { 50 * i32::from(nearness > 0) };
    let rules = position.rules();
    let whims: Vec<i32> =
        rules.cells().map(|cell| random.random_range(0..=whim(board.nearness(cell)))).collect();
    let bonus = |cell| {
        whims[rules.index(cell)] - if board.uncovers_loss(Spot::of(cell)) { FATAL } else { 0 }
    };
    ranked(position, &board, bonus).first().copied()
}

/// The legal moves, the most promising first.
fn ranked(position: &Position, board: &Board, bonus: impl Fn(Cell) -> i32) -> Vec<Cell> {
    let rank = |cell| (-board.promise(Spot::of(cell), true) - bonus(cell), cell);
    sorted(position.legal_moves().map(rank)).into_iter().map(|(_, cell)| cell).collect()
}
