//! The two exact searches behind one face, with the tables that they keep between questions.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

use super::{
    bounds::Bounds,
    four::{self, Proof, Solver, bits::Bits, book::Book},
    lines::{self, Board, Proven, Prover},
    work::Work,
};
use crate::{Position, Rules};

type LinesTable = Rc<RefCell<lines::Table<Proven>>>;

/// Gives the book when it is first needed.
pub type BookSource = fn() -> Option<&'static Book>;

pub struct Exact {
    table_bytes: usize,
    book: BookSource,
    four: OnceCell<RefCell<Solver>>,
    /// The table for the rules that were last asked about, and its size.
    lines: RefCell<Option<(Rules, usize, LinesTable)>>,
}

impl Exact {
    pub fn new(table_bytes: usize, book: BookSource) -> Self {
        Self { table_bytes, book, four: OnceCell::new(), lines: RefCell::default() }
    }

    pub fn clear(&self) {
        self.lines.take();
        if let Some(solver) = self.four.get() {
            solver.borrow_mut().clear();
        }
    }

    /// Whether a player can wait for the exact score.
    pub fn is_quick(&self, position: &Position) -> bool {
        if position.rules() == Rules::FOUR {
            position.played() as i32 >= Book::COMPLETE_THROUGH || self.known(position).is_exact()
        } else {
            is_small(position.rules(), position.played())
        }
    }

    /// What is known of a score with no search.
    pub fn known(&self, position: &Position) -> Bounds {
        let widest = Bounds::widest(position);
        if position.is_over() {
            widest
        } else if position.rules() == Rules::FOUR {
            four::known_bounds(Bits::new(position), self.book_for(position))
        } else if position.winning_moves(position.turn()).next().is_some() {
            Bounds::exactly(widest.upper)
        } else {
            widest
        }
    }

    /// A lower bound on the score that is at least `target`, or else an upper bound under it.
    /// The score must not be [`known`](Self::known) exactly.
    pub async fn reaches(&self, position: &Position, target: i32, work: &Work) -> i32 {
        if position.rules() == Rules::FOUR {
            let new_table = || Arc::new(four::table::Table::new(self.table_bytes));
            let solver = self.four.get_or_init(|| RefCell::new(Solver::new(new_table())));
            let book = self.book_for(position);
            let mut proof = Box::new(Proof::new(Bits::new(position), target));
            work.run(|budget| solver.borrow_mut().advance(&mut proof, book, budget)).await
        } else {
            let table = self.lines_table(position);
            Prover::new(Board::new(position), &table, work).reaches(target).await
        }
    }

    fn book_for(&self, position: &Position) -> Option<&'static Book> {
        (position.played() as i32 <= Book::DEEPEST).then(self.book)?
    }

    fn lines_table(&self, position: &Position) -> LinesTable {
        let rules = position.rules();
        let left = rules.cell_count() - position.played();
        let bytes =
            if is_small(rules, position.played()) { 64 << left.min(16) } else { usize::MAX };
        let bytes = bytes.min(self.table_bytes);
        let mut kept = self.lines.borrow_mut();
        kept.take_if(|(kept_rules, kept_bytes, _)| *kept_rules != rules || *kept_bytes < bytes);
        let new_table = || (rules, bytes, Rc::new(RefCell::new(lines::Table::new(bytes))));
        Rc::clone(&kept.get_or_insert_with(new_table).2)
    }
}

/// Whether so few cells are left that the general search is sure to be quick.
pub fn is_small(rules: Rules, played: usize) -> bool {
    rules.cell_count() - played <= if rules.gravity() { 20 } else { 16 }
}
