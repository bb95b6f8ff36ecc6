//! Divides an explanation into a few steps, each with one thing to say and one picture.

use super::{
    explanation::{Explanation, ExplanationStep, MOST_PIECES, Topic},
    fact::{Fact, Purpose},
    facts::{facts, threat_signs},
    idea::{Idea, Kind},
    signs::{Sign, ghosts},
};
use crate::{
    engine::Verdict,
    rules::{Cell, Mark, Position, Rules},
};

/// How many lead up to a later moment of the game.
const PIECES_AFTER_A_JUMP: usize = 3;
const MOST_MOMENTS: usize = 2;
/// With more pieces on the board, a game has left the opening.
const MOST_OPENING_PIECES: usize = 12;

/// `mistakes` are the moves that are known to be much worse than the line's first.
pub fn steps(
    start: &Position,
    explanation: &Explanation,
    mistakes: &[Cell],
) -> Vec<ExplanationStep> {
    let Explanation { score, line, idea, natural, .. } = explanation;
    let Some(&first) = line.first() else { return Vec::new() };
    let is_variant = start.rules().variant().is_some();
    let deciding =
        idea.as_ref().filter(|it| it.kind == Kind::OddThreat).map_or(&[][..], |it| &it.cells);
    let fact = reason(start, first, mistakes, deciding);
    let (purpose, named) = (fact.purpose, fact.cells[0]);
    let is_only = mistakes.len() + 1 == start.legal_moves().count() && !mistakes.is_empty();
    let is_theory = start.rules() == Rules::FOUR
        && start.played() == start.piece_count()
        && start.piece_count() <= MOST_OPENING_PIECES
        && purpose.is_general()
        && score.exact() >= Some(0)
        && idea.as_ref().is_none_or(|idea| idea.at > MOST_PIECES);
    // When every move loses at once, the threats are all that there is to see.
    let is_hopeless =
        score.verdict() == Some(Verdict::Loss) && score.moves_to_win(start) == Some(1);
    if is_hopeless && !is_variant {
        let signs = idea.iter().filter(|it| it.at == 0).flat_map(|it| it.signs(start));
        return vec![step(
            start,
            Topic::Move { fact, is_only, is_theory },
            &[],
            &[],
            signs.collect(),
        )];
    }
    let signs = fact.signs.clone();
    let mut steps =
        vec![step(start, Topic::Move { fact, is_only, is_theory }, &[], &[first], signs)];
    if score.verdict().is_none() {
        return steps;
    }
    // It goes without saying what follows from a missed win or a missed block.
    if let Some(natural) = natural.as_ref().filter(|_| !purpose.is_forced()) {
        let reply = natural.reply.iter();
        let pieces =
            Vec::from_iter([natural.cell].into_iter().chain(reply.clone().map(|it| it.played)));
        let signs = reply
            .flat_map(|it| it.signs.clone())
            .chain([Sign::Mistake(natural.cell, start.turn())]);
        // A move that shifts or removes pieces can't be drawn as a numbered one before another.
        let (played, pieces) = pieces.split_at(usize::from(is_variant && pieces.len() > 1));
        steps.push(step(start, Topic::Natural, played, pieces, signs.collect()));
    }
    if is_variant {
        steps.extend(idea.iter().flat_map(|idea| move_by_move(start, line, idea.side)));
        return steps;
    }
    let is_said = |idea: &&Idea| match idea.kind {
        Kind::WinNow | Kind::BlockNow => idea.at == 0,
        Kind::DoubleThreat | Kind::Fork => idea.at == 1 && purpose == Purpose::DoubleThreat,
        Kind::NoLineLeft => idea.at > MOST_PIECES && score.verdict() == Some(Verdict::Draw),
        _ => false,
    };
    if let Some(idea) = idea.as_ref().filter(|idea| !is_said(idea)) {
        let threat = deciding
            .first()
            .filter(|&&it| idea.at > 0 && start.lines_through(it, idea.side).next().is_some());
        if threat.is_some_and(|&threat| threat != named) {
            steps.push(step(
                start,
                Topic::Threat,
                &[],
                &[],
                threat_signs(start, deciding, idea.side),
            ));
        }
        steps.extend(walk(start, explanation.lead_in(), idea, threat.is_some()));
    }
    steps
}

/// A true fact isn't yet the reason: the one to give is one that the mistakes lack.
fn reason(start: &Position, cell: Cell, mistakes: &[Cell], deciding: &[Cell]) -> Fact {
    let mut own = facts(start, cell, deciding);
    if own[0].purpose <= Purpose::Forces {
        return own.swap_remove(0);
    }
    let rivals = Vec::from_iter(mistakes.iter().flat_map(|&it| facts(start, it, deciding)));
    let is_telling = |fact: &Fact| {
        let is_as_good = |it: &Fact| it.purpose == fact.purpose && it.strength >= fact.strength;
        fact.purpose != Purpose::None && !rivals.iter().any(is_as_good)
    };
    // A fork isn't left unmentioned for the sake of a line or two, and nor is waiting.
    let chosen = (own.iter().position(|it| is_telling(it) && !it.purpose.is_general()))
        .or((own[0].purpose <= Purpose::ThreatensFork).then_some(0))
        .or_else(|| own.iter().position(|it| it.purpose == Purpose::Waits))
        .or_else(|| own.iter().position(is_telling));
    own.swap_remove(chosen.unwrap_or(0))
}

/// A step for each later move of the `winner`, or for the first and the last of many.
fn move_by_move(
    start: &Position,
    line: &[Cell],
    winner: Mark,
) -> impl Iterator<Item = ExplanationStep> {
    const MOST: usize = 4;
    let mut own = Vec::from_iter((1 + usize::from(winner == start.turn())..line.len()).step_by(2));
    if own.len() > MOST {
        own.drain(1..own.len() - 2);
    }
    own.into_iter().map(|at| {
        let fact = facts(&start.after_all(&line[..at]), line[at], &[]).remove(0);
        step(start, Topic::Moment(fact.clone()), &line[..at], &line[at..=at], fact.signs)
    })
}

/// The steps along `line`, which ends where `idea` can be seen whole.
fn walk(start: &Position, line: &[Cell], idea: &Idea, stands: bool) -> Vec<ExplanationStep> {
    let fact_before =
        |end: usize| facts(&start.after_all(&line[..end - 1]), line[end - 1], &[]).remove(0);
    let part = |topic, from: usize, end: usize, signs| {
        step(start, topic, &line[..from], &line[from..end], signs)
    };
    let moment = |from, end, fact: Fact| part(Topic::Moment(fact.clone()), from, end, fact.signs);
    let (last, end) = (start.after_all(line), line.len());
    let from = match end {
        ..=MOST_PIECES => 0,
        _ if idea.kind.is_chain() => idea.at,
        _ => end - PIECES_AFTER_A_JUMP,
    };

    // On the way, the moves that make the threats which last.
    let lasts = |fact: &Fact| {
        let is_threat = matches!(
            fact.purpose,
            Purpose::Stacks | Purpose::Undercuts | Purpose::ThreatInOwnRow | Purpose::Threat
        );
        is_threat
            && fact.side == idea.side
            && start.after_all(&line[..from]).mark_at(fact.cells[0]).is_none()
    };
    let mut moments =
        Vec::from_iter((2..=from).map(|end| (end, fact_before(end))).filter(|it| lasts(&it.1)));
    moments.sort_by_key(|(_, fact)| (!idea.cells.contains(&fact.cells[0]), fact.purpose));
    moments.truncate(MOST_MOMENTS);
    moments.sort_by_key(|&(end, _)| end);
    if moments.is_empty() && from >= MOST_PIECES && !stands {
        let end = if start.turn() == idea.side { MOST_PIECES } else { MOST_PIECES - 1 };
        moments.extend(Some((end, fact_before(end))).filter(|it| !it.1.purpose.is_general()));
    }
    let (mut steps, mut shown) = (Vec::new(), 0);
    for (end, fact) in moments {
        steps.push(moment(
            if end - shown <= MOST_PIECES { shown } else { end - PIECES_AFTER_A_JUMP },
            end,
            fact,
        ));
        shown = end;
    }

    let mut until = end.min(from + MOST_PIECES);
    let own = (from + 1..=until).map(fact_before).filter(|fact| fact.side == idea.side);
    let (blocks, mut attacks): (Vec<_>, Vec<_>) = own.partition(|it| it.purpose == Purpose::Blocks);
    let signs = if until == end {
        idea.signs(&last)
    } else {
        attacks.pop().map_or_else(|| fact_before(until).signs, |fact| fact.signs)
    };
    // A three needn't be answered at once by a side that has fours to play.
    let is_delayed = matches!(idea.kind, Kind::DoubleThree | Kind::ThreesAndFours)
        && blocks.iter().any(|it| it.played != idea.cells[0]);
    steps.push(part(Topic::Idea { stands, is_delayed }, from, until, signs));
    // Every move of a chain matters, so none is skipped.
    while until < end {
        let next = end.min(until + MOST_PIECES - 1);
        steps.push(moment(until, next, fact_before(next)));
        until = next;
    }
    steps
}

fn step(
    start: &Position,
    topic: Topic,
    played: &[Cell],
    pieces: &[Cell],
    mut signs: Vec<Sign>,
) -> ExplanationStep {
    signs.extend(ghosts(start, played.len(), pieces));
    ExplanationStep { topic, played: played.into(), pieces: pieces.into(), signs }
}
