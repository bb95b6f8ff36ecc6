//! The menu, and the choice between the games of a text.

use super::{friends, notes, snippet::snippet};
use crate::{
    controller::{
        dialog::{Choices, Dialog},
        screen::{self, Menu},
        state::State,
    },
    library::BadLine,
    live::Reach,
    record::{Document, typed::excerpt},
    text::{Label, Phrase},
};

pub fn dialog(state: &State, dialog: &Dialog) -> screen::Dialog {
    let label = |label: Option<Label>| label.map(|label| state.label(label)).unwrap_or_default();
    match dialog {
        Dialog::Menu { share_result, open_error } => screen::Dialog::Menu(Menu {
            text_to_share: state.text_to_share(),
            share_warning: label(
                match state.surroundings.site.as_ref().map(|site| Reach::of(&site.host)) {
                    None => Some(Label::FileHasNoAddress),
                    Some(Reach::ThisDevice) => Some(Label::OnlyThisDevice),
                    Some(Reach::ThisNetwork) => Some(Label::OnlyThisNetwork),
                    Some(Reach::Anyone) => None,
                },
            ),
            snippet: if state.page.is_none() { snippet(state) } else { String::new() },
            snippet_label: state.label(match state.surroundings.site {
                Some(_) => Label::Embed,
                None => Label::EmbedFromFile,
            }),
            share_result: label(*share_result),
            open_error: open_error
                .as_ref()
                .map(|error| notes::notice(state, error).0)
                .unwrap_or_default(),
            offline_warning: label(state.are_files_altered.then_some(Label::NoOfflinePlay)),
        }),

        Dialog::Invite { share_result } => {
            screen::Dialog::Invite(friends::invite(state, label(*share_result)))
        }
        Dialog::Custom(_) => screen::Dialog::Custom,
        Dialog::Choose(found) => screen::Dialog::Choose(choices(state, found)),
    }
}

fn choices(
    state: &State,
    Choices { is_one_game, documents, problems }: &Choices,
) -> screen::Choices {
    const MOST_GAMES: usize = 300;
    const MOST_PROBLEMS: usize = 10;
    let game = |Document { record, players, .. }: &Document| {
        let game = &record.game;
        let names = players.iter().filter(|name| !name.is_empty()).map(|name| excerpt(name));
        let details = names
            .chain([state.say(Phrase::MoveCount(game.moves().len())), excerpt(&game.moves_text())]);
        (state.say(Phrase::GameName(game.rules())), details.collect::<Vec<_>>().join(" · "))
    };
    let problem = |(line, error): &(usize, _)| {
        state.say(Phrase::BadLine(*line, &BadLine::Record(Clone::clone(error))))
    };
    let unlisted =
        documents.len().saturating_sub(MOST_GAMES) + problems.len().saturating_sub(MOST_PROBLEMS);
    let more = (unlisted > 0).then(|| state.say(Phrase::Unlisted(unlisted)));
    screen::Choices {
        title: state.label(if *is_one_game { Label::WhichReading } else { Label::WhichGame }),
        games: documents.iter().take(MOST_GAMES).map(game).collect(),
        problems: problems.iter().take(MOST_PROBLEMS).map(problem).chain(more).collect(),
    }
}
