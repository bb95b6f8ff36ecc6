//! The list of saved games, and files of them.

use crate::{
    controller::{
        effect::{EXPORT_NAME, Effect, Focus},
        game_list::{PAGE, Report, latest},
        notice::Notice,
        section::Page,
        state::State,
    },
    library::{Entry, MAX_FILE_MEGABYTES},
};

pub fn open(state: &mut State, game: &Entry) {
    state.start_action();
    state.page = None;
    state.desk.open(game.record());
    if game.ending.is_some() {
        state.desk.analyse(None);
    }
}

pub fn delete(state: &mut State, game: &Entry) {
    state.start_action();
    if let Some(Page::Games(list)) = &mut state.page
        && let Some(deleted) = state.desk.delete(&game.record())
    {
        list.deleted_here.push(deleted.clone());
        focus_row(state, |_, entry| *entry == deleted);
    }
}

pub fn restore(state: &mut State, game: &Entry) {
    state.desk.library.restore(game);
    state.desk.notice.take_if(|notice| *notice == Notice::WasDeleted);
    state.desk.catch_up();
    focus_row(state, |_, entry| entry == game);
}

pub fn show_more(state: &mut State) {
    if let Some(Page::Games(list)) = &mut state.page {
        let shown = list.rows;
        list.rows += PAGE;
        focus_row(state, |index, _| index == shown);
    }
}

/// The first row stands in for one that is further down than the list goes.
fn focus_row(state: &mut State, is_wanted: impl Fn(usize, &Entry) -> bool) {
    let Some(list) = state.game_list() else { return };
    let rows = latest(list.games(&state.desk.library), list.rows);
    let index = (0..rows.len()).find(|&index| is_wanted(index, rows[index].0));
    if state.chores.has_loaded && !rows.is_empty() {
        state.effects.push(Effect::Focus(Focus::Row(index.unwrap_or_default())));
    }
    state.gestures.shift(state.now);
}

pub fn export(state: &mut State, wants_to_share: bool) {
    let can = &state.surroundings;
    let shares = wants_to_share || !can.can_download && can.can_share_files;
    state.chores.export(if shares {
        Effect::ShareFile
    } else {
        |text| Effect::SaveFile { name: EXPORT_NAME, text }
    });
    state.gestures.shift(state.now);
}

pub fn choose_file(state: &mut State, bytes: u64) {
    if bytes > (MAX_FILE_MEGABYTES as u64) << 20 {
        return report(state, Report::TooBig);
    }
    state.chores.expect_file();
    state.effects.push(Effect::ReadFile);
}

pub fn take_file(state: &mut State, text: Option<String>) {
    if text.is_none() {
        report(state, Report::Unreadable);
    }
    state.chores.take_file(text);
}

pub fn report(state: &mut State, report: Report) {
    match &mut state.page {
        Some(Page::Games(list)) => list.report = Some(report),
        _ => state.unseen_report = Some(report),
    }
}
