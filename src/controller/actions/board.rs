//! Moves, and steps through them.

use crate::{
    Cell, Game, Mark,
    controller::{
        effect::Effect,
        event::Device,
        notice::Notice,
        state::{Announcement, State},
        study::{Mode, Study},
    },
    library::Setting,
    live::Action,
};

pub fn press(state: &mut State, cell: Cell, device: Device) {
    if state.is_board_covered() || !state.may_place() {
        return;
    }
    state.desk.notice = None;
    if !state.gestures.plays(state.desk.activity.shown().position(), cell, device, state.now) {
        return;
    }
    pause_demonstration(state);
    match state.desk.activity.study_mut().map(|study| &mut study.mode) {
        Some(Mode::Editing(draft)) => draft.press(cell),
        _ => play(state, cell),
    }
}

fn pause_demonstration(state: &mut State) {
    if let Some(Study { mode: Mode::Showing(demo), .. }) = state.desk.activity.study_mut() {
        demo.is_running = false;
    }
    state.desk.activity.attempt_mut().into_iter().for_each(|attempt| attempt.pause());
}

pub fn play(state: &mut State, cell: Cell) {
    match state.desk.activity.after(cell) {
        Ok((game, cell)) => {
            if let Some(visit) =
                state.friends.visit.as_mut().filter(|_| state.desk.activity.is_refereed())
            {
                visit.play(cell, state.now);
            }
            state.desk.set_board(game.clone());
            announce(state, &game);
        }
        Err(cause) => {
            state.desk.notice = Some(Notice::Refused(cause));
            state.effects.push(Effect::Refused(cause));
        }
    }
}

/// Makes the last move of `game` heard.
pub fn announce(state: &mut State, game: &Game) {
    let Some(&cell) = game.moves().last() else { return };
    let (mark, outcome) = (game.position().turn().other(), game.position().outcome().cloned());
    state.announcement = Some(Announcement::Played(mark, cell));
    let current = state.desk.current();
    let seat = current.seat_of(current.version.actor_at(game.moves().len() - 1));
    state.effects.push(Effect::Moved { cell, mark, seat });
    if state.desk.library.settings.is_on(Setting::Sound) {
        state.effects.push(Effect::Sound { mark, outcome });
    }
}

pub fn step(state: &mut State, target: Option<usize>) {
    let Some(played) = target else { return };
    state.start_action();
    pause_demonstration(state);
    state.desk.step_to(played);
    state.announcement = Some(Announcement::AtMove(state.desk.activity.shown().moves().len()));
}

/// Keeps what belongs to the board in step with it, however it has changed.
pub fn follow(state: &mut State, before: &Game) {
    let shown = state.desk.activity.shown();
    if shown.position() == before.position() {
        return;
    }
    state.gestures.aim = None;
    if shown.rules() != before.rules() {
        (state.gestures.hover, state.gestures.cursor) = (None, None);
    }
    let is_one_more =
        shown.moves().split_last().is_some_and(|(_, earlier)| earlier == before.moves());
    state.is_landing = is_one_more
        && state.desk.activity.is_playing()
        && shown.rules().gravity()
        && shown.position().is_over();
    state.effects.extend(state.is_landing.then_some(Effect::AwaitLanding));
}

pub fn take_side(state: &mut State, side: Mark) {
    match state.friends.visit.as_mut().filter(|_| state.desk.activity.is_refereed()) {
        Some(visit) => visit.act(Action::Take(side), state.now),
        None => state.desk.take_side(side),
    }
}

pub fn take_back(state: &mut State) {
    step(state, state.desk.activity.undo_target());
}
