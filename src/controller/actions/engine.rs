//! What comes from the engine, and from the downloads that it needs.

use super::board;
use crate::controller::{pack::Pack, state::State};

pub fn play_due_reply(state: &mut State) {
    let Some(reply) = state.asker.take_due_reply() else { return };
    board::play(state, reply.cell);
    state.after_proven_reply = reply.is_proven_best.then(|| state.desk.activity.shown().trimmed());
}

pub fn end_download(state: &mut State, pack: Pack, is_loaded: bool) {
    let was_missed = state.asker.downloads.end(pack, is_loaded);
    if was_missed && let Pack::Book(rules) = pack {
        state.asker.take_late_book(rules, &mut state.effects);
        state.advice.start_afresh(rules, &mut state.desk.activity);
    }
}

pub fn retry_downloads(state: &mut State) {
    for pack in [Pack::Engine, Pack::Book(state.rules())].into_iter().chain(state.packs_in_use()) {
        state.asker.downloads.retry(pack, &mut state.effects);
    }
}
