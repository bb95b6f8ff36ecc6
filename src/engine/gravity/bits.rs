//! A position as two words, from the view of the side to move.

use super::{cells::Cells, shape::Shape, word::Word};
use crate::{engine::bounds::Bounds, rules::Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits<W> {
    pub mine: W,
    pub taken: W,
}

impl<C: Cells> Bits<C> {
    #[inline(always)]
    pub fn theirs(self) -> C {
        self.mine ^ self.taken
    }

    #[inline(always)]
    pub fn empty(self, shape: &Shape<C>) -> C {
        shape.board ^ self.taken
    }

    #[inline(always)]
    pub fn after(self, cell: C) -> Self {
        Self { mine: self.theirs(), taken: self.taken | cell }
    }
}

impl<W: Word> Bits<W> {
    pub fn new(shape: &Shape<W>, position: &Position) -> Self {
        let mut bits = Self::default();
        for cell in position.rules().cells() {
            let (bit, mark) = (shape.bit(cell), position.mark_at(cell));
            bits.taken = bits.taken | bit.only_if(mark.is_some());
            bits.mine = bits.mine | bit.only_if(mark == Some(position.turn()));
        }
        bits
    }

    pub fn from_key(shape: &Shape<W>, key: W) -> Self {
        // Adding the bottom row leaves one bit on top of each column's pieces. Each round takes
        // in the cells under those found so far, and the spare bits keep the columns apart.
        let capped = key + shape.bottom;
        let taken = (0..shape.height).fold(W::ZERO, |taken, _| (capped | taken) >> 1 & shape.board);
        Self { mine: capped & taken, taken }
    }

    /// The same position in every lane of a `kind` of vector.
    #[inline(always)]
    pub fn repeated<C: Cells<Lane = W>>(self, kind: C) -> Bits<C> {
        Bits { mine: kind.repeating(self.mine), taken: kind.repeating(self.taken) }
    }

    pub fn piece_count(self) -> i32 {
        self.taken.count()
    }

    /// A number that no other position has, and that takes no more bits than the board.
    #[inline(always)]
    pub fn key(self) -> W {
        self.mine + self.taken
    }

    /// The key that a position shares with its mirror image.
    #[inline(always)]
    pub fn mirrored_key(self, shape: &Shape<W>) -> W {
        self.key().min(shape.mirror(self.key()))
    }

    /// The moves that win at once.
    pub fn wins(self, shape: &Shape<W>) -> W {
        shape.completions(self.mine) & shape.playable(self.taken)
    }

    /// The positions one move on in which the game isn't won, from left to right.
    pub fn children(self, shape: &Shape<W>) -> impl Iterator<Item = Self> + use<W> {
        each_cell(shape.playable(self.taken) & !self.wins(shape)).map(move |cell| self.after(cell))
    }

    /// What the next two moves show of the score. It is exact if they decide the game.
    pub fn plain_bounds(self, shape: &Shape<W>) -> Bounds {
        let empty = self.empty(shape);
        let left = empty.count();
        if left == 0 || self.wins(shape).any() {
            Bounds::exactly((left + 1) / 2)
        } else if !shape.safe_moves(self.taken, shape.completions(self.theirs()) & empty).any() {
            Bounds::exactly(-(left / 2))
        } else {
            quiet_bounds(left)
        }
    }
}

/// The extremes of the score with `left` empty cells, if neither side wins with its next move.
#[inline(always)]
pub fn quiet_bounds(left: i32) -> Bounds {
    Bounds { lower: -((left - 2) / 2), upper: (left - 1) / 2 }
}

/// Each bit of `cells` alone, from the lowest.
pub fn each_cell<W: Word>(mut cells: W) -> impl Iterator<Item = W> {
    std::iter::from_fn(move || cells.any().then(|| W::ZERO.dealing(&mut cells)))
}
