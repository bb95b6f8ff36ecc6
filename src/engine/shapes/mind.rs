//! A skill, with what its searches have seen.

use std::{cell::RefCell, rc::Rc};

use super::{
    board::Board,
    lookahead::{Lookahead, Searched},
    skill::Skill,
    thinker::Thinker,
    weights::Weights,
};
use crate::{
    Position, Rules,
    engine::{picker, table::Table, work::Work},
};

pub struct Mind {
    pub(super) skill: Skill,
    pub(super) table: RefCell<Table<Searched>>,
}

impl Mind {
    pub fn new(skill: Skill, table_bytes: usize) -> Self {
        Self { skill, table: Table::new(table_bytes).into() }
    }

    pub(super) fn thinker<'a>(&'a self, position: &Position, work: &'a Work) -> Thinker<'a> {
        let board = Board::new(position);
        let judge = self.skill.judge(&board);
        Thinker::new(Lookahead::new(board, judge, self.skill.margins), &self.table, work)
    }
}

/// Where an engine's minds come from.
pub struct Minds {
    most_bytes: usize,
    /// Those that the page has supplied. A native program has its own.
    weights: RefCell<Option<Weights>>,
    /// Each is for the rules that were last asked about.
    skill: RefCell<Option<(Rules, Skill)>>,
    kept: RefCell<Option<(Rules, Rc<Mind>)>>,
}

impl Minds {
    pub fn new(most_bytes: usize) -> Self {
        let (weights, skill, kept) = Default::default();
        Self { most_bytes, weights, skill, kept }
    }

    pub fn give(&self, weights: Weights) {
        self.weights.replace(Some(weights));
        self.skill.take();
        self.clear();
    }

    pub fn clear(&self) {
        self.kept.take();
    }

    /// One that has seen nothing, so that the same question always gets the same answer. Its table
    /// suits a search of `nodes`.
    pub fn fresh(&self, rules: Rules, nodes: u64, work: &Work) -> Mind {
        const MOST_BYTES: u64 = 8 << 20;
        Mind::new(self.skill(rules), ((16 * nodes).min(MOST_BYTES) as usize).min(work.most_bytes()))
    }

    /// The one that is kept from move to move, for searches that have no end.
    pub fn kept(&self, rules: Rules, work: &Work) -> Rc<Mind> {
        const MOST_BYTES: usize = 32 << 20;
        let mut kept = self.kept.borrow_mut();
        kept.take_if(|kept| kept.0 != rules);
        let bytes = MOST_BYTES.min(self.most_bytes).min(work.most_bytes());
        Rc::clone(
            &kept.get_or_insert_with(|| (rules, Mind::new(self.skill(rules), bytes).into())).1,
        )
    }

    fn skill(&self, rules: Rules) -> Skill {
        let new = || match self.weights.borrow().as_ref() {
            _ if !picker::is_learned(rules) => Skill::new(None, rules),
            #[cfg(not(target_arch = "wasm32"))]
            None => Skill::shipped(rules),
            weights => Skill::new(weights, rules),
        };
        let mut skill = self.skill.borrow_mut();
        skill.take_if(|skill| skill.0 != rules);
        skill.get_or_insert_with(|| (rules, new())).1.clone()
    }
}
