//! Shows each part of a screen that differs from the one before.

use std::{cell::Cell, rc::Rc};

use super::{
    board,
    canvas::Thumbnails,
    cards, cells, controls, dialogs, games, moves,
    painter::{self, Painter},
    review, room, widgets, words,
};
use crate::{
    controller::{Focus, Screen, deferred::call_deferred, screen::Section},
    web::{
        dom,
        id::{CARD_PLACES, Id, groups_in},
        port::Port,
    },
};

pub struct Page {
    port: Port,
    painter: Rc<Painter>,
    shown: Cell<Option<Rc<Screen>>>,
}

impl Page {
    pub fn new(port: Port, painter: Rc<Painter>) -> Self {
        Self { port, painter, shown: None.into() }
    }

    /// Paints, and shows everything again whenever the system's colours change.
    pub fn connect(&'static self) {
        let show_again = || self.shown.take().into_iter().for_each(|screen| self.show(screen));
        painter::on_new_colours(&self.port, Rc::new(show_again));
        self.painter.connect(&self.port);
    }

    pub fn show(&self, screen: Rc<Screen>) {
        self.show_all_but_the_canvas(screen);
        self.painter.paint();
    }

    pub fn show_all_but_the_canvas(&self, screen: Rc<Screen>) {
        let before = self.shown.replace(Some(Rc::clone(&screen)));
        let before = before.as_deref();
        let has_changed = |differs: fn(&Screen, &Screen) -> bool| {
            before.is_none_or(|before| differs(before, &screen))
        };
        if has_changed(|one, other| one.text != other.text) {
            words::translate(&dom::root(), screen.text);
            dom::set_attribute(&dom::element("language"), "lang", Some(screen.text.0.next().tag()));
        }
        let (page, is_solving) = (self.port.app(), screen.section == Section::Exercise);
        dom::set_class(page, "reviewing", screen.section == Section::Analyse);
        dom::set_class(page, "solving", is_solving && screen.learn.is_none());
        dom::set_class(
            page,
            "paged",
            screen.learn.is_some() || screen.games.is_some() || screen.club.is_some(),
        );
        dom::set_text(&dom::element(Id::Rules), &screen.rules);
        dom::set_marked_text(&dom::element(Id::Score), &screen.score);
        board::show(&self.port, &dom::root(), &screen, before);
        self.painter.set_screen(&screen);
        controls::show(&screen, before);
        if has_changed(|one, other| one.title != other.title) {
            dom::document().set_title(&screen.title);
        }
        // The page starts with these two hidden.
        if before.map_or(&[][..], |before| &before.players) != screen.players {
            call_deferred(|| room::show_players(&screen.players));
        }
        if before.and_then(|before| before.review.as_ref()) != screen.review.as_ref() {
            call_deferred(|| review::show(screen.review.as_ref()));
        }
        if has_changed(|one, other| one.moves != other.moves) {
            moves::show(&screen.moves, before.map_or(&[], |before| &before.moves));
        }
        let has_new_look = has_changed(|one, other| {
            (one.colours, one.board.has_pieces) != (other.colours, other.board.has_pieces)
        });
        show_pages(&screen, before.filter(|_| !has_new_look));
        if before.is_some_and(|before| before.section != screen.section) {
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if has_changed(|one, other| one.dialog != other.dialog) {
            dialogs::show(screen.dialog.as_ref());
        }
    }

    pub fn focus(&self, screen: &Screen, focus: &Focus) {
        dom::focus(&match focus {
            Focus::Board => cells::cursor(&self.port, &screen.board),
            &Focus::Control(id) => dom::element(id),
            &Focus::Row(index) => games::button_of_row(index),
            Focus::Status => dom::element(Id::Status),
        });
    }
}

/// All that has thumbnails.
fn show_pages(screen: &Screen, before: Option<&Screen>) {
    let thumbnails = Thumbnails {
        palette: painter::palette(screen.colours),
        has_pieces: screen.board.has_pieces,
        size: 64.0,
    };
    dom::element(Id::LearnPage).set_hidden(screen.learn.is_none());
    dom::element(Id::Games).set_hidden(screen.games.is_none());
    for place in CARD_PLACES {
        if before.is_none_or(|before| groups_in(before, place) != groups_in(screen, place)) {
            let size = if place == Id::Boards { 40.0 } else { thumbnails.size };
            cards::show(place, groups_in(screen, place), Thumbnails { size, ..thumbnails });
        }
    }
    let club = dom::element(Id::Club);
    if screen.club.is_some() || !club.hidden() {
        let before = before.and_then(|it| it.club.as_ref());
        call_deferred(|| widgets::show(&club, screen.club.as_ref(), before, thumbnails));
    }
    if let Some(games) = screen.games.as_ref().filter(|_| {
        before.is_none_or(|before| (&before.games, before.text) != (&screen.games, screen.text))
    }) {
        call_deferred(|| games::show(games, screen.text.0, thumbnails));
    }
}
