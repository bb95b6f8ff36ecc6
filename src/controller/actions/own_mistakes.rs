//! Puzzles from the person's own games, and from the moves that the coach stops.

use std::task::Poll;

use crate::{
    Game, Rules,
    controller::{learning::own_puzzle, state::State},
    library::{
        Setting,
        progress::{Done, Start, Training},
    },
    record::Seat,
    teacher::{Goal, Review},
};

/// From one game. The last are the ones that decided it, and the easiest to see through.
const MOST_MISTAKES: usize = 3;

/// A mistake that is open, or none once every game has been searched.
pub fn find(state: &mut State, rules: Rules) -> Poll<Option<(Game, Goal)>> {
    let State { desk, learner, .. } = state;
    let journal = &mut desk.library.journal;
    if let Some((record, review)) =
        learner.search.take_if(|(_, review)| review.queries().next().is_none())
    {
        let own = review.mistakes().rev().filter(|it| record.seats().of(it.mark) == Seat::Here);
        let puzzles = own.filter_map(|mistake| own_puzzle(&review, mistake)).take(MOST_MISTAKES);
        puzzles
            .chain(record.id.clone().map(Done::Searched))
            .for_each(|done| journal.add_once(done, desk.now));
    }
    if learner.search.is_some() {
        return Poll::Pending;
    }
    let (library, shown) =
        (&desk.library, desk.activity.attempt().map(|it| Start::of(&it.step.game)));
    let training = Training::new(&library.journal, rules);
    let open =
        training.open_mistakes().filter(|it| Some(it.0) != shown.as_ref()).min_by_key(|it| it.2);
    let searched = library.journal.searched();
    let unsearched = library.games().filter(|it| {
        it.match_up.rules == rules && it.own_result().is_some() && !searched.contains(&it.id)
    });
    match unsearched.max_by_key(|entry| entry.time).filter(|_| open.is_none_or(|it| it.2.is_some()))
    {
        Some(entry) => {
            let record = entry.record();
            let (_, review) = learner.search.insert((record.clone(), Review::new(&record.game)));
            // A game may be over so soon that there is nothing to ask.
            if review.queries().next().is_none() { find(state, rules) } else { Poll::Pending }
        }
        None => Poll::Ready(open.and_then(|(start, goal, _)| Some((start.game()?, goal)))),
    }
}

pub fn follow_coach(state: &mut State) {
    let (desk, coach) = (&mut state.desk, &mut state.advice.coach);
    let is_watching = matches!(desk.activity.seat_to_move(), Some(Seat::Computer(_)))
        && !desk.activity.is_opening()
        && desk.library.settings.is_on(Setting::Coach);
    coach.follow(
        Some(&desk.current().game).filter(|_| is_watching),
        desk.current().seats().opponent(),
    );
    if let Some(mistake) = coach.objection() {
        desk.note_hint();
        let puzzle = coach.review().and_then(|review| own_puzzle(review, mistake));
        puzzle.into_iter().for_each(|done| desk.library.journal.add_once(done, desk.now));
    }
}
