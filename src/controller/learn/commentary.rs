//! What is said and drawn during a puzzle or a lesson.

use super::{
    attempt::{Attempt, Origin, Phase},
    message::PuzzleSource,
    packs::Packs,
};
use crate::{
    controller::{Context, Screen, Tone},
    engine::Verdict,
    library::progress::Solving,
    teacher::{Aid, Explanation, Goal, Ruling, Sign, puzzles::Puzzle},
    text::{Text, t},
};

pub fn show(attempt: &Attempt, packs: &Packs, screen: &mut Screen, cx: &Context) {
    (screen.status, screen.score) = (status(attempt, cx.text), standing(attempt, cx.text));
    // An exercise is a moment of a game, whose last move is worth marking.
    screen.board.game = attempt.game.without_start();
    // A hint takes the place of the exercise's own words.
    match &attempt.phase {
        _ if cx.board.hint.is_some() => {}
        Phase::Asking | Phase::Checking | Phase::Answering(_) => ask(attempt, screen, cx),
        Phase::Missed(refutation, _) => refute(attempt, refutation, screen, cx),
        Phase::Solved => conclude(attempt, packs.listed(&attempt.step), screen, cx),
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
    if attempt.strayed_at.is_none() {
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
        (Some(Ruling::Unrefuted), _) => screen.say(t!(text, "not-refuted"), Tone::Praise),
        (_, Phase::Solved) if is_lesson => screen.say(t!(text, "well-done"), Tone::Praise),
        (_, Phase::Solved) => {}
        _ if is_lesson => {}
        _ => screen.say(t!(text, "keep-going"), Tone::Praise),
    }
}

fn refute(attempt: &Attempt, refutation: &Explanation, screen: &mut Screen, cx: &Context) {
    let (after, text, refutation) =
        (attempt.game.at(attempt.turn() + 1), cx.text, &refutation.briefly());
    let Some(played) = after.placed().next_back() else { return };
    let (start, place) = (after.position(), cx.place(played));
    if attempt.ruling == Some(Ruling::Unsettled) {
        return screen.say(t!(text, "move-unsettled", place), Tone::Advice);
    }
    let loses = refutation.score.verdict() != Some(Verdict::Draw);
    screen.say(t!(text, "move-fails", place, loses), Tone::Problem);
    if refutation.winner(start).is_some() {
        screen.say(text.explanation(cx.naming(), start, refutation), Tone::Advice);
    }
    screen.board.signs = refutation.signs_left(start, attempt.game.position());
    screen.board.signs.push(Sign::Mistake(played, attempt.side()));
}

/// The idea that the step began with, for as long as the board bears it out.
fn idea_at_work(Attempt { step, opening, game, .. }: &Attempt) -> Vec<Sign> {
    let (start, now) = (step.game.position(), game.position());
    let is_belied = |sign: &Sign| match *sign {
        Sign::Claim(cell, side) | Sign::Threat(cell, side) => {
            now.mark_at(cell) == Some(side.other())
        }
        Sign::Ghost(cell, _, 1) => {
            game.moves().get(game.start()).is_some_and(|&first| first != cell.into())
        }
        _ => false,
    };
    let shown = opening
        .as_ref()
        .filter(|it| step.aid == Aid::Idea && !it.signs(start).iter().any(is_belied));
    shown.map(|explanation| explanation.signs_left(start, now)).unwrap_or_default()
}
