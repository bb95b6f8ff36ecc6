//! Starting puzzles and lessons, going on to the next, and saving how they went.

use super::{
    board, own_mistakes,
    sections::{self, begin, wish},
};
use crate::{
    Game, Rules, Rung,
    controller::{
        learning::{Attempt, Origin, Phase, Stream, Wish},
        notice::Notice,
        pack::Pack,
        state::State,
    },
    library::progress::{Deed, Done, Start, Training},
    record::Seat,
    teacher::{Goal, Lessons, Step, puzzles::Puzzles},
};

/// The next puzzle from the same source, or the next step of the course.
pub fn go_on(state: &mut State) {
    let Some(Attempt { origin, game, .. }) = state.desk.activity.attempt() else { return };
    let rules = game.rules();
    let next = match origin {
        Origin::Puzzle(Stream::Daily(_)) => Some(Wish::Puzzle(rules, Stream::Rated)),
        &Origin::Puzzle(stream) => Some(Wish::Puzzle(rules, stream)),
        Origin::Lesson(lesson, index) if index + 1 < lesson.steps.len() => {
            Some(Wish::Lesson(rules, lesson.name.clone(), Some(index + 1)))
        }
        Origin::Lesson(lesson, _) => state
            .learner
            .lesson_after(lesson)
            .map(|next| Wish::Lesson(rules, next.name.clone(), None)),
    };
    match next {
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
    let turn = state.desk.activity.attempt().map(Attempt::turn);
    board::step(state, turn.or(state.desk.activity.undo_target()));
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
    save_progress(state);
}

fn grant_wish(state: &mut State) {
    state.learner.search.take_if(|_| state.learner.wish.is_none());
    match state.learner.wish.clone().filter(|_| state.has_read_library()) {
        Some(Wish::Puzzle(rules, Stream::Mistakes)) => {
            own_mistakes::grant(state, rules, begin_mistake)
        }
        Some(Wish::Puzzle(rules, stream)) => grant_puzzle(state, rules, stream),
        Some(Wish::Lesson(rules, name, step)) => grant_lesson(state, rules, &name, step),
        None => {}
    }
}

fn begin_mistake(state: &mut State, found: Option<(Game, Goal)>) {
    match found {
        Some((game, goal)) => begin(state, Origin::Puzzle(Stream::Mistakes), Step::new(game, goal)),
        None => refuse(state, Notice::NoMistakes),
    }
}

fn refuse(state: &mut State, notice: Notice) {
    state.desk.activity.resume_playing();
    (state.learner.wish, state.desk.notice) = (None, Some(notice));
}

fn grant_puzzle(state: &mut State, rules: Rules, stream: Stream) {
    let (seed, State { desk, learner, .. }) = (state.desk.draw_lots(), &*state);
    let Some(pack) = learner.puzzles(rules) else {
        if !Puzzles::GAMES.contains(&rules) {
            sections::learn(state);
        }
        return;
    };
    let shown = desk.activity.attempt().map(|it| it.step.game.moves_text()).unwrap_or_default();
    let next = |theme| {
        Training::new(&desk.library.journal, rules).next(pack, theme, &shown, desk.now, seed)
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

fn grant_lesson(state: &mut State, rules: Rules, name: &str, step: Option<usize>) {
    let found = match state.learner.lessons(rules) {
        Some(Lessons(lessons)) => lessons.iter().find(|lesson| lesson.name == name),
        None if state.packs_in_use().contains(&Pack::Lessons(rules)) => return,
        None => None,
    };
    let Some(lesson) = found.cloned() else { return refuse(state, Notice::NoSuchExercise) };
    let undone =
        || state.desk.library.journal.steps_done(&lesson).iter().position(|is_done| !is_done);
    let index = step.filter(|&index| index < lesson.steps.len()).or_else(undone).unwrap_or(0);
    let step = lesson.steps[index].clone();
    begin(state, Origin::Lesson(lesson, index), step);
}

/// A wrong move or a hint is saved at once, so that no reload takes it back.
fn save_progress(state: &mut State) {
    let is_pack_on_its_way = state.is_loading();
    let State { desk, learner, .. } = state;
    let Some(attempt) = desk.activity.attempt_mut() else { return };
    let (journal, time, Step { game, goal, .. }) =
        (&mut desk.library.journal, desk.now, &attempt.step);
    if let (Origin::Puzzle(_), Some(result), None) =
        (&attempt.origin, attempt.result, attempt.rating_before)
        && !is_pack_on_its_way
    {
        attempt.rating_before = Some(Training::new(journal, game.rules()).rating);
        let rating = learner.listed(game, *goal).and_then(|puzzle| puzzle.rating.try_into().ok());
        journal.add(Deed { time, done: Done::Puzzle { start: Start::of(game), result, rating } });
    }
    desk.has_saved |= attempt.result.is_some();
    // The daily puzzle is the same one if it came by its link, as it does after a reload.
    let today = time / State::DAY;
    let is_daily = || {
        let daily = learner.puzzles(game.rules()).and_then(|pack| pack.daily(today));
        daily.is_some_and(|daily| learner.listed(game, *goal) == Some(daily))
    };
    let done = match &attempt.origin {
        _ if attempt.phase != Phase::Solved => return,
        Origin::Lesson(lesson, index) => {
            Done::Step { rules: lesson.rules, lesson: lesson.name.clone(), number: index + 1 }
        }
        &Origin::Puzzle(Stream::Daily(day)) => Done::Daily(game.rules(), day),
        Origin::Puzzle(_) if is_daily() => Done::Daily(game.rules(), today),
        Origin::Puzzle(_) => return,
    };
    journal.add_once(done, time);
}
