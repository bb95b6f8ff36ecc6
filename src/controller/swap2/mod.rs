//! The choices of a swap2 opening, and what is said about it. The rules say whose they are.

mod message;

pub use message::Message;

use crate::{
    controller::{
        BoardState, Context, Controls, Event, Feature, Screen, Tone, board, session::Role,
    },
    game::Game,
    record::Seat,
    rules::{Mark, Move, opening::FIRST_PIECES},
    text::t,
};

#[derive(Default)]
pub struct Swap2 {
    /// The opening in which the person has chosen to place two more pieces.
    extended: Option<Game>,
}

impl Feature for Swap2 {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Swap2(Message::PlaceTwoMore) = event {
            self.extended = Some(cx.board.game.trimmed());
            cx.gestures.shift();
        }
    }

    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        if cx.session.is_opening() {
            let may_act = board.is_my_move() && !cx.current().is_apart();
            board.may_take_side = may_act && board.game.position().may_take_side();
            // With sides to choose from, a press could be meant as a move, and so must be asked for.
            board.may_place =
                may_act && (!board.may_take_side || self.extended == Some(board.game.trimmed()));
            board.takes_hints = false;
        }
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if !cx.board.may_take_side {
            return;
        }
        for (id, side) in [("take-o", Mark::O), ("take-x", Mark::X)] {
            controls.add(
                id,
                t!(cx.text, "take-side", side),
                board::Message::Play(Move::TakeSide(side)),
            );
        }
        if !cx.board.may_place && cx.board.game.moves().len() == FIRST_PIECES {
            controls.add("two-more", t!(cx.text, "two-more"), Message::PlaceTwoMore);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if cx.session.is_opening() && cx.current().role() != Some(Role::Unknown) {
            screen.status = status(cx);
        }
        remark(cx).into_iter().for_each(|remark| screen.say(remark, Tone::Plain));
    }
}

fn status(cx: &Context) -> String {
    let (current, position, text) = (cx.current(), cx.board.game.position(), cx.text);
    let (is_choosing, side) = (position.may_take_side() && !cx.board.may_place, position.turn());
    let actor = match current.seats().of(current.actor()) {
        // Two people keep their numbers from game to game, as the score does.
        _ if current.seats().own_side().is_none() => {
            t!(text, "actor-player", number = current.actor() as u8 + 1)
        }
        Seat::Here if is_choosing => return t!(text, "you-choose"),
        Seat::Here => return t!(text, "you-place", side),
        Seat::Computer(_) => t!(text, "actor-computer"),
        Seat::Away(_) => t!(text, "actor-friend"),
    };
    if is_choosing {
        t!(text, "actor-chooses", actor)
    } else {
        t!(text, "actor-places", actor, side)
    }
}

fn remark(cx: &Context) -> Option<String> {
    let (current, game, text) = (cx.current(), &cx.board.game, cx.text);
    let (played, has_sides) =
        (game.moves().len(), game.origin().is_opening() && !game.position().is_opening());
    Some(match current.seats().own_side() {
        _ if !cx.session.is_playing() => return None,
        None if has_sides
            && !current.record.is_guest
            && let Some(ending) = current.ending() =>
        {
            let number = 1 + u8::from(ending.winner()? != current.record.own_side());
            t!(text, "ended-won", side = t!(text, "actor-player", number))
        }
        _ if current.ending().is_some() => return None,
        Some(me) if has_sides && (game.start()..played).all(|it| game.mover(it) != me) => {
            t!(text, "your-side-is", side = me)
        }
        None if has_sides && played < game.start() + 2 => {
            let side = current.record.own_side();
            t!(text, "players-sides-are", side, other = side.other())
        }
        _ if !cx.session.is_opening() || !cx.board.is_my_move() => return None,
        _ if played < FIRST_PIECES => t!(text, "place-first-three"),
        _ if cx.board.may_take_side && !cx.board.may_place => {
            t!(
                text,
                "moves-next",
                side = game.position().turn(),
                may_place = played == FIRST_PIECES
            )
        }
        _ => t!(text, "place-two-more"),
    })
}
