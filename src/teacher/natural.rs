//! The worse move that a middling player would likeliest make, and what beats it.

use serde::{Deserialize, Serialize};

use super::{fact::Fact, facts::facts, mistake::Cost};
use crate::{
    engine::{Bounds, EngineHandle, Question, Score},
    rules::{Cell, Position},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Natural {
    pub cell: Cell,
    /// For its player.
    pub score: Score,
    /// What the best reply does. There is none if the move fills the board.
    pub reply: Option<Fact>,
}

/// The moves that a review would call mistakes, in a position whose `score` is exact.
pub async fn mistakes(
    engine: &EngineHandle,
    position: &Position,
    score: Score,
    best: &[Cell],
) -> Vec<Cell> {
    let is_harmless =
        |&value: &i32| Cost::of(position, score, Bounds::exactly(value).into()).is_none();
    let values = (Bounds::widest(position).lower..=score.bounds.lower).rev();
    let least = values.take_while(is_harmless).last().unwrap_or(score.bounds.lower);
    let mut mistakes = Vec::new();
    for cell in position.legal_moves().filter(|cell| !best.contains(cell)) {
        if !engine.secures(position, cell, least).await {
            mistakes.push(cell);
        }
    }
    mistakes
}

/// The likeliest of `mistakes`.
pub async fn among(
    engine: &EngineHandle,
    position: &Position,
    mistakes: &[Cell],
) -> Option<Natural> {
    if mistakes.is_empty() {
        return None;
    }
    let cell = engine.natural_moves(position).await.into_iter().find(|it| mistakes.contains(it))?;
    let after = position.after(cell);
    let score = engine.ask(&after, Question::Score).await.score;
    let mut replies =
        Vec::from_iter(after.legal_moves().map(|it| facts(&after, it, &[]).remove(0)));
    replies.sort_by_key(|fact| fact.purpose);
    let cells = Vec::from_iter(replies.iter().map(|fact| fact.played));
    let mut reply = None;
    if !cells.is_empty() {
        let best = engine.first_to_secure(&after, score.bounds.lower, &cells).await;
        reply = replies.into_iter().find(|fact| fact.played == best);
    }
    Some(Natural { cell, score: score.flipped(), reply })
}

/// Where scores can't be had: one of the likeliest moves that loses to a chain of threats.
pub async fn refuted(engine: &EngineHandle, position: &Position, best: Cell) -> Option<Natural> {
    const TRIED: usize = 4;
    const NODES: u64 = 10_000;
    let moves = engine.natural_moves(position).await;
    for cell in moves.into_iter().filter(|&cell| cell != best).take(TRIED) {
        let after = position.after(cell);
        if !after.is_over()
            && let Some((line, score)) = engine.chain(&after, NODES).await
        {
            let reply = line.first().map(|&reply| facts(&after, reply, &[]).remove(0));
            return Some(Natural { cell, score: score.flipped(), reply });
        }
    }
    None
}
