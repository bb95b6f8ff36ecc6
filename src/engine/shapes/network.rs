//! Runs the learned evaluation. It is all integers, so every processor gets the same result.

use std::array;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::{
    board::Board,
    cells::{STRIDE, Spot},
    shape_table::{Pair, Shapes, Side, zeros},
    weights::{
        CEILING, CHANNELS, HIDDEN, LineShapes, NEAR_CLASSES, ONE, POOLING, WEIGHT_ONE, WIDTH,
        Weights, nearness_class,
    },
};
use crate::rules::{Cell, Rules};

/// The starter's view, and then the other side's.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([[i16; CHANNELS]; 2]);

type Views<S> = [i16x32<S>; 2];

/// The weights of two inputs for 16 outputs, output by output.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([i16; 32]);

/// It has `2 * PAIRS` inputs and `32 * PARTS` outputs. The sums of one part fit in a browser's registers.
struct Layer<const PAIRS: usize, const PARTS: usize> {
    weights: [[[Block; 2]; PAIRS]; PARTS],
    biases: [[[i32; 16]; 2]; PARTS],
}

impl<const PAIRS: usize, const PARTS: usize> Layer<PAIRS, PARTS> {
    fn read(numbers: &mut impl Iterator<Item = i16>) -> Self {
        let mut layer = Self { weights: [[[Block([0; 32]); 2]; _]; _], biases: [[[0; 16]; 2]; _] };
        for (index, weight) in numbers.take(64 * PAIRS * PARTS).enumerate() {
            let (output, input) = (index / (2 * PAIRS), index % (2 * PAIRS));
            layer.weights[output / 32][input / 2][output / 16 % 2].0[output % 16 * 2 + input % 2] =
                weight;
        }
        layer
            .biases
            .as_flattened_mut()
            .as_flattened_mut()
            .fill_with(|| i32::from(numbers.next().unwrap_or_default()) * ONE);
        layer
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, input: &[i16], part: usize) -> i16x32<S> {
        let mut sums = [i32x16::splat(simd, 0); 2];
        for (blocks, &[low, high]) in self.weights[part].iter().zip(input.as_chunks().0) {
            let pair: i16x32<S> =
                i32x16::splat(simd, i32::from(low as u16) | i32::from(high) << 16).bitcast();
            for (sum, block) in sums.iter_mut().zip(blocks) {
                *sum += simd.pairwise_dot_product_i16x32(pair, block.0.simd_into(simd));
            }
        }
        for (sum, &biases) in sums.iter_mut().zip(&self.biases[part]) {
            *sum = (*sum + i32x16::simd_from(simd, biases)) >> WEIGHT_ONE.ilog2();
        }
        narrow(simd, sums[0], sums[1])
    }
}

#[inline(always)]
fn narrow<S: Simd>(simd: S, low: i32x16<S>, high: i32x16<S>) -> i16x32<S> {
    simd.saturating_narrow_i32x16(low, high)
}

#[inline(always)]
fn pool<S: Simd>(simd: S, sum: &[i32]) -> i16x32<S> {
    let (low, high) =
        (i32x16::from_slice(simd, &sum[..16]), i32x16::from_slice(simd, &sum[16..32]));
    narrow(simd, low >> POOLING.ilog2(), high >> POOLING.ilog2())
}

#[inline(always)]
fn clip<S: Simd>(sum: i16x32<S>) -> i16x32<S> {
    sum.max(0).min(CEILING)
}

impl Row {
    #[inline(always)]
    fn view<S: Simd>(&self, simd: S, side: Side) -> i16x32<S> {
        self.0[side].simd_into(simd)
    }

    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, start: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0.as_flattened()[start..][..S::i16s::LEN])
    }
}

#[inline(always)]
fn add<S: Simd>(simd: S, [a, b, c]: [&Row; 3], side: Side) -> i16x32<S> {
    a.view(simd, side) + b.view(simd, side) + c.view(simd, side)
}

/// What a cell loses in one side's view, when a new row takes the place of the old.
#[inline(always)]
fn loss<S: Simd>(simd: S, others: [&Row; 3], [old, new]: [&Row; 2], side: Side) -> i16x32<S> {
    let rest = add(simd, others, side);
    clip(rest + old.view(simd, side)) - clip(rest + new.view(simd, side))
}

#[inline(always)]
fn subtract<S: Simd>(simd: S, before: &[i32], lost: i16x32<S>, after: &mut [i32]) {
    let (low, high) = simd.widen_i16x32(lost);
    (i32x16::from_slice(simd, &before[..16]) - low).store_slice(&mut after[..16]);
    (i32x16::from_slice(simd, &before[16..32]) - high).store_slice(&mut after[16..32]);
}

/// In this many columns, two spots' difference tells how they lie.
const WIDE: usize = 2 * STRIDE as usize;
static WIDENED: [u16; Spot::COUNT] = {
    let (mut widened, mut spot) = ([0; Spot::COUNT], 0);
    while spot < Rules::MAX_CELLS as u16 {
        widened[spot as usize] = spot / STRIDE * WIDE as u16 + spot % STRIDE;
        spot += 1;
    }
    widened
};
const OFFSETS: usize = (WIDE * WIDE).next_power_of_two();

/// The weights, laid out for one table of shapes.
pub struct Network {
    rows: Box<[Row; Pair::COUNT]>,
    hidden: Layer<{ WIDTH / 2 }, { HIDDEN / 32 }>,
    second: Layer<{ HIDDEN / 2 }, { HIDDEN / 32 }>,
    value: ([i16; HIDDEN], i16),
    policy: Layer<{ HIDDEN / 2 }, { WIDTH / 32 }>,
    /// By the difference of two widened spots.
    nearness: [[i16; OFFSETS]; 2],
}

impl Network {
    pub fn new(weights: &Weights, shapes: &Shapes) -> Self {
        let view = |pair, side: Side| {
            let mut view = [0_i16; CHANNELS];
            for key in LineShapes::new(shapes, pair, side).keys() {
                if let Ok(index) = weights.parts.binary_search_by_key(&key, |part| part.0) {
                    view.iter_mut()
                        .zip(weights.parts[index].1)
                        .for_each(|(sum, it)| *sum = sum.wrapping_add(it));
                }
            }
            view
        };
        let numbers = &mut weights.dense.iter().copied();
        let (hidden, second) = (Layer::read(numbers), Layer::read(numbers));
        let value = (
            array::from_fn(|_| numbers.next().unwrap_or_default()),
            numbers.next().unwrap_or_default(),
        );
        let policy = Layer::read(numbers);
        let nearness = array::from_fn(|_| {
            let classes: [i16; NEAR_CLASSES] =
                array::from_fn(|_| numbers.next().unwrap_or_default());
            let mut offsets = [0; OFFSETS];
            let last = Rules::MAX_SIDE - 1;
            // Every offset leads from some corner to some spot.
            for corner in [(0, 0), (0, last), (last, 0), (last, last)]
                .map(|(column, row)| Spot::of(Cell::new(column, row)))
            {
                for spot in (0..Rules::MAX_CELLS).map(Spot::at) {
                    let offset = WIDENED[spot.index()].wrapping_sub(WIDENED[corner.index()]);
                    offsets[usize::from(offset) % OFFSETS] =
                        classes[nearness_class(spot, Some(corner))] / (WEIGHT_ONE / ONE) as i16;
                }
            }
            offsets
        });
        let mut rows = zeros::<Row, _>();
        for (row, &pair) in rows.iter_mut().zip(shapes.all()) {
            *row = Row([view(pair, 0), view(pair, 1)]);
        }
        Self { rows, hidden, second, value, policy, nearness }
    }

    #[inline(always)]
    fn row(&self, pair: Pair) -> &Row {
        &self.rows[pair.index()]
    }

    #[inline(always)]
    fn cell<S: Simd>(&self, simd: S, [a, b, c, d]: [Pair; 4]) -> Views<S> {
        let (others, last) = ([self.row(a), self.row(b), self.row(c)], self.row(d));
        [
            clip(add(simd, others, 0) + last.view(simd, 0)),
            clip(add(simd, others, 1) + last.view(simd, 1)),
        ]
    }

    #[inline(always)]
    pub fn sum<S: Simd>(&self, simd: S, board: &Board) -> [i32; WIDTH] {
        let mut sum = [0; WIDTH];
        for spot in board.empty_cells().iter() {
            let cell = self.cell(simd, board.pairs(spot));
            sum.iter_mut()
                .zip(cell[0].iter().chain(cell[1].iter()))
                .for_each(|(sum, &it)| *sum += i32::from(it));
        }
        sum
    }

    /// Gives the board's sum after its last move, from that before.
    #[inline(always)]
    pub fn follow<S: Simd>(
        &self,
        simd: S,
        board: &Board,
        before: &[i32; WIDTH],
        after: &mut [i32; WIDTH],
    ) {
        let mut lost = match board.recent(0) {
            Some(spot) => self.cell(simd, board.pairs(spot)),
            None => [i16x32::splat(simd, 0); 2],
        };
        for change in board.changes() {
            let [after, a, b, c] =
                Pair::starting_at(board.pairs(change.spot()), change.direction());
            let changed = [self.row(change.before), self.row(after)];
            let others = [self.row(a), self.row(b), self.row(c)];
            // In wasm, a loop over the sides would copy every row to the stack.
            lost[0] += loss(simd, others, changed, 0);
            lost[1] += loss(simd, others, changed, 1);
        }
        subtract(simd, &before[..CHANNELS], lost[0], &mut after[..CHANNELS]);
        subtract(simd, &before[CHANNELS..], lost[1], &mut after[CHANNELS..]);
    }

    /// The layers see the side to move first.
    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, sum: &[i32; WIDTH], turn: Side) -> [i16; HIDDEN] {
        let (own, other) = if turn == 0 { (0, CHANNELS) } else { (CHANNELS, 0) };
        let pooled: [[i16; CHANNELS]; 2] =
            [pool(simd, &sum[own..]).into(), pool(simd, &sum[other..]).into()];
        self.hidden.apply(simd, pooled.as_flattened(), 0).max(0).into()
    }

    /// The logarithm of the odds that the side to move wins.
    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, hidden: &[i16; HIDDEN]) -> i32 {
        let products = simd.pairwise_dot_product_i16x32(
            self.second.apply(simd, hidden, 0).max(0),
            self.value.0.simd_into(simd),
        );
        simd.reduce_sum_i32x16(products).wrapping_add(i32::from(self.value.1) * ONE)
            >> WEIGHT_ONE.ilog2()
    }

    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, hidden: &[i16; HIDDEN], turn: Side) -> Row {
        let mut policy = Row::default();
        for part in 0..2 {
            policy.0[part ^ (turn % 2)] = self.policy.apply(simd, hidden, part).into();
        }
        policy
    }

    #[inline(always)]
    pub fn prior<S: Simd>(&self, simd: S, policy: &Row, pairs: [Pair; 4]) -> i32 {
        let [a, b, c, d] = pairs;
        let rows = [self.row(a), self.row(b), self.row(c), self.row(d)];
        // One of the processor's own vectors at a time, or a browser would copy every row to the stack.
        let mut products = S::i32s::splat(simd, 0);
        for start in (0..WIDTH / S::i16s::LEN).map(|part| part * S::i16s::LEN) {
            let sum = rows[0].part(simd, start)
                + rows[1].part(simd, start)
                + rows[2].part(simd, start)
                + rows[3].part(simd, start);
            products += sum.max(0).min(CEILING).pairwise_dot_product(policy.part(simd, start));
        }
        (products.reduce_sum() >> ONE.ilog2()).clamp(-100 * ONE, 100 * ONE)
    }

    /// The prior that a spot has from lying as it does to the move that was made `back` before the last.
    #[inline(always)]
    pub fn nearness(&self, back: usize, recent: Option<Spot>) -> impl Fn(Spot) -> i32 {
        static NONE: [i16; OFFSETS] = [0; _];
        let (offsets, from) =
            recent.map_or((&NONE, 0), |it| (&self.nearness[back], WIDENED[it.index()]));
        move |spot| offsets[usize::from(WIDENED[spot.index()].wrapping_sub(from)) % OFFSETS].into()
    }
}
