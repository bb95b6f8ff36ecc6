//! Which buttons there are, what they say, and which can be pressed.

use strum::VariantArray;

use crate::{
    controller::{dialog::Dialog, event::Button, pack::Pack, screen::Control, state::State},
    text::Label,
};

pub fn controls(state: &State) -> Vec<Control> {
    let control = |&button: &Button| Control {
        button,
        label: if button == Button::Language { state.lang.next() } else { state.lang }
            .label(label(state, button)),
        is_enabled: is_enabled(state, button),
        is_on: (button == Button::Analysis).then_some(state.advice.is_analysing),
    };
    Button::VARIANTS.iter().filter(|&&button| is_shown(state, button)).map(control).collect()
}

/// Whether pressing it does anything.
pub fn is_offered(state: &State, button: Button) -> bool {
    is_shown(state, button) && is_enabled(state, button)
}

pub fn is_shown(state: &State, button: Button) -> bool {
    let (activity, can) = (&state.desk.activity, &state.surroundings);
    let is_over = state.desk.current().game.position().is_over();
    match (button, &state.dialog) {
        (
            Button::Language
            | Button::OpenGames
            | Button::OpenMenu
            | Button::NewGame
            | Button::Undo
            | Button::Redo
            | Button::Hint
            | Button::Analysis,
            _,
        ) => true,
        (Button::Review | Button::Rematch, _) => {
            activity.is_playing() && is_over && !state.is_landing
        }
        (Button::TryMoves, _) => activity.is_playing() && !is_over && state.advice.is_analysing,
        (Button::BackToGame, _) => activity.is_trying(),
        (Button::Retry | Button::EndReview, _) => activity.review().is_some(),
        (Button::RetryDownloads, _) => {
            state.asker.lacks_engine()
                || state.asker.downloads.is_missing(Pack::Book(state.rules()))
        }
        (Button::Copy, Some(Dialog::Menu { .. })) => true,
        (Button::Share, Some(Dialog::Menu { .. })) => can.can_share,
        (Button::Export | Button::Import, Some(Dialog::Games(_))) => true,
        (Button::ShareExport, Some(Dialog::Games(_))) => can.can_share_files && can.can_download,
        (Button::MoreGames, Some(Dialog::Games(list))) => {
            state.chores.has_loaded && list.games(&state.desk.library).count() > list.rows
        }
        (Button::PlayCustom, Some(Dialog::Custom(_))) => true,
        _ => false,
    }
}

fn is_enabled(state: &State, button: Button) -> bool {
    let activity = &state.desk.activity;
    match button {
        Button::Undo => activity.undo_target().is_some() || state.desk.can_bring_back(),
        Button::Redo => activity.redo_target().is_some(),
        Button::Hint => activity.is_my_move(),
        _ => true,
    }
}

fn label(state: &State, button: Button) -> Label {
    let in_review = state.desk.activity.review().is_some();
    match button {
        Button::Language => Label::LanguageName,
        Button::OpenGames => Label::MyGames,
        Button::OpenMenu => Label::Menu,
        Button::NewGame => Label::NewGame,
        Button::Undo if in_review => Label::Earlier,
        Button::Undo => Label::Undo,
        Button::Redo if in_review => Label::Later,
        Button::Redo => Label::Redo,
        Button::Hint => Label::Hint,
        Button::Analysis => Label::Analysis,
        Button::Review => Label::Review,
        Button::Rematch => Label::Rematch,
        Button::TryMoves => Label::TryMoves,
        Button::BackToGame => Label::BackToGame,
        Button::Retry => Label::Retry,
        Button::EndReview => Label::Done,
        Button::RetryDownloads => Label::TryAgain,
        Button::Copy if state.surroundings.site.is_some() => Label::CopyLink,
        Button::Copy => Label::CopyRecord,
        Button::Share => Label::Share,
        Button::Export => Label::Export,
        Button::ShareExport => Label::ShareExport,
        Button::Import => Label::Import,
        Button::MoreGames => Label::More,
        Button::PlayCustom => Label::Play,
    }
}
