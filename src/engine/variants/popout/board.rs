//! Pop Out as bits: seven to a column from the bottom left, of which the top one stays empty.

use crate::{
    engine::variants::board::Board,
    rules::{Mark, Position, variants::repetition_key},
};

const BOTTOM: u64 = 0x408_1020_4081;
const COLUMN: u64 = 0x3f;
const ALL: u64 = BOTTOM * COLUMN;
const FROM_THE_CENTRE: [u32; 7] = [3, 2, 4, 1, 5, 0, 6];
/// Each cell counts once for each of these that it is in.
const CENTRAL: [u64; 4] =
    [ALL & COLUMN << 21, ALL & 0x1f_ffff << 14, ALL & 0x7_ffff_ffff << 7, BOTTOM * 0b1110];

#[derive(Clone, Copy)]
pub struct PopOut {
    own: u64,
    other: u64,
    /// The cells, filled or not, that would complete a line for each of those that isn't upright.
    own_gaps: u64,
    other_gaps: u64,
    turn: Mark,
}

fn gaps(pieces: u64) -> u64 {
    let along = |step: u32| {
        let (after, before) =
            (pieces << step & pieces << (2 * step), pieces >> step & pieces >> (2 * step));
        after & (pieces << (3 * step) | pieces >> step)
            | before & (pieces >> (3 * step) | pieces << step)
    };
    (along(6) | along(7) | along(8)) & ALL
}

fn mirrored(bits: u64) -> u64 {
    (0..7).fold(0, |mirror, column| mirror << 7 | bits >> (7 * column) & 0x7f)
}

impl PopOut {
    fn playable(&self) -> u64 {
        ((self.own | self.other) + BOTTOM) & ALL
    }

    /// The whole of each column that the side to move may pop.
    fn poppable(&self) -> u64 {
        (self.own & BOTTOM) * COLUMN
    }

    /// With the other side to move, once the side that has moved has `own`.
    fn passed(&self, own: u64, other: u64, other_gaps: u64) -> Self {
        Self {
            own: other,
            other: own,
            own_gaps: other_gaps,
            other_gaps: gaps(own),
            turn: self.turn.other(),
        }
    }
}

impl Board for PopOut {
    fn new(position: &Position) -> Self {
        let turn = position.turn();
        let bits = |side| {
            position
                .pieces()
                .filter(|it| it.1 == side)
                .map(|(it, _)| 1 << (7 * it.column + it.row))
                .sum()
        };
        let (own, other) = (bits(turn), bits(turn.other()));
        Self { own, other, own_gaps: gaps(own), other_gaps: gaps(other), turn }
    }

    /// A line that isn't upright has one cell in a column, so a pop makes one just where a piece falls into a gap.
    fn wins_now(&self) -> bool {
        let upright = self.own << 1 & self.own << 2 & self.own << 3;
        (self.own_gaps | upright) & self.playable()
            | self.own >> 1 & self.own_gaps & self.poppable()
            != 0
    }

    fn has_draw(&self) -> bool {
        self.playable() == 0
    }

    fn add_children(&self, children: &mut Vec<Self>) {
        let columns = FROM_THE_CENTRE.map(|column| COLUMN << (7 * column));
        let drops = columns.iter().map(|column| column & self.playable()).filter(|&cell| cell != 0);
        children
            .extend(drops.map(|cell| self.passed(self.own | cell, self.other, self.other_gaps)));
        let losing = self.other >> 1 & self.other_gaps;
        for column in columns
            .into_iter()
            .filter(|column| column & self.poppable() != 0 && column & losing == 0)
        {
            let [own, other] =
                [self.own, self.other].map(|bits| bits & !column | (bits & column) >> 1 & column);
            children.push(self.passed(own, other, gaps(other)));
        }
    }

    fn estimate(&self) -> i32 {
        let worth = |pieces: u64, gaps: u64| {
            let threats = gaps | pieces << 1 & pieces << 2 & pieces << 3 & self.playable();
            let central: u32 = CENTRAL.iter().map(|cells| (pieces & cells).count_ones()).sum();
            (40 * (threats & !(self.own | self.other)).count_ones()
                + 20 * gaps.count_ones()
                + 8 * central
                + 10 * pieces.count_ones()
                + 15 * (pieces & BOTTOM).count_ones()) as i32
        };
        worth(self.own, self.own_gaps) - worth(self.other, self.other_gaps)
    }

    fn key(&self) -> u64 {
        (2 * self.own + self.other) << 1 | self.turn as u64
    }

    fn repetition_key(&self) -> u64 {
        let crosses = if self.turn == Mark::X { self.own } else { self.other };
        repetition_key(self.own + self.other + crosses, self.turn)
    }
}

impl PopOut {
    /// The same for its mirror image, and whichever side has started.
    pub fn book_key(&self) -> u64 {
        let key = 2 * self.own + self.other;
        key.min(mirrored(key))
    }
}
