//! Finds a diagram that wins: guesses one, plays it against every defence, and changes it until
//! it avoids every game that has been lost so far.

use rand::{Rng, seq::IteratorRandom};

use super::{
    constraints::Constraints,
    neighbours::{Change, survey},
    oracle::Oracle,
    refuter::Refuter,
};
use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{
        basics::{Bits, FOUR},
        diagram::Diagram,
    },
};

/// It leaves room for cells that are more urgent, and for spare moves.
const FOLLOW_UP: u8 = 4;
/// Most plans are follow-up with few exceptions, so one step in this many takes an exception back.
const STEPS_PER_RETURN: u32 = 30;

/// A diagram that wins from `bits`, unless finding one takes more than `effort`, which is counted
/// in the solver's nodes or what takes as long.
pub fn find_plan(
    bits: Bits,
    mut diagram: Diagram,
    effort: u64,
    oracle: &mut Oracle,
    random: &mut impl Rng,
) -> Option<Diagram> {
    let (mut refuter, mut constraints) = (Refuter::new(), Constraints::default());
    let (usual, mut spent, mut last_changed) = (follow_up(bits), 0, 0);
    while let Some(game) = refuter.refute(bits, diagram) {
        spent +=
            3 * std::mem::take(&mut refuter.nodes) + constraints.learn(&game, &diagram, oracle);
        loop {
            let found = survey(&constraints, &diagram);
            spent += 50 + 3 * found.nodes / 2;
            if spent > effort {
                return None;
            } else if found.broken.is_empty() {
                break;
            }
            let is_usual = |cell, number| usual.number(cell) == number;
            if random.random_ratio(1, STEPS_PER_RETURN) {
                let exceptions =
                    each_cell(FOUR.board).filter(|&it| !is_usual(it, diagram.number(it)));
                let back = |cell| diagram.with(cell, usual.number(cell));
                diagram = exceptions.choose(random).map_or(diagram, back);
                continue;
            }
            let rank = |&&Change { cell, number, cost }: &&Change| {
                let exceptions = (!is_usual(cell, number), is_usual(cell, diagram.number(cell)));
                (cost, exceptions, random.random::<u32>())
            };
            let best = found.changes.iter().filter(|it| it.cell != last_changed).min_by_key(rank);
            // At a local minimum, what stays broken comes to count for more.
            if best.is_none_or(|best| best.cost >= 0) {
                found.broken.iter().for_each(|&index| constraints.all[index].weight += 1);
            }
            last_changed = best.filter(|_| random.random()).map_or(0, |best| best.cell);
            diagram = best.map_or(diagram, |best| diagram.with(best.cell, best.number));
        }
    }
    Some(diagram)
}

/// Answers on top of every move in an odd row.
pub fn follow_up(bits: Bits) -> Diagram {
    let claimed = FOUR.upper_rows & bits.empty(&FOUR) & !FOUR.playable(bits.taken);
    each_cell(claimed).fold(Diagram::default(), |diagram, cell| diagram.with(cell, FOLLOW_UP))
}
