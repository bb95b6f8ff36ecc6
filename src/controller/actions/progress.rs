//! Keeps the attempt at a puzzle or a lesson's step in line with the journal.

use crate::{
    controller::{
        learning::{Origin, Phase, Stream},
        pack::Pack,
        state::State,
    },
    library::progress::{Deed, Done, Solving, Start, Training},
    teacher::Step,
};

pub fn follow(state: &mut State) {
    if !state.is_loading() {
        recall_puzzle(state);
        save_result(state);
        save_ending(state);
    }
}

/// Looks up, once, what the pack and the journal have on a puzzle.
fn recall_puzzle(State { desk, learner, .. }: &mut State) {
    let Some(attempt) = desk.activity.latest_attempt_mut() else { return };
    let (Origin::Puzzle(stream), None) = (&mut attempt.origin, attempt.saved.rating) else {
        return;
    };
    let (Step { game, goal, .. }, journal) = (&attempt.step, &desk.library.journal);
    // It is the daily puzzle also if it came by its link, as it does after a reload.
    let today = desk.now / State::DAY;
    let daily = learner.puzzles(game.rules()).and_then(|pack| pack.daily(today));
    if *stream == Stream::Rated && daily.is_some() && daily == learner.listed(game, *goal) {
        *stream = Stream::Daily(today);
    }
    attempt.refuted = journal.mistake_in(game);
    attempt.saved.rating = Some(Training::new(journal, game.rules()).rating);
}

/// A wrong move or a hint is saved at once, so that no reload takes it back.
fn save_result(state: &mut State) {
    let lacks_book = state.asker.downloads.is_missing(Pack::knowledge_of(state.rules()));
    let State { desk, learner, .. } = state;
    let Some(attempt) = desk.activity.latest_attempt_mut() else { return };
    desk.has_saved |= attempt.result.is_some();
    let (Step { game, goal, .. }, saved) = (&attempt.step, &mut attempt.saved);
    // Only a puzzle has a rating.
    let (Some(result), Some(before), None) = (attempt.result, saved.rating, saved.change) else {
        return;
    };
    if result == Solving::Void && lacks_book {
        return;
    }
    let rating = learner.listed(game, *goal).and_then(|puzzle| puzzle.rating.try_into().ok());
    let done = Done::Puzzle { start: Start::of(game), result, rating };
    desk.library.journal.add(Deed { time: desk.now, done });
    let after = Training::new(&desk.library.journal, game.rules()).rating;
    (saved.rating, saved.change) = (Some(after), Some(after - before));
}

fn save_ending(State { desk, .. }: &mut State) {
    let Some(attempt) = desk.activity.latest_attempt_mut() else { return };
    if attempt.phase != Phase::Solved || std::mem::replace(&mut attempt.saved.has_ending, true) {
        return;
    }
    let rules = attempt.game.rules();
    let done = match &attempt.origin {
        Origin::Lesson(lesson, index) => {
            Done::Step { rules, lesson: lesson.name.clone(), number: index + 1 }
        }
        &Origin::Puzzle(Stream::Daily(day)) => Done::Daily(rules, day),
        Origin::Puzzle(_) => return,
    };
    desk.library.journal.add_once(done, desk.now);
}
