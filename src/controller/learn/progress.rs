//! Keeps the attempt at a puzzle or a lesson's step in line with the saved progress.

use super::{
    attempt::{Attempt, Origin, Phase},
    message::PuzzleSource,
    packs::Packs,
};
use crate::{
    controller::Context,
    library::progress::{Done, ProgressEvent, Solving, Start, Training},
};

pub fn follow(attempt: &mut Attempt, packs: &Packs, cx: &mut Context) {
    let (rules, today, lacks_book) = (attempt.game.rules(), cx.today(), cx.lacks_book());
    let (listed, time) = (packs.listed(&attempt.step), cx.session.now);
    let has_kept_to_line = attempt.has_kept_to_line();
    let (progress, saved) = (&mut cx.session.library.progress, &mut attempt.saved);
    cx.session.has_saved |= attempt.result.is_some();

    if let (Origin::Puzzle(source), None) = (&mut attempt.origin, saved.rating) {
        // It is the daily puzzle also if it came by its link, as it does after a reload.
        if *source == PuzzleSource::Rated
            && listed.is_some()
            && listed == packs.puzzles(rules).and_then(|pack| pack.daily(today))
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
