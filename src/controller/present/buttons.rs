//! Which buttons there are, what they say, and which can be pressed.

use strum::VariantArray;

use super::{friends, lists::opponent_name, teaching};
use crate::{
    Mark, Rung,
    controller::{
        activity::Activity,
        advice::Step,
        dialog::Dialog,
        downloads::Progress,
        event::Button,
        game_list::GameList,
        learning::{Attempt, Origin, Phase, Wish},
        pack::Pack,
        screen::Control,
        section::Section,
        state::State,
        study::{Mode, Study},
    },
    engine::is_learned,
    library::{Setting, progress::Ladder},
    record::{Seat, swap2::FIRST_PIECES},
    text::{Five, Label, Learning, Phrase, Word},
};

/// `has_demo` saves working out again whether the teacher has something to play out.
pub fn controls(state: &State, has_demo: bool) -> Vec<Control> {
    let tab = match state.section() {
        Section::Play => Button::OpenPlay,
        Section::Learn | Section::Exercise => Button::OpenLearn,
        Section::Analyse => Button::Analysis,
        Section::Games => Button::OpenGames,
    };
    let control = |&button: &Button| Control {
        button,
        label: text(state, button),
        is_enabled: is_enabled(state, button),
        is_on: is_on(state, button),
        is_current: button == tab,
    };
    let is_listed = |&&button: &&Button| {
        if button == Button::ShowMe { has_demo } else { is_shown(state, button) }
    };
    Button::VARIANTS.iter().filter(is_listed).map(control).collect()
}

/// Whether pressing it does anything.
pub fn is_offered(state: &State, button: Button) -> bool {
    is_shown(state, button) && is_enabled(state, button)
}

pub fn is_shown(state: &State, button: Button) -> bool {
    let (activity, can) = (&state.desk.activity, &state.surroundings);
    let is_over = state.desk.current().ending().is_some();
    let against_computer = activity.is_playing() && state.desk.current().seats().has_computer();
    let has_result = activity.is_playing() && is_over && !state.is_landing;
    match (button, &state.dialog) {
        _ if let Some(is_shown) = friends::is_shown(state, button) => is_shown,
        (
            Button::Language
            | Button::OpenPlay
            | Button::OpenLearn
            | Button::Analysis
            | Button::OpenGames
            | Button::OpenMenu,
            _,
        ) => true,
        (Button::RetryDownloads, _) => {
            state.asker.lacks_engine()
                || state.asker.downloads.is_missing(Pack::knowledge_of(state.rules()))
                || state.has_pack_that(Progress::Missing)
        }
        (Button::Copy | Button::OpenFile, Some(Dialog::Menu { .. })) => true,
        (
            Button::CopySnippet | Button::SaveSgf | Button::SavePicture,
            Some(Dialog::Menu { .. }),
        ) => state.page.is_none(),
        (Button::SavePsq, Some(Dialog::Menu { .. })) => {
            state.page.is_none() && activity.document().to_psq().is_ok()
        }
        (Button::Share, Some(Dialog::Menu { .. })) => can.can_share,
        (Button::PlayCustom, Some(Dialog::Custom(_))) => true,
        _ if state.page.is_some() => {
            state.game_list().is_some_and(|list| is_shown_with(state, list, button))
        }
        (Button::Undo | Button::Redo, _) => true,
        (Button::NewGame, _) => !activity.is_exercise(),
        (Button::Hint, _) => matches!(activity.mode(), None | Some(Mode::Quizzing(_))),
        (Button::Threats, _) => {
            !matches!(activity.mode(), Some(Mode::Editing(_))) && activity.attempt().is_none()
        }
        (Button::Coach, _) => against_computer,
        (Button::TakeO | Button::TakeX, _) => state.may_take_side(),
        (Button::TwoMore, _) => {
            state.may_take_side()
                && !state.may_place()
                && activity.shown().moves().len() == FIRST_PIECES
        }
        (Button::Again | Button::PlayOn, _) if against_computer => {
            state.advice.coach.objection().is_some()
        }
        (Button::ShowMe, _) => {
            activity.attempt().is_none() && teaching::teaching(state, &activity.shown()).has_demo
        }
        (Button::Review | Button::Rematch, _) => has_result,
        (Button::NextRung, _) => has_result && other_rung(state).is_some(),
        _ => match activity {
            Activity::Playing(_) => false,
            Activity::Analysing(study) => is_shown_in(study, button),
            Activity::Solving(attempt) => is_shown_during(attempt, button),
        },
    }
}

/// The rung that the ladder suggests after a game against the computer, if that is another opponent.
pub fn other_rung(state: &State) -> Option<Rung> {
    let current = state.desk.current();
    let (Seat::Computer(strength), false) = (current.seats().opponent(), current.is_guest) else {
        return None;
    };
    Some(Ladder::new(state.desk.library.games(), state.rules()).next)
        .filter(|&next| strength.rung() != Some(next))
}

fn is_shown_with(state: &State, list: &GameList, button: Button) -> bool {
    match button {
        Button::Export | Button::Import => true,
        Button::ShareExport => {
            state.surroundings.can_share_files && state.surroundings.can_download
        }
        Button::MoreGames => {
            state.chores.has_loaded && list.games(&state.desk.library).count() > list.rows
        }
        _ => false,
    }
}

fn is_shown_during(attempt: &Attempt, button: Button) -> bool {
    match (button, &attempt.phase) {
        (Button::Skip, _)
        | (Button::Again, Phase::Missed(..))
        | (Button::Next, Phase::Solved | Phase::Unsound) => true,
        (Button::Again, Phase::Asking | Phase::Answering(_)) => attempt.strayed_at.is_some(),
        (Button::StudyPuzzle, Phase::Solved | Phase::Unsound) => {
            matches!(attempt.origin, Origin::Puzzle(_))
        }
        _ => false,
    }
}

fn is_shown_in(study: &Study, button: Button) -> bool {
    match (button, &study.mode) {
        (Button::EndReview, _) => !study.is_browsing() || study.attempt.is_some(),
        (Button::Defend, Mode::Showing(_)) | (Button::Retry, Mode::Browsing) => true,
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
        (Button::BestLines, Mode::Browsing) => is_learned(study.game().rules()),
        (Button::StopReview, Mode::Browsing) => study.review.queries().next().is_some(),
        _ => false,
    }
}

fn is_on(state: &State, button: Button) -> Option<bool> {
    let activity = &state.desk.activity;
    match (button, activity.mode()) {
        (Button::Coach, _) => Some(state.desk.library.settings.is_on(Setting::Coach)),
        (Button::Threats, _) => Some(state.desk.library.settings.is_on(Setting::Threats)),
        (Button::BestLines, _) => activity.study().map(|study| study.seeks_lines),
        (Button::PlaceO, Some(Mode::Editing(draft))) => Some(draft.brush == Some(Mark::O)),
        (Button::PlaceX, Some(Mode::Editing(draft))) => Some(draft.brush == Some(Mark::X)),
        (Button::Erase, Some(Mode::Editing(draft))) => Some(draft.brush.is_none()),
        _ => None,
    }
}

fn is_enabled(state: &State, button: Button) -> bool {
    let activity = &state.desk.activity;
    match (button, activity.mode()) {
        (Button::Analysis, _)
            if state.desk.current().version.is_opening() && !activity.is_exercise() =>
        {
            false
        }
        _ if let Some(is_enabled) = friends::is_enabled(state, button) => is_enabled,
        (Button::Undo, _) => activity.undo_target().is_some() || state.desk.can_bring_back(),
        (Button::Redo, _) => activity.redo_target().is_some(),
        (Button::Hint, _) => {
            activity.takes_hints()
                && match activity.attempt().and_then(Attempt::next_of_line) {
                    Some(_) => state.advice.step().is_none(),
                    None => state.advice.step() != Some(Step::Why),
                }
        }
        (Button::SetUp, mode) => matches!(mode, Some(Mode::Browsing)),
        (Button::Skip, _) => !is_shown(state, Button::Next),
        (Button::SwapTurn, Some(Mode::Editing(draft))) => draft.behind().is_none(),
        (Button::UsePosition, Some(Mode::Editing(draft))) => draft.game().is_ok(),
        _ => true,
    }
}

fn text(state: &State, button: Button) -> String {
    match (button, state.desk.activity.mode()) {
        (Button::TakeO, _) => state.say(Phrase::Five(Five::Take(Mark::O))),
        (Button::TakeX, _) => state.say(Phrase::Five(Five::Take(Mark::X))),
        (Button::Language, _) => state.lang.next().label(Label::LanguageName).into(),
        (Button::SwapTurn, Some(Mode::Editing(draft))) => state.say(Phrase::ToMove(draft.turn())),
        (Button::NextRung, _) if let Some(rung) = other_rung(state) => {
            state.tell(Learning::PlayAgainst(&opponent_name(
                state,
                Seat::Computer(rung.into()),
                state.rules(),
            )))
        }
        _ => state.label(label(state, button)),
    }
}

fn label(state: &State, button: Button) -> Label {
    let study = state.desk.activity.study();
    let in_review = !state.desk.activity.is_playing();
    match button {
        _ if let Some(word) = friends::label(state, button) => Label::Friends(word),
        Button::Invite => Label::Friends(Word::Invite),
        Button::CancelInvite => Label::Friends(Word::CancelInvite),
        Button::SendMove => Label::Friends(Word::SendMove),
        Button::TheirVersion => Label::Friends(Word::TheirVersion),
        Button::OfferDraw => Label::Friends(Word::OfferDraw),
        Button::Resign => Label::Friends(Word::Resign),
        Button::Accept => Label::Friends(Word::Accept),
        Button::Decline => Label::Friends(Word::Decline),
        Button::ByMessage => Label::Friends(Word::PlayByMessage),
        Button::CopyInvite => Label::CopyLink,
        Button::ShareInvite => Label::Share,
        Button::Language => Label::LanguageName,
        Button::OpenPlay => Label::PlayTab,
        Button::OpenLearn => Label::LearnTab,
        Button::OpenGames => Label::MyGames,
        Button::NextRung => Label::Ladder,
        Button::Coach => Label::Coach,
        Button::BestLines => Label::BestLines,
        Button::TakeO | Button::TakeX => Label::PlayTab,
        Button::TwoMore => Label::TwoMore,
        Button::PlayOn => Label::PlayOn,
        Button::Again
            if state
                .desk
                .activity
                .attempt()
                .is_some_and(|it| !matches!(it.phase, Phase::Missed(..))) =>
        {
            Label::BackToLesson
        }
        Button::Again if in_review => Label::AnotherGo,
        Button::Again => Label::ChooseAgain,
        Button::Skip => Label::Skip,
        Button::StudyPuzzle => Label::Review,
        Button::Next => {
            match state.desk.activity.attempt().and_then(|it| state.learner.after(it)) {
                Some(Wish::Lesson(_, _, Some(_))) => Label::Continue,
                Some(Wish::Lesson(..)) => Label::NextLesson,
                Some(Wish::Puzzle(..)) => Label::NextPuzzle,
                None => Label::Done,
            }
        }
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
            Some(Mode::Editing(_)) => Label::Cancel,
            _ => Label::Done,
        },
        Button::RetryDownloads => Label::TryAgain,
        Button::Copy if state.surroundings.site.is_some() => Label::CopyLink,
        Button::Copy => Label::CopyRecord,
        Button::CopySnippet => Label::CopySnippet,
        Button::Share => Label::Share,
        Button::Export => Label::Export,
        Button::ShareExport => Label::ShareExport,
        Button::Import => Label::Import,
        Button::MoreGames => Label::More,
        Button::PlayCustom => Label::Play,
    }
}
