//! What is certain about a position without search.
//!
//! The names are those of five in a row, whatever the line's length: a *four* threatens to win
//! with the next move, and a *three* threatens a *fork*, which is two such wins at once.

use super::{
    board::{Board, Side},
    cells::{Cells, Index},
};

/// What the side to move faces.
pub enum Urgency {
    /// The game is decided within two moves, with this score.
    Decided(i32),
    /// Every other move loses at once.
    Block(Index),
    Free,
}

impl Board {
    /// The playable cells of `side`'s windows that need `need` pieces.
    pub fn moves_needing(&self, side: Side, need: u32) -> Cells {
        if self.tally(side)[need as usize] == 0 {
            return Cells::default();
        }
        self.moves().filter(|cell| self.outlook(side, cell).counts(need) != 0)
    }

    pub fn wins(&self, side: Side) -> Cells {
        self.moves_needing(side, 1)
    }

    pub fn urgency(&self) -> Urgency {
        if self.cells_left() == 0 {
            return Urgency::Decided(0);
        } else if !self.wins(self.turn()).is_empty() {
            return Urgency::Decided(self.win_score(0));
        }
        let threats = self.wins(1 - self.turn());
        match threats.first() {
            None => Urgency::Free,
            Some(block) if threats.size() == 1 && !self.uncovers_loss(block) => {
                Urgency::Block(block)
            }
            Some(_) => Urgency::Decided(-self.win_score(1)),
        }
    }

    /// Whether the opponent would win by playing on top of a move in `cell`.
    pub fn uncovers_loss(&self, cell: Index) -> bool {
        self.uncovered_by(cell)
            .is_some_and(|above| self.outlook(1 - self.turn(), above).counts(1) != 0)
    }

    /// Each move with which `side` forks, and the winning cells that it leaves. Under gravity a
    /// move changes which cells are playable, so forks there are left to the search.
    pub fn forks(&self, side: Side) -> impl Iterator<Item = (Index, Cells)> {
        let possible = !self.rules.gravity() && self.tally(side)[2] >= 2;
        let moves = if possible { self.moves() } else { Cells::default() };
        moves.iter().filter(move |&cell| self.outlook(side, cell).has_two(2)).filter_map(
            move |cell| {
                let two_short = |pieces: [u8; 2]| {
                    pieces[1 - side] == 0 && pieces[side] + 2 == self.rules.line()
                };
                let windows = self.windows_through(cell).filter(|(pieces, _)| two_short(*pieces));
                let mut wins = windows
                    .flat_map(|(_, cells)| cells)
                    .copied()
                    .collect::<Cells>()
                    .and(self.moves());
                wins.toggle(cell);
                (wins.size() >= 2).then_some((cell, wins))
            },
        )
    }

    /// If the opponent threatens a fork, every move that doesn't lose to it: one that spoils all
    /// of its forks, or a four, which has to be answered first.
    pub fn defences(&self) -> Option<Cells> {
        let spoilers = self.forks(1 - self.turn()).map(|(fork, wins)| {
            // Taking one of three winning cells still leaves two.
            let mut spoilers = if wins.size() == 2 { wins } else { Cells::default() };
            spoilers.insert(fork);
            spoilers
        });
        Some(spoilers.reduce(Cells::and)?.or(self.moves_needing(self.turn(), 2)))
    }

    /// Whether `side` can't win against the best defence.
    pub fn cannot_win(&self, side: Side) -> bool {
        let is_to_move = side == self.turn();
        let pieces_left = (self.cells_left() + i32::from(is_to_move)) / 2;
        let within_reach = self.tally(side).iter().zip(0..=pieces_left);
        // Erdős and Selfridge: let each window weigh 2^-need. A defender who always takes the
        // heaviest cell never lets the total rise, and a finished line would weigh 1.
        const ONE: i32 = 64;
        let weight: i32 = within_reach.map(|(windows, need)| windows * (ONE >> need)).sum();
        weight == 0 || !self.rules.gravity() && weight << u32::from(is_to_move) < ONE
    }
}
