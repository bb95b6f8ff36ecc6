//! What is said under the board.

use super::review;
use crate::{
    Engine, Game,
    controller::{
        desk::Notice,
        pack::Pack,
        screen::{Note, Tone},
        state::State,
    },
    text::{Label, Phrase},
};

/// The most pressing remark, and then the warnings, which stay for as long as they are true.
pub fn notes(state: &State, shown: &Game) -> Vec<Note> {
    let lacks_engine = state.asker.lacks_engine();
    let lacks_book = state.asker.downloads.is_missing(Pack::Book(shown.rules()));
    let warnings = [
        (Label::NoEngine, lacks_engine),
        (Label::NoBook, lacks_book && !lacks_engine),
        (Label::NotSaving, !state.desk.library.is_saved()),
    ];
    let warnings = warnings
        .into_iter()
        .filter(|&(_, is_true)| is_true)
        .map(|(label, _)| (state.label(label), Tone::Problem));
    remark(state, shown)
        .into_iter()
        .chain(warnings)
        .map(|(text, tone)| Note { text, tone })
        .collect()
}

fn remark(state: &State, shown: &Game) -> Option<(String, Tone)> {
    let (activity, advice, rules) = (&state.desk.activity, &state.advice, shown.rules());
    let plain = |label| (state.label(label), Tone::Plain);
    Some(if state.browsing.choice.is_some() {
        plain(Label::EnterChooses)
    } else if let Some(notice) = &state.desk.notice {
        match notice {
            &Notice::Refused(cause) => (state.say(Phrase::Refused(cause)), Tone::Problem),
            Notice::BadLink(error) => (state.say(Phrase::CannotOpen(error)), Tone::Problem),
            Notice::SetAside => plain(Label::SetAside),
            Notice::BroughtBack => plain(Label::BroughtBack),
            Notice::ShowingNewer => plain(Label::ShowingNewer),
            Notice::ResultStays => plain(Label::ResultStays),
            Notice::WasDeleted => plain(Label::WasDeleted),
            Notice::FilesAltered => plain(Label::NoOfflinePlay),
        }
    } else if let Some(cell) = state.gestures.aim {
        (state.say(Phrase::TapAgain(state.place(rules, cell))), Tone::Plain)
    } else if let Some(hint) = advice.hint() {
        (state.say(Phrase::Hint(state.place(rules, hint.cell), hint.reason)), Tone::Advice)
    } else if state.asker.lacks_engine() {
        // The rest would speak of searches that aren't running.
        return None;
    } else if advice.awaits_hint() {
        plain(Label::FindingHint)
    } else if let Some(found) = activity.review() {
        (review::comment(state, found, shown), Tone::Advice)
    } else if activity.is_trying() {
        plain(Label::Trying)
    } else if advice.is_analysing && !shown.position().is_over() {
        let analysis = advice.analysis(shown.position());
        let may_estimate = !Engine::solves(rules) && analysis.is_none_or(|it| !it.is_finished());
        let has_estimates =
            analysis.is_some_and(|it| it.moves().any(|(_, score)| score.estimate().is_some()));
        plain(if may_estimate || has_estimates {
            Label::EstimateLegend
        } else {
            Label::ExactLegend
        })
    } else if is_after_proven_reply(state, shown) {
        plain(Label::ProvenReply)
    } else {
        return None;
    })
}

/// It goes without saying for an opponent that is called Perfect, and for a move that ends the game.
fn is_after_proven_reply(state: &State, shown: &Game) -> bool {
    !Engine::solves(shown.rules())
        && !shown.position().is_over()
        && state.desk.current().seats().own_side().is_some()
        && state.after_proven_reply.as_ref() == Some(&shown.trimmed())
}
