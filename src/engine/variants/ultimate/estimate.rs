//! Who is ahead in ultimate: each side's chance of each small board, multiplied along the lines of boards.
//!
//! It uses only the arithmetic that is the same on every machine.

use std::sync::LazyLock;

use super::bits::{FULL, gaps, ternary};
use crate::{
    engine::variants::board::MOST_ESTIMATE,
    rules::{Mark, variants::ultimate::LINES},
};

/// First those of a small board's features, and then those of the whole. `marubatsu tune --game ultimate` prints them.
pub const WEIGHTS: [f32; WEIGHT_COUNT] = [
    -0.601, 0.433, 0.272, 0.112, 0.025, -0.23, -0.137, -0.072, 0.028, 1.559, 0.474, 0.072, 0.182,
    -0.022, -0.395, -0.011,
];
const BOARD_FEATURES: usize = 9;
pub const WEIGHT_COUNT: usize = BOARD_FEATURES + 7;

pub static SHIPPED: LazyLock<Evaluator> = LazyLock::new(|| Evaluator::new(WEIGHTS));

/// What an estimate goes by.
pub struct Summary<'a> {
    pub numbers: &'a [u16; 9],
    pub turn: Mark,
    /// The side to move may choose its board, and it can win one.
    pub is_free: bool,
    pub can_capture: bool,
    /// For ○.
    pub lead_in_boards: i32,
}

pub struct Evaluator {
    weights: [f32; WEIGHT_COUNT],
    /// For each small board, the two sides' chances of it.
    chances: Vec<[f32; 2]>,
}

/// From any number to one between −1 and 1.
fn squashed(number: f32) -> f32 {
    number / (1.0 + number * number).sqrt()
}

/// Whether a side can win a board in one cell and in two, its open lines with one mark, and all its open lines.
fn features(own: u16, other: u16) -> [f32; 4] {
    let open = || {
        LINES
            .iter()
            .map(|line| line.iter().map(|place| 1 << place).sum::<u16>())
            .filter(|line| line & other == 0)
    };
    let (cells, begun) = (
        (gaps(own) & !other).count_ones(),
        open().filter(|line| (line & own).count_ones() == 1).count(),
    );
    [u8::from(cells > 0), u8::from(cells > 1), begun as u8, open().count() as u8].map(f32::from)
}

impl Evaluator {
    pub fn new(weights: [f32; WEIGHT_COUNT]) -> Self {
        let mut chances = vec![[0.0; 2]; 3_usize.pow(9)];
        for (own, other) in (0..=FULL)
            .flat_map(|own| (0..=FULL).map(move |other| (own, other)))
            .filter(|it| it.0 & it.1 == 0)
        {
            let (mine, theirs) = (features(own, other), features(other, own));
            let sum: f32 = [1.0]
                .iter()
                .chain(&mine)
                .chain(&theirs)
                .zip(weights)
                .map(|(feature, weight)| feature * weight)
                .sum();
            let chance = match own {
                FULL => 1.0,
                _ if mine[3] == 0.0 => 0.0,
                _ => 0.5 + 0.5 * squashed(sum),
            };
            chances[usize::from(ternary([own, other]))][0] = chance;
            chances[usize::from(ternary([other, own]))][1] = chance;
        }
        Self { weights, chances }
    }

    /// For the side to move.
    pub fn estimate(&self, summary: &Summary) -> i32 {
        let mut chances = [[0.0; 2]; 9];
        for (chances, &number) in chances.iter_mut().zip(summary.numbers) {
            *chances = self.chances[usize::from(number)];
        }
        let (mut sums, mut squares) = ([0.0; 2], [0.0; 2]);
        for [a, b, c] in LINES {
            for side in 0..2 {
                let chance = chances[a as usize][side]
                    * chances[b as usize][side]
                    * chances[c as usize][side];
                sums[side] += chance;
                squares[side] += chance * chance;
            }
        }
        let sign = if summary.turn == Mark::O { 1.0 } else { -1.0 };
        let (total, lead) = (sums[0] + sums[1], sign * (sums[0] - sums[1]));
        let features = [
            lead,
            sign * (squares[0] - squares[1]),
            1.0,
            f32::from(u8::from(summary.is_free)),
            f32::from(u8::from(summary.can_capture)),
            lead / (total + 0.1),
            sign * summary.lead_in_boards as f32,
        ];
        let sum: f32 = features
            .iter()
            .zip(&self.weights[BOARD_FEATURES..])
            .map(|(feature, weight)| feature * weight)
            .sum();
        (squashed(sum) * MOST_ESTIMATE as f32) as i32
    }
}
