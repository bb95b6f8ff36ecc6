//! Tries every change of one number in a diagram against the constraints, all at once.
//!
//! Each change is one bit of a vector: the word is its column, and the bit is ten times its row
//! plus the new number. The last word stands for no change.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::constraints::Constraints;
use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{
        basics::{COLUMNS, FOUR, ROWS, place},
        diagram::{Diagram, HIGHEST},
    },
};

const NUMBERS: usize = HIGHEST as usize + 1;
const UNCHANGED: usize = COLUMNS;

type Changes = [u64; COLUMNS + 1];

pub struct Change {
    pub cell: u64,
    pub number: u8,
    /// How much the weight of the broken constraints grows.
    pub cost: i32,
}

pub struct Neighbourhood {
    /// The constraints that the diagram breaks as it is.
    pub broken: Vec<usize>,
    /// The changes that mend at least one of them.
    pub changes: Vec<Change>,
    /// How many constraints were looked at.
    pub nodes: u64,
}

pub fn survey(constraints: &Constraints, diagram: &Diagram) -> Neighbourhood {
    let (breaking, nodes) = dispatch!(Level::new(), simd => breaking(simd, constraints, diagram));
    let (mut broken, mut mending) = (Vec::new(), Changes::default());
    for (index, changes) in breaking.iter().filter(|(_, changes)| changes[UNCHANGED] != 0) {
        broken.push(*index);
        mending.iter_mut().zip(changes).for_each(|(mending, breaks)| *mending |= !breaks);
    }
    let mut costs = [[0; 64]; COLUMNS];
    for (index, changes) in &breaking {
        let (weight, as_it_is) = (constraints.all[*index].weight, changes[UNCHANGED]);
        let difference = if as_it_is == 0 { weight } else { -weight };
        for column in 0..COLUMNS {
            for bit in each_cell((changes[column] ^ as_it_is) & mending[column]) {
                costs[column][bit.trailing_zeros() as usize] += difference;
            }
        }
    }
    let in_column = |column: usize| {
        each_cell(mending[column]).map(move |bit| {
            let bit = bit.trailing_zeros() as usize;
            let cell = 1 << (column * FOUR.stride() + bit / NUMBERS);
            Change { cell, number: (bit % NUMBERS) as u8, cost: costs[column][bit] }
        })
    };
    Neighbourhood { broken, changes: (0..COLUMNS).flat_map(in_column).collect(), nodes }
}

/// Each constraint that some change breaks, with those changes, and the count of those looked at.
#[inline(always)]
fn breaking<S: Simd>(
    simd: S,
    constraints: &Constraints,
    diagram: &Diagram,
) -> (Vec<(usize, Changes)>, u64) {
    let none = u64x8::splat(simd, 0);
    // By a number and a cell's bit, the changes after which it has that number.
    let mut showing = [[none; COLUMNS * (ROWS + 1)]; NUMBERS];
    for cell in each_cell(FOUR.board) {
        let (column, row) = place(cell);
        let bit = cell.trailing_zeros() as usize;
        let present = &mut showing[usize::from(diagram.number(cell))][bit];
        *present = !none;
        present[column] = !(((1 << NUMBERS) - 1) << (row * NUMBERS));
        for (number, changes) in showing.iter_mut().enumerate() {
            changes[bit][column] |= 1 << (row * NUMBERS + number);
        }
    }

    let (mut breaking, mut nodes) = (Vec::new(), 0);
    let mut reaching = vec![none; constraints.all.len()];
    reaching[0] = !none;
    for &(_, index) in &constraints.order {
        let (constraint, mut undecided) = (&constraints.all[index], reaching[index]);
        if undecided.simd_eq(0).all_true() {
            continue;
        }
        nodes += 1;
        let mut picking = [none; COLUMNS];
        if constraint.safe.is_power_of_two() {
            picking[place(constraint.safe).0] = std::mem::replace(&mut undecided, none);
        }
        for showing in &showing[1..] {
            let (mut seen, mut repeated) = (none, none);
            for cell in each_cell(constraint.safe) {
                let shown = showing[cell.trailing_zeros() as usize];
                repeated |= seen & shown;
                seen |= shown;
            }
            let deciding = undecided & seen & !repeated;
            for cell in each_cell(constraint.safe) {
                picking[place(cell).0] |= deciding & showing[cell.trailing_zeros() as usize];
            }
            undecided ^= deciding;
            if undecided.simd_eq(0).all_true() {
                break;
            }
        }
        let mut failing = undecided;
        for cell in each_cell(constraint.failing) {
            failing |= picking[place(cell).0];
        }
        if !failing.simd_eq(0).all_true() {
            breaking.push((index, failing.into()));
        }
        for &(played, child) in &constraint.next {
            if played & constraint.failing == 0 {
                reaching[child] |= picking[place(played).0];
            }
        }
    }
    (breaking, nodes)
}
