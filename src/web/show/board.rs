//! The board, and the words above and below it. The page and an embedded board both have these.

use web_sys::Element;

use super::{cells, painter};
use crate::{
    controller::Screen,
    rules::Mark,
    view::style::BoardStyle,
    web::{dom, id::Id, port::Port},
};

/// `root` takes the colours and the language.
pub fn show(port: &Port, root: &Element, screen: &Screen, before: Option<&Screen>) {
    let (app, board) = (port.app(), &screen.board);
    let look = BoardStyle::of(&board.game, board.has_pieces);
    dom::set_class(app, "thinking", board.is_thinking);
    dom::set_class(app, "playable", board.is_playable);
    dom::set_class(app, "falling", board.game.rules().gravity());
    dom::set_class(app, "x-is-black", look == BoardStyle::Stones(Mark::X));
    dom::set_attribute(app, "data-look", Some(look.into()));
    let colours = if painter::is_dark(screen.colours) { "dark" } else { "light" };
    dom::set_attribute(root, "data-colours", Some(colours));
    dom::set_attribute(root, "lang", Some(screen.text.0.tag()));
    dom::set_marked_text(&port.element(Id::Status), &screen.status);
    dom::set_text(&port.element(Id::Announcer), &screen.announcement);
    dom::set_text(&port.element(Id::Facts), &screen.facts);
    let notes = dom::fill(&port.element(Id::Note), Id::SpanTemplate, screen.notes.len());
    for (line, note) in notes.iter().zip(&screen.notes) {
        dom::set_marked_text(line, &note.text);
        dom::set_attribute(line, "class", Some(note.tone.into()));
    }
    cells::show(port, board, before.map(|before| &before.board));
}
