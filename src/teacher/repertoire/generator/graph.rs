//! Every position that may need a card, and the choice of winning moves that needs the fewest.
//!
//! Positions are shared between lines, so a move costs only the cards that nothing else uses.
//! One that hasn't been looked at counts for as many as others like it came to.

use fnv::FnvHashMap;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::teacher::repertoire::{
    basics::{Bits, FOUR},
    diagram::Diagram,
};

pub const ROOT: usize = 0;
/// Numbers of own moves played, and scores, are both below this.
const KINDS: usize = 22;

/// A won position, or its mirror image, with the learner to choose.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Node {
    pub key: u64,
    /// 0 for a win that is too far off to be measured quickly.
    pub score: i32,
    pub plan: Option<Diagram>,
    /// The most that a search for a plan has been given.
    pub effort: u64,
    /// Every winning move, once no plan was found.
    pub branches: Vec<Branch>,
    chosen: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Branch {
    pub cell: u64,
    pub next: Vec<usize>,
}

impl Node {
    pub fn bits(&self) -> Bits {
        Bits::from_key(&FOUR, self.key)
    }

    /// The move of a card that has no plan.
    pub fn branch(&self) -> Option<&Branch> {
        self.branches.get(self.chosen).filter(|_| self.plan.is_none())
    }

    pub fn is_open(&self) -> bool {
        self.plan.is_none() && self.branches.is_empty()
    }
}

#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Node>,
    by_key: FnvHashMap<u64, usize>,
    /// For each node, how many chosen moves of nodes in use lead to it.
    uses: Vec<u32>,
    /// For each node, the cards that it stands for, without those of its chosen move.
    costs: Vec<f32>,
}

impl Graph {
    pub fn new(nodes: Vec<Node>) -> Self {
        let by_key = nodes.iter().map(|node| node.key).zip(0..).collect();
        let mut graph = Self { nodes, by_key, uses: Vec::new(), costs: Vec::new() };
        graph.insert(Bits::default().key(), 1);
        graph
    }

    pub fn index_of(&self, bits: Bits) -> Option<usize> {
        self.by_key.get(&bits.mirrored_key(&FOUR)).copied()
    }

    pub fn insert(&mut self, key: u64, score: i32) -> usize {
        *self.by_key.entry(key).or_insert_with(|| {
            self.nodes.push(Node { key, score, ..Node::default() });
            self.nodes.len() - 1
        })
    }

    pub fn prefer(&mut self, index: usize, cell: u64) {
        let node = &mut self.nodes[index];
        node.chosen = node.branches.iter().position(|it| it.cell == cell).unwrap_or(node.chosen);
    }

    /// The nodes that the chosen moves lead to.
    pub fn in_use(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.uses.len()).filter(|&index| self.uses[index] > 0)
    }

    pub fn size(&self) -> f32 {
        self.in_use().map(|index| self.costs[index]).sum()
    }

    /// The cards that only this node, which is in use, makes necessary. Its own is one.
    pub fn weight(&mut self, index: usize) -> f32 {
        self.release_next(index);
        self.costs[index] + self.use_next(index)
    }

    /// Chooses again at every node, once for each of `temperatures`: about how many cards worse a
    /// choice may be, to get out of a local minimum. An open node's guess is raised to the power
    /// `caution`, so a lower one explores more.
    pub fn choose(&mut self, caution: f32, temperatures: &[f32], random: &mut impl Rng) {
        let mut latest_first = self.latest_first();
        self.costs = self.guess_costs(&latest_first, caution);
        self.uses = vec![0; self.nodes.len()];
        self.use_node(ROOT);
        latest_first
            .retain(|&it| self.nodes[it].plan.is_none() && self.nodes[it].branches.len() > 1);
        for temperature in temperatures {
            for &index in &latest_first {
                self.choose_at(index, *temperature, random);
            }
        }
    }

    /// This without the moves that lead to a position that has no whole repertoire yet.
    pub fn only_whole(&self) -> Self {
        let mut graph = self.clone();
        for index in self.latest_first() {
            let mut node = graph.nodes[index].clone();
            let chosen = node.branch().map_or(0, |branch| branch.cell);
            node.branches.retain(|it| it.next.iter().all(|&next| !graph.nodes[next].is_open()));
            graph.nodes[index] = Node { chosen: 0, ..node };
            graph.prefer(index, chosen);
        }
        graph
    }

    fn latest_first(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.nodes.len()).collect();
        indices.sort_by_cached_key(|&index| -self.nodes[index].bits().piece_count());
        indices
    }

    fn choose_at(&mut self, index: usize, temperature: f32, random: &mut impl Rng) {
        let is_used = self.uses[index] > 0;
        if is_used {
            self.release_next(index);
        }
        let mut best = (f32::INFINITY, self.nodes[index].chosen);
        let present = best.1;
        for branch in 0..self.nodes[index].branches.len() {
            self.nodes[index].chosen = branch;
            // With Gumbel noise the least is a sample of the Boltzmann distribution.
            let noise = temperature * (-random.random_range(f32::EPSILON..1.0).ln()).ln();
            let cost = self.use_next(index) + noise - if branch == present { 0.01 } else { 0.0 };
            self.release_next(index);
            if cost < best.0 {
                best = (cost, branch);
            }
        }
        self.nodes[index].chosen = best.1;
        if is_used {
            self.use_next(index);
        }
    }

    /// An open node costs the mean of those with its number of pieces and its score.
    fn guess_costs(&self, latest_first: &[usize], caution: f32) -> Vec<f32> {
        let kind = |node: &Node| (node.bits().piece_count() as usize / 2, node.score as usize);
        let (mut sizes, mut costs) = (vec![1.0; self.nodes.len()], vec![1.0; self.nodes.len()]);
        for level in
            latest_first.chunk_by(|&a, &b| kind(&self.nodes[a]).0 == kind(&self.nodes[b]).0)
        {
            let turn = kind(&self.nodes[level[0]]).0;
            let mut totals: [(f32, f32); KINDS] =
                std::array::from_fn(|score| (first_guess(turn, score), 1.0));
            for &index in level.iter().filter(|&&index| !self.nodes[index].is_open()) {
                let node = &self.nodes[index];
                let size = |branch: &Branch| branch.next.iter().map(|&it| sizes[it]).sum::<f32>();
                let moves = node.branches.iter().filter(|_| node.plan.is_none());
                sizes[index] += moves.map(size).reduce(f32::min).unwrap_or(0.0);
                let total = &mut totals[kind(node).1];
                *total = (total.0 + sizes[index], total.1 + 1.0);
            }
            for &index in level.iter().filter(|&&index| self.nodes[index].is_open()) {
                let (total, count) = totals[kind(&self.nodes[index]).1];
                sizes[index] = total / count;
                costs[index] = sizes[index].powf(caution);
            }
        }
        costs
    }

    /// Returns the cost of what was not in use before.
    fn use_node(&mut self, index: usize) -> f32 {
        self.uses[index] += 1;
        if self.uses[index] == 1 { self.costs[index] + self.use_next(index) } else { 0.0 }
    }

    fn use_next(&mut self, index: usize) -> f32 {
        let (mut cost, mut done) = (0.0, 0);
        while let Some(next) = self.next(index, done) {
            (cost, done) = (cost + self.use_node(next), done + 1);
        }
        cost
    }

    fn release_next(&mut self, index: usize) {
        let mut done = 0;
        while let Some(next) = self.next(index, done) {
            self.uses[next] -= 1;
            if self.uses[next] == 0 {
                self.release_next(next);
            }
            done += 1;
        }
    }

    fn next(&self, index: usize, number: usize) -> Option<usize> {
        self.nodes[index].branch()?.next.get(number).copied()
    }
}

/// The cards that a position needs fall with each of the learner's turns and each point of score.
fn first_guess(turn: usize, score: usize) -> f32 {
    1.5 + 6000.0 * 0.25_f32.powi(turn as i32) * 0.75_f32.powi(score.max(2) as i32)
}
