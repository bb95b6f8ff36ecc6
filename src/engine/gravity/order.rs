//! Which move to try first. Only speed depends on it, never a score.

use strum::EnumCount;

use super::{
    bits::{Bits, each_cell},
    cells::Cells,
    frame::Node,
    shape::Shape,
    weights::{Feature, Weights},
    word::Word,
};

const MOST_BITS: usize = u128::BITS as usize;
/// With no more cells left than this, weighing lines takes longer than it saves.
const MOST_LEFT_WITHOUT_LINES: i32 = 18;
const HISTORY_LIMIT: i32 = 1024;
const HISTORY_FADE: i32 = 16;

pub struct Order<W>([Side<W>; 2]);

/// How one side ranks its moves.
pub struct Side<W> {
    /// Each in the low 32 bits of a word, so that they add up in a vector's lanes.
    weights: [W; Feature::COUNT],
    /// The rows that zugzwang gives to this side.
    own_rows: W,
    /// The part of a move's rank that depends on its cell alone.
    by_cell: [i32; MOST_BITS],
    /// How often each cell has refuted lately.
    history: [i32; MOST_BITS],
}

#[inline(always)]
fn index<W: Word>(cell: W) -> usize {
    cell.trailing_zeros() as usize % MOST_BITS
}

impl<W: Word> Order<W> {
    pub fn new(shape: &Shape<W>, weights: &Weights) -> Self {
        // The side that moves with an odd number of cells left can claim the upper rows.
        let rows = [shape.lower_rows(), shape.upper_rows];
        Self([0, 1].map(|side| Side::new(shape, weights.map(|pair| pair[side]), rows[side])))
    }

    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|side| side.history.fill(0));
    }

    /// The side that moves with `left` empty cells.
    #[inline(always)]
    pub fn side(&self, left: i32) -> &Side<W> {
        &self.0[left as usize & 1]
    }

    #[inline(always)]
    pub fn note(&mut self, left: i32, cell: W, has_refuted: bool) {
        let value = &mut self.0[left as usize & 1].history[index(cell)];
        *value +=
            (if has_refuted { HISTORY_LIMIT } else { -HISTORY_LIMIT } - *value) / HISTORY_FADE;
    }
}

impl<W: Word> Side<W> {
    fn new(shape: &Shape<W>, weights: [i32; Feature::COUNT], own_rows: W) -> Self {
        let mut by_cell = [0; MOST_BITS];
        let mut add = |cells: W, feature: Feature, times: usize| {
            each_cell(cells)
                .for_each(|cell| by_cell[index(cell)] += weights[feature as usize] * times as i32);
        };
        let features = [Feature::RowLine, Feature::DiagonalLine, Feature::DiagonalLine];
        for (step, feature) in shape.sideways().into_iter().zip(features) {
            let mut cells = shape.lines_along(shape.board, step);
            for _ in 0..shape.line {
                add(cells, feature, 1);
                cells = cells << step;
            }
        }
        add(own_rows, Feature::OwnRow, 1);
        add(shape.bottom << (shape.height - 1), Feature::TopRow, 1);
        (0..shape.height).for_each(|row| add(shape.bottom << row, Feature::Height, row));
        for (column, foot) in each_cell(shape.bottom).enumerate() {
            let off_centre = (2 * column + 1).abs_diff(shape.width) / 2;
            add(shape.first_column(foot), Feature::OffCentre, off_centre);
        }
        let weights = weights.map(|weight| u64::from(weight as u32).into());
        Self { weights, own_rows, by_cell, history: [0; MOST_BITS] }
    }

    /// Ranks the moves in `cells` by the position, given the `threats` and `replies` they leave.
    #[inline(always)]
    pub fn weigh<C: Cells<Lane = W>>(
        &self,
        shape: &Shape<W>,
        node: &Node<W>,
        [cells, threats, replies]: [C; 3],
    ) -> C {
        let Node { bits, my_threats, their_threats, .. } = *node;
        let (wide, above) = (shape.repeated(cells), cells << 1);
        let playable = wide.playable(cells.repeating(bits.taken) | cells);
        let useful = threats & cells.repeating(!shape.above(their_threats)) & !playable;
        let column = wide.board & !(cells + wide.board);
        let (my_threats, their_threats) =
            (cells.repeating(my_threats), cells.repeating(their_threats));
        self.each(Feature::Reply, replies)
            + self.each(Feature::Threat, threats)
            + self.each(Feature::UsefulThreat, useful)
            + self.any(Feature::ThreatInOwnRow, useful & cells.repeating(self.own_rows))
            + self.any(Feature::ThreatPlayableSoon, threats & playable << 1)
            + self.any(Feature::ThreatOnThreat, threats & threats << 1)
            + self.any(Feature::SpoilsThreat, my_threats & above)
            + self.any(Feature::MyColumn, my_threats & column)
            + self.any(Feature::TheirColumn, their_threats & column)
            + if node.left > MOST_LEFT_WITHOUT_LINES {
                self.weigh_lines(shape, bits, cells)
            } else {
                cells.none()
            }
    }

    /// Weighs the lines that each side can still make through `cells`, and through those above.
    #[inline(always)]
    fn weigh_lines<C: Cells<Lane = W>>(&self, shape: &Shape<W>, bits: Bits<W>, cells: C) -> C {
        let (mine, theirs) = (shape.board ^ bits.theirs(), shape.board ^ bits.mine);
        let buried = bits.empty(shape) & !shape.playable(bits.taken);
        let (my_lasting, their_lasting) =
            (mine & !(buried & !self.own_rows), theirs & !(buried & self.own_rows));
        let kinds = [
            (mine, shape.board, [Feature::MyLine, Feature::MyLineAbove]),
            (theirs, shape.board, [Feature::TheirLine, Feature::TheirLineAbove]),
            (mine, bits.mine, [Feature::MyBegunLine, Feature::MyBegunLineAbove]),
            (theirs, bits.theirs(), [Feature::TheirBegunLine, Feature::TheirBegunLineAbove]),
            (my_lasting, shape.board, [Feature::MyLastingLine, Feature::MyLastingLineAbove]),
            (
                their_lasting,
                shape.board,
                [Feature::TheirLastingLine, Feature::TheirLastingLineAbove],
            ),
        ];
        let mut sum = cells.none();
        for (within, touching, [at_cell, at_cell_above]) in kinds {
            // A line is counted by its first cell, so the few that share one count once.
            let (mut through, mut over) = (cells.none(), cells.none());
            for step in shape.sideways() {
                let lines = cells.repeating(
                    shape.lines_along(within, step) & shape.firsts_along(touching, step),
                );
                let firsts = shape.repeated(cells).firsts_along(cells << 1, step);
                (through, over) = (through | lines & firsts >> 1, over | lines & firsts);
            }
            sum = sum + self.each(at_cell, through) + self.each(at_cell_above, over);
        }
        sum
    }

    /// A move's whole rank, from its lane of [`Self::weigh`].
    #[inline(always)]
    pub fn rank(&self, cell: W, weighed: W, was_searched: bool) -> i32 {
        let weight = |feature: Feature| self.weights[feature as usize].as_() as i32;
        let history = weight(Feature::History) * self.history[index(cell)];
        weighed.as_() as i32
            + self.by_cell[index(cell)]
            + (history >> (HISTORY_LIMIT / 2).ilog2())
            + std::hint::select_unpredictable(was_searched, weight(Feature::Searched), 0)
    }

    #[inline(always)]
    fn each<C: Cells<Lane = W>>(&self, feature: Feature, cells: C) -> C {
        cells.count_times(self.weights[feature as usize])
    }

    #[inline(always)]
    fn any<C: Cells<Lane = W>>(&self, feature: Feature, cells: C) -> C {
        cells.if_any(cells.repeating(self.weights[feature as usize]), cells.none())
    }
}
