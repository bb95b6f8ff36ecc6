//! The swap2 opening. One player places three pieces. The other takes a side, or places two more
//! and leaves the choice. So the first does best to make the position even.

use rand::{Rng, seq::IteratorRandom};

use super::mind::Mind;
use crate::{Cell, Mark, Position, Rules};

/// `count` moves at random around a place anywhere on the board.
pub fn scattered(rules: Rules, count: usize, random: &mut impl Rng) -> Vec<Cell> {
    let centre = rules.cells().choose(random).unwrap_or(Cell::new(0, 0));
    let (reach, mut position) = (random.random_range(2..=6), Position::new(rules, Mark::O));
    let is_near =
        |it: &Cell| it.column.abs_diff(centre.column).max(it.row.abs_diff(centre.row)) <= reach;
    let next = |_| {
        let cell = position.legal_moves().filter(is_near).choose(random)?;
        position = position.after(cell);
        Some(cell)
    };
    (0..count).map_while(next).collect()
}

impl Mind {
    /// The most even of some openings of three pieces. It tries one, and more while `has_time`.
    pub fn propose(
        &self,
        rules: Rules,
        random: &mut impl Rng,
        mut has_time: impl FnMut() -> bool,
    ) -> Vec<Cell> {
        const NODES_EACH: u64 = 20_000;
        const MOST_TRIES: usize = 60;
        let mut best = (i16::MAX, scattered(rules, 3, random));
        for _ in 0..MOST_TRIES {
            let moves = scattered(rules, 3, random);
            let position = Position::new(rules, Mark::O).after_all(&moves);
            let choice =
                self.choose(
                    &position,
                    |spent| if has_time() { (NODES_EACH - spent).min(1000) } else { 0 },
                );
            if !has_time() {
                break;
            }
            best = best.min((choice.and_then(|it| it.odds).map_or(i16::MAX, i16::abs), moves));
        }
        best.1
    }
}
