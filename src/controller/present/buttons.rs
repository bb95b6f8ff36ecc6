//! Which buttons there are, what they say, and which can be pressed.

use strum::VariantArray;

use super::teaching;
use crate::{
    Mark,
    controller::{
        advice::Step,
        dialog::Dialog,
        event::Button,
        pack::Pack,
        screen::Control,
        state::State,
        study::{Mode, Study},
    },
    library::Setting,
    text::{Label, Phrase},
};

pub fn controls(state: &State) -> Vec<Control> {
    let control = |&button: &Button| Control {
        button,
        label: text(state, button),
        is_enabled: is_enabled(state, button),
        is_on: is_on(state, button),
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
            | Button::Analysis,
            _,
        ) => true,
        (Button::Hint, _) => matches!(activity.mode(), None | Some(Mode::Quizzing(_))),
        (Button::Threats, _) => !matches!(activity.mode(), Some(Mode::Editing(_))),
        (Button::ShowMe, _) => teaching::lesson(state, &activity.shown()).has_demo,
        (Button::Review | Button::Rematch, _) => {
            activity.is_playing() && is_over && !state.is_landing
        }
        (Button::RetryDownloads, _) => {
            state.asker.lacks_engine()
                || state.asker.downloads.is_missing(Pack::Book(state.rules()))
        }
        (
            Button::Copy | Button::OpenFile | Button::SaveSgf | Button::SavePicture,
            Some(Dialog::Menu { .. }),
        ) => true,
        (Button::SavePsq, Some(Dialog::Menu { .. })) => {
            state.desk.current().document().to_psq().is_ok()
        }
        (Button::Share, Some(Dialog::Menu { .. })) => can.can_share,
        (Button::Export | Button::Import, Some(Dialog::Games(_))) => true,
        (Button::ShareExport, Some(Dialog::Games(_))) => can.can_share_files && can.can_download,
        (Button::MoreGames, Some(Dialog::Games(list))) => {
            state.chores.has_loaded && list.games(&state.desk.library).count() > list.rows
        }
        (Button::PlayCustom, Some(Dialog::Custom(_))) => true,
        _ => activity.study().is_some_and(|study| is_shown_in(study, button)),
    }
}

fn is_shown_in(study: &Study, button: Button) -> bool {
    match (button, &study.mode) {
        (Button::EndReview, _) | (Button::Defend, Mode::Showing(_)) => true,
        (Button::Retry, Mode::Browsing) => true,
        (Button::SetUp, mode) => !matches!(mode, Mode::Quizzing(_)),
        (Button::Promote, Mode::Browsing) => !study.is_on_main_line(),
        (Button::DeleteLine, Mode::Browsing) => study.is_on_side_line(),
        (Button::Learn, Mode::Browsing) => !study.is_on_side_line() && !study.lessons().is_empty(),
        (Button::NextMistake, Mode::Quizzing(quiz)) => {
            study.lessons().last().is_some_and(|last| last.number > quiz.mistake.number)
        }
        (
            Button::PlaceO
            | Button::PlaceX
            | Button::Erase
            | Button::SwapTurn
            | Button::Clear
            | Button::UsePosition,
            Mode::Editing(_),
        ) => true,
        (Button::StopReview, Mode::Browsing) => study.review.queries().next().is_some(),
        _ => false,
    }
}

fn is_on(state: &State, button: Button) -> Option<bool> {
    let activity = &state.desk.activity;
    match (button, activity.mode()) {
        (Button::Analysis, mode) => Some(mode.is_some()),
        (Button::Threats, _) => Some(state.desk.library.settings.is_on(Setting::Threats)),
        (Button::PlaceO, Some(Mode::Editing(draft))) => Some(draft.brush == Some(Mark::O)),
        (Button::PlaceX, Some(Mode::Editing(draft))) => Some(draft.brush == Some(Mark::X)),
        (Button::Erase, Some(Mode::Editing(draft))) => Some(draft.brush.is_none()),
        _ => None,
    }
}

fn is_enabled(state: &State, button: Button) -> bool {
    let activity = &state.desk.activity;
    match (button, activity.mode()) {
        (Button::Undo, _) => activity.undo_target().is_some() || state.desk.can_bring_back(),
        (Button::Redo, _) => activity.redo_target().is_some(),
        (Button::Hint, _) => activity.takes_hints() && state.advice.step() != Some(Step::Why),
        (Button::SetUp, mode) => matches!(mode, Some(Mode::Browsing)),
        (Button::SwapTurn, Some(Mode::Editing(draft))) => draft.behind().is_none(),
        (Button::UsePosition, Some(Mode::Editing(draft))) => draft.game().is_ok(),
        _ => true,
    }
}

fn text(state: &State, button: Button) -> String {
    match (button, state.desk.activity.mode()) {
        (Button::Language, _) => state.lang.next().label(Label::LanguageName).into(),
        (Button::SwapTurn, Some(Mode::Editing(draft))) => state.say(Phrase::ToMove(draft.turn())),
        _ => state.label(label(state, button)),
    }
}

fn label(state: &State, button: Button) -> Label {
    let study = state.desk.activity.study();
    let in_review = study.is_some();
    match button {
        Button::Language => Label::LanguageName,
        Button::OpenGames => Label::MyGames,
        Button::OpenMenu => Label::Menu,
        Button::NewGame => Label::NewGame,
        Button::Undo if in_review => Label::Earlier,
        Button::Undo => Label::Undo,
        Button::Redo if in_review => Label::Later,
        Button::Redo => Label::Redo,
        Button::Hint => match state.advice.step() {
            None => Label::Hint,
            Some(Step::What) => Label::Where,
            Some(Step::Where | Step::Why) => Label::Why,
        },
        Button::Analysis => Label::Analysis,
        Button::Review => Label::Review,
        Button::Rematch => Label::Rematch,
        Button::Threats => Label::Threats,
        Button::ShowMe => Label::ShowMe,
        Button::Defend => Label::Defend,
        Button::Promote => Label::Promote,
        Button::DeleteLine => Label::DeleteLine,
        Button::Learn => Label::Learn,
        Button::NextMistake => Label::NextMistake,
        Button::PlaceO => Label::PlaceO,
        Button::PlaceX => Label::PlaceX,
        Button::Erase => Label::Erase,
        Button::Clear => Label::Clear,
        Button::UsePosition => Label::UsePosition,
        Button::OpenFile => Label::OpenFile,
        Button::SetUp | Button::SwapTurn => Label::SetUp,
        Button::StopReview if study.is_some_and(|study| study.is_review_stopped) => {
            Label::ResumeReview
        }
        Button::StopReview => Label::StopReview,
        Button::SaveSgf => Label::Sgf,
        Button::SavePsq => Label::Psq,
        Button::SavePicture => Label::Picture,
        Button::Retry => Label::Retry,
        Button::EndReview => match state.desk.activity.mode() {
            Some(Mode::Browsing) => Label::BackToGame,
            Some(Mode::Editing(_)) => Label::Cancel,
            _ => Label::Done,
        },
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
