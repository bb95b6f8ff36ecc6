use super::{
    board::{step, take_back},
    engine, menu, my_games,
};
use crate::{
    controller::{
        dialog::{Dialog, GameList},
        effect::{Effect, Focus},
        event::Button,
        present,
        state::State,
    },
    library::Setting,
};

pub fn click(state: &mut State, button: Button) {
    if !present::is_offered(state, button) {
        return;
    }
    state.start_action();
    let desk = &mut state.desk;
    match button {
        Button::Language => {
            state.lang = state.lang.next();
            desk.library.settings.set_lang(state.lang.tag());
        }
        Button::OpenGames => {
            state.dialog = Some(Dialog::Games(GameList::new(state.unseen_report.take())))
        }
        Button::OpenMenu => {
            state.dialog = Some(Dialog::Menu { share_result: None, open_error: None })
        }
        Button::NewGame => desk.new_game(),
        Button::Rematch => desk.rematch(),
        Button::Undo if desk.activity.undo_target().is_none() => desk.bring_back(),
        Button::Undo => take_back(state),
        Button::Redo => step(state, state.desk.activity.redo_target()),
        Button::Hint => state.advice.ask_for_hint(desk.activity.shown().position()),
        Button::Analysis => {
            state.advice.is_analysing ^= true;
            desk.library.settings.switch(Setting::Analysis, state.advice.is_analysing);
            if !state.advice.is_analysing && desk.activity.is_trying() {
                desk.activity.resume_playing();
            }
        }
        Button::Review => desk.activity.start_review(),
        Button::TryMoves => desk.activity.try_moves(),
        Button::BackToGame | Button::EndReview => desk.activity.resume_playing(),
        Button::Retry => desk.retry(),
        Button::RetryDownloads => engine::retry_downloads(state),
        Button::Copy => menu::hand_out(state, Effect::Copy),
        Button::Share if state.surroundings.site.is_some() => {
            menu::hand_out(state, Effect::ShareLink)
        }
        Button::Share => menu::hand_out(state, Effect::ShareText),
        Button::Export => my_games::export(state, false),
        Button::ShareExport => my_games::export(state, true),
        Button::Import => state.effects.push(Effect::PickFile),
        Button::MoreGames => my_games::show_more(state),
        Button::PlayCustom => {
            if let Some(Dialog::Custom(rules)) = state.dialog.take() {
                desk.change_game(rules);
            }
        }
    }
    // The keyboard's place must not vanish with the button.
    if state.dialog.is_none() && !present::is_shown(state, button) {
        let in_review = state.desk.activity.review().is_some();
        state.effects.push(Effect::Focus(if in_review {
            Focus::Button(Button::Retry)
        } else {
            Focus::Board
        }));
    }
}
