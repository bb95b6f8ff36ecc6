//! Sharing the game, and saving it as a file.

use crate::{
    controller::{dialog::Dialog, effect::Effect, state::State},
    record::Document,
    text::Label,
};

pub fn hand_out(state: &mut State, effect: fn(String) -> Effect) {
    state.effects.push(effect(state.text_to_share()));
    state.gestures.shift(state.now);
    report_sharing(state, None);
}

pub fn save_as(state: &mut State, name: &'static str, write: fn(&Document) -> Option<String>) {
    let text = write(&state.desk.activity.document());
    state.effects.extend(text.map(|text| Effect::SaveFile { name, text }));
}

pub fn report_sharing(state: &mut State, result: Option<Label>) {
    if let Some(Dialog::Menu { share_result, .. }) = &mut state.dialog {
        *share_result = result;
    }
}
