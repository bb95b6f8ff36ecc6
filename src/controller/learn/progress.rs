//! Keeps the attempt at a puzzle or a lesson's step in line with the saved progress.

use super::{
    attempt::{Attempt, Origin, Phase},
    message::PuzzleSource,
};
use crate::{
    controller::{
        Context, club,
        exercises::{puzzle_hash, step_hash},
    },
    library::progress::{Done, ProgressEvent, Solving, Start, Training},
    live::club::Miss,
    teacher::Ruling,
};

pub fn follow(attempt: &mut Attempt, cx: &mut Context) {
    let (rules, today, lacks_book) = (attempt.game.rules(), cx.today(), cx.lacks_book());
    let (listed, time) = (cx.exercises.listed(&attempt.step), cx.session.now);
    let has_kept_to_line = attempt.has_kept_to_line();
    let (progress, saved) = (&mut cx.session.library.progress, &mut attempt.saved);
    cx.session.has_saved |= attempt.result.is_some();

    if let (Origin::Puzzle(source), None) = (&mut attempt.origin, saved.rating) {
        // It is the daily puzzle also if it came by its link, as it does after a reload.
        if *source == PuzzleSource::Rated
            && listed.is_some()
            && listed == cx.exercises.puzzles(rules).and_then(|pack| pack.daily(today))
        {
            *source = PuzzleSource::Daily(today);
        }
        attempt.refuted = progress.mistake_in(&attempt.step.game);
        saved.rating = Some(Training::new(progress, rules).rating);
    }
    // A wrong move or a hint is saved at once, so that no reload takes it back.
    if let (Some(result), Some(before), None) = (attempt.result, saved.rating, saved.change)
        && !(result == Solving::Void && lacks_book)
    {
        let rating = listed.and_then(|puzzle| puzzle.rating.try_into().ok());
        progress.add(ProgressEvent {
            time,
            done: Done::Puzzle { start: Start::of(&attempt.step.game), result, rating },
        });
        let after = Training::new(progress, rules).rating;
        (saved.rating, saved.change) = (Some(after), Some(after - before));
    }
    if attempt.phase == Phase::Solved && !std::mem::replace(&mut saved.has_ending, true) {
        match &attempt.origin {
            Origin::Lesson(..) if !has_kept_to_line => saved.has_ending = false,
            Origin::Lesson(lesson, index) => progress.add_once(
                Done::Step { rules, lesson: lesson.name.clone(), number: index + 1 },
                time,
            ),
            &Origin::Puzzle(PuzzleSource::Daily(day)) => {
                progress.add_once(Done::Daily(rules, day), time)
            }
            Origin::Puzzle(_) => {}
        }
    }
}

/// It may be homework, which only the club's own feature knows.
pub fn tell_club(attempt: &mut Attempt, cx: &mut Context) {
    let is_done = attempt.phase == Phase::Solved && attempt.has_kept_to_line();
    let is_helped = attempt.is_helped;
    let (misses, was_helped, was_done) =
        std::mem::replace(&mut attempt.saved.told, (attempt.misses, is_helped, is_done));
    let miss =
        |played, is_hint| Some(Miss::new(&attempt.game.at(attempt.turn() + played), is_hint));
    let miss = match attempt.misses > misses {
        true if attempt.ruling == Some(Ruling::Wrong) => miss(1, false),
        _ if is_helped && !was_helped => miss(0, true),
        _ if is_done && !was_done => None,
        _ => return,
    };
    let exercise = match &attempt.origin {
        Origin::Lesson(lesson, index) => step_hash(lesson, *index),
        Origin::Puzzle(_) => puzzle_hash(&attempt.step.game),
    };
    cx.send(club::Message::Practised(exercise, miss));
}
