//! A position of any variant, ready to be searched.

use super::{
    board::Board,
    popout::board::PopOut,
    search::{Conditions, Entry, Search},
    ultimate::board::Ultimate,
    vanishing::board::Vanishing,
};
use crate::{
    engine::table::Table,
    rules::{Position, Variant},
};

/// [`Search::advance`].
pub type Advance = Box<dyn FnMut(&mut Table<Entry>, &mut u64) -> Option<i32>>;

pub trait Root {
    fn wins_now(&self) -> bool;
    fn estimate_under(&self, conditions: &Conditions) -> i32;
    fn search(&self, window: (i32, i32), depth: u8, conditions: Conditions) -> Advance;
}

impl<B: Board + 'static> Root for B {
    fn wins_now(&self) -> bool {
        Board::wins_now(self)
    }

    fn estimate_under(&self, conditions: &Conditions) -> i32 {
        conditions.estimate(self)
    }

    fn search(&self, window: (i32, i32), depth: u8, conditions: Conditions) -> Advance {
        let mut search = Search::new(*self, window, depth, conditions);
        Box::new(move |table, budget| search.advance(table, budget))
    }
}

pub fn root_of(position: &Position) -> Box<dyn Root> {
    match position.rules().variant().expect("only a variant is searched here") {
        Variant::Vanishing => Box::new(Vanishing::new(position)),
        Variant::Ultimate => Box::new(Ultimate::new(position)),
        Variant::PopOut => Box::new(PopOut::new(position)),
    }
}
