//! Looks for another move than one that seems to lose.

use super::explain::{CHAIN_NODES, LEANING, long_chain};
use crate::{
    engine::{Bounds, EngineHandle, Question, Report, Score, Verdict},
    rules::{Cell, Position},
};

/// Some seconds. After this many the position is left unsettled.
const NODES_FOR_ALL: u64 = 6_000_000;
const FAR_AHEAD: i32 = 50;

/// The report's choice is a move that couldn't be refuted, by all that an explanation would try,
/// or that two searches put far ahead.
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
            // The estimate is that of the engine's choice alone.
            let score = if Some(cell) == choice { score } else { Score::from(score.bounds) };
            if !is_refuted(engine, &position.after(cell), score).await {
                return Report::of(score, Some(cell));
            }
        }
        Report::of(Bounds { upper: -1, ..widest }.into(), Some(played))
    };
    let budget = NODES_FOR_ALL.saturating_add(engine.proof_budget(position).saturating_mul(4));
    engine.within(budget, search).await.unwrap_or_else(|| Report::of(widest.into(), None))
}

/// `seen` is what a whole search has made of the move. If it is far ahead, a short one need only agree.
async fn is_refuted(engine: &EngineHandle, after: &Position, seen: Score) -> bool {
    if after.is_over() {
        return false;
    } else if engine.has_chain(after, CHAIN_NODES).await {
        return true;
    }
    let advice = if seen.estimate().is_some_and(|it| it >= FAR_AHEAD) {
        engine.advise(after, |estimate, _| if estimate <= -LEANING { 10 } else { 100 }).await
    } else {
        engine.ask(after, Question::Advice).await
    };
    advice.score.verdict() == Some(Verdict::Win)
        || long_chain(engine, after, advice.score, false).await.is_some()
}
