//! Follows best play from a position until an idea stands on the board.

use std::cmp::{Ordering, Reverse};

use super::{
    explanation::Explanation, facts::is_threatening, idea::Idea, natural, planner::Planner,
    steps::steps, tactics,
};
use crate::{
    engine::{
        Bounds, EngineHandle, Question, Report, Score, Verdict,
        policy::{LONG_WIN_NODES, is_endless},
    },
    rules::{Cell, Position},
};

/// About a quarter of a second in a browser.
pub const CHAIN_NODES: u64 = 100_000;
/// Estimates from which a side is ahead, and from which its win can often be proven.
pub const LEANING: i32 = 25;
pub const PROVABLE: i32 = 70;

pub async fn explain(engine: &EngineHandle, position: &Position) -> Explanation {
    let mut explanation = without_steps(engine, position).await;
    if position.is_over() || !position.rules().is_known() {
        return explanation;
    } else if position.has_passed() && explanation.score.verdict() == Some(Verdict::Loss) {
        return Explanation::new(Bounds::exactly(0).into(), Vec::new(), Vec::new(), None);
    }
    let Explanation { score, best, line, natural, .. } = &mut explanation;
    let compare = async {
        let mistakes = natural::mistakes(engine, position, *score, best).await;
        (natural::among(engine, position, &mistakes).await, mistakes)
    };
    // In an endless game only a quick result can be proven, and a mistake needn't have one.
    let budget = score
        .exact()
        .filter(|_| !is_endless(position.rules()))
        .map_or(0, |_| engine.proof_budget(position));
    let mut mistakes = Vec::new();
    if let Some(found) = engine.within(budget, compare).await {
        (*natural, mistakes) = found;
    } else if score.verdict() != Some(Verdict::Loss) {
        *natural = natural::refuted(engine, position, line[0]).await;
        mistakes.extend(natural.as_ref().map(|natural| natural.cell));
    }
    explanation.steps = steps(position, &explanation, &mistakes);
    explanation.score = explanation.score.allowing_for_pass(position);
    explanation
}

/// In five in a row, a win that takes quiet moves too. The search is the longer, the better the
/// position's `advice` is. The moves are found only if they are `wanted`.
pub async fn long_chain(
    engine: &EngineHandle,
    position: &Position,
    advice: Score,
    wanted: bool,
) -> Option<(Vec<Cell>, Score)> {
    let nodes = match advice.estimate()? {
        90.. => LONG_WIN_NODES,
        PROVABLE.. => LONG_WIN_NODES / 3,
        LEANING.. => LONG_WIN_NODES / 40,
        _ => return None,
    };
    engine.long_chain(position, nodes, if wanted { CHAIN_NODES } else { 0 }).await
}

/// The score, the line and the idea, which is all that judging a puzzle takes.
pub async fn without_steps(engine: &EngineHandle, position: &Position) -> Explanation {
    if position.is_over() || !position.rules().is_known() {
        return Explanation::new(Bounds::widest(position).into(), Vec::new(), Vec::new(), None);
    } else if position.rules().variant().is_some() {
        return in_variant(engine, position).await;
    }
    let proof_budget = engine.proof_budget(position);
    let is_unsure = (1..u64::MAX).contains(&proof_budget);
    let advice = if is_unsure { Some(engine.ask(position, Question::Advice).await) } else { None };
    // The line and the other best moves may take as long again as the score.
    if advice.as_ref().is_none_or(|advice| advice.score.exact().is_some())
        && let Some(explanation) =
            engine.within(proof_budget, with_best_play(engine, position)).await
    {
        return explanation;
    }
    with_threats(engine, position, advice).await
}

async fn with_best_play(engine: &EngineHandle, start: &Position) -> Explanation {
    let score = engine.ask(start, Question::Score).await.score;
    let planner = Planner::new(start.rules());
    let (mut position, mut value) = (start.clone(), score.bounds.lower);
    let (mut best, mut line, mut plan) = (Vec::new(), Vec::new(), None);
    for cell in start.legal_moves() {
        if engine.secures(start, cell, value).await {
            best.push(cell);
        }
    }
    while !position.is_over() {
        engine.pause().await;
        let planner = planner.as_ref().filter(|_| plan.is_none());
        let forcing = planner.filter(|_| value > 0).and_then(|planner| {
            let moves = Score::from(Bounds::exactly(value)).moves_to_win(&position)?;
            planner.forcing_line(&position, moves)
        });
        if let Some(rest) = forcing {
            line.extend(rest);
            break;
        } else if plan.is_none() {
            plan = standing(&position, value, planner).map(|idea| Idea { at: line.len(), ..idea });
        }
        let mut moves = in_order(engine, &position, value, planner.filter(|_| plan.is_none()));
        moves.retain(|cell| !line.is_empty() || best.contains(cell));
        let cell = engine.first_to_secure(&position, value, &moves).await;
        line.push(cell);
        (position, value) = (position.after(cell), -value);
    }

    let tactic = tactics::ending(start, &line, None);
    let idea = match (plan, tactic) {
        // A tactic that starts with the very next move is easier to see than a plan.
        (Some(plan), Some(tactic))
            if tactic.at <= plan.at + 1 + usize::from(!tactic.kind.is_chain())
                && plan.kind != tactic.kind =>
        {
            Some(tactic)
        }
        (plan, None) => tactics::block(start).or(plan),
        (plan, tactic) => plan.or(tactic),
    };
    Explanation::new(score, best, line, idea)
}

/// A draw can go on for hundreds of moves there, so only a win is played out.
async fn in_variant(engine: &EngineHandle, start: &Position) -> Explanation {
    let Report { score, choice, .. } = engine.ask(start, Question::Advice).await;
    let (mut line, mut best) = (Vec::from_iter(choice), Vec::new());
    let all_best = async {
        for cell in start.legal_moves() {
            if Some(cell) == choice || engine.secures(start, cell, score.bounds.lower).await {
                best.push(cell);
            }
        }
    };
    let budget = score.exact().map_or(0, |_| engine.proof_budget(start));
    if engine.within(budget, all_best).await.is_none() {
        best = line.clone();
    }
    let (mut position, longest) =
        (start.after_all(&line), 2 * score.moves_to_win(start).unwrap_or(0));
    while !position.is_over() && (line.len() as i32) < longest {
        let next = engine.ask(&position, Question::Advice).await;
        // Any defence may be shown, but only a move that is proven to keep the win.
        let is_winner =
            (position.turn() == start.turn()) == (score.verdict() == Some(Verdict::Win));
        let Some(cell) =
            next.choice.filter(|_| !is_winner || next.score.verdict() == Some(Verdict::Win))
        else {
            break;
        };
        line.push(cell);
        position = position.after(cell);
    }
    let idea = score.verdict().and_then(|_| tactics::variant_ending(start, &line));
    Explanation::new(score, best, line, idea)
}

/// What keeps the side to move from doing better than `value`, if that takes no more moves to see.
fn standing(position: &Position, value: i32, planner: Option<&Planner>) -> Option<Idea> {
    match value.cmp(&0) {
        Ordering::Greater => None,
        Ordering::Equal => {
            tactics::no_line_left(position).or_else(|| planner?.plan(position, false))
        }
        Ordering::Less => planner?.plan(position, true),
    }
}

/// The moves that may keep `value`, from the one that would teach most: a block, which a person
/// expects even in a lost game, then one that sets up a plan, then one that needs no search.
fn in_order(
    engine: &EngineHandle,
    position: &Position,
    value: i32,
    planner: Option<&Planner>,
) -> Vec<Cell> {
    let threats: Vec<Cell> = position.winning_moves(position.turn().other()).collect();
    let known = |cell| engine.known(&position.after(cell));
    let has_plan = |cell| {
        let after = position.after(cell);
        let may_have = |planner: &Planner| planner.may_have_plan(&after, value > 0);
        value >= 0 && !after.is_over() && planner.is_some_and(may_have)
    };
    let mut moves = position.central_moves();
    moves.retain(|&cell| known(cell).lower <= -value);
    moves.sort_by_cached_key(|&cell| {
        Reverse((threats.contains(&cell), has_plan(cell), known(cell).upper <= -value))
    });
    moves
}

/// Where the score can't be had, a win may still be proven, move by move or as a chain of threats.
async fn with_threats(
    engine: &EngineHandle,
    start: &Position,
    mut advice: Option<Report>,
) -> Explanation {
    let (mut position, mut line) = (start.clone(), Vec::new());
    let mut score: Option<Score> = None;
    while !position.is_over() {
        let expected = score.map(|it| if line.len() % 2 == 0 { it } else { it.flipped() });
        let is_lost = expected.and_then(Score::verdict) == Some(Verdict::Loss);
        let chain = if is_lost { None } else { engine.chain(&position, CHAIN_NODES).await };
        let (moves, found) = match (chain, advice.take()) {
            (Some(chain), _) => chain,
            (None, _)
                if line.is_empty()
                    && let Some(chain) = engine.chain_against(&position, CHAIN_NODES).await =>
            {
                chain
            }
            (None, report) => {
                let report = match report {
                    Some(report) => report,
                    None => advise(engine, &position).await,
                };
                let long = if is_lost {
                    None
                } else {
                    long_chain(engine, &position, report.score, true).await
                };
                long.unwrap_or((report.choice.into_iter().collect(), report.score))
            }
        };
        // Any defence may be shown, but only a move that is proven to keep the win.
        if expected.is_some() && !is_lost && found.verdict() != Some(Verdict::Win) {
            break;
        }
        position = position.after_all(&moves);
        line.extend(moves);
        if !matches!(score.get_or_insert(found).verdict(), Some(Verdict::Win | Verdict::Loss)) {
            break;
        }
    }
    // The chain is the winner's last moves, each of which has to be answered.
    let own_moves = (0..line.len().saturating_sub(2)).rev().step_by(2);
    let chain_from =
        own_moves.take_while(|&it| is_threatening(&start.after_all(&line[..=it]))).last();
    let idea = tactics::ending(start, &line, chain_from).or_else(|| tactics::block(start));
    let score = score.unwrap_or_else(|| engine.known(start).into());
    Explanation::new(score, line[..1].into(), line, idea)
}

/// The engine hardly looks at a position with one move, but its score is that of the next.
async fn advise(engine: &EngineHandle, position: &Position) -> Report {
    let report = engine.ask(position, Question::Advice).await;
    match tactics::block(position).filter(|_| report.score.verdict().is_none()) {
        Some(Idea { cells, .. }) => {
            let next = engine.ask(&position.after(cells[0]), Question::Advice).await;
            Report::of(next.score.flipped(), Some(cells[0]))
        }
        None => report,
    }
}
