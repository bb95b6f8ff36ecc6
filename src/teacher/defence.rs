//! Looks for another move than one that is proven to lose.

use super::explain::CHAIN_NODES;
use crate::{
    engine::{Bounds, EngineHandle, Question, Report, Score, Verdict},
    rules::{Cell, Position},
};

/// Some seconds. After this many the position is left unsettled.
const NODES_FOR_ALL: u64 = 2_000_000;

/// The report's choice is a move that couldn't be refuted. If all were, its score is a loss.
pub async fn defence(engine: &EngineHandle, position: &Position, played: Cell) -> Report {
    let widest = Bounds::widest(position);
    let unrefuted = async {
        for cell in engine.sensible_moves(position) {
            if cell != played && !is_refuted(engine, position, cell).await {
                return Some(cell);
            }
        }
        None
    };
    let budget = NODES_FOR_ALL.saturating_add(engine.proof_budget(position).saturating_mul(3));
    let cell = match engine.within(budget, unrefuted).await {
        None => return Report::of(widest.into(), None),
        Some(None) => return Report::of(Bounds { upper: -1, ..widest }.into(), Some(played)),
        Some(Some(cell)) => cell,
    };
    // The first move that holds may be a poor one, so the engine's own choice has its turn.
    let Report { score, choice, .. } = engine.ask(position, Question::Advice).await;
    match choice {
        Some(choice) if score.verdict().is_some() => Report::of(score, Some(choice)),
        Some(choice) if choice != played && !is_refuted(engine, position, choice).await => {
            Report::of(score, Some(choice))
        }
        // The estimate was that of a move that loses.
        _ => Report::of(Score::from(score.bounds), Some(cell)),
    }
}

async fn is_refuted(engine: &EngineHandle, position: &Position, cell: Cell) -> bool {
    let after = position.after(cell);
    if after.is_over() {
        return false;
    }
    let proof =
        engine.within(engine.proof_budget(&after) / 3, engine.ask(&after, Question::Verdict));
    match proof.await {
        Some(report) => report.score.verdict() == Some(Verdict::Win),
        None => engine.has_chain(&after, CHAIN_NODES).await,
    }
}
