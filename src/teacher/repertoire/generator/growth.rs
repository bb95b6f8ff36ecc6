//! Works on the graph where that should save the most cards.
//!
//! A pass ends when the chosen moves lead only to cards. Each searches longer for plans than the
//! last, and is readier to try other winning moves.

use std::sync::{Mutex, PoisonError};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    graph::{Branch, Graph, Node, ROOT},
    oracle::Oracle,
    plan_search::{find_plan, follow_up},
    positions::{mirrored, next_choices},
    writing,
};
use crate::{
    engine::{
        gravity::{bits::each_cell, solver::Shared},
        policy,
    },
    rules::Rules,
    teacher::repertoire::{
        Card, Repertoire,
        basics::{Bits, FOUR, drop_in, safe_moves},
        diagram::Diagram,
    },
};

/// The effort that saving one card is worth in the first pass: some hundredths of a second.
const FIRST_PRICE: f32 = 150_000.0;
const CAUTION_PER_PASS: f32 = 0.94;
/// Saving more than this is so unlikely that it earns no more effort.
const MOST_SAVED: f32 = 40.0;
/// With fewer pieces, a search for a plan is time wasted.
const FEWEST_PIECES: i32 = 6;
const SCORE_NODES: u64 = 300_000;
const JOBS_PER_STEP: usize = 96;

pub struct Generator {
    graph: Graph,
    pass: u32,
    random: Pcg32,
    oracles: Vec<Mutex<Oracle>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Checkpoint {
    pass: u32,
    nodes: Vec<Node>,
}

pub struct Progress {
    pub pass: u32,
    /// With a guess for each position that is still open.
    pub cards: u32,
    pub open: usize,
    pub has_ended_a_pass: bool,
}

enum Outcome {
    Plan(Diagram),
    /// The winning moves, if they weren't known, each with the keys and scores that it leads to.
    Moves(Vec<(u64, Vec<(u64, i32)>)>),
}

impl Generator {
    /// Goes on from `checkpoint`, if there is one.
    pub fn new(checkpoint: Option<&[u8]>, table_bytes: usize) -> Result<Self, postcard::Error> {
        let Checkpoint { pass, nodes } =
            checkpoint.map(postcard::from_bytes).transpose()?.unwrap_or_default();
        // Each thread has a position of its own, so none needs to keep out of another's way.
        let table = Shared::new(FOUR, table_bytes, false);
        let book = policy::built_in(Rules::FOUR).expect("four in a row has a book");
        let oracle = |_| Oracle::new(table.clone(), book.clone()).into();
        let oracles = (0..rayon::current_num_threads()).map(oracle).collect();
        let random = Pcg32::seed_from_u64(nodes.len() as u64);
        Ok(Self { graph: Graph::new(nodes), pass, random, oracles })
    }

    pub fn checkpoint(&self) -> Result<Vec<u8>, postcard::Error> {
        postcard::to_allocvec(&Checkpoint { pass: self.pass, nodes: self.graph.nodes.clone() })
    }

    /// Takes over the cards of `repertoire`, so that it is improved and not made again.
    pub fn adopt(&mut self, repertoire: &Repertoire) {
        let is_turned = |card: &Card| card.bits.key() != card.key();
        let mut moves = Vec::new();
        for card in repertoire.cards() {
            let index = self.graph.insert(card.key(), 0);
            let node = &mut self.graph.nodes[index];
            let plan = card.plan.map(|it| if is_turned(card) { it.mirrored() } else { it });
            node.plan = node.plan.or(plan);
            if let Some(after) = drop_in(card.bits, card.column).filter(|_| node.is_open()) {
                let cell = after.taken ^ card.bits.taken;
                moves.push((index, if is_turned(card) { FOUR.mirror(cell) } else { cell }));
            }
        }
        self.work(&moves.iter().map(|&(index, _)| (index, 0)).collect::<Vec<_>>());
        moves.into_iter().for_each(|(index, cell)| self.graph.prefer(index, cell));
    }

    /// Does some seconds of work.
    pub fn step(&mut self) -> Progress {
        self.graph.choose(CAUTION_PER_PASS.powi(self.pass as i32), &[0.0], &mut self.random);
        let price = FIRST_PRICE * 1.5_f32.powi(self.pass as i32);
        let in_use: Vec<usize> = self.graph.in_use().collect();
        let open = in_use.iter().filter(|&&index| self.graph.nodes[index].is_open()).count();
        let mut jobs: Vec<(bool, f32, usize, u64)> = Vec::new();
        for index in in_use {
            let (weight, node) = (self.graph.weight(index), &self.graph.nodes[index]);
            let saved = if node.is_open() { 2.0 * weight } else { weight - 1.0 };
            let may_have_plan = node.plan.is_none() && node.bits().piece_count() >= FEWEST_PIECES;
            let effort = if may_have_plan { (price * saved.min(MOST_SAVED)) as u64 } else { 0 };
            if node.is_open() || effort > 2 * node.effort {
                jobs.push((node.is_open(), weight, index, effort));
            }
        }
        // A second try can wait until the line is sure to be needed.
        jobs.retain(|job| job.0 || open == 0);
        jobs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (cards, pass) = (self.graph.size() as u32, self.pass);
        self.pass += u32::from(jobs.is_empty());
        let jobs: Vec<_> = jobs.iter().take(JOBS_PER_STEP).map(|job| (job.2, job.3)).collect();
        self.work(&jobs);
        Progress { pass, cards, open, has_ended_a_pass: jobs.is_empty() }
    }

    /// The smallest whole repertoire in the graph, if it holds one.
    pub fn cards(&mut self) -> Option<Vec<Card>> {
        let cooling: Vec<f32> = (0..300_u16).rev().map(|step| f32::from(step) / 400.0).collect();
        let mut graph = self.graph.only_whole();
        graph.choose(1.0, &cooling, &mut self.random);
        let is_whole = !graph.nodes[ROOT].is_open();
        is_whole.then(|| self.with_oracle(|oracle| writing::cards(&graph, oracle)))
    }

    /// Gives each node its effort to find a plan.
    fn work(&mut self, jobs: &[(usize, u64)]) {
        let seed: u64 = self.random.random();
        let run = |&(index, effort): &(usize, u64)| {
            let random = &mut Pcg32::seed_from_u64(seed ^ index as u64);
            self.with_oracle(|oracle| attempt(&self.graph, index, effort, oracle, random))
        };
        let outcomes: Vec<Outcome> = jobs.par_iter().with_max_len(1).map(run).collect();
        for (&(index, effort), outcome) in jobs.iter().zip(outcomes) {
            self.graph.nodes[index].effort = effort;
            match outcome {
                Outcome::Plan(plan) => self.graph.nodes[index].plan = Some(plan),
                Outcome::Moves(moves) => {
                    for (cell, next) in moves {
                        let next = next.iter().map(|it| self.graph.insert(it.0, it.1)).collect();
                        self.graph.nodes[index].branches.push(Branch { cell, next });
                    }
                }
            }
        }
    }

    fn with_oracle<T>(&self, task: impl FnOnce(&mut Oracle) -> T) -> T {
        let oracle = &self.oracles[rayon::current_thread_index().unwrap_or(0)];
        task(&mut oracle.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn attempt(
    graph: &Graph,
    index: usize,
    effort: u64,
    oracle: &mut Oracle,
    random: &mut Pcg32,
) -> Outcome {
    let (node, bits) = (&graph.nodes[index], graph.nodes[index].bits());
    let start =
        if random.random_ratio(3, 4) { nearest_plan(graph, bits, random) } else { follow_up(bits) };
    if effort > 0
        && let Some(plan) = find_plan(bits, start, effort, oracle, random)
    {
        return Outcome::Plan(plan);
    }
    let mut moves = Vec::new();
    for cell in each_cell(safe_moves(bits)).filter(|_| node.is_open()) {
        let is_repeated = mirrored(bits) == bits && FOUR.mirror(cell) < cell;
        if !is_repeated && oracle.wins(bits, cell, &mut { u64::MAX }) == Some(true) {
            let scored = |next: Bits| {
                let known = graph.index_of(next).map(|index| graph.nodes[index].score);
                let score = known.or_else(|| oracle.score_of_win(next, SCORE_NODES));
                (next.mirrored_key(&FOUR), score.unwrap_or(0))
            };
            moves.push((cell, next_choices(bits.after(cell)).into_iter().map(scored).collect()));
        }
    }
    Outcome::Moves(moves)
}

/// The plan of a position with nearly the same pieces, which is often nearly right.
fn nearest_plan(graph: &Graph, bits: Bits, random: &mut Pcg32) -> Diagram {
    let plans = graph.nodes.iter().filter_map(|node| Some((node.bits(), node.plan?)));
    let plans = plans.flat_map(|(other, plan)| [(other, plan), (mirrored(other), plan.mirrored())]);
    let distance = |(other, _): &(Bits, Diagram)| {
        let differing =
            (other.mine ^ bits.mine).count_ones() + (other.theirs() ^ bits.theirs()).count_ones();
        16 * differing + random.random_range(0..40)
    };
    let Some((other, plan)) = plans.min_by_key(distance) else { return follow_up(bits) };
    let copy = |diagram: Diagram, cell| diagram.with(cell, plan.number(cell));
    each_cell(other.empty(&FOUR) & !bits.taken).fold(follow_up(bits), copy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teacher::repertoire::generator::{refuter::Refuter, simplify::simplify};

    #[test]
    fn a_plan_that_is_found_wins_and_so_does_its_simpler_form() {
        let (generator, random) =
            (Generator::new(None, 16 << 20).unwrap(), &mut Pcg32::seed_from_u64(1));
        let repertoire = Repertoire::read(Repertoire::SHIPPED).unwrap();
        let late =
            repertoire.cards().iter().filter(|card| card.plan.is_some() && card.moves.len() == 18);
        let plans = late.take(12).filter_map(|card| {
            let find = |oracle: &mut Oracle| {
                find_plan(card.bits, follow_up(card.bits), 1_000_000, oracle, random)
            };
            Some((card.bits, generator.with_oracle(find)?))
        });
        let plans = Vec::from_iter(plans);
        assert!(plans.len() >= 4, "{}", plans.len());
        for (bits, plan) in plans {
            assert_eq!(Refuter::new().refute(bits, simplify(bits, plan)), None);
            assert!(Refuter::new().refute(bits, Diagram::default()).is_some());
        }
    }

    #[test]
    fn work_goes_on_from_a_checkpoint_and_no_pack_is_written_before_it_is_whole() {
        let mut generator = Generator::new(None, 16 << 20).unwrap();
        let opened = [(); 2].map(|()| generator.step().open);
        let mut resumed = Generator::new(Some(&generator.checkpoint().unwrap()), 16 << 20).unwrap();
        assert_eq!((opened, resumed.checkpoint()), ([1, 4], generator.checkpoint()));
        assert!(resumed.cards().is_none());
        assert!(resumed.step().open > 4);
    }
}
