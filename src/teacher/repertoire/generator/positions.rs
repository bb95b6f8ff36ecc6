//! The positions that the generator moves between.

use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::basics::{Bits, FOUR, Situation, safe_moves, situation},
};

/// Each position in which the learner next has a choice, after any defence from `bits`.
pub fn next_choices(bits: Bits) -> Vec<Bits> {
    let after = |reply| {
        let next = bits.after(reply);
        match situation(next) {
            Situation::Choice(_) => vec![next],
            Situation::Block(cell) => next_choices(next.after(cell)),
            Situation::Win(_) | Situation::Hopeless => Vec::new(),
        }
    };
    each_cell(safe_moves(bits)).flat_map(after).collect()
}

pub fn mirrored(bits: Bits) -> Bits {
    Bits { mine: FOUR.mirror(bits.mine), taken: FOUR.mirror(bits.taken) }
}
