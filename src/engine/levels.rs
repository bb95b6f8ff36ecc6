//! How each level chooses when it isn't playing perfectly.

use rand::{Rng, seq::IndexedRandom};

use super::lines::{Board, Style};
use crate::{Cell, Level, Position};

/// About a second in a browser on the 15×15 board.
pub const STRONGEST: Style = Style { depth: 40, nodes: 400_000, noise: 4, reads_threats: true };
/// For hints and reviews, which ask about many positions.
pub const ADVISER: Style = Style { nodes: 150_000, noise: 0, ..STRONGEST };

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
    let threats: Vec<Cell> = position.winning_moves(position.turn().other()).collect();
    let blocks =
        !threats.is_empty() && (level != Level::Easy || random.random_bool(EASY_NOTICES_THREAT));
    match level {
        _ if !wins.is_empty() => Plan::Play(wins.choose(random).copied()),
        _ if blocks => Plan::Play(threats.choose(random).copied()),
        Level::Easy => Plan::Play(aimless_move(position, random)),
        Level::Hard if !random.random_bool(HARD_LAPSES) => {
            let depth = if position.rules().gravity() { 7 } else { 3 };
            Plan::Search(Style { depth, nodes: 60_000, noise: 25, reads_threats: false })
        }
        Level::Medium | Level::Hard => Plan::Play(hasty_move(position, random)),
        Level::Max => Plan::Search(STRONGEST),
    }
}

/// Any move at all, though among hundreds of cells it keeps near the play so as not to look absurd.
fn aimless_move(position: &Position, random: &mut impl Rng) -> Option<Cell> {
    const CONSIDERED: usize = 10;
    let board = Board::new(position);
    let nearness = board.nearness();
    let ranked = board.ranked(board.moves(), |cell| nearness[usize::from(cell)]);
    ranked[..ranked.len().min(CONSIDERED)].choose(random).map(|&cell| board.cell(cell))
}

/// A move that looks good at a glance. It sees no further than the opponent's next move, so it
/// walks into double threats and zugzwang.
fn hasty_move(position: &Position, random: &mut impl Rng) -> Option<Cell> {
    const FATAL: i32 = 10_000;
    let board = Board::new(position);
    // With gravity the centre always looks best, and it takes a larger whim to vary the play.
    let gravity = position.rules().gravity();
    let whim = |nearness| if gravity { 130 } else { 50 * i32::from(nearness > 0) };
    let mut bonus = board.nearness().map(|nearness| random.random_range(0..=whim(nearness)));
    for cell in board.moves().iter().filter(|&cell| board.uncovers_loss(cell)) {
        bonus[usize::from(cell)] -= FATAL;
    }
    board
        .ranked(board.moves(), |cell| bonus[usize::from(cell)])
        .first()
        .map(|&cell| board.cell(cell))
}
