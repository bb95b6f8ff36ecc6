//! A board that keeps count, move by move, of every line that could still be completed.

use rand::{Rng, SeedableRng};

use super::cells::{Cells, Index};
use crate::{Cell, Position, Rules, rules::DIRECTIONS};

/// 0 for the side that started, 1 for the other.
pub type Side = usize;

const LONGEST_LINE: usize = *Rules::LINES.end() as usize;

/// A place where a line could stand. It is open to a side while the other has no piece in it.
struct Window {
    cells: [Index; LONGEST_LINE],
    direction: u32,
    pieces: [u8; 2],
    keys: [u128; 2],
}

/// One side's open windows through one cell: a 4-bit count for each direction, in a group of
/// 16 bits for each number of pieces still needed, from one to four.
#[derive(Clone, Copy, Default)]
pub struct Outlook(u64);

impl Outlook {
    const ONE_EACH: u16 = 0x1111;

    fn unit(need: u8, direction: u32) -> u64 {
        if (1..=4).contains(&need) { 1 << (16 * u32::from(need - 1) + 4 * direction) } else { 0 }
    }

    pub fn without_diagonals(self) -> Self {
        Self(self.0 & 0x00FF_00FF_00FF_00FF)
    }

    pub fn counts(self, need: u32) -> u16 {
        (self.0 >> (16 * (need - 1))) as u16
    }

    /// A bit for each direction with a window that needs `need` pieces.
    pub fn any(self, need: u32) -> u16 {
        self.counts(need) & Self::ONE_EACH | self.several(need)
    }

    /// A bit for each direction with two or more such windows.
    pub fn several(self, need: u32) -> u16 {
        let counts = self.counts(need);
        (counts >> 1 | counts >> 2) & Self::ONE_EACH
    }

    /// Whether two windows, in any directions, need `need` pieces.
    pub fn has_two(self, need: u32) -> bool {
        let counts = self.counts(need);
        counts & counts.wrapping_sub(1) != 0 || self.several(need) != 0
    }
}

pub struct Board {
    pub rules: Rules,
    windows: Vec<Window>,
    through: Vec<Vec<u16>>,
    cell_keys: Vec<u128>,
    outlooks: Box<[[Outlook; 256]; 2]>,
    /// For each side, its open windows by the pieces that they need.
    tallies: [[i32; LONGEST_LINE + 1]; 2],
    empty: Cells,
    moves: Cells,
    played: i32,
    key: u128,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self::empty(position.rules());
        let rules = board.rules;
        let to_move = position.played() % 2;
        // Cells come from the bottom up, so the pieces stack as they do under gravity.
        for cell in rules.cells() {
            if let Some(mark) = position.mark_at(cell) {
                board.place(board.index(cell), to_move ^ usize::from(mark != position.turn()));
            }
        }
        board
    }

    fn empty(rules: Rules) -> Self {
        let line = usize::from(rules.line());
        let index = |cell| rules.index(cell) as Index;
        let mut random = rand_pcg::Pcg32::seed_from_u64(0);
        let mut board = Self {
            rules,
            windows: Vec::new(),
            through: vec![Vec::new(); rules.cell_count()],
            cell_keys: rules.cells().map(|_| random.random()).collect(),
            outlooks: Box::new([[Outlook::default(); 256]; 2]),
            tallies: Default::default(),
            empty: rules.cells().map(index).collect(),
            moves: rules
                .cells()
                .filter(|cell| !rules.gravity() || cell.row == 0)
                .map(index)
                .collect(),
            played: 0,
            key: random.random(),
        };
        for start in rules.cells() {
            for (step, direction) in DIRECTIONS.into_iter().zip(0..) {
                if rules.ray(start, step).nth(line - 1).is_none() {
                    continue;
                }
                let mut cells = [0; LONGEST_LINE];
                for (slot, cell) in cells.iter_mut().zip(rules.ray(start, step).take(line)) {
                    *slot = index(cell);
                    board.through[rules.index(cell)].push(board.windows.len() as u16);
                    for outlooks in board.outlooks.iter_mut() {
                        outlooks[rules.index(cell)].0 += Outlook::unit(rules.line(), direction);
                    }
                }
                let keys = [random.random(), random.random()];
                board.windows.push(Window { cells, direction, pieces: [0; 2], keys });
            }
        }
        for tally in &mut board.tallies {
            tally[line] = board.windows.len() as i32;
        }
        board
    }

    pub fn index(&self, cell: Cell) -> Index {
        self.rules.index(cell) as Index
    }

    pub fn cell(&self, index: Index) -> Cell {
        Cell::new(index / self.rules.height(), index % self.rules.height())
    }

    pub fn turn(&self) -> Side {
        self.played as usize & 1
    }

    pub fn cells_left(&self) -> i32 {
        self.rules.cell_count() as i32 - self.played
    }

    /// The score of winning with the move that comes `plies` moves after the next one.
    pub fn win_score(&self, plies: i32) -> i32 {
        (self.cells_left() + 1 - plies) / 2
    }

    /// Stands for the empty cells and the open windows, which are all that the future depends
    /// on. Positions that differ only in pieces that can join no line share it.
    pub fn key(&self) -> u128 {
        self.key
    }

    pub fn key_after(&self, cell: Index) -> u128 {
        let (me, through) = (self.turn(), &self.through[usize::from(cell)]);
        let closed = through
            .iter()
            .map(|&window| &self.windows[usize::from(window)])
            .filter(|window| window.pieces[me] == 0);
        closed.fold(self.key ^ self.cell_keys[usize::from(cell)], |key, window| {
            key ^ window.keys[1 - me]
        })
    }

    pub fn moves(&self) -> Cells {
        self.moves
    }

    pub fn empty_cells(&self) -> Cells {
        self.empty
    }

    pub fn outlook(&self, side: Side, cell: Index) -> Outlook {
        self.outlooks[side][usize::from(cell)]
    }

    /// How many windows are open to `side`, by the pieces that they need.
    pub fn tally(&self, side: Side) -> &[i32] {
        &self.tallies[side]
    }

    /// The cell that a move in `cell` makes playable, under gravity.
    pub fn uncovered_by(&self, cell: Index) -> Option<Index> {
        (self.rules.gravity() && !(cell + 1).is_multiple_of(self.rules.height()))
            .then_some(cell + 1)
    }

    /// For each window through `cell`, the pieces of each side in it, and its cells.
    pub fn windows_through(
        &self,
        cell: Index,
    ) -> impl ExactSizeIterator<Item = ([u8; 2], &[Index])> {
        self.through[usize::from(cell)].iter().map(|&window| {
            let window = &self.windows[usize::from(window)];
            (window.pieces, &window.cells[..self.rules.line().into()])
        })
    }

    pub fn play(&mut self, cell: Index) {
        self.place(cell, self.turn());
    }

    pub fn undo(&mut self, cell: Index) {
        self.played -= 1;
        self.toggle::<false>(cell, self.turn());
    }

    fn place(&mut self, cell: Index, side: Side) {
        self.toggle::<true>(cell, side);
        self.played += 1;
    }

    fn toggle<const ADDING: bool>(&mut self, cell: Index, side: Side) {
        self.empty.toggle(cell);
        self.moves.toggle(cell);
        if let Some(above) = self.uncovered_by(cell) {
            self.moves.toggle(above);
        }
        self.key ^= self.cell_keys[usize::from(cell)];

        let (line, other) = (self.rules.line(), 1 - side);
        let sign = if ADDING { 1 } else { -1 };
        for &window in &self.through[usize::from(cell)] {
            let window = &mut self.windows[usize::from(window)];
            let mine = window.pieces[side] - u8::from(!ADDING);
            let theirs = window.pieces[other];
            window.pieces[side] = mine + u8::from(ADDING);

            let unit = |need| Outlook::unit(need, window.direction) as i64;
            let mut shift = |side: Side, change: i64| {
                if change != 0 {
                    for &cell in &window.cells[..line.into()] {
                        let outlook = &mut self.outlooks[side][usize::from(cell)].0;
                        *outlook = outlook.wrapping_add_signed(change * i64::from(sign));
                    }
                }
            };
            if theirs == 0 {
                let need = line - mine;
                self.tallies[side][usize::from(need)] -= sign;
                self.tallies[side][usize::from(need - 1)] += sign;
                shift(side, unit(need - 1) - unit(need));
            }
            if mine == 0 {
                let need = line - theirs;
                self.tallies[other][usize::from(need)] -= sign;
                self.key ^= window.keys[other];
                shift(other, -unit(need));
            }
        }
    }
}
