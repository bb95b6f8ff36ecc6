//! Starting puzzles and lessons, and going on to the next.

use std::task::Poll;

use super::{
    board, own_mistakes, progress,
    sections::{self, begin, wish},
};
use crate::{
    Game, Rules, Rung,
    controller::{
        learning::{Origin, Stream, Wish},
        notice::Notice,
        pack::Pack,
        state::State,
    },
    library::progress::Training,
    record::Seat,
    teacher::{Goal, Lessons, Step, puzzles::Puzzles},
};

/// The next puzzle from the same source, or the next step of the course.
pub fn go_on(state: &mut State) {
    let Some(attempt) = state.desk.activity.attempt() else { return };
    match state.learner.after(attempt) {
        Some(next) => wish(state, next),
        None => sections::learn(state),
    }
}

pub fn climb(state: &mut State, rules: Rules, rung: Rung) {
    state.start_action();
    sections::play(state);
    state.desk.play_against(rules, Seat::Computer(rung.into()));
}

pub fn try_again(state: &mut State) {
    match state.desk.activity.attempt_mut() {
        Some(attempt) => attempt.take_back(),
        None => board::take_back(state),
    }
}

/// Brings downloads, wishes, the attempt and saved progress into line after any event.
pub fn follow(state: &mut State) {
    for pack in state.packs_in_use() {
        state.asker.downloads.need(pack, &mut state.effects);
    }
    grant_wish(state);
    own_mistakes::follow_coach(state);
    let State { desk, advice, .. } = state;
    if let Some(attempt) = desk.activity.attempt_mut() {
        while let Some(found) =
            attempt.question().and_then(|game| advice.explanation(game.position()))
        {
            attempt.take_explanation(found);
        }
    }
    progress::follow(state);
}

fn grant_wish(state: &mut State) {
    state.learner.search.take_if(|_| state.learner.wish.is_none());
    match state.learner.wish.clone().filter(|_| state.has_read_library()) {
        Some(Wish::Puzzle(rules, Stream::Mistakes)) => {
            if let Poll::Ready(found) = own_mistakes::find(state, rules) {
                begin_mistake(state, found)
            }
        }
        Some(Wish::Puzzle(rules, stream)) => grant_puzzle(state, rules, stream),
        Some(Wish::Lesson(rules, name, step)) => grant_lesson(state, rules, &name, step),
        None => {}
    }
}

fn begin_mistake(state: &mut State, found: Option<(Game, Goal)>) {
    match found {
        Some((game, goal)) => begin(state, Origin::Puzzle(Stream::Mistakes), Step::new(game, goal)),
        // The one that has just been left is still open.
        None if Training::new(&state.desk.library.journal, state.learning_rules())
            .open_mistakes()
            .next()
            .is_some() =>
        {
            sections::learn(state)
        }
        None => refuse(state, Notice::NoMistakes),
    }
}

fn refuse(state: &mut State, notice: Notice) {
    state.desk.activity.resume_playing();
    (state.learner.wish, state.desk.notice) = (None, Some(notice));
}

fn grant_puzzle(state: &mut State, rules: Rules, stream: Stream) {
    const REMEMBERED: usize = 30;
    let (lot, State { desk, learner, .. }) = (state.desk.draw_lots(), &mut *state);
    match desk.activity.attempt().filter(|_| learner.puzzles(rules).is_some()) {
        Some(skipped) if skipped.result.is_none() => {
            learner.left.push(skipped.step.game.moves_text())
        }
        _ => learner.left.clear(),
    }
    learner.left.drain(..learner.left.len().saturating_sub(REMEMBERED));
    let Some(pack) = learner.puzzles(rules) else {
        if !Puzzles::GAMES.contains(&rules) {
            sections::learn(state);
        }
        return;
    };
    let (training, shown) = (
        Training::new(&desk.library.journal, rules),
        desk.activity.attempt().map(|it| it.step.game.moves_text()),
    );
    let left = [&learner.left[..], shown.as_slice()].concat();
    // A small theme may have nothing but what was skipped, and then the earliest returns first.
    let next = |theme| {
        (0..=left.len()).find_map(|from| training.next(pack, theme, &left[from..], desk.now, lot))
    };
    let puzzle = match stream {
        Stream::Daily(day) => pack.daily(day),
        Stream::Theme(theme) => next(Some(theme)),
        Stream::Rated | Stream::Mistakes => next(None),
    };
    match puzzle.and_then(|puzzle| Some(Step::new(puzzle.game(rules).ok()?, puzzle.goal))) {
        Some(step) => begin(state, Origin::Puzzle(stream), step),
        None => refuse(state, Notice::NoSuchExercise),
    }
}

fn grant_lesson(state: &mut State, rules: Rules, name: &str, step: Option<(usize, String)>) {
    let found = match state.learner.lessons(rules) {
        Some(Lessons(lessons)) => lessons.iter().find(|lesson| lesson.name == name),
        None if state.packs_in_use().contains(&Pack::Lessons(rules)) => return,
        None => None,
    };
    let Some(lesson) = found.cloned() else { return refuse(state, Notice::NoSuchExercise) };
    let undone =
        || state.desk.library.journal.steps_done(&lesson).iter().position(|is_done| !is_done);
    let (index, played) = step
        .filter(|it| it.0 < lesson.steps.len())
        .unwrap_or_else(|| (undone().unwrap_or(0), String::new()));
    let step = lesson.steps[index].clone();
    begin(state, Origin::Lesson(lesson, index), step);
    state.desk.activity.attempt_mut().into_iter().for_each(|attempt| attempt.resume(&played));
}
