//! How a rung chooses. It errs as people do: it overlooks diagonals and gaps before rows, and long
//! tactics before short ones. It never plays a move that it can see is bad.

use rand::{Rng, seq::IndexedRandom};

use super::{
    shapes::{Board, Spot},
    skill::Skill,
};
use crate::rules::{Cell, Line, Mark, Position};

/// The move that it makes with no search, or `None` if it searches.
pub fn quick_move(skill: Skill, position: &Position, random: &mut impl Rng) -> Option<Cell> {
    let (me, mut has_overlooked) = (position.turn(), false);
    for side in [me, me.other()] {
        let mut cells: Vec<Cell> =
            position.winning_moves(side).filter(|&it| position.aim(it).is_ok()).collect();
        has_overlooked |= !cells.is_empty();
        cells.retain(|&cell| notices(skill, position, cell, side, random));
        if let Some(&cell) = cells.choose(random) {
            return Some(cell);
        }
    }
    // A search would find the line that it has just failed to see.
    let searches = !has_overlooked && random.random_ratio(skill.search_rate, 100);
    if searches { None } else { noisy_move(skill, position, random) }
}

/// Whether it sees that `cell` would complete a line for `side`.
fn notices(skill: Skill, at: &Position, cell: Cell, side: Mark, random: &mut impl Rng) -> bool {
    at.lines_through(cell, side).any(|Line { from, to }| {
        let is_diagonal = from.column != to.column && from.row != to.row;
        let is_gap = cell != from && cell != to;
        let chances_to_miss = 1 + 2 * u8::from(is_diagonal) + u8::from(is_gap);
        (0..chances_to_miss).all(|_| !random.random_ratio(skill.miss_rate, 100))
    })
}

/// A move that looks good with no search.
fn noisy_move(skill: Skill, position: &Position, random: &mut impl Rng) -> Option<Cell> {
    let (board, opponent) = (Board::new(position), position.turn().other());
    let sees_diagonals = (0..2).all(|_| !random.random_ratio(skill.miss_rate, 100));

    let rank = |cell: Cell| {
        let spot = Spot::of(cell);
        let is_near = position.rules().gravity() || board.nearness(cell) > 0;
        let above = Cell { row: cell.row + 1, ..cell };
        // The cell on top of a move is harder to keep in mind than those that can be played now.
        let is_poisoned = board.uncovers_loss(spot)
            && (0..2).all(|_| notices(skill, position, above, opponent, random));
        let score = board.heuristic_score(spot, sees_diagonals);
        ((!is_poisoned, is_near, score + random.random_range(0..=skill.noise)), cell)
    };
    position.legal_moves().map(rank).max().map(|(_, cell)| cell)
}
