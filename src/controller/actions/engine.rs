//! What comes from the engine, and from the downloads that it needs.

use super::board;
use crate::controller::{asking::Reply, pack::Pack, state::State};

pub fn play_due_reply(state: &mut State) {
    match state.asker.take_due_reply() {
        Some(Reply::Move { cell, is_proven_best }) => {
            board::play(state, cell);
            state.after_proven_reply =
                is_proven_best.then(|| state.desk.activity.shown().trimmed());
        }
        Some(Reply::Take(side)) => state.desk.take_side(side),
        None => {}
    }
}

pub fn end_download(state: &mut State, pack: Pack, is_loaded: bool) {
    let was_missed = state.asker.downloads.end(pack, is_loaded);
    let rules = if let Pack::Book(rules) = pack { rules } else { state.rules() };
    if was_missed && pack == Pack::knowledge_of(rules) {
        state.asker.take_late_book(rules, &mut state.effects);
        state.advice.start_afresh(rules, &mut state.desk.activity);
    }
}

pub fn retry_downloads(state: &mut State) {
    for pack in
        [Pack::Engine, Pack::knowledge_of(state.rules())].into_iter().chain(state.packs_in_use())
    {
        state.asker.downloads.retry(pack, &mut state.effects);
    }
}
