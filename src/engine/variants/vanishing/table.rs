//! The value of every position of vanishing, worked out backwards from the wins.

use super::board::{NUMBERS, Vanishing};
use crate::{
    engine::variants::{board::Board, scores::value_of_distance},
    rules::Mark,
};

pub struct Values {
    /// The keys of the positions that draw by repetition, which this table is good for.
    pub repeated: Vec<u64>,
    /// The moves of both sides to the end: odd for a win, even for a loss, and 0 for a draw.
    distances: Vec<u8>,
}

fn index(board: &Vanishing) -> usize {
    2 * board.digits as usize + board.turn as usize
}

impl Values {
    pub fn new(repeated: Vec<u64>) -> Self {
        let mut distances = vec![0; 2 * NUMBERS as usize];
        let mut is_seen = vec![false; distances.len()];
        let mut boards = Vec::from([Mark::O, Mark::X].map(|turn| Vanishing { digits: 0, turn }));
        // Each position that isn't won at once, with its children. One that draws by repetition has no index.
        let mut open = Vec::new();
        while let Some(board) = boards.pop() {
            if std::mem::replace(&mut is_seen[index(&board)], true) {
                continue;
            }
            let start = boards.len();
            board.add_children(&mut boards);
            let child = |it: &Vanishing| {
                repeated.binary_search(&it.repetition_key()).is_err().then(|| index(it))
            };
            match board.wins_now() {
                true => distances[index(&board)] = 1,
                false => {
                    open.push((index(&board), Vec::from_iter(boards[start..].iter().map(child))))
                }
            }
        }
        // A round that finds nothing leaves the next with nothing to find.
        for distance in 2.. {
            let count = open.len();
            open.retain(|(board, children)| {
                let mut known = children.iter().map(|child| child.map_or(0, |it| distances[it]));
                let is_found = match distance % 2 {
                    1 => known.any(|it| it == distance - 1),
                    _ => known.all(|it| it % 2 == 1),
                };
                distances[*board] = if is_found { distance } else { 0 };
                !is_found
            });
            if open.len() == count {
                break;
            }
        }
        Self { repeated, distances }
    }

    pub fn value(&self, board: &Vanishing) -> i32 {
        value_of_distance(self.distances[index(board)])
    }
}
