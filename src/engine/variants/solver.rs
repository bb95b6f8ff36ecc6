//! Proves scores: from vanishing's table, from Pop Out's book, or by a search with no estimates.

use std::cell::RefCell;

use super::{
    board::Board,
    popout::{self, board::PopOut},
    root::root_of,
    scores::{least_value, score_of},
    search::{Conditions, Entry, PROOF},
    ultimate::board::Ultimate,
    vanishing::{board::Vanishing, table::Values},
};
use crate::{
    engine::{
        bounds::{Bounds, Reached},
        table::Table,
        work::Work,
    },
    rules::{Position, Variant},
};

#[derive(Default)]
pub struct VariantSolver {
    /// Vanishing's, first that for a game with no repetition and then the latest others.
    values: RefCell<Vec<Values>>,
}

impl VariantSolver {
    /// The nodes that a proof may take while a player waits.
    pub fn proof_budget(position: &Position) -> u64 {
        /// About half a second in a browser.
        const NODES: u64 = 1_000_000;
        /// With more cells open, only a quick win is ever proven.
        const MOST_HOPEFUL: u32 = 36;
        match position.rules().variant() {
            Some(Variant::Ultimate) if Ultimate::new(position).empty_cells() > MOST_HOPEFUL => {
                NODES / 20
            }
            _ => NODES,
        }
    }

    /// What is known of an unfinished position's score with no search.
    pub fn known(&self, position: &Position, has_book: bool) -> Bounds {
        let widest = Bounds::widest(position);
        let value = match position.rules().variant() {
            Some(Variant::Vanishing) => Some(self.vanishing_value(position)),
            _ if root_of(position).wins_now() => return Bounds::exactly(widest.upper),
            Some(Variant::PopOut) if has_book && position.repeated_keys().is_empty() => {
                popout::book::value(&PopOut::new(position))
            }
            _ => None,
        };
        value.map_or(widest, |value| Bounds::exactly(score_of(value, position)))
    }

    fn vanishing_value(&self, position: &Position) -> i32 {
        const MOST_TABLES: usize = 4;
        let (board, tables) = (Vanishing::new(position), &mut *self.values.borrow_mut());
        let mut value = |repeated: Vec<u64>| {
            let index = tables.iter().position(|it| it.repeated == repeated).unwrap_or_else(|| {
                if tables.len() == MOST_TABLES {
                    tables.remove(1);
                }
                tables.push(Values::new(repeated));
                tables.len() - 1
            });
            tables[index].value(&board)
        };
        // Repetitions can spoil a win, but never make one.
        if value(Vec::new()) == 0 { 0 } else { value(position.repeated_keys()) }
    }

    /// Whether the score is at least `target`.
    pub async fn reaches(
        position: &Position,
        target: i32,
        table: &RefCell<Table<Entry>>,
        work: &Work,
    ) -> Reached {
        let (least, conditions) = (least_value(target, position), Conditions::of(position));
        let mut search = root_of(position).search((least - 1, least), PROOF, conditions);
        let value = work.run(|budget| search(&mut table.borrow_mut(), budget)).await;
        Reached { bound: score_of(value, position), by: None }
    }
}
