//! Makes a diagram easier to remember, without changing one move that it plays.

use fnv::FnvHashSet;

use crate::{
    engine::gravity::bits::each_cell,
    teacher::repertoire::{
        basics::{Bits, FOUR, Situation, safe_moves, situation},
        diagram::{BLANK, Diagram, HIGHEST},
    },
};

/// As few cells have a number as can be, and as many as can be share one.
pub fn simplify(bits: Bits, original: Diagram) -> Diagram {
    let choices = choices(bits, &original);
    let plays_alike =
        |it: &Diagram| choices.iter().all(|&safe| it.pick(safe) == original.pick(safe));
    let count = |diagram: Diagram, number| match number {
        BLANK => usize::MAX,
        _ => each_cell(FOUR.board).filter(|&cell| diagram.number(cell) == number).count(),
    };
    let (mut diagram, mut before) = (original, Diagram::default());
    while diagram != std::mem::replace(&mut before, diagram) {
        for cell in each_cell(FOUR.board) {
            let present = diagram.number(cell);
            let commoner = (BLANK..=HIGHEST)
                .filter(|&it| it != present && count(diagram, it) >= count(diagram, present))
                .filter(|&number| plays_alike(&diagram.with(cell, number)));
            if let Some(number) = commoner.max_by_key(|&number| count(diagram, number)) {
                diagram = diagram.with(cell, number);
            }
        }
    }
    // The numbers that are left count up from 1.
    let place = |number| (1..=number).filter(|&it| count(diagram, it) > 0).count() as u8;
    each_cell(FOUR.board).fold(diagram, |all, cell| all.with(cell, place(diagram.number(cell))))
}

/// Every set of cells that a winning `diagram` ever chooses among.
fn choices(start: Bits, diagram: &Diagram) -> FnvHashSet<u64> {
    let (mut choices, mut seen) = (FnvHashSet::default(), FnvHashSet::default());
    let mut open = vec![start];
    while let Some(bits) = open.pop() {
        let played = match situation(bits) {
            Situation::Win(_) | Situation::Hopeless => None,
            Situation::Block(cell) => Some(cell),
            Situation::Choice(safe) => {
                choices.insert(safe);
                diagram.pick(safe)
            }
        };
        if let Some(after) = played.map(|cell| bits.after(cell)).filter(|it| seen.insert(it.key()))
        {
            open.extend(each_cell(safe_moves(after)).map(|reply| after.after(reply)));
        }
    }
    choices
}
