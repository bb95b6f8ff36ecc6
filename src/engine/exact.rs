//! The exact searches behind one interface, with the table that is kept between questions.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use super::{
    bounds::{Bounds, Reached},
    gravity::{self, AnyShared, AnySolver},
    opening_books::OpeningBooks,
    policy,
    shapes::{Exhaustive, Proven},
    table::Table,
    variants::{self, VariantSolver},
    work::Work,
};
use crate::rules::{Position, Rules};

enum Backend {
    Gravity(AnySolver),
    Variant(RefCell<Table<variants::Entry>>),
    Other { bytes: usize, table: RefCell<Table<Proven>> },
}

pub struct ExactSolver {
    pub table_bytes: usize,
    pub books: Arc<OpeningBooks>,
    variants: VariantSolver,
    /// For the rules that were last asked about.
    kept: RefCell<Option<(Rules, Rc<Backend>)>>,
}

impl ExactSolver {
    pub fn new(table_bytes: usize, books: Arc<OpeningBooks>) -> Self {
        Self { table_bytes, books, variants: VariantSolver::default(), kept: RefCell::default() }
    }

    /// Solves `rules` with a table that other threads use too.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn share(&self, rules: Rules, shared: AnyShared) {
        self.kept.replace(Some((rules, Rc::new(Backend::Gravity(AnySolver::new(shared))))));
    }

    pub fn clear(&self) {
        let mut kept = self.kept.borrow_mut();
        match kept.as_ref().map(|(_, kept)| &**kept) {
            Some(Backend::Gravity(solver)) => solver.clear(),
            _ => *kept = None,
        }
    }

    /// The nodes that a proof may take while a player waits.
    pub fn proof_budget(&self, position: &Position) -> u64 {
        if position.rules().variant().is_some() {
            return VariantSolver::proof_budget(position);
        }
        let is_in_book = self.books.book_for(position).is_some() && self.known(position).is_exact();
        if is_in_book { u64::MAX } else { policy::proof_budget(position) }
    }

    /// What is known of a score with no search.
    pub fn known(&self, position: &Position) -> Bounds {
        let widest = Bounds::widest(position);
        if position.is_over() {
            return widest;
        } else if position.rules().variant().is_some() {
            return self.variants.known(position, self.books.is_enabled);
        }
        let book = self.books.book_for(position);
        gravity::known_bounds(position, book.as_deref()).unwrap_or_else(|| {
            let can_win = position.winning_moves(position.turn()).next().is_some();
            if can_win { Bounds::exactly(widest.upper) } else { Bounds::by_counting(position) }
        })
    }

    /// Whether the score is at least `target`. It must not be [`known`](Self::known) exactly.
    pub async fn reaches(&self, position: &Position, target: i32, work: &Work) -> Reached {
        match &*self.kept_for(position, work.most_bytes) {
            Backend::Gravity(solver) => {
                let book = self.books.book_for(position);
                solver.reaches(position, target, book.as_deref(), work).await
            }
            Backend::Variant(table) => VariantSolver::reaches(position, target, table, work).await,
            Backend::Other { table, .. } => {
                let mut search = Exhaustive::new(position, target);
                work.run(|budget| search.advance(&mut table.borrow_mut(), budget)).await
            }
        }
    }

    fn kept_for(&self, position: &Position, most_bytes: usize) -> Rc<Backend> {
        let rules = position.rules();
        let bytes =
            useful_bytes(rules, position.moves_left()).min(self.table_bytes).min(most_bytes);
        let mut kept = self.kept.borrow_mut();
        // The old table goes first, so that its memory can be used again.
        kept.take_if(|(kept_rules, kept)| {
            *kept_rules != rules
                || matches!(**kept, Backend::Other { bytes: old, .. } if old < bytes)
        });
        let most_bytes = self.table_bytes.min(useful_bytes(rules, rules.cell_count()));
        let new = || match AnyShared::new(rules, most_bytes, false) {
            Some(shared) => Backend::Gravity(AnySolver::new(shared)),
            None if rules.variant().is_some() => Backend::Variant(Table::new(bytes).into()),
            None => Backend::Other { bytes, table: Table::new(bytes).into() },
        };
        Rc::clone(&kept.get_or_insert_with(|| (rules, Rc::new(new()))).1)
    }
}

/// A larger table would stay empty.
fn useful_bytes(rules: Rules, left: usize) -> usize {
    if policy::is_small(rules, left) { 64 << left.min(16) } else { usize::MAX }
}
