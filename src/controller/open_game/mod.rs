//! Opening a game that was pasted, dropped or chosen as a file.

mod message;

pub use message::Message;

use crate::{
    controller::{
        Context, Controls, Effect, Event, Feature, Modal, Notice, Page, Screen, Tone, analysis,
        destination::Destination,
        navigation,
        screen::{Card, Choices, Dialog},
    },
    library::BadLine,
    record::{
        RecordError,
        formats::{Document, Found, Notation, Wanted, read_games},
        typed::excerpt,
    },
    text::{Text, t},
};

const MOST_GAMES: usize = 300;
const MOST_PROBLEMS: usize = 10;

/// What a text holds that isn't plainly one game, for as long as a dialog shows it.
#[derive(Default)]
pub struct OpenGame {
    /// The documents are then ways to read that game.
    is_one_game: bool,
    documents: Vec<Document>,
    /// The games that couldn't be read, by the line that they start on.
    problems: Vec<(usize, RecordError)>,
    /// For the menu.
    error: String,
}

impl Feature for OpenGame {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::OpenGame(Message::PickFile) => cx.effects.push(Effect::PickGameFile),
            &Event::OpenGame(Message::Open(index)) => {
                self.documents.get(index).into_iter().for_each(|it| open(it, cx))
            }
            Event::Paste(None) => self.refuse(t!(cx.text, "unreadable"), cx),
            Event::Paste(Some(text))
                if Destination::of(text).is_some_and(|it| !matches!(it, Destination::MyGames)) =>
            {
                make_way(cx);
                cx.send(navigation::Message::Follow(text.clone()));
            }
            Event::Paste(Some(text)) => {
                if let Err(error) = self.read(text, cx) {
                    self.refuse(cx.text.cannot_open(&error), cx);
                }
            }
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if cx.dialog.is_none() {
            *self = Self::default();
        }
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if cx.dialog == Some(Modal::Menu) {
            controls.add("open-file", t!(cx.text, "open-file"), Message::PickFile);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        match &mut screen.dialog {
            Some(Dialog::Menu(menu)) => menu.open_error = self.error.clone(),
            dialog if cx.dialog == Some(Modal::Choose) => {
                *dialog = Some(Dialog::Choose(self.choices(cx.text)))
            }
            _ => {}
        }
    }
}

impl OpenGame {
    fn read(&mut self, text: &str, cx: &mut Context) -> Result<(), RecordError> {
        let found = read_games(text, Wanted::Preferably(cx.rules()))?;
        let mut all = Self { is_one_game: found.len() == 1, ..Self::default() };
        for Found { line, readings } in found {
            match readings {
                Ok(documents) => all.documents.extend(documents),
                Err(error) => all.problems.push((line, error)),
            }
        }
        match (&all.documents[..], all.problems.first()) {
            ([only], None) => {
                open(only, cx);
                cx.send(analysis::Message::FollowLink(
                    text.into(),
                    only.record.game.clone().into(),
                ));
            }
            ([], first) => {
                return Err(first.map_or(RecordError::NoGame, |(_, error)| error.clone()));
            }
            _ => {
                *self = all;
                cx.open_dialog(Modal::Choose);
            }
        }
        Ok(())
    }

    fn refuse(&mut self, error: String, cx: &mut Context) {
        if cx.dialog == Some(Modal::Menu) {
            self.error = error;
        } else {
            cx.page.take_if(|page| *page == Page::Games);
            cx.dialog = None;
            cx.tell(error, Tone::Problem);
        }
    }

    fn choices(&self, text: Text) -> Choices {
        let game = |(index, Document { record, .. }): (usize, &Document)| {
            let (game, names) = (
                &record.game,
                [record.black(), record.black().other()].map(|side| record.player_name(side)),
            );
            let names = names.iter().filter(|name| !name.is_empty()).map(|name| excerpt(name));
            let moves = [
                t!(text, "move-count", count = game.position().played()),
                excerpt(&game.moves_text()),
            ];
            let card =
                Card::new("choice", text.game_name(game.rules()), Message::Open(index).into());
            Card { detail: Vec::from_iter(names.chain(moves)).join(" · "), ..card }
        };
        let problem = |(line, error): &(usize, RecordError)| {
            text.bad_line(*line, &BadLine::Record(error.clone()))
        };
        let unlisted = self.documents.len().saturating_sub(MOST_GAMES)
            + self.problems.len().saturating_sub(MOST_PROBLEMS);
        let more = (unlisted > 0).then(|| t!(text, "unlisted", count = unlisted));
        Choices {
            title: if self.is_one_game {
                t!(text, "which-reading")
            } else {
                t!(text, "which-game")
            },
            games: self.documents.iter().enumerate().take(MOST_GAMES).map(game).collect(),
            problems: self.problems.iter().take(MOST_PROBLEMS).map(problem).chain(more).collect(),
        }
    }
}

fn make_way(cx: &mut Context) {
    cx.start_action();
    cx.dialog = None;
    cx.leave_pages();
    cx.effects.push(Effect::ClearPaste);
}

fn open(document: &Document, cx: &mut Context) {
    let (record, text) = (&document.record, cx.text);
    make_way(cx);
    match document.notation {
        Notation::Record if record.link(&record.game, &[]).is_whole => {
            cx.session.open(record.clone())
        }
        _ => cx.session.open_file(record.clone()),
    }
    if let Some((cell, foul)) = document.final_foul {
        cx.session.notice = Some(Notice::About(cell, t!(text, "final-foul", cell, foul)));
    } else if document.lines_left_out > 0 {
        cx.tell(t!(text, "lines-left-out", count = document.lines_left_out), Tone::Problem);
    } else if let Some(name) = &document.other_rules {
        cx.tell(
            t!(text, "other-rules", name, game = text.game_name(record.game.rules())),
            Tone::Problem,
        );
    }
    let tree = record.tree();
    let is_analysis = |(_, id)| !tree[id].was_played || !tree[id].properties.text("C").is_empty();
    if tree.walk().filter(|&(_, id)| !tree[id].is_deleted()).any(is_analysis) {
        cx.send(analysis::Message::Open(Some(cx.current().game.moves().into())));
    }
}
