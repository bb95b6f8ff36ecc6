//! Sharing the game, and saving it as a file.

use crate::{
    controller::{dialog::Dialog, effect::Effect, notice::Notice, state::State},
    record::Document,
    text::Label,
};

/// Where the system can't share, the text is copied.
pub fn hand_out(state: &mut State, wants_to_share: bool) {
    let is_inviting = matches!(state.dialog, Some(Dialog::Invite { .. }));
    let invitation =
        state.visit().and_then(|visit| visit.invitation.as_ref()).filter(|_| is_inviting);
    let text = invitation.map_or_else(|| state.text_to_share(), |it| it.link.clone());
    state.effects.push(match &state.surroundings.site {
        _ if !wants_to_share || !state.surroundings.can_share => Effect::Copy(text),
        Some(_) => Effect::ShareLink(text),
        None => Effect::ShareText(text),
    });
    state.gestures.shift(state.now);
    report_sharing(state, None);
}

pub fn save_as(state: &mut State, name: &'static str, write: fn(&Document) -> Option<String>) {
    let text = write(&state.desk.activity.document());
    state.effects.extend(text.map(|text| Effect::SaveFile { name, text }));
}

pub fn report_sharing(state: &mut State, result: Option<Label>) {
    match &mut state.dialog {
        Some(Dialog::Menu { share_result, .. } | Dialog::Invite { share_result }) => {
            *share_result = result
        }
        _ => state.desk.notice = result.map(|result| Notice::HandedOut(result == Label::Copied)),
    }
}
