//! Keeps the library in step with the store: it is read a slice at a time, so that the page never
//! stalls, and what was refused is saved again.

mod message;
mod reminder;

pub use message::Message;
pub use reminder::ExportReminder;

use crate::{
    controller::{Context, Effect, Event, Feature, Screen, Tone},
    library::Library,
    text::t,
};

const GAMES_PER_SLICE: usize = 100;
/// An import in another tab changes thousands of rows, which then share a few redraws.
const GATHERING_MS: u32 = 30;
const RETRY_MS: u32 = 2000;

#[derive(Default)]
pub struct Storage {
    is_reading: bool,
    is_slice_due: bool,
    is_retry_due: bool,
    is_restarting: bool,
}

impl Feature for Storage {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let (library, now) = (&mut cx.session.library, cx.session.now);
        let standing = |it: &Library| (it.is_saved(), it.unsaved(), it.has_first_reply());
        match event {
            Event::StoreChanged(key) => {
                library.mark_changed(key.clone());
                // Any other key than a setting's leads to a reply or a slice, which draws.
                cx.needs_drawing = key.as_ref().is_none_or(|key| key.contains(":setting:"));
            }
            Event::StoreReplied(reply) => {
                let before = standing(library);
                library.receive(reply.clone(), now);
                cx.needs_drawing = standing(library) != before;
                if cx.needs_drawing {
                    cx.session.catch_up();
                }
            }
            Event::Storage(Message::ReadSlice) => {
                library.read_some(GAMES_PER_SLICE, now);
                (self.is_slice_due, self.is_reading) = (false, library.has_slice());
                cx.needs_drawing = !self.is_reading;
                if cx.needs_drawing {
                    cx.session.catch_up();
                }
            }
            Event::Storage(Message::RetrySaving) => {
                let before = standing(library);
                library.retry();
                (self.is_retry_due, cx.needs_drawing) = (false, standing(library) != before);
            }
            // A hidden page may never run again, and one that returns may have missed changes.
            Event::Started | Event::Visible(_) | Event::Leaving => {
                library.retry();
                if matches!(event, Event::Started | Event::Visible(true)) {
                    library.refresh();
                }
                cx.session.catch_up();
            }
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let library = &cx.session.library;
        let (has_slice, is_saved) = (library.has_slice(), library.is_saved());
        if library.is_erased() && !std::mem::replace(&mut self.is_restarting, true) {
            cx.effects.push(Effect::Restart);
        }
        if has_slice && !std::mem::replace(&mut self.is_slice_due, true) {
            let is_urgent = self.is_reading || !cx.session.has_loaded();
            cx.send_after(if is_urgent { 0 } else { GATHERING_MS }, Message::ReadSlice);
        }
        if !is_saved && !std::mem::replace(&mut self.is_retry_due, true) {
            cx.send_after(RETRY_MS, Message::RetrySaving);
        }
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        screen.may_lose_work = cx.session.library.may_lose_work();
        if !cx.session.library.is_saved() {
            screen.say(t!(cx.text, "not-saving"), Tone::Problem);
        }
    }
}
