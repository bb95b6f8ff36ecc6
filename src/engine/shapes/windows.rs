//! Keeps count of the *windows*, the places where a line could stand, that are still open to each side.

use rand::{Rng, SeedableRng};

use super::{
    cells::Spot,
    shape_table::{Side, side_of},
};
use crate::rules::{Position, Rules};

const LONGEST_LINE: usize = *Rules::LINES.end() as usize;

/// It is open to a side while the other has no piece in it.
struct Window {
    pieces: [u8; 2],
    keys: [u128; 2],
}

pub struct Windows {
    line: u8,
    all: Vec<Window>,
    /// By spot.
    through: Vec<Vec<usize>>,
    spot_keys: Vec<u128>,
    /// For each side, its open windows by the pieces that they lack.
    tallies: [[i32; LONGEST_LINE + 1]; 2],
    key: u128,
}

impl Windows {
    pub fn new(position: &Position) -> Self {
        let (rules, mut random) = (position.rules(), rand_pcg::Pcg32::seed_from_u64(0));
        let spots = rules.cells().last().map_or(0, |last| Spot::of(last).index() + 1);
        let mut windows = Self {
            line: rules.line(),
            all: Vec::new(),
            through: vec![Vec::new(); spots],
            spot_keys: (0..spots).map(|_| random.random()).collect(),
            tallies: Default::default(),
            key: random.random(),
        };
        for (number, cells) in rules.windows().enumerate() {
            cells.into_iter().for_each(|cell| windows.through[Spot::of(cell).index()].push(number));
            windows.all.push(Window { pieces: [0; 2], keys: random.random() });
            windows.tallies.iter_mut().for_each(|tally| tally[usize::from(rules.line())] += 1);
        }
        // Searches share a table, and in a set-up the count of pieces needn't say whose turn it is.
        if side_of(position, position.turn()) != position.piece_count() % 2 {
            windows.key ^= random.random::<u128>();
        }
        for (cell, mark) in position.pieces() {
            windows.change(Spot::of(cell), side_of(position, mark), true);
        }
        windows
    }

    /// Stands for the turn, the empty cells and the open windows. Where a longer line wins too, the future
    /// depends on nothing else, so positions that differ only in idle pieces can share a result.
    pub fn key(&self) -> u128 {
        self.key
    }

    pub fn key_after(&self, spot: Spot, side: Side) -> u128 {
        let closed = self.through(spot).filter(|window| window.pieces[side] == 0);
        closed.fold(self.key ^ self.spot_keys[spot.index()], |key, window| {
            key ^ window.keys[1 - side]
        })
    }

    pub fn tally(&self, side: Side) -> &[i32] {
        &self.tallies[side]
    }

    pub fn is_on_open_one(&self, spot: Spot) -> bool {
        self.through(spot).any(|window| window.pieces.contains(&0))
    }

    /// Adds a piece, or takes it away again.
    pub fn change(&mut self, spot: Spot, side: Side, is_added: bool) {
        let (other, sign) = (1 - side, if is_added { 1 } else { -1 });
        self.key ^= self.spot_keys[spot.index()];
        for &number in &self.through[spot.index()] {
            let window = &mut self.all[number];
            let (mine, theirs) = (window.pieces[side] - u8::from(!is_added), window.pieces[other]);
            window.pieces[side] = mine + u8::from(is_added);
            if theirs == 0 {
                self.tallies[side][usize::from(self.line - mine)] -= sign;
                self.tallies[side][usize::from(self.line - mine - 1)] += sign;
            }
            if mine == 0 {
                self.tallies[other][usize::from(self.line - theirs)] -= sign;
                self.key ^= window.keys[other];
            }
        }
    }

    fn through(&self, spot: Spot) -> impl Iterator<Item = &Window> {
        self.through[spot.index()].iter().map(|&number| &self.all[number])
    }
}
