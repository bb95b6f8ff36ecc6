//! Sharing the game, and opening a pasted one.

use crate::{
    Record,
    controller::{dialog::Dialog, effect::Effect, state::State},
    text::Label,
};

pub fn hand_out(state: &mut State, effect: fn(String) -> Effect) {
    state.effects.push(effect(state.text_to_share()));
    state.gestures.shift(state.now);
    report_sharing(state, None);
}

pub fn paste(state: &mut State, text: &str) {
    match Record::from_pasted(text, state.rules()) {
        Ok(record) => {
            state.start_action();
            state.dialog = None;
            state.desk.open(record);
            state.effects.push(Effect::ClearPaste);
        }
        Err(error) => {
            if let Some(Dialog::Menu { open_error, .. }) = &mut state.dialog {
                *open_error = Some(error);
            }
        }
    }
}

pub fn report_sharing(state: &mut State, result: Option<Label>) {
    if let Some(Dialog::Menu { share_result, .. }) = &mut state.dialog {
        *share_result = result;
    }
}
