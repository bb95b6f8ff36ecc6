//! Looks for another move than one that seems to lose.

use super::explain::{CHAIN_NODES, long_chain};
use crate::{
    engine::{Bounds, EngineHandle, Question, Report, Score, Verdict},
    rules::{Cell, Position},
};

/// Some seconds. After this many the position is left unsettled.
const NODES_FOR_ALL: u64 = 6_000_000;

/// The report's choice is a move that couldn't be refuted, by all that an explanation would try.
/// If every move but `played` was, its score is a loss.
pub async fn defence(
    engine: &EngineHandle,
    position: &Position,
    played: Cell,
    advice: Option<(Cell, Score)>,
) -> Report {
    let widest = Bounds::widest(position);
    let search = async {
        let Report { score, choice, .. } = match advice {
            Some((cell, score)) => Report::of(score, Some(cell)),
            None => engine.ask(position, Question::Advice).await,
        };
        if score.verdict().is_some() {
            return Report::of(score, choice);
        }
        // The engine's own choice comes first, since the first move that holds may be a poor one.
        let others = engine.sensible_moves(position).into_iter().filter(|&it| Some(it) != choice);
        for cell in choice.into_iter().chain(others).filter(|&cell| cell != played) {
            if !is_refuted(engine, &position.after(cell)).await {
                // The estimate is that of the engine's choice alone.
                let score = if Some(cell) == choice { score } else { Score::from(score.bounds) };
                return Report::of(score, Some(cell));
            }
        }
        Report::of(Bounds { upper: -1, ..widest }.into(), Some(played))
    };
    let budget = NODES_FOR_ALL.saturating_add(engine.proof_budget(position).saturating_mul(4));
    engine.within(budget, search).await.unwrap_or_else(|| Report::of(widest.into(), None))
}

async fn is_refuted(engine: &EngineHandle, after: &Position) -> bool {
    if after.is_over() {
        return false;
    } else if engine.has_chain(after, CHAIN_NODES).await {
        return true;
    }
    let advice = engine.glance(after, |estimate, _| if estimate < 0 { 10 } else { 100 }).await;
    advice.score.verdict() == Some(Verdict::Win)
        || long_chain(engine, after, advice.score, false).await.is_some()
}
