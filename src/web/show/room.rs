//! A live game's players.

use crate::{
    controller::screen::Player,
    web::{dom, id::Id},
};

pub fn show_players(players: &[Player]) {
    let (list, field) = (dom::element(Id::Players), dom::element(Id::OwnName));
    list.set_hidden(players.is_empty());
    field.set_hidden(!players.iter().any(|player| player.is_own));
    for (item, player) in dom::children(&list).iter().zip(players) {
        let [side, name, presence, clock] = &dom::parts(item);
        dom::set_marked_text(side, &player.side.symbol().to_string());
        dom::set_text(name, if player.is_own { "" } else { &player.name });
        dom::set_text(presence, &player.presence);
        dom::set_text(clock, &player.clock);
        dom::set_class(item, "connected", player.is_connected);
        dom::set_class(item, "to-move", player.is_to_move);
        dom::set_class(clock, "problem", player.is_short_of_time);
        // A clock's tick mustn't undo what is being typed.
        if player.is_own && !field.matches(":focus").unwrap_or_default() {
            dom::set_value(Id::OwnName, &player.name);
        }
    }
}
