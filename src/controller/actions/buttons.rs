use super::{
    board::{step, take_back, take_side},
    engine, learning, live, menu, my_games, sections, study,
};
use crate::{
    Mark,
    controller::{
        dialog::Dialog,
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
    let is_in_room = state.visit().is_some() && state.desk.activity.is_playing();
    let desk = &mut state.desk;
    match button {
        Button::Undo | Button::Rematch | Button::PlayOn if is_in_room => live::click(state, button),
        Button::OfferDraw
        | Button::Resign
        | Button::Accept
        | Button::Decline
        | Button::CancelInvite => live::click(state, button),
        Button::Invite => live::invite(state),
        Button::ByMessage => live::play_by_message(state),
        Button::TheirVersion => desk.accept_rewrite(),
        Button::Language => {
            state.lang = state.lang.next();
            desk.library.settings.set_lang(state.lang.tag());
        }
        Button::OpenPlay => sections::play(state),
        Button::OpenLearn => sections::learn(state),
        Button::Analysis | Button::StudyPuzzle => sections::analyse(state),
        Button::OpenGames => sections::my_games(state),
        Button::OpenMenu => {
            state.dialog = Some(Dialog::Menu { share_result: None, open_error: None })
        }
        Button::NewGame => desk.new_game(),
        Button::Rematch => desk.rematch(),
        Button::Undo if desk.activity.undo_target().is_none() => desk.bring_back(),
        Button::Undo => take_back(state),
        Button::Redo => step(state, state.desk.activity.redo_target()),
        Button::Hint => {
            state.advice.ask_for_hint(desk.activity.shown().position());
            desk.note_hint();
        }
        Button::TakeO => take_side(state, Mark::O),
        Button::TakeX => take_side(state, Mark::X),
        Button::TwoMore => state.extended_opening = Some(desk.current().game.trimmed()),
        Button::Threats => desk.library.settings.toggle(Setting::Threats),
        Button::Coach => desk.library.settings.toggle(Setting::Coach),
        Button::PlayOn => state.advice.coach.overrule(),
        Button::Again => learning::try_again(state),
        Button::Next | Button::Skip => learning::go_on(state),
        Button::NextRung => present::other_rung(state)
            .into_iter()
            .for_each(|rung| learning::climb(state, state.rules(), rung)),
        Button::Review => desk.analyse(None),
        Button::ShowMe
        | Button::Defend
        | Button::Promote
        | Button::DeleteLine
        | Button::StopReview
        | Button::BestLines
        | Button::Learn
        | Button::NextMistake
        | Button::EndReview
        | Button::SetUp
        | Button::PlaceO
        | Button::PlaceX
        | Button::Erase
        | Button::SwapTurn
        | Button::Clear
        | Button::UsePosition => study::click(state, button),
        Button::Retry => desk.retry(),
        Button::RetryDownloads => engine::retry_downloads(state),
        Button::Copy | Button::CopyInvite => menu::hand_out(state, false),
        Button::Share | Button::ShareInvite | Button::SendMove => menu::hand_out(state, true),
        Button::CopySnippet => state.effects.push(Effect::Copy(present::snippet(state))),
        Button::OpenFile => state.effects.push(Effect::PickGameFile),
        Button::SaveSgf => menu::save_as(state, "marubatsu.sgf", |it| Some(it.to_sgf())),
        Button::SavePsq => menu::save_as(state, "marubatsu.psq", |it| it.to_psq().ok()),
        Button::SavePicture => state.effects.push(Effect::SavePicture),
        Button::Export => my_games::export(state, false),
        Button::ShareExport => my_games::export(state, true),
        Button::Import => state.effects.push(Effect::PickFile),
        Button::MoreGames => my_games::show_more(state),
        Button::PlayCustom => {
            if let Some(Dialog::Custom(rules)) = state.dialog.take() {
                let has_swap2 = desk.current().match_up().has_swap2;
                desk.change_game(rules, has_swap2 && rules.is_five_in_a_row());
            }
        }
    }
    if matches!(
        button,
        Button::Again
            | Button::PlayOn
            | Button::Next
            | Button::Skip
            | Button::NextRung
            | Button::ByMessage
            | Button::TheirVersion
            | Button::TwoMore
    ) {
        state.gestures.shift(state.now);
    }
    // The keyboard's place must not vanish with the button.
    if !state.is_board_covered() && !present::is_shown(state, button) {
        let is_browsing = state.desk.activity.study().is_some_and(|study| study.is_browsing());
        state.effects.push(Effect::Focus(if is_browsing {
            Focus::Button(Button::Redo)
        } else {
            Focus::Board
        }));
    }
}
