//! Guesses: how promising a move looks, and who stands better. No proof depends on them.

use super::{
    board::{Board, Outlook, Side},
    cells::{Cells, Index},
};

/// No static value goes beyond this.
const LARGEST_GUESS: i32 = 4000;

/// What a piece here would make, adding up the directions and rewarding crossings.
fn worth(outlook: Outlook) -> i32 {
    let count = |directions: u16| directions.count_ones() as i32;
    let fours = outlook.any(2);
    let threes = outlook.several(3) & !fours;
    let weak = outlook.any(3) & !fours & !threes;
    let twos = outlook.several(4) & !(fours | threes | weak);
    let (forcing, quiet) = (count(fours | threes), count(weak | twos));
    let crossing = if outlook.has_two(2) {
        400
    } else if forcing >= 2 {
        if fours != 0 { 300 } else { 150 }
    } else {
        0
    };
    crossing + 30 * forcing + (8 + 14 * forcing + 2 * (quiet - 1)) * quiet
}

impl Board {
    /// `moves`, the most promising first.
    pub fn ranked(&self, moves: Cells, bonus: impl Fn(Index) -> i32) -> Vec<Index> {
        let mut ranked = Vec::with_capacity(moves.size() as usize);
        ranked.extend(
            moves
                .iter()
                .map(|cell| -(self.promise(cell, true) + bonus(cell)) << 8 | i32::from(cell)),
        );
        ranked.sort_unstable();
        ranked.into_iter().map(|rank: i32| rank as Index).collect()
    }

    /// How good a move looks at a glance.
    pub fn promise(&self, cell: Index, sees_diagonals: bool) -> i32 {
        let me = self.turn();
        let seen = |side, cell| {
            let outlook = self.outlook(side, cell);
            if sees_diagonals { outlook } else { outlook.without_diagonals() }
        };
        let both = |cell| (seen(me, cell), seen(1 - me, cell));
        let (mine, theirs) = both(cell);
        let mut promise = worth(mine) * 5 / 4 + worth(theirs);
        if self.rules.gravity() {
            promise += 6 * self.windows_through(cell).len() as i32;
            if let Some((mine, theirs)) = self.uncovered_by(cell).map(both) {
                // The cell above goes to the opponent, to use or to block.
                promise -= worth(theirs) / 2 + if mine.counts(1) != 0 { 500 } else { 0 };
            }
        }
        promise
    }

    /// The position's value for the side to move.
    pub fn guess(&self) -> i32 {
        let me = self.turn();
        let value = if self.rules.gravity() {
            self.strength_with_gravity(me) - self.strength_with_gravity(1 - me)
        } else {
            // Threats count for more in the hands of the side that can carry them out first.
            self.strength(me) * 5 / 4 - self.strength(1 - me)
        };
        value.clamp(-LARGEST_GUESS, LARGEST_GUESS)
    }

    fn strength(&self, side: Side) -> i32 {
        let outlooks = self.moves().iter().map(|cell| self.outlook(side, cell));
        let close = outlooks.filter(|outlook| outlook.counts(2) | outlook.counts(3) != 0);
        let tally = self.tally(side);
        close.map(worth).sum::<i32>() + 3 * tally[4] + tally[5]
    }

    fn strength_with_gravity(&self, side: Side) -> i32 {
        const BY_NEED: [i32; 6] = [0, 60, 30, 9, 3, 1];
        /// For a winning cell that falls to this side if its column is the last to fill.
        const ZUGZWANG: i32 = 150;
        let tally = self.tally(side);
        let mut strength =
            tally.iter().zip(BY_NEED).map(|(windows, weight)| windows * weight).sum();
        if tally[1] != 0 {
            let (cells, height) = (self.rules.cell_count(), self.rules.height());
            let falls_to = |cell: Index| (cells - usize::from(height - cell % height)) % 2;
            let wins = self.empty_cells().filter(|cell| self.outlook(side, cell).counts(1) != 0);
            strength += ZUGZWANG * wins.filter(|cell| falls_to(cell) == side).size() as i32;
        }
        strength
    }

    /// For each cell, how close it is to the pieces, or at first to the centre. Zero is far.
    pub fn nearness(&self) -> [i32; 256] {
        let rules = self.rules;
        let is_taken = |&cell: &crate::Cell| !self.empty_cells().contains(self.index(cell));
        let mut pieces: Vec<_> = rules.cells().filter(is_taken).collect();
        if pieces.is_empty() {
            pieces.push(crate::Cell::new(rules.width() / 2, rules.height() / 2));
        }
        let mut nearness = [0; 256];
        for cell in rules.cells() {
            let distances = pieces
                .iter()
                .map(|piece| piece.column.abs_diff(cell.column).max(piece.row.abs_diff(cell.row)));
            nearness[rules.index(cell)] =
                distances.map(|distance| (3 - i32::from(distance)).max(0)).sum();
        }
        nearness
    }
}
