//! Lets a task ask the engine one thing after another, and pause as a search does.

use std::{cmp::Reverse, pin::Pin, rc::Rc, task::Poll};

use super::{
    bounds::Bounds,
    exact::ExactSolver,
    policy,
    question::Question,
    score::Score,
    shapes::{Board, Role, Searcher, Searchers, Spot},
    variants::VariantSearcher,
    work::Work,
};
use crate::{
    game::Difficulty,
    rules::{Cell, Position},
};

/// The engine, as a task sees it.
#[derive(Clone)]
pub struct EngineHandle {
    pub(super) exact: Rc<ExactSolver>,
    pub(super) searchers: Rc<Searchers>,
    pub(super) work: Rc<Work>,
}

/// A task that is under way. Dropping it cancels it.
pub struct Task<T> {
    pub(super) future: Pin<Box<dyn Future<Output = T>>>,
    pub(super) work: Rc<Work>,
}

impl<T> Task<T> {
    /// Searches at most `nodes` more positions. It must not be called again once it has the result.
    pub fn advance(&mut self, nodes: u64) -> Poll<T> {
        self.work.advance(self.future.as_mut(), nodes)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(result) = self.advance(u64::MAX) {
                return result;
            }
        }
    }
}

/// A proven win by threats: the moves against the most stubborn defence, and the score.
type Chain = (Vec<Cell>, Score);

impl EngineHandle {
    /// What is known of a score with no search.
    pub fn known(&self, position: &Position) -> Bounds {
        self.exact.known(position)
    }

    /// Whether playing `cell` scores at least `score`, however long that takes to prove.
    pub async fn secures(&self, position: &Position, cell: Cell, score: i32) -> bool {
        let child = position.after(cell);
        let Bounds { lower, upper } = self.known(&child);
        let reached = self.exact.reaches(&child, 1 - score, &self.work);
        upper <= -score || lower <= -score && reached.await.bound <= -score
    }

    /// The first of `moves` that has `score`. One of them is known to, so the last needs no proof.
    pub async fn first_to_secure(&self, position: &Position, score: i32, moves: &[Cell]) -> Cell {
        let (&last, others) = moves.split_last().expect("some move has the position's score");
        for &cell in others {
            if self.secures(position, cell, score).await {
                return cell;
            }
        }
        last
    }

    /// The nodes that a proof may take while a player waits. With none, no proof is even tried.
    pub fn proof_budget(&self, position: &Position) -> u64 {
        self.exact.proof_budget(position)
    }

    /// Runs `task`, but gives up once it has spent `nodes`.
    pub async fn within<T>(&self, nodes: u64, task: impl Future<Output = T>) -> Option<T> {
        self.work.within(nodes, task).await
    }

    /// Lets the task be paused between two steps that search nothing.
    pub async fn pause(&self) {
        const NODES: u64 = 1000;
        let spend = |budget: &mut u64| {
            *budget = budget.saturating_sub(NODES);
            Some(())
        };
        self.work.run(spend).await;
    }

    /// One for the side to move. In a variant it is any win, with only its first move.
    pub async fn chain(&self, position: &Position, nodes: u64) -> Option<Chain> {
        match self.threat_searcher(position) {
            Some(searcher) => searcher.chain(position, Role::Attacker, nodes).await,
            None => VariantSearcher::new(nodes, &self.work).win(position, nodes).await,
        }
    }

    /// One for the other side, if it has just made a threat and every answer to it fails. The
    /// moves start with the answer that lasts longest.
    pub async fn chain_against(&self, position: &Position, nodes: u64) -> Option<Chain> {
        self.threat_searcher(position)?.chain(position, Role::Defender, nodes).await
    }

    /// In five in a row, one in which the winner makes quiet moves too. The line may stop short,
    /// since each of its moves gets only `per_move` nodes.
    pub async fn long_chain(
        &self,
        position: &Position,
        nodes: u64,
        per_move: u64,
    ) -> Option<Chain> {
        let searcher = policy::has_long_wins(position).then(|| self.searcher(position, nodes))?;
        searcher.long_chain(position, nodes, per_move).await
    }

    /// Every move, from the one that a middling player would likeliest make: by how often Medium
    /// picks it, and then by how good it looks.
    pub async fn natural_moves(&self, position: &Position) -> Vec<Cell> {
        const GAMES: u64 = 24;
        let mut picks = Vec::new();
        for seed in 0..GAMES {
            let question = Question::Move { level: Difficulty::Medium, seed };
            picks.extend(self.ask(position, question).await.choice);
        }
        let board = position.rules().variant().is_none().then(|| Board::new(position));
        let mut moves = position.central_moves();
        moves.sort_by_cached_key(|&cell| {
            let looks = |board: &Board| {
                (!board.uncovers_loss(Spot::of(cell)), board.heuristic_score(Spot::of(cell), true))
            };
            Reverse((picks.iter().filter(|&&it| it == cell).count(), board.as_ref().map(looks)))
        });
        moves
    }

    /// Whether the side to move is proven to have a win by threats.
    pub async fn has_chain(&self, position: &Position, nodes: u64) -> bool {
        let Some(searcher) = self.threat_searcher(position) else { return false };
        searcher.win_by_threats(position, nodes).await.is_some()
    }

    /// Every move that isn't plainly lost, the most promising first.
    pub fn sensible_moves(&self, position: &Position) -> Vec<Cell> {
        self.threat_searcher(position)
            .map_or_else(|| position.central_moves(), |it| it.sensible_moves(position))
    }

    /// It knows only games in which pieces are simply added.
    fn threat_searcher(&self, position: &Position) -> Option<Searcher> {
        position.rules().variant().is_none().then(|| self.searcher(position, 0))
    }

    /// Its table suits an alpha-beta search of `nodes`.
    pub(super) fn searcher(&self, position: &Position, nodes: u64) -> Searcher {
        self.searchers.fresh(position.rules(), nodes, &self.work)
    }
}
