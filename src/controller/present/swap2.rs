//! What the page shows of a swap2 opening.

use crate::{
    controller::{current::Role, screen::Tone, state::State},
    record::{
        Seat,
        swap2::{FIRST_PIECES, is_time_to_choose},
    },
    text::{Actor, Five, Phrase},
};

/// `None` outside an opening.
pub fn status(state: &State) -> Option<String> {
    let current = state.desk.current();
    if !state.desk.activity.is_opening() || current.role() == Some(Role::Unknown) {
        return None;
    }
    let (game, seats) = (&current.game, current.seats());
    let actor = match seats.of(current.actor()) {
        _ if seats.own_side().is_none() && current.actor() == game.first() => Actor::FirstPlayer,
        _ if seats.own_side().is_none() => Actor::SecondPlayer,
        Seat::Here => Actor::You,
        Seat::Computer(_) => Actor::Computer,
        Seat::Away(_) => Actor::Friend,
    };
    let is_choosing = is_time_to_choose(game.moves().len()) && !state.may_place();
    Some(state.say(Phrase::Five(if is_choosing {
        Five::Choosing(actor)
    } else {
        Five::Placing(actor, game.position().turn())
    })))
}

pub fn remark(state: &State) -> Option<(String, Tone)> {
    let (activity, current) = (&state.desk.activity, state.desk.current());
    let (game, pieces) = (&current.game, current.game.moves().len());
    let remark = match current.seats().own_side() {
        _ if !activity.is_playing() || state.page.is_some() || current.ending().is_some() => {
            return None;
        }
        Some(me)
            if current.version.has_chosen()
                && (game.start()..pieces).all(|it| game.mover(it) != me) =>
        {
            Five::Chosen(Actor::You, me)
        }
        None if current.version.has_chosen() && pieces < game.start() + 2 => {
            Five::Chosen(Actor::FirstPlayer, current.version.across_swap(game.first()))
        }
        _ if !activity.is_opening() || !activity.is_my_move() => return None,
        _ if pieces < FIRST_PIECES => Five::FirstThree,
        _ if state.may_take_side() && !state.may_place() => {
            Five::MovesNext(game.position().turn(), pieces == FIRST_PIECES)
        }
        _ => Five::TwoMore,
    };
    Some((state.say(Phrase::Five(remark)), Tone::Plain))
}
