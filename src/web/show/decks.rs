//! Cards to press: the games, the Learn page, and what stands beside the board.

use super::canvas::Thumbnails;
use crate::{
    controller::screen::Deck,
    web::{dom, id::Id},
};

pub fn show(place: Id, decks: &[Deck], thumbnails: Thumbnails) {
    let (sections, mut index) = (dom::fill(&dom::element(place), Id::DeckTemplate, decks.len()), 0);
    for (section, deck) in sections.iter().zip(decks) {
        let [heading, help, list] = &dom::children(section)[..] else { continue };
        dom::set_attribute(section, "class", Some(deck.layout.into()));
        heading.set_hidden(deck.heading.is_empty());
        dom::set_text(heading, &deck.heading);
        dom::set_marked_text(help, &deck.help);
        for (item, card) in
            dom::fill(list, Id::CardTemplate, deck.cards.len()).iter().zip(&deck.cards)
        {
            let [button, picture, title, detail] = &dom::parts(item);
            dom::set_attribute(button, "value", Some(&index.to_string()));
            dom::set_attribute(button, "name", Some(&card.name));
            dom::set_attribute(button, "aria-current", card.is_current.then_some("true"));
            dom::set_attribute(button, "title", Some(&card.spoken[..]).filter(|it| !it.is_empty()));
            dom::set_class(button, "done", card.is_done);
            dom::set_text(title, &card.title);
            dom::set_text(detail, &card.detail);
            thumbnails.paint(picture, card.picture.as_ref());
            index += 1;
        }
    }
}
