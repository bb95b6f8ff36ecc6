//! Chooses a move with a fixed amount of work, and confirms a win or a loss before it claims one.

use super::{
    board::Board, guess::Guess, mind::Mind, prover::Role, skill::Skill, tactics::Urgency,
    thinker::Thought,
};
use crate::{
    Cell, Position,
    engine::{bounds::Bounds, score::Score, work::Work},
};

/// How a level searches.
#[derive(Clone, Copy)]
pub struct Style {
    /// In moves of both sides. Forcing moves count for less, and unlikely ones for more.
    pub depth: i32,
    pub nodes: u64,
    /// The most that chance adds to the logarithm of a position's odds, in units of 256.
    pub noise: i32,
    /// Whether it reads chains of threats and, where there is one, has the learned evaluation.
    pub is_expert: bool,
}

impl Mind {
    /// One that goes by rules of thumb on any board, for a search of `nodes`.
    pub(in crate::engine) fn untaught(position: &Position, nodes: u64) -> Self {
        Self::new(Skill::new(None, position.rules()), 8 * nodes as usize)
    }

    /// The best move that `style` finds, and the position's score. It calls `publish` with the best
    /// so far. A finished game has none.
    pub(in crate::engine) async fn choose(
        &self,
        position: &Position,
        style: Style,
        seed: u64,
        work: &Work,
        publish: impl Fn(Cell),
    ) -> Option<(Cell, Score)> {
        let mut thinker = self.thinker(position, work);
        let board = &thinker.search.board;
        let (obvious, is_pressed) = (board.move_at_a_glance()?, board.is_threatened());
        publish(obvious.cell());
        // Rules of thumb take longer than the network does.
        let nodes = if self.skill.is_learned() || board.rules.gravity() {
            style.nodes
        } else {
            style.nodes / 2
        };
        if style.is_expert
            && let Some((Some(cell), bounds)) = self.win_soon(position, nodes / 10, work).await
        {
            return Some((cell, bounds.into()));
        }
        // The evaluation sees the whole middle of an empty board as one, and people start in its centre.
        let is_opening = position.played() == 0 && self.skill.is_learned();
        // With nothing to choose, a short look gives the value.
        let share = if is_opening || board.urgency() != Urgency::Free { nodes / 10 } else { nodes };
        (thinker.search.judge.noise, thinker.search.reads_fours) =
            ((style.noise, seed), style.is_expert);
        let show =
            |thought: Thought| publish(if is_opening { obvious } else { thought.spot }.cell());
        let thought = thinker.conclude(style.depth, share.max(500), show).await;
        let Thought { spot, value } =
            thought.unwrap_or(Thought { spot: obvious, value: Guess::EVEN });
        let cell = if is_opening { obvious } else { spot }.cell();
        // To prove a loss with no threat on the board, hundreds of moves would have to be refuted.
        let is_provable =
            value.is_win() || is_pressed || position.legal_moves().nth(FEW_MOVES).is_none();
        if style.is_expert
            && is_provable
            && let Some((first, bounds)) = self.confirm(position, value, nodes / 2, work).await
        {
            return Some((first.filter(|_| value.is_win()).unwrap_or(cell), bounds.into()));
        }
        Some((cell, Score::estimated(Bounds::widest(position), value.estimate())))
    }

    /// Proves what the pruned search has seen, if that is a win or a loss and `nodes` are enough.
    pub(super) async fn confirm(
        &self,
        position: &Position,
        value: Guess,
        nodes: u64,
        work: &Work,
    ) -> Option<(Option<Cell>, Bounds)> {
        let role = value.is_decisive().then_some(if value.is_win() {
            Role::Attacker
        } else {
            Role::Defender
        })?;
        let mut hunt = self.hunt(position, role, nodes, work);
        hunt.may_be_quiet = true;
        let found = hunt.find(nodes).await?;
        let proof = hunt.shorten(found, nodes / 5).await;
        Some((proof.first.map(|it| it.cell()), hunt.bounds(proof, position)))
    }

    /// A win by threats, made as short as can be, so that each move brings the end nearer.
    async fn win_soon(
        &self,
        position: &Position,
        nodes: u64,
        work: &Work,
    ) -> Option<(Option<Cell>, Bounds)> {
        let mut hunt = self.hunt(position, Role::Attacker, nodes, work);
        let found = hunt.find(nodes).await?;
        let by_threats = hunt.shorten(found, 2 * nodes).await;
        hunt.may_be_quiet = true;
        let proof = hunt.shorten(by_threats, nodes).await;
        Some((proof.first.map(|it| it.cell()), hunt.bounds(proof, position)))
    }

    /// Every move that isn't plainly lost, the likeliest first.
    pub(in crate::engine) fn sensible_moves(&self, position: &Position) -> Vec<Cell> {
        let board = Board::new(position);
        self.skill
            .judge(&board)
            .ranked(&board, board.sensible_moves())
            .into_iter()
            .map(|it| it.cell())
            .collect()
    }
}

/// With no more legal moves than this, each can have a look of its own.
pub const FEW_MOVES: usize = 36;
