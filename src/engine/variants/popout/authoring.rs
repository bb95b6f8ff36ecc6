//! Proves the first player's win from the empty board, and writes the book of it.

use std::collections::BTreeMap;

use super::board::PopOut;
use crate::{
    engine::{
        table::Table,
        variants::{
            board::Board,
            search::{Conditions, Entry, PROOF, Search, WIN},
        },
    },
    rules::{Mark, Position, Rules},
};

/// A shorter win, in moves of both sides, takes a few milliseconds to find.
const SHORTEST: i32 = 13;

struct Author {
    table: Table<Entry>,
    distances: BTreeMap<u64, i32>,
}

/// The text of `book.txt`.
pub fn book() -> String {
    let mut author = Author { table: Table::new(256 << 20), distances: BTreeMap::new() };
    author.add(PopOut::new(&Position::new(Rules::POP_OUT, Mark::O)));
    author.distances.iter().map(|(key, distance)| format!("{key:x} {distance}\n")).collect()
}

pub fn built_in() -> &'static str {
    super::book::TEXT
}

fn children(board: &PopOut) -> Vec<PopOut> {
    let mut children = Vec::new();
    board.add_children(&mut children);
    children
}

impl Author {
    fn reaches(&mut self, board: PopOut, value: i32) -> bool {
        let mut search = Search::new(board, (value - 1, value), PROOF, Conditions::default());
        search.advance(&mut self.table, &mut { u64::MAX }) >= Some(value)
    }

    /// The side to move has a win.
    fn add(&mut self, board: PopOut) {
        if self.distances.contains_key(&board.book_key()) {
            return;
        }
        let distance = (1..).step_by(2).find(|moves| self.reaches(board, WIN - moves));
        let Some(distance @ SHORTEST..) = distance else { return };
        let wins = |child: &PopOut| !self.reaches(*child, distance - WIN);
        let child =
            children(&board).into_iter().find(wins).expect("some move has the position's value");
        self.distances.extend([(board.book_key(), distance), (child.book_key(), distance - 1)]);
        children(&child).into_iter().for_each(|reply| self.add(reply));
    }
}
