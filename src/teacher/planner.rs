//! Finds plans and forcing lines on a board with gravity.
//!
//! A follower that answers on top of every move gets every second cell of a column: the upper
//! rows or, in a column that it *shifts*, the lower ones. Each choice of columns to shift is a
//! candidate plan, if every line of the opponent then has a claimed cell, has two playable cells
//! that can be paired, or can be made only after one of the follower's. A candidate may still run out
//! of moves, so it goes to a [`Verification`].

use super::{
    idea::{Idea, Kind},
    plan::{Bits, Cells, Plan, Shape, Verification},
};
use crate::{
    engine::gravity::bits::each_cell,
    rules::{Cell, Line, Position, Rules},
};

/// A plan with more exceptions than this is no longer one that a person could follow.
const MOST_SHIFTED: u32 = 3;
/// The positions that verifying all the plans for one position may take, which is some milliseconds.
const VERIFICATION_BUDGET: usize = 30_000;
const FORCING_BUDGET: usize = 3000;

pub struct Planner {
    shape: Shape,
    windows: Vec<(Cells, Line)>,
    /// The cells of each choice of columns to shift, the fewest first.
    shifts: Vec<Cells>,
}

/// A line that is still open to a side.
#[derive(Clone, Copy)]
struct Open {
    line: Line,
    needs: Cells,
    /// The cells under those.
    under: Cells,
}

struct Candidate {
    plan: Plan,
    is_shifted: bool,
    /// The follower's lines that need only claimed cells.
    made: Vec<Open>,
    /// The opponent's lines that only a pair stops.
    stopped: Vec<Open>,
}

impl Planner {
    /// `None` without gravity, and on the few boards that fit no word.
    pub fn new(rules: Rules) -> Option<Self> {
        let shape = Shape::of(rules)?;
        let window = |cells: Vec<Cell>| {
            let line = Line { from: cells[0], to: cells[cells.len() - 1] };
            (cells.into_iter().map(|cell| shape.bit(cell)).sum(), line)
        };
        let columns = |choice: u32| {
            let chosen = rules.cells().filter(|cell| choice >> cell.column & 1 == 1);
            chosen.map(|cell| shape.bit(cell)).sum()
        };
        let of_size = |size| (0..1u32 << rules.width()).filter(move |it| it.count_ones() == size);
        let shifts = (0..=MOST_SHIFTED).flat_map(of_size).map(columns).collect();
        Some(Self { windows: rules.windows().map(window).collect(), shifts, shape })
    }

    /// Whether the side that has just moved may have a plan. It is much cheaper than finding one.
    pub fn may_have_plan(&self, position: &Position, must_win: bool) -> bool {
        let bits = Bits::new(&self.shape, position);
        self.stacks(bits) != 0 || self.candidates(bits, must_win).next().is_some()
    }

    /// The simplest plan with which the side that has just moved wins, or at least draws.
    pub fn plan(&self, position: &Position, must_win: bool) -> Option<Idea> {
        let (shape, side) = (&self.shape, position.turn().other());
        let (bits, mut budget) = (Bits::new(shape, position), VERIFICATION_BUDGET);
        let mut tried = |plan: &Plan| Verification::run(shape, plan, bits, must_win, &mut budget);
        for lower in each_cell(self.stacks(bits)) {
            let plan = Plan { column: shape.first_column(lower), ..Plan::default() };
            if let Some(playout) = tried(&plan) {
                let cells = self.cells(lower | lower << 1);
                let stack = Idea::of_threats(Kind::StackedThreats, side, position, cells);
                return Some(Idea { plan: Some(plan), playout, ..stack });
            }
        }
        let mut candidates: Vec<Candidate> = self.candidates(bits, must_win).collect();
        candidates.sort_by_cached_key(|candidate| candidate.plan.pairs.len());
        let (playout, candidate) =
            candidates.into_iter().find_map(|it| Some((tried(&it.plan)?, it)))?;

        let Candidate { plan, is_shifted, made, stopped } = candidate;
        let threats = self.cells(shape.completions(bits.theirs()) & plan.claimed);
        let odd: Vec<Cell> = threats.into_iter().filter(|cell| cell.row % 2 == 0).collect();
        let (kind, cells) = if !plan.pairs.is_empty() {
            (Kind::Pairs, plan.pairs.iter().flat_map(|&pair| self.cells(pair)).collect())
        } else if is_shifted && !odd.is_empty() {
            let idea = Idea::of_threats(Kind::OddThreat, side, position, odd[..1].into());
            return Some(Idea { plan: Some(plan), playout, ..idea });
        } else {
            (Kind::FollowUp, self.cells(plan.claimed))
        };
        let fewest = made.iter().map(|line| line.needs.count_ones()).min();
        let nearest = made.iter().filter(|line| Some(line.needs.count_ones()) == fewest);
        let lines = nearest.take(2).map(|open| open.line).collect();
        let stopped = stopped.iter().map(|open| open.line).collect();
        Some(Idea { kind, side, at: 0, cells, lines, stopped, plan: Some(plan), playout })
    }

    /// A win within `moves` for the side to move in which each move makes a playable threat.
    pub fn forcing_line(&self, position: &Position, moves: i32) -> Option<Vec<Cell>> {
        let line = self.force(Bits::new(&self.shape, position), moves, &mut { FORCING_BUDGET })?;
        Some(line.into_iter().rev().map(|cell| self.shape.cell(cell)).collect())
    }

    /// The line comes from the end backwards.
    fn force(&self, bits: Bits, moves: i32, budget: &mut usize) -> Option<Vec<Cells>> {
        let shape = &self.shape;
        if let Some(win) = each_cell(bits.wins(shape)).next() {
            return Some(vec![win]);
        }
        *budget = budget.checked_sub(1).filter(|_| moves > 1)?;
        let safe =
            shape.safe_moves(bits.taken, shape.completions(bits.theirs()) & bits.empty(shape));
        each_cell(safe).find_map(|cell| {
            let after = bits.after(cell);
            let block = each_cell(shape.completions(after.theirs()) & shape.playable(after.taken))
                .next()?;
            let mut line = self.force(after.after(block), moves - 1, budget)?;
            line.extend([block, cell]);
            Some(line)
        })
    }

    /// The lower of each two threats that the side that has just moved has on top of each other.
    fn stacks(&self, bits: Bits) -> Cells {
        let threats = self.shape.completions(bits.theirs()) & bits.empty(&self.shape);
        threats & threats >> 1
    }

    fn candidates(&self, bits: Bits, must_win: bool) -> impl Iterator<Item = Candidate> {
        let shape = &self.shape;
        let (own, opposing) = (self.open(bits, bits.mine), self.open(bits, bits.theirs()));
        let (playable, threats) = (shape.playable(bits.taken), shape.completions(bits.theirs()));
        let buried = bits.empty(shape) & !playable;
        // A column with no buried cell has nothing to shift.
        let tops_in_reach = shape.board & !(shape.board >> 1) & !buried;
        let changes_each = move |&&shift: &&Cells| shift & tops_in_reach == 0;
        self.shifts.iter().filter(changes_each).filter_map(move |&shift| {
            let claimed = (shape.upper_rows ^ shift) & buried;
            // The game ends at a claimed threat, so nothing above one is ever played.
            let claimed = claimed & !shape.above(claimed & threats);
            let made: Vec<Open> =
                own.iter().filter(|it| it.needs & !claimed == 0).copied().collect();
            if must_win && made.is_empty() {
                return None;
            }
            let is_left = |line: &&Open| {
                line.needs & claimed == 0 && made.iter().all(|own| own.needs & !line.under != 0)
            };
            let stopped: Vec<Open> = opposing.iter().filter(is_left).copied().collect();
            let pairs = pair_up(&stopped, playable & !(claimed >> 1), Vec::new())?;
            Some(Candidate {
                plan: Plan { claimed, pairs, column: 0 },
                is_shifted: shift != 0,
                made,
                stopped,
            })
        })
    }

    /// The lines that hold none of `blockers`.
    fn open(&self, bits: Bits, blockers: Cells) -> Vec<Open> {
        let open = |&(cells, line): &(Cells, Line)| {
            let needs = cells & !bits.taken;
            let under =
                each_cell(needs).fold(0, |all, it| all | self.shape.first_column(it) & (it - 1));
            Open { line, needs, under }
        };
        self.windows.iter().filter(|(cells, _)| cells & blockers == 0).map(open).collect()
    }

    fn cells(&self, cells: Cells) -> Vec<Cell> {
        each_cell(cells).map(|cell| self.shape.cell(cell)).collect()
    }
}

/// `pairs` and more of the `spare` cells, two by two, so that each of `lines` holds a whole pair.
fn pair_up(lines: &[Open], spare: Cells, pairs: Vec<Cells>) -> Option<Vec<Cells>> {
    let is_left = |line: &&Open| pairs.iter().all(|pair| pair & !line.needs != 0);
    let Some(line) = lines.iter().find(is_left) else { return Some(pairs) };
    let usable = line.needs & spare;
    let mut choices = each_cell(usable)
        .flat_map(|one| each_cell(usable & (one - 1)).map(move |other| one | other));
    choices.find_map(|pair| pair_up(lines, spare & !pair, [&pairs[..], &[pair]].concat()))
}
