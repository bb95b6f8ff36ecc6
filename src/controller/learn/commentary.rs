//! What is said and drawn during a puzzle or a lesson.

use super::{
    attempt::{Attempt, Origin, Phase},
    message::PuzzleSource,
};
use crate::{
    controller::{Context, Screen, Tone},
    engine::Verdict,
    game::Game,
    library::progress::Solving,
    teacher::{Aid, Explanation, Goal, Ruling, Sign, puzzles::Puzzle},
    text::{Text, t},
};

pub fn show(attempt: &Attempt, screen: &mut Screen, cx: &Context) {
    (screen.status, screen.score) = (status(attempt, cx.text), standing(attempt, cx.text));
    // An exercise is a moment of a game, whose last move is worth marking.
    screen.board.game = attempt.game.without_start();
    // A hint takes the place of the exercise's own words.
    match &attempt.phase {
        _ if cx.board.hint.is_some() => {}
        Phase::Asking | Phase::Checking | Phase::Answering(_) => ask(attempt, screen, cx),
        Phase::Missed(refutation, _) => refute(attempt, refutation, screen, cx),
        Phase::Solved => conclude(attempt, cx.exercises.listed(&attempt.step), screen, cx),
        Phase::Unsound => screen.say(t!(cx.text, "unsound"), Tone::Problem),
    }
}

fn status(attempt: &Attempt, text: Text) -> String {
    let Attempt { origin, phase, step, ruling, result, .. } = attempt;
    match (origin, phase) {
        (Origin::Lesson(lesson, _), _) => text.plain(&lesson.title),
        (_, Phase::Solved) if *ruling == Some(Ruling::Unrefuted) => t!(text, "not-refuted-title"),
        (_, Phase::Solved) if *result != Some(Solving::Failed) => t!(text, "solved"),
        (_, Phase::Solved) => t!(text, "solved-in-the-end"),
        (_, Phase::Missed(..)) if *ruling == Some(Ruling::Wrong) => t!(text, "not-that-one"),
        (_, Phase::Missed(..)) => t!(text, "unsettled"),
        (_, Phase::Unsound) => t!(text, "no-puzzle"),
        _ if step.goal == Goal::Win => t!(text, "task-win", side = attempt.side()),
        _ if step.goal == Goal::Hold => t!(text, "task-hold", side = attempt.side()),
        _ => t!(text, "task-save", side = attempt.side()),
    }
}

/// The line under the status.
fn standing(attempt: &Attempt, text: Text) -> String {
    let name = match attempt.origin {
        Origin::Lesson(ref lesson, index) => {
            return t!(
                text,
                "step-of",
                side = attempt.side(),
                number = index + 1,
                steps = lesson.steps.len()
            );
        }
        Origin::Puzzle(PuzzleSource::Rated) => text.game_name(attempt.game.rules()),
        Origin::Puzzle(PuzzleSource::Theme(theme)) => text.theme(theme),
        Origin::Puzzle(PuzzleSource::Daily(_)) => t!(text, "daily-puzzle"),
        Origin::Puzzle(_) if attempt.refuted.is_some() => return t!(text, "from-your-games"),
        Origin::Puzzle(_) => t!(text, "my-mistakes"),
    };
    let Some(rating) = attempt.saved.rating else { return name };
    let change = attempt.saved.change.unwrap_or(0);
    let sign = if change > 0 { "+" } else { "−" };
    format!("{name} · {}", t!(text, "your-rating", rating, sign, change = change.abs()))
}

fn ask(attempt: &Attempt, screen: &mut Screen, cx: &Context) {
    let (step, text) = (&attempt.step, cx.text);
    praise(attempt, screen, cx);
    screen.say(
        if attempt.strayed_at.is_some() { t!(text, "strayed") } else { text.plain(&step.prompt) },
        Tone::Advice,
    );
    if step.prompt.is_empty() && attempt.ruling.is_none() {
        let task = match (step.goal, step.turns) {
            (Goal::Win, None) => t!(text, "find-win"),
            (Goal::Win, Some(_)) => t!(text, "find-winning-move"),
            (Goal::Save, _) => t!(text, "find-saving-move"),
            (Goal::Hold, _) => t!(text, "find-holding-move"),
        };
        screen.say(task, Tone::Plain);
        if attempt.result.is_none() {
            screen.say(t!(text, "hint-costs"), Tone::Aside);
        }
    }
    screen.board.hint = attempt.guidance().filter(|_| step.aid == Aid::Line);
    screen.board.signs = idea_at_work(attempt);
}

fn conclude(attempt: &Attempt, listed: Option<&Puzzle>, screen: &mut Screen, cx: &Context) {
    let text = cx.text;
    praise(attempt, screen, cx);
    if !attempt.has_kept_to_line() {
        screen.say(t!(text, "not-the-line"), Tone::Advice);
    } else if attempt.strayed_at.is_none() {
        screen.say(text.plain(&attempt.step.moral), Tone::Advice);
    }
    if let Origin::Lesson(..) = attempt.origin {
        return;
    } else if let Some(played) = attempt.refuted {
        screen.say(t!(text, "in-the-game", place = cx.place(played)), Tone::Advice);
    }
    if let Some(puzzle) = listed {
        let (is_attack, theme, rating) =
            (puzzle.goal == Goal::Win, text.theme(puzzle.theme), puzzle.rating);
        screen.say(t!(text, "about-puzzle", is_attack, theme, rating), Tone::Advice);
    }
    if attempt.result != Some(Solving::Solved) && (attempt.refuted.is_some() || listed.is_some()) {
        screen.say(t!(text, "will-return"), Tone::Aside);
    }
}

fn praise(attempt: &Attempt, screen: &mut Screen, cx: &Context) {
    let (is_lesson, text) = (matches!(attempt.origin, Origin::Lesson(..)), cx.text);
    match (attempt.ruling, &attempt.phase) {
        (None, _) | (_, Phase::Checking) => {}
        // A plan needn't be the quickest win, and the person was told to follow it.
        (Some(Ruling::Slower { than, is_proven }), _)
            if !is_lesson || attempt.strayed_at.is_some() =>
        {
            screen.say(t!(text, "slower-win", place = cx.place(than), is_proven), Tone::Advice)
        }
        (Some(Ruling::Unrefuted), _) if !is_lesson => {
            screen.say(t!(text, "not-refuted"), Tone::Praise)
        }
        (_, Phase::Solved) if is_lesson => screen.say(t!(text, "well-done"), Tone::Praise),
        (_, Phase::Solved) => {}
        _ if is_lesson => {}
        _ => screen.say(t!(text, "keep-going"), Tone::Praise),
    }
}

fn refute(attempt: &Attempt, refutation: &Explanation, screen: &mut Screen, cx: &Context) {
    let (after, text) = (attempt.game.at(attempt.turn() + 1), cx.text);
    let Some(played) = after.placed().next_back() else { return };
    let (start, place) = (after.position(), cx.place(played));
    if attempt.ruling == Some(Ruling::Unsettled) {
        return screen.say(t!(text, "move-unsettled", place), Tone::Advice);
    }
    // Someone who is new to a lesson first gets to see the reply, and to think again.
    let is_first_miss = attempt.misses == 1 && matches!(attempt.origin, Origin::Lesson(..));
    if let Some(&reply) = refutation.line.first().filter(|_| is_first_miss) {
        let (side, place) = (start.turn(), cx.place(reply));
        screen.say(t!(text, "first-miss", side, place), Tone::Advice);
    } else {
        let loses = refutation.score.verdict() != Some(Verdict::Draw);
        let is_holding = attempt.step.goal == Goal::Hold;
        screen.say(t!(text, "move-fails", place, loses, is_holding), Tone::Problem);
        screen.say(text.first_step(cx.naming(), start, refutation), Tone::Advice);
        screen.board.signs = refutation.signs_now(start, attempt.game.position());
    }
    screen.board.signs.push(Sign::Mistake(played, attempt.side()));
}

/// The earliest idea that the board still bears out. After another winning move, that is a new one.
fn idea_at_work(Attempt { step, explanations, game, .. }: &Attempt) -> Vec<Sign> {
    let now = game.position();
    let signs = |(from, explanation): &(Game, Explanation)| {
        let since = game
            .moves()
            .starts_with(from.moves())
            .then(|| game.placed_after(from.moves().len()))?;
        let is_on_the_way =
            since.iter().zip(explanation.lead_in()).all(|(played, next)| played == next);
        let is_belied = |sign: &Sign| matches!(*sign, Sign::Claim(cell, side) | Sign::Threat(cell, side) if now.mark_at(cell) == Some(side.other()));
        let is_borne_out = is_on_the_way
            && !explanation
                .signs_left(from.position(), &from.position().after_all(explanation.lead_in()))
                .iter()
                .any(is_belied);
        is_borne_out
            .then(|| explanation.signs_left(from.position(), now))
            .filter(|it| !it.is_empty())
    };
    let explanations = if step.aid == Aid::Idea { &explanations[..] } else { &[] };
    // Where no plan is near, the next move and what it does must do.
    let next_move = || {
        Some(
            explanations
                .iter()
                .find(|it| it.0.position() == now && now.turn() == step.game.position().turn())?
                .1
                .signs_now(now, now),
        )
    };
    explanations.iter().find_map(signs).or_else(next_move).unwrap_or_default()
}
