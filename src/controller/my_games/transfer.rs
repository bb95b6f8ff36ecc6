//! Exporting and importing. A file is read a slice at a time, so that the page never stalls.

use std::{collections::VecDeque, rc::Rc};

use super::message::Message;
use crate::{
    controller::{
        Context, Effect, Event, GameSession, Page, effect::EXPORT_NAME, event::ShareResult,
    },
    library::{Import, Imported, Setting},
    record::GameId,
    text::t,
};

const LINES_PER_SLICE: usize = 100;

/// How the last export or import went.
pub enum Outcome {
    Imported(Imported),
    Refused(String),
    NotShared,
}

#[derive(Default)]
pub struct Transfer {
    /// It stays until My games has been open, and is closed.
    pub report: Option<Outcome>,
    /// The front is reading a file.
    is_reading: bool,
    /// Texts that wait their turn, because two imports at once would each miss what the other adds.
    /// With each, whether the person has said that it is theirs.
    texts: VecDeque<(Rc<str>, bool)>,
    import: Option<(Import, Rc<str>)>,
    /// A file that names another player, until the person has said whether it is theirs.
    pub unclaimed: Option<Rc<str>>,
    is_slice_due: bool,
    /// An export waits for the library to be whole. It is shared, or else downloaded.
    export_by_sharing: Option<bool>,
}

impl Transfer {
    pub fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::MyGames(Message::Export { wants_to_share }) => {
                self.export_by_sharing = Some(
                    *wants_to_share
                        || !cx.environment.can_download && cx.environment.can_share_files,
                );
                cx.gestures.shift();
            }
            Event::Shared(ShareResult::NotShared) if cx.dialog.is_none() && cx.page.is_some() => {
                self.report = Some(Outcome::NotShared)
            }
            Event::FileChosen { .. } => self.is_reading = cx.page == Some(Page::Games),
            Event::FileRead(..) => self.is_reading = false,
            Event::MyGames(Message::Import(text)) => {
                self.texts.push_back((Rc::clone(text), false));
                (self.unclaimed, self.report) = (None, None);
            }
            Event::MyGames(Message::Refuse(error)) => {
                (self.is_reading, self.unclaimed) = (false, None);
                self.report = Some(Outcome::Refused(error.clone()))
            }
            &Event::MyGames(Message::ClaimImport(is_own)) => {
                self.texts
                    .extend(self.unclaimed.take().filter(|_| is_own).map(|text| (text, true)));
                cx.gestures.shift();
            }
            Event::MyGames(Message::ImportSlice) => self.import_slice(cx),
            _ => {}
        }
    }

    pub fn follow(&mut self, cx: &mut Context) {
        if !cx.session.library.is_read() {
            return;
        } else if self.export_by_sharing.is_some() {
            note_export(cx);
        }
        let library = &cx.session.library;
        // An export doesn't wait for the database, since it is needed most when that is silent.
        if self
            .import
            .as_ref()
            .map_or(self.texts.is_empty(), |(import, _)| import.is_waiting(library))
        {
            cx.effects.extend(self.export_by_sharing.take().map(
                |is_shared| match library.export() {
                    text if is_shared => Effect::ShareFile(text),
                    text => Effect::SaveFile { name: EXPORT_NAME.into(), text },
                },
            ));
        } else if !std::mem::replace(&mut self.is_slice_due, true) {
            cx.send_after(0, Message::ImportSlice);
        }
    }

    /// In words, with the lines that couldn't be read.
    pub fn report(&self, cx: &Context) -> (String, Vec<String>) {
        let text = cx.text;
        let summary = match &self.report {
            _ if self.is_reading || !self.texts.is_empty() || self.import.is_some() => {
                t!(text, "importing")
            }
            None => String::new(),
            Some(Outcome::Refused(error)) => error.clone(),
            Some(Outcome::NotShared) => t!(text, "share-export-failed"),
            Some(Outcome::Imported(counts)) => {
                // What had no room is saved as soon as there is some.
                let (games, steps) = cx.session.library.unsaved();
                let (unsaved, unsaved_progress) =
                    (counts.unsaved.min(games), counts.unsaved_progress.min(steps));
                let added = counts.added + counts.unsaved - unsaved;
                let progress = counts.progress.0 + counts.unsaved_progress - unsaved_progress;
                let Imported { already_there, updated, bad_count, bad_lines, .. } = counts;
                let summary = t!(
                    text,
                    "imported",
                    added,
                    already_there,
                    progress,
                    updated,
                    unsaved,
                    unsaved_progress,
                    bad_count
                );
                let whose = counts.other_player.as_ref().map(|name| {
                    let (has_name, is_asking) = (!name.is_empty(), self.unclaimed.is_some());
                    t!(text, "others-file", name, has_name, is_asking)
                });
                let summary = Vec::from_iter([summary].into_iter().chain(whose)).join(" ");
                return (
                    summary,
                    bad_lines.iter().map(|(number, cause)| text.bad_line(*number, cause)).collect(),
                );
            }
        };
        (summary, Vec::new())
    }

    fn import_slice(&mut self, cx: &mut Context) {
        let GameSession { library, now, has_saved, .. } = &mut cx.session;
        (self.is_slice_due, cx.needs_drawing) = (false, false);
        match &mut self.import {
            _ if !library.is_read() => {}
            None => {
                self.import = self.texts.pop_front().map(|(text, is_claimed)| {
                    let import = Import::new(&text, library, *now);
                    (if is_claimed { import.claimed() } else { import }, text)
                })
            }
            Some((import, text)) => {
                let Some(counts) = import.advance(library, LINES_PER_SLICE) else { return };
                self.unclaimed = counts.other_player.is_some().then(|| Rc::clone(text));
                *has_saved |= counts.added + counts.progress.0 > 0;
                (self.import, self.report, cx.needs_drawing) =
                    (None, Some(Outcome::Imported(counts)), true);
                cx.session.catch_up();
            }
        }
    }
}

/// An export names its player, who gets an id at the first.
fn note_export(cx: &mut Context) {
    if !cx.session.library.has_player_id() {
        let id = GameId::from_number(cx.session.draw_lots());
        cx.session.library.add_player_id(id);
    }
    let now = cx.session.now.to_string();
    cx.settings().set(Setting::Exported, &now);
}
