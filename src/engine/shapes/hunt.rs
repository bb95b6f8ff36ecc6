//! Runs the prover ever bolder, and then shortens what it has found.

use super::{
    board::Board,
    mind::Mind,
    prover::{Proof, Proofs, Prover, Reach, Role},
    thinker::DEEPEST,
    weights::ONE,
};
use crate::{
    Cell, Position,
    engine::{
        bounds::{Bounds, Reached},
        work::Work,
    },
};

const DARING_STEP: i16 = ONE as i16 / 2;
const MOST_DARING: i16 = 100 * ONE as i16;

pub struct Hunt<'a> {
    prover: Prover,
    proofs: Proofs,
    mind: &'a Mind,
    work: &'a Work,
    /// That of the attempt that is under way.
    reach: Reach,
    /// Once this is on it stays on, since the proofs that are remembered may rest on it.
    pub may_be_quiet: bool,
}

impl Hunt<'_> {
    /// A win for the attacker, if `nodes` find one.
    pub async fn find(&mut self, nodes: u64) -> Option<Proof> {
        self.find_within(i16::MAX, nodes).await
    }

    /// Looks for ever quicker wins, until one attempt fails or `nodes` are spent.
    pub async fn shorten(&mut self, mut proof: Proof, nodes: u64) -> Proof {
        let end = self.work.spent() + nodes;
        while proof.plies > 4
            && let Some(quicker) =
                self.find_within(proof.plies as i16 - 2, end - self.work.spent()).await
            && quicker.plies < proof.plies
        {
            proof = quicker;
        }
        proof
    }

    /// What `proof` says of the first position's score.
    pub fn bounds(&self, proof: Proof, position: &Position) -> Bounds {
        let left = (position.rules().cell_count() - position.played()) as i32;
        let (score, widest) =
            (((left + 2 - i32::from(proof.plies)) / 2).max(1), Bounds::widest(position));
        match self.prover.role {
            Role::Attacker => Bounds { lower: score, ..widest },
            Role::Defender => Bounds { upper: -score, ..widest },
        }
    }

    fn reached(&self, proof: Proof, position: &Position) -> Reached {
        Reached { bound: self.bounds(proof, position).lower, by: proof.first.map(|it| it.cell()) }
    }

    /// Plays the win out against the defence that lasts longest, with `nodes` for each move.
    async fn play_out(mut self, mut proof: Proof, nodes: u64) -> Vec<Cell> {
        let mut line = Vec::new();
        self.prover.unwind();
        while let Some(spot) = proof.first.or_else(|| self.prover.board.move_at_a_glance()) {
            line.push(spot.cell());
            if proof.plies == 1 {
                break;
            }
            self.prover.step(spot);
            let Some(rest) = self.find_within(proof.plies as i16 - 1, nodes).await else { break };
            proof = self.shorten(rest, nodes / 10).await;
            self.prover.unwind();
        }
        line
    }

    async fn find_within(&mut self, plies: i16, nodes: u64) -> Option<Proof> {
        self.begin(plies);
        self.work.within(nodes, self.go_on()).await?
    }

    fn begin(&mut self, plies: i16) {
        self.reach = Reach { daring: 4 * DARING_STEP, plies, may_be_quiet: self.may_be_quiet };
        self.prover.start(self.reach);
    }

    /// It may be dropped and called again. It ends with no proof when it has nothing left to try.
    async fn go_on(&mut self) -> Option<Proof> {
        loop {
            let step = |budget: &mut u64| {
                self.prover.advance(&mut self.proofs, &self.mind.table.borrow(), budget)
            };
            let proof = self.work.run(step).await;
            if proof.is_some() || !self.prover.was_timid || self.reach.daring >= MOST_DARING {
                return proof;
            }
            // Quiet moves multiply so fast that even a small step is much more work.
            self.reach.daring +=
                if self.may_be_quiet { DARING_STEP } else { self.reach.daring / 4 };
            self.prover.start(self.reach);
        }
    }
}

impl Mind {
    /// At first it tries only fours and threes. Its table suits a search of `nodes`.
    pub(super) fn hunt<'a>(
        &'a self,
        position: &Position,
        role: Role,
        nodes: u64,
        work: &'a Work,
    ) -> Hunt<'a> {
        const MOST_BYTES: u64 = 16 << 20;
        let board = Board::new(position);
        let judge = self.skill.judge(&board);
        Hunt {
            prover: Prover::new(board, judge, role),
            proofs: Proofs::new(((32 * nodes).min(MOST_BYTES) as usize).min(work.most_bytes())),
            mind: self,
            work,
            reach: Reach::default(),
            may_be_quiet: false,
        }
    }

    /// The first move and least score of a win by fours and threes, if `nodes` find one.
    pub(in crate::engine) async fn win_by_threats(
        &self,
        position: &Position,
        nodes: u64,
        work: &Work,
    ) -> Option<Reached> {
        let mut hunt = self.hunt(position, Role::Attacker, nodes, work);
        let proof = hunt.find(nodes).await?;
        Some(hunt.reached(proof, position))
    }

    /// The same for either side, shortened, and with its moves against the most stubborn defence.
    pub(in crate::engine) async fn chain(
        &self,
        position: &Position,
        role: Role,
        nodes: u64,
        work: &Work,
    ) -> Option<(Vec<Cell>, Bounds)> {
        let mut hunt = self.hunt(position, role, nodes, work);
        let found = hunt.find(nodes).await?;
        let proof = hunt.shorten(found, nodes / 2).await;
        let bounds = hunt.bounds(proof, position);
        Some((hunt.play_out(proof, nodes).await, bounds))
    }

    /// Any win for the side to move that `nodes` can prove. The pruned search and the prover take
    /// turns, since the first finds the moves that the second needs.
    pub(in crate::engine) async fn long_win(
        &self,
        position: &Position,
        nodes: u64,
        work: &Work,
    ) -> Option<Reached> {
        let (mut thinker, mut hunt) =
            (self.thinker(position, work), self.hunt(position, Role::Attacker, nodes, work));
        let (mut share, mut depth, mut expected) = (2000, 1, None);
        hunt.may_be_quiet = true;
        hunt.begin(i16::MAX);
        let take_turns = async {
            loop {
                if let Some(proof) = work.within(share, hunt.go_on()).await {
                    return proof;
                }
                let think = async {
                    while depth < DEEPEST {
                        expected = Some(thinker.think(depth, expected, |_| ()).await);
                        depth += 1;
                    }
                };
                work.within(share, think).await;
                share += share / 2;
            }
        };
        let proof = work.within(nodes, take_turns).await??;
        Some(hunt.reached(proof, position))
    }
}
