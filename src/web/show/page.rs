//! Shows each part of a screen that differs from the one before.

use std::{cell::Cell, rc::Rc};

use super::{cells, controls, dialogs, moves, painter::Painter, review, words};
use crate::{
    controller::{Focus, Screen},
    web::{dom, id::Id},
};

#[derive(Default)]
pub struct Page {
    pub painter: Painter,
    shown: Cell<Option<Rc<Screen>>>,
}

impl Page {
    pub fn show(&'static self, screen: Rc<Screen>) {
        self.show_all_but_the_canvas(screen);
        self.painter.paint();
    }

    pub fn show_all_but_the_canvas(&self, screen: Rc<Screen>) {
        let before = self.shown.replace(Some(Rc::clone(&screen)));
        let before = before.as_deref();
        let has_changed = |differs: fn(&Screen, &Screen) -> bool| {
            before.is_none_or(|before| differs(before, &screen))
        };
        if has_changed(|one, other| one.lang != other.lang) {
            words::translate(screen.lang);
        }
        let page = dom::element(Id::App);
        dom::set_class(&page, "thinking", screen.board.is_thinking);
        dom::set_class(&page, "playable", screen.board.is_playable);
        dom::set_class(&page, "reviewing", screen.is_analysing);
        dom::set_class(&page, "falling", screen.board.game.rules().gravity());
        dom::set_marked_text(&dom::element(Id::Status), &screen.status);
        dom::set_marked_text(&dom::element(Id::Score), &screen.score);
        dom::set_text(&dom::element(Id::Announcer), &screen.announcement);
        dom::set_text(&dom::element(Id::Facts), &screen.facts);
        let notes = dom::fill(&dom::element(Id::Note), Id::SpanTemplate, screen.notes.len());
        for (line, note) in notes.iter().zip(&screen.notes) {
            dom::set_marked_text(line, &note.text);
            dom::set_attribute(line, "class", Some(note.tone.into()));
        }

        cells::show(&screen.board, before.map(|before| &before.board));
        self.painter.set_screen(&screen);
        controls::show(&screen, before);
        if has_changed(|one, other| one.review != other.review) {
            review::show(screen.review.as_ref());
        }
        if has_changed(|one, other| one.moves != other.moves) {
            moves::show(&screen.moves, before.map_or(&[], |before| &before.moves));
        }
        if has_changed(|one, other| one.dialog != other.dialog) {
            dialogs::show(screen.dialog.as_ref(), screen.lang);
        }
    }

    pub fn focus(&self, screen: &Screen, focus: &Focus) {
        dom::focus(&match focus {
            Focus::Board => cells::cursor(&screen.board),
            &Focus::Button(button) => dom::element(button),
            &Focus::Row(index) => dialogs::button_of_row(index),
        });
    }
}
