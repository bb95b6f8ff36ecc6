//! What is said under the board.

use super::{friends, swap2};
use crate::{
    Cell, Engine, Game, Mark,
    controller::{
        downloads::Progress,
        notice::Notice,
        pack::Pack,
        screen::{Note, Tone},
        state::State,
    },
    engine::is_learned,
    live::Reach,
    teacher,
    text::{Five, Label, Phrase, Word},
};

/// The most pressing remark, the teacher's, and then the warnings, which stay for as long as they
/// are true.
pub fn notes(state: &State, shown: &Game, mut taught: Vec<(String, Tone)>) -> Vec<Note> {
    let lacks_engine = state.asker.lacks_engine();
    let lacks_book = state.asker.downloads.is_missing(Pack::knowledge_of(shown.rules()));
    let warnings = [
        (Label::NoPack, state.has_pack_that(Progress::Missing)),
        (Label::NoEngine, lacks_engine),
        (
            if is_learned(shown.rules()) { Label::NoWeights } else { Label::NoBook },
            lacks_book && !lacks_engine,
        ),
        (Label::NotSaving, !state.desk.library.is_saved()),
    ];
    let warnings = warnings
        .into_iter()
        .filter(|&(_, is_true)| is_true)
        .map(|(label, _)| (state.label(label), Tone::Problem));
    if state.page.is_some() {
        taught.clear();
        let is_searching = state.learner.search.is_some() && !lacks_engine;
        taught.extend(is_searching.then(|| (state.label(Label::SearchingGames), Tone::Plain)));
    } else if taught.is_empty() && is_after_proven_reply(state, shown) {
        taught.push((state.label(Label::ProvenReply), Tone::Plain));
    }
    // Beside a lesson's own words, this would only push them off a small screen.
    let says_threats =
        state.shows_threats() && state.page.is_none() && state.desk.activity.attempt().is_none();
    let threats = says_threats.then(|| (threats(state, shown), Tone::Aside));
    let all = remark(state)
        .into_iter()
        .chain(swap2::remark(state))
        .chain(friends::remark(state))
        .chain(taught)
        .chain(threats)
        .chain(warnings);
    all.map(|(text, tone)| Note { text, tone }).collect()
}

fn remark(state: &State) -> Option<(String, Tone)> {
    if state.browsing.choice.is_some() {
        Some((state.label(Label::EnterChooses), Tone::Plain))
    } else if let Some(found) = &state.desk.notice {
        Some(notice(state, found))
    } else {
        Some((
            state.say(Phrase::TapAgain(state.naming().of_move(state.gestures.aim?))),
            Tone::Plain,
        ))
    }
}

pub fn notice(state: &State, notice: &Notice) -> (String, Tone) {
    let plain = |label| (state.label(label), Tone::Plain);
    match notice {
        &Notice::Refused(cause) => (state.say(Phrase::Refused(cause)), Tone::Problem),
        Notice::BadLink(error) => (state.say(Phrase::CannotOpen(error)), Tone::Problem),
        Notice::Unreadable => (state.label(Label::Unreadable), Tone::Problem),
        Notice::NoRoomForLines => (state.label(Label::NoRoomForLines), Tone::Problem),
        &Notice::LinesLeftOut(count) => (state.say(Phrase::LinesLeftOut(count)), Tone::Problem),
        Notice::OtherRules(name) => {
            (state.say(Phrase::OtherRules(name, state.rules())), Tone::Problem)
        }
        &Notice::FinalFoul(cell, foul) => {
            (state.say(Phrase::Five(Five::FinalFoul(cell, foul))), Tone::Problem)
        }
        Notice::SetAside => plain(Label::SetAside),
        Notice::LeftRoom => plain(Label::Friends(Word::LeftRunning)),
        Notice::BroughtBack => plain(Label::BroughtBack),
        Notice::ShowingNewer => plain(Label::ShowingNewer),
        Notice::ResultStays => plain(Label::ResultStays),
        Notice::WasDeleted => plain(Label::WasDeleted),
        Notice::NoMistakes => plain(Label::NoMistakes),
        Notice::NoSuchExercise => (state.label(Label::NoSuchExercise), Tone::Problem),
        &Notice::Room(refusal) => (friends::say(state, friends::refused(refusal)), Tone::Problem),
        Notice::HandedOut(false) => (friends::say(state, Word::NotHandedOut), Tone::Problem),
        Notice::HandedOut(true) => plain(Label::Friends(match &state.surroundings.site {
            Some(site) if Reach::of(&site.host) == Reach::Anyone => Word::LinkCopied,
            _ => Word::CopiedToPaste,
        })),
        Notice::FilesAltered => plain(Label::NoOfflinePlay),
    }
}

fn threats(state: &State, shown: &Game) -> String {
    let all = teacher::threats(shown.position());
    let of = |side| {
        let cells: Vec<Cell> = all.iter().filter(|it| it.1 == side).map(|it| it.0).collect();
        (!cells.is_empty()).then(|| state.say(Phrase::Threats(state.naming(), side, &cells)))
    };
    let sentences: Vec<String> = [Mark::O, Mark::X].into_iter().filter_map(of).collect();
    if all.is_empty() { state.label(Label::NoThreats) } else { sentences.join(" ") }
}

/// It goes without saying for an opponent that is called Perfect, and for a move that ends the game.
fn is_after_proven_reply(state: &State, shown: &Game) -> bool {
    !Engine::solves(shown.rules())
        && !shown.position().is_over()
        && state.desk.activity.is_playing()
        && state.desk.current().seats().has_computer()
        && state.after_proven_reply.as_ref() == Some(&shown.trimmed())
}
