//! One player, with all that it keeps from move to move.

use std::{
    cell::RefCell,
    pin::pin,
    sync::{Arc, OnceLock},
    task::{Context, Poll, Waker},
};

use super::{
    board::Board,
    cells::Spot,
    judge::Judge,
    lookahead::Searched,
    margins::Margins,
    network::Network,
    prover::{Proof, Proofs, Prover, Reach},
    shape_table::Shapes,
    tactics::Urgency,
    thinker::{DEEPEST, Thinker, Thought},
    weights::{ONE, Weights},
};
use crate::{
    Cell, Position, Rules,
    engine::{bounds::Reached, table::Table, work::Work},
};

/// How a mind judges and prunes under one rule.
#[derive(Clone)]
pub struct Skill {
    network: Option<Arc<Network>>,
    pub margins: Margins,
}

impl Skill {
    /// With no weights, it goes by rules of thumb.
    pub fn new(weights: Option<&Weights>, rules: Rules) -> Self {
        let network = weights.map(|it| Network::new(it, &Shapes::of(rules)).into());
        Self { network, margins: Margins::TUNED }
    }

    /// With the weights that come with the program, laid out once for each rule.
    pub fn shipped(rules: Rules) -> Self {
        static MADE: [OnceLock<Skill>; 3] = [const { OnceLock::new() }; 3];
        debug_assert_eq!(rules.line(), 5);
        let made = &MADE[usize::from(rules.is_exact()) + 2 * usize::from(rules.is_renju())];
        made.get_or_init(|| Self::new(Some(Weights::shipped()), rules)).clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cell: Cell,
    /// A guess at the logarithm of the mover's odds, in units of 256. A forced move has none.
    pub odds: Option<i16>,
    pub depth: i32,
}

impl Choice {
    /// The odds that stand for a win that the search has seen.
    pub const DECISIVE: i16 = 20 * ONE as i16;
}

pub struct Mind {
    skill: Skill,
    table: RefCell<Table<Searched>>,
}

impl Mind {
    pub fn new(skill: Skill, table_bytes: usize) -> Self {
        Self { skill, table: Table::new(table_bytes).into() }
    }

    /// Thinks for as long as `allowance`, which is told the nodes spent, grants more. There is no
    /// choice only if there is no legal move.
    pub fn choose(
        &self,
        position: &Position,
        mut allowance: impl FnMut(u64) -> u64,
    ) -> Option<Choice> {
        let (work, mut last) = (Work::new(usize::MAX), None);
        let mut thinker = self.thinker(position, &work);
        let board = &thinker.search.board;
        let unsearched = |spot: Spot| Choice { cell: spot.cell(), odds: None, depth: 0 };
        let at_a_glance = match board.urgency() {
            Urgency::Block(spot) => return Some(unsearched(spot)),
            _ if position.played() == 0 => {
                return position.central_moves().first().map(|&it| unsearched(Spot::of(it)));
            }
            _ => {
                let blocks = board.wins(1 - board.turn());
                board
                    .allowed(board.moves())
                    .iter()
                    .max_by_key(|&it| (blocks.contains(it), board.promise(it)))?
            }
        };
        {
            let mut task = pin!(thinker.deepen(DEEPEST, |thought| last = Some(thought)));
            while let nodes @ 1.. = allowance(work.spent()) {
                work.allow(nodes);
                if let Poll::Ready(()) = task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
                {
                    break;
                }
            }
        }
        Some(last.map_or(unsearched(at_a_glance), |Thought { spot, value, depth }| {
            let decisive = if value.is_win() { Choice::DECISIVE } else { -Choice::DECISIVE };
            Choice {
                cell: spot.cell(),
                odds: Some(value.odds().map_or(decisive, |it| it as i16)),
                depth,
            }
        }))
    }

    /// Goes on until it has proven a win for the side to move, and gives its least score. It ends
    /// with none only when it has nothing left to try.
    ///
    /// The pruned search and the prover take turns, since the first finds the moves that the second needs.
    pub(in crate::engine) async fn prove(
        &self,
        position: &Position,
        work: &Work,
        table_bytes: usize,
    ) -> Option<Reached> {
        const DARING_STEP: i16 = ONE as i16 / 2;
        const MOST_DARING: i16 = 100 * ONE as i16;
        let board = Board::new(position);
        let score = |proof: Proof| Reached {
            bound: board.win_score(i32::from(proof.plies) - 1),
            by: Some(proof.first.cell()),
        };
        let mut prover = Prover::new(board.clone(), Judge::new(self.skill.network.clone(), &board));
        let (mut thinker, mut proofs) = (self.thinker(position, work), Proofs::new(table_bytes));
        let (mut reach, mut share) =
            (Reach { daring: 4 * DARING_STEP, plies: board.cells_left() as i16 }, 2000);
        let (mut depth, mut expected) = (1, None);
        prover.start(reach);
        while reach.daring < MOST_DARING {
            let prove = async {
                while reach.daring < MOST_DARING {
                    let proof = work
                        .run(|budget| prover.advance(&mut proofs, &self.table.borrow(), budget))
                        .await;
                    if proof.is_some() {
                        return proof;
                    }
                    reach.daring += DARING_STEP;
                    prover.start(reach);
                }
                None
            };
            if let Some(proof) = work.within(share, prove).await {
                return proof.map(score);
            }
            let think = async {
                while depth < DEEPEST {
                    expected = thinker.think(depth, expected, |_| ()).await.map(|it| it.value);
                    depth += 1;
                }
            };
            work.within(share, think).await;
            share += share / 2;
        }
        None
    }

    fn thinker<'a>(&'a self, position: &Position, work: &'a Work) -> Thinker<'a> {
        Thinker::new(position, self.skill.network.clone(), self.skill.margins, &self.table, work)
    }
}
