use super::{
    board::{press, take_back},
    buttons::click,
    sections,
    setup::choose,
};
use crate::{
    controller::{
        effect::{Effect, Focus},
        event::{Button, Device, Key, KeyPlace},
        keyboard::{self, Browsed, Meaning},
        state::State,
    },
    library::Setting,
};

/// Returns whether the key did anything.
pub fn key(state: &mut State, key: &Key) -> bool {
    state.gestures.forget_contact();
    if state.dialog.is_none() && state.game_list().is_some() && key.name == "Escape" {
        sections::leave_pages(state);
    } else if state.is_board_covered() || key.place == KeyPlace::Field {
        return false;
    } else if key.place == KeyPlace::List {
        let Some(browsed) = state.browsing.key(key, state.now) else { return false };
        if let Browsed::Chosen(choice) = browsed {
            choose(state, choice);
        }
        if key.name == "Tab" {
            return true;
        }
    } else {
        let context = keyboard::Context {
            rules: state.rules(),
            cursor: state.gestures.cursor(state.rules()),
            is_reviewing: state.desk.activity.study().is_some(),
            has_shortcuts: state.desk.library.settings.is_on(Setting::Shortcuts),
        };
        match keyboard::meaning(key, &context) {
            None => return false,
            // A key that is held stops at the start of this game.
            Some(Meaning::Click(Button::Undo)) if key.repeat => take_back(state),
            Some(Meaning::Click(Button::Analysis)) if state.desk.activity.study().is_some() => {
                click(state, Button::OpenPlay)
            }
            Some(Meaning::Click(button)) => click(state, button),
            Some(meaning @ (Meaning::GoTo(cell) | Meaning::Play(cell))) => {
                state.gestures.cursor = Some(cell);
                state.effects.push(Effect::Focus(Focus::Board));
                if matches!(meaning, Meaning::Play(_)) {
                    press(state, cell, Device::Other);
                }
            }
        }
    }
    state.effects.push(Effect::Consume);
    true
}
