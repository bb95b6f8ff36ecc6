//! Keys, on the board and in lists.

mod meaning;

pub use meaning::{Meaning, meaning};

use crate::{
    controller::{
        Context, Device, Effect, Event, Feature, Focus, Key, KeyPlace, Page, Screen, Tone, club,
        screen::{Note, Section},
    },
    text::t,
};

/// On Windows and Linux, a key on a closed list chooses each item that it passes. A choice that
/// follows a key this closely is such a step.
const SAME_KEY_MS: u64 = 200;

#[derive(Default)]
pub struct Keyboard {
    stepped_at: Option<u64>,
}

impl Feature for Keyboard {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Key(key) => {
                cx.gestures.forget_contact();
                cx.needs_drawing = self.take_key(key, cx);
                // Tab goes on to the next control, whatever else it does.
                cx.effects
                    .extend((cx.needs_drawing && key.name != "Tab").then_some(Effect::Consume));
            }
            // In a dialog or a page, passing an item starts nothing, so it counts.
            Event::Choose(chosen) => match self.stepped_at.take() {
                Some(time) if cx.now.abs_diff(time) < SAME_KEY_MS && !cx.is_board_covered() => {
                    cx.gestures.passed_item = Some(event.clone())
                }
                _ => {
                    cx.start_action();
                    cx.send(Event::clone(chosen));
                }
            },
            Event::LeaveList => (cx.gestures.passed_item, self.stepped_at) = (None, None),
            _ => {}
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let Some(passed) = &cx.gestures.passed_item else { return };
        screen.notes.insert(0, Note { text: t!(cx.text, "enter-chooses"), tone: Tone::Plain });
        for list in &mut screen.lists {
            list.chosen =
                list.items.iter().position(|item| item.event == *passed).unwrap_or(list.chosen);
        }
    }
}

impl Keyboard {
    /// Returns whether the key did anything.
    fn take_key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if cx.dialog.is_none()
            && cx.page == Some(Page::Games)
            && key.name == "Escape"
            && key.place != KeyPlace::Field
        {
            cx.leave_pages();
            return true;
        } else if cx.dialog.is_none()
            && matches!(cx.page, Some(Page::Club(_)))
            && key.name == "Escape"
        {
            cx.send(club::Message::Cancel);
            return true;
        } else if cx.is_board_covered() || key.place == KeyPlace::Field {
            return false;
        } else if key.place == KeyPlace::List {
            return self.take_key_in_list(key, cx);
        }
        let is_reviewing = cx.section() == Section::Analyse;
        match meaning(key, is_reviewing, cx) {
            None => return false,
            Some(Meaning::Back) => cx.send(Event::TakeBack),
            // A key that is held stops at the start of this game.
            Some(Meaning::Click("undo")) if key.repeat => cx.send(Event::TakeBack),
            Some(Meaning::Click("analysis")) if is_reviewing => cx.send(Event::click("open-play")),
            Some(Meaning::Click(id)) => cx.send(Event::click(id)),
            Some(meaning @ (Meaning::GoTo(cell) | Meaning::Play(cell))) => {
                cx.gestures.cursor = Some(cell);
                cx.effects.push(Effect::Focus(Focus::Board));
                if matches!(meaning, Meaning::Play(_)) {
                    cx.send(Event::Press(cell, Device::Other));
                }
            }
        }
        true
    }

    fn take_key_in_list(&mut self, key: &Key, cx: &mut Context) -> bool {
        let ends_it = matches!(key.name.as_str(), "Enter" | "Tab" | "Escape");
        self.stepped_at =
            (!ends_it && !key.alt && !matches!(key.name.as_str(), " " | "F4")).then_some(cx.now);
        let Some(passed) = cx.gestures.passed_item.take_if(|_| ends_it) else { return false };
        if key.name != "Escape" {
            cx.send(passed);
        }
        true
    }
}
