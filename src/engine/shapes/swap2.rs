//! The pieces of a swap2 opening. Whoever places them gets the side that the other leaves, and so
//! does best to make the position even.

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{mind::Mind, thinker::DEEPEST};
use crate::{Cell, Position, engine::work::Work};

impl Mind {
    /// Tells `publish` of ever better cells for the next piece. The third and the fifth even the
    /// position out, and the others are drawn by lot.
    pub(in crate::engine) async fn place(
        &self,
        position: &Position,
        seed: u64,
        nodes: u64,
        work: &Work,
        mut publish: impl FnMut(Cell),
    ) {
        let rules = position.rules();
        let mut cells: Vec<Cell> = position.legal_moves().collect();
        cells.shuffle(&mut Pcg32::seed_from_u64(seed ^ position.played() as u64));
        let pieces: Vec<Cell> =
            rules.cells().filter(|&it| position.mark_at(it).is_some()).collect();
        let from_edge = |it: Cell| {
            it.column
                .min(it.row)
                .min(rules.width() - 1 - it.column)
                .min(rules.height() - 1 - it.row)
        };
        // In the open middle, the first side has too much room for any third piece to make up for.
        let is_apt = |&cell: &Cell| match pieces.iter().map(|&it| cell.steps_to(it)).min() {
            None => (1..=3).contains(&from_edge(cell)),
            Some(steps) => steps <= 3,
        };
        cells
            .iter()
            .copied()
            .find(is_apt)
            .or(cells.first().copied())
            .into_iter()
            .for_each(&mut publish);
        if !matches!(position.played(), 2 | 4) {
            return;
        }
        cells
            .sort_by_cached_key(|&cell| pieces.iter().map(|&it| cell.steps_to(it)).min() > Some(3));
        // Each round looks longer at the best few of the last.
        const ROUNDS: [usize; 3] = [100, 16, 4];
        for count in ROUNDS {
            let mut rated = Vec::new();
            for &cell in cells.iter().take(count) {
                let share = nodes / (ROUNDS.len() * count) as u64;
                let thought = self
                    .thinker(&position.after(cell), work)
                    .conclude(DEEPEST, share, |_| ())
                    .await;
                rated.push((
                    thought.and_then(|it| it.value.odds()).map_or(i32::MAX, i32::abs),
                    cell,
                ));
            }
            cells =
                crate::rules::sorted(rated.into_iter()).into_iter().map(|(_, cell)| cell).collect();
            cells.first().copied().into_iter().for_each(&mut publish);
        }
    }
}
