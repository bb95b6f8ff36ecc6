//! The HTML that puts the board on screen on another page. `embedded/attributes.rs` reads it.

use crate::{
    Mark,
    controller::{activity::Activity, state::State, study::Mode},
    library::Setting,
    record::Seat,
};

pub fn snippet(state: &State) -> String {
    let activity = &state.desk.activity;
    let shown = match activity.mode() {
        Some(Mode::Editing(draft)) => draft.game().cloned().unwrap_or(draft.empty_board()),
        _ => activity.shown(),
    };
    let game = match activity {
        Activity::Playing(_) => shown.clone(),
        Activity::Analysing(_) => shown.at(usize::MAX),
        Activity::Solving(attempt) => attempt.step.game.clone().starting_after(0),
    };
    // An address may have been typed by anybody, and its quotes are the only risk in an attribute.
    let address = state.surroundings.site.as_ref().map_or("", |site| &site.address);
    let path = address.split(['?', '"']).next().unwrap_or_default();
    let folder = path.trim_end_matches(|last| last != '/');
    let mut html = format!("<script src=\"{folder}www/embed.js\"></script><marubatsu-board");
    let mut add = |name: &str, value: &dyn std::fmt::Display, is_needed: bool| {
        if is_needed {
            html += &format!(" {name}=\"{value}\"");
        }
    };
    add("game", &game.rules(), true);
    add("moves", &game.moves_text(), !game.moves().is_empty());
    add("first", &game.first(), game.first() != Mark::O);
    add("setup", &game.start(), game.start() > 0);
    let seats = state.desk.current().seats();
    match (activity, seats.opponent()) {
        (Activity::Solving(attempt), _) => add("puzzle", &<&str>::from(attempt.step.goal), true),
        (Activity::Analysing(_), _) => add("at", &shown.moves().len(), true),
        // The moves alone don't show a resignation, a loss on time or an agreed draw.
        _ if activity.current().ending().is_some() => add("mode", &"replay", true),
        (_, Seat::Computer(strength)) => {
            add("computer", &seats.me().other(), true);
            add("level", &strength, true);
        }
        _ => {}
    }
    add("pieces", &"", state.desk.library.settings.is_on(Setting::Pieces));
    html + "></marubatsu-board>"
}
