//! What is said and drawn during a puzzle or a lesson.

use super::teaching::Teaching;
use crate::{
    Verdict,
    controller::{
        learning::{Attempt, Origin, Phase, Stream},
        screen::Tone,
        state::State,
    },
    library::progress::Solving,
    teacher::{Aid, Explanation, Ruling, Sign},
    text::{Label, Learning, Phrase},
};

pub fn status(state: &State, attempt: &Attempt) -> String {
    let Attempt { origin, phase, step, ruling, result, .. } = attempt;
    state.label(match (origin, phase) {
        (Origin::Lesson(lesson, _), _) => return lesson.title.get(state.lang.tag()).into(),
        (_, Phase::Solved) if *ruling == Some(Ruling::Unrefuted) => Label::NotRefutedTitle,
        (_, Phase::Solved) if *result != Some(Solving::Failed) => Label::Solved,
        (_, Phase::Solved) => Label::SolvedInTheEnd,
        (_, Phase::Missed(..)) if *ruling == Some(Ruling::Wrong) => Label::NotThatOne,
        (_, Phase::Missed(..)) => Label::Unsettled,
        (_, Phase::Unsound) => Label::NoPuzzle,
        _ => return state.tell(Learning::Task(attempt.side(), step.goal)),
    })
}

/// The line under the status.
pub fn standing(state: &State, attempt: &Attempt) -> String {
    let stream = match &attempt.origin {
        Origin::Lesson(lesson, index) => {
            return state.tell(Learning::StepOf(attempt.side(), index + 1, lesson.steps.len()));
        }
        Origin::Puzzle(stream) => stream,
    };
    let rules = attempt.game.rules();
    let name = match *stream {
        Stream::Rated => state.say(Phrase::GameName(rules)),
        Stream::Theme(theme) => state.tell(Learning::Theme(theme)),
        Stream::Daily(_) => state.label(Label::DailyPuzzle),
        Stream::Mistakes if attempt.refuted.is_some() => return state.label(Label::FromYourGames),
        Stream::Mistakes => state.label(Label::MyMistakes),
    };
    let Some(rating) = attempt.saved.rating else { return name };
    format!(
        "{name} · {}",
        state.tell(Learning::Rating { rating, change: attempt.saved.change.unwrap_or(0) })
    )
}

/// A hint, which `teaching` already has, takes the place of the exercise's own words.
pub fn add_teaching(state: &State, attempt: &Attempt, teaching: &mut Teaching) {
    teaching.has_demo = false;
    if state.advice.step().is_some() {
        // The engine's own choice might lead off the line that is being learned.
        if let Some(cell) = attempt.next_of_line() {
            let remark =
                (state.tell(Learning::LineGoesOn(state.naming().of_move(cell))), Tone::Advice);
            *teaching =
                Teaching { remarks: vec![remark], advised: Some(cell), ..Teaching::default() };
        }
        return;
    }
    let (step, tag) = (&attempt.step, state.lang.tag());
    let mut say =
        |text: &str, tone| teaching.remarks.extend((!text.is_empty()).then(|| (text.into(), tone)));
    let (praise, tone) = praise(state, attempt);
    match &attempt.phase {
        Phase::Asking | Phase::Checking | Phase::Answering(_) => {
            say(&praise, tone);
            say(
                if attempt.strayed_at.is_some() {
                    state.lang.label(Label::Strayed)
                } else {
                    step.prompt.get(tag)
                },
                Tone::Advice,
            );
            if step.prompt.get(tag).is_empty() && attempt.ruling.is_none() {
                say(&state.tell(Learning::Brief(step.goal, step.turns.is_some())), Tone::Plain);
                if attempt.result.is_none() {
                    say(&state.label(Label::HintCosts), Tone::Aside);
                }
            }
            teaching.advised = attempt.guidance().filter(|_| step.aid == Aid::Line);
            teaching.signs = idea_at_work(attempt);
        }
        Phase::Missed(refutation, _) => miss(state, attempt, refutation, teaching),
        Phase::Solved => {
            say(&praise, tone);
            if attempt.strayed_at.is_none() {
                say(step.moral.get(tag), Tone::Advice);
            }
            if let Some(played) = attempt.refuted {
                say(&state.tell(Learning::InTheGame(state.naming().of_move(played))), Tone::Advice);
            }
            if let (Origin::Puzzle(_), Some(puzzle)) =
                (&attempt.origin, state.learner.listed(&step.game, step.goal))
            {
                let theme = state.tell(Learning::Theme(puzzle.theme));
                say(
                    &state.tell(Learning::About {
                        goal: puzzle.goal,
                        theme: &theme,
                        rating: puzzle.rating,
                    }),
                    Tone::Advice,
                );
            }
            if matches!(attempt.origin, Origin::Puzzle(_))
                && attempt.result != Some(Solving::Solved)
                && will_return(state, attempt)
            {
                say(&state.label(Label::WillReturn), Tone::Aside);
            }
        }
        Phase::Unsound => say(&state.label(Label::Unsound), Tone::Problem),
    }
}

fn will_return(state: &State, Attempt { refuted, step, .. }: &Attempt) -> bool {
    refuted.is_some() || state.learner.listed(&step.game, step.goal).is_some()
}

fn praise(state: &State, attempt: &Attempt) -> (String, Tone) {
    let is_lesson = matches!(attempt.origin, Origin::Lesson(..));
    let label = match (attempt.ruling, &attempt.phase) {
        (None, _) | (_, Phase::Checking) => return (String::new(), Tone::Plain),
        // A plan needn't be the quickest win, and the person was told to follow it.
        (Some(Ruling::Slower { than, is_proven }), _)
            if !is_lesson || attempt.strayed_at.is_some() =>
        {
            return (
                state.tell(Learning::Slower(state.naming().of_move(than), is_proven)),
                Tone::Advice,
            );
        }
        (Some(Ruling::Unrefuted), _) => Label::NotRefuted,
        (_, Phase::Solved) if is_lesson => Label::WellDone,
        (_, Phase::Solved) => return (String::new(), Tone::Plain),
        _ if is_lesson => return (String::new(), Tone::Plain),
        _ => Label::KeepGoing,
    };
    (state.label(label), Tone::Praise)
}

fn miss(state: &State, attempt: &Attempt, refutation: &Explanation, teaching: &mut Teaching) {
    let (after, played) =
        (attempt.game.at(attempt.turn() + 1), attempt.game.moves()[attempt.turn()]);
    let refutation = &refutation.briefly();
    let (start, place) = (after.position(), state.naming().of_move(played));
    if attempt.ruling == Some(Ruling::Unsettled) {
        return teaching.remarks.push((state.tell(Learning::Unsettled(place)), Tone::Advice));
    }
    let loses = refutation.score.verdict() != Some(Verdict::Draw);
    teaching.remarks.push((state.tell(Learning::Fails { place, loses }), Tone::Problem));
    if refutation.winner(start).is_some() {
        teaching.remarks.push((
            state.say(Phrase::Explanation(state.naming(), start, refutation)),
            Tone::Advice,
        ));
    }
    teaching.signs = refutation.signs_left(start, attempt.game.position());
    teaching.signs.push(Sign::Mistake(played, attempt.side()));
}

/// The idea that the step began with, for as long as the board bears it out.
fn idea_at_work(Attempt { step, opening, game, .. }: &Attempt) -> Vec<Sign> {
    let (start, now) = (step.game.position(), game.position());
    let is_belied = |sign: &Sign| match *sign {
        Sign::Claim(cell, side) => now.mark_at(cell) == Some(side.other()),
        Sign::Ghost(cell, _, 1) => {
            game.moves().get(game.start()).is_some_and(|&first| first != cell)
        }
        Sign::Threat(cell, side) => now.mark_at(cell) == Some(side.other()),
        _ => false,
    };
    let shown = opening
        .as_ref()
        .filter(|it| step.aid == Aid::Idea && !it.signs(start).iter().any(is_belied));
    shown.map(|explanation| explanation.signs_left(start, now)).unwrap_or_default()
}
