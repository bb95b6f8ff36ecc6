//! Chooses a move with a fixed amount of work, and confirms a win or a loss before it claims one.

use super::{
    alpha_beta::RootMove, board::Board, cells::Spot, proof::Role, searcher::Searcher,
    tactics::Urgency, value::Value,
};
use crate::{
    engine::{bounds::Bounds, score::Score},
    rules::{Cell, Position},
};

/// With no more legal moves than this, each can have a look of its own.
pub const FEW_MOVES: usize = 36;

/// How a level searches.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// In moves of both sides. Forcing moves count for less, and unlikely ones for more.
    pub depth: i32,
    pub nodes: u64,
    /// The most that chance adds to the logarithm of a position's odds, in units of 256.
    pub noise: i32,
    /// Whether it reads chains of threats and, where there is one, has the learned evaluation.
    pub is_expert: bool,
    pub effort: Effort,
}

/// The percentage of its nodes that a search is worth, by its estimate so far and by how many depths have not changed its move.
pub type Effort = fn(i32, u32) -> u64;
pub const FULL_EFFORT: Effort = |_, _| 100;

/// The first move of a proof, if it names one, and what it proves.
type Proven = (Option<Cell>, Bounds);

impl Searcher {
    /// The best move that it finds, and the position's score. It calls `publish` with the best so
    /// far. A finished game has none.
    pub async fn choose(
        &self,
        position: &Position,
        SearchLimits { depth, nodes, noise, is_expert, effort }: SearchLimits,
        seed: u64,
        publish: impl Fn(Cell),
    ) -> Option<(Cell, Score)> {
        let (search, is_learned) = (&mut self.alpha_beta(position), self.params.network.is_some());
        let (obvious, is_pressed) = (search.board.heuristic_move()?, search.board.is_threatened());
        publish(obvious.cell());
        // Rules of thumb take longer than the network does.
        let nodes = if is_learned || position.rules().gravity() { nodes } else { nodes / 2 };
        if is_expert && let Some((Some(cell), bounds)) = self.win_soon(position, nodes / 10).await {
            return Some((cell, bounds.into()));
        }
        // The evaluation sees the whole middle of an empty board as one, and people start in its centre.
        let is_first = position.piece_count() == 0 && is_learned;
        let cell_of = |best: RootMove| if is_first { obvious } else { best.spot }.cell();
        // With nothing to choose, a short look gives the value.
        let is_free = !is_first && search.board.urgency() == Urgency::Free;
        let share = if is_free { nodes } else { nodes / 10 }.max(500);
        (search.evaluator.noise, search.reads_fours) = ((noise, seed), is_expert);
        let started = self.work.spent();
        let is_enough = |value: Value, steady| {
            self.work.spent() - started
                > share.saturating_mul(effort(value.estimate(), steady)) / 100
        };
        let limits = (depth, share);
        let best = self.deepen_until(search, limits, is_enough, |_, it| publish(cell_of(it))).await;
        let (cell, value) =
            best.map_or((obvious.cell(), Value::EVEN), |it| (cell_of(it), it.value));
        // To prove a loss with no threat on the board, hundreds of moves would have to be refuted.
        let is_provable =
            value.is_win() || is_pressed || position.legal_moves().nth(FEW_MOVES).is_none();
        if is_expert
            && is_provable
            && let Some((first, bounds)) = self.confirm(position, value, nodes / 2).await
        {
            return Some((first.filter(|_| value.is_win()).unwrap_or(cell), bounds.into()));
        }
        Some((cell, Score::estimated(Bounds::widest(position), value.estimate())))
    }

    /// Proves what alpha-beta has seen, if that is a win or a loss and `nodes` are enough.
    pub(super) async fn confirm(
        &self,
        start: &Position,
        seen: Value,
        nodes: u64,
    ) -> Option<Proven> {
        let role = if seen.is_win() { Role::Attacker } else { Role::Defender };
        let mut search = seen.is_decisive().then(|| self.threat_search(start, role, nodes))?;
        search.may_be_quiet = true;
        let found = match self.params.network {
            None => search.find(nodes).await,
            Some(_) if let Some(short) = search.find(nodes / 4).await => Some(short),
            Some(_) => search.find_any(nodes / 2).await,
        }?;
        let proof = search.shorten(found, nodes / 5).await;
        Some((proof.first.map(Spot::cell), search.bounds(proof, start)))
    }

    /// A win by threats, made as short as can be, so that each move brings the end nearer.
    async fn win_soon(&self, position: &Position, nodes: u64) -> Option<Proven> {
        let mut search = self.threat_search(position, Role::Attacker, nodes);
        let found = search.find(nodes).await?;
        let by_threats = search.shorten(found, 2 * nodes).await;
        search.may_be_quiet = true;
        let proof = search.shorten(by_threats, nodes).await;
        Some((proof.first.map(Spot::cell), search.bounds(proof, position)))
    }

    /// Every move that isn't plainly lost, the likeliest first.
    pub fn sensible_moves(&self, position: &Position) -> Vec<Cell> {
        let board = Board::new(position);
        let ranked = self.evaluator(&board).ranked(&board, board.sensible_moves());
        ranked.into_iter().map(Spot::cell).collect()
    }
}
