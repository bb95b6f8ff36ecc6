//! Opening a game that was pasted, dropped or chosen as a file.

use super::sections;
use crate::{
    RecordError,
    controller::{
        dialog::{Choices, Dialog},
        effect::Effect,
        notice::Notice,
        section::{Destination, Page},
        state::State,
    },
    record::{Document, Found, Wanted, read_games},
};

/// `None` is a file that couldn't be read.
pub fn paste(state: &mut State, text: Option<&str>) {
    if let Some(destination) =
        text.and_then(Destination::of).filter(|it| !matches!(it, Destination::MyGames))
    {
        make_way(state);
        return sections::go(state, destination);
    }
    let found = text.map(|text| read_games(text, Wanted::Preferably(state.rules())));
    let found = match found {
        None => return refuse(state, Notice::Unreadable),
        Some(Err(error)) => return refuse(state, Notice::BadLink(error)),
        Some(Ok(found)) => found,
    };
    let mut choices = Choices { is_one_game: found.len() == 1, ..Choices::default() };
    for Found { line, readings } in found {
        match readings {
            Ok(documents) => choices.documents.extend(documents),
            Err(error) => choices.problems.push((line, error)),
        }
    }
    match (choices.documents.len(), choices.problems.len()) {
        (1, 0) => {
            let game = choices.documents[0].record.game.clone();
            open(state, choices.documents.remove(0));
            state.desk.follow_study_key(text.unwrap_or_default(), &game);
        }
        (0, _) => {
            let first = choices.problems.into_iter().next();
            refuse(state, Notice::BadLink(first.map_or(RecordError::NoGame, |(_, error)| error)))
        }
        _ => state.dialog = Some(Dialog::Choose(choices)),
    }
}

pub fn choose(state: &mut State, index: usize) {
    if let Some(Dialog::Choose(choices)) = &state.dialog
        && let Some(document) = choices.documents.get(index)
    {
        open(state, document.clone());
    }
}

fn open(state: &mut State, document: Document) {
    make_way(state);
    state.desk.open_document(document);
}

fn make_way(state: &mut State) {
    state.start_action();
    state.dialog = None;
    sections::leave_pages(state);
    state.effects.push(Effect::ClearPaste);
}

fn refuse(state: &mut State, notice: Notice) {
    match &mut state.dialog {
        Some(Dialog::Menu { open_error, .. }) => *open_error = Some(notice),
        _ => {
            state.page.take_if(|page| matches!(page, Page::Games(_)));
            (state.dialog, state.desk.notice) = (None, Some(notice))
        }
    }
}
