use super::{my_games::report, study};
use crate::{
    controller::{event::Timer, game_list::Report, state::State},
    library::Library,
};

/// Returns whether the screen may have changed.
pub fn elapse(state: &mut State, timer: Timer) -> bool {
    let State { desk, asker, chores, .. } = state;
    match timer {
        Timer::Reply(id) => asker.end_wait(id),
        Timer::Beat(count) => study::take_beat(state, count),
        Timer::Download { pack, attempt } => asker.downloads.give_up(pack, attempt),
        Timer::Backlog { since } => {
            asker.pool.admit_helpers(since);
            return false;
        }
        Timer::Line(time) => _ = state.friends.alarm.take_if(|alarm| *alarm == time),
        Timer::Watchdog => {
            asker.look_at_workers(state.now, &mut state.effects);
            return false;
        }
        Timer::RetrySaving => {
            let unsaved = |library: &Library| (library.unsaved_games(), library.is_saved());
            let before = unsaved(&desk.library);
            chores.retry_saving(&mut desk.library);
            desk.catch_up();
            return unsaved(&desk.library) != before;
        }
        Timer::Chores => {
            let counts = chores.work(&mut desk.library, desk.now);
            if counts.is_none() && chores.is_busy(&desk.library) {
                return false;
            }
            desk.has_saved |= counts.as_ref().is_some_and(|counts| counts.added > 0);
            desk.catch_up();
            state.follow_language();
            counts.into_iter().for_each(|counts| report(state, Report::Imported(counts)));
        }
    }
    true
}
