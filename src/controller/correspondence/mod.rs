//! A game by message, in which each move is a link. What it shares with a live game is here too.

mod message;

pub use message::Message;

use crate::{
    controller::{BoardState, Context, Controls, Event, Feature, Screen, Tone, event::ShareResult},
    game::Ending,
    live::NetworkScope,
    record::{Friend, replies::Rewrite},
    text::t,
};

pub struct Correspondence;

impl Feature for Correspondence {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Correspondence(Message::SendMove) => cx.hand_out(cx.text_to_share().0, true),
            Event::Correspondence(Message::AcceptRewrite) => {
                cx.session.accept_rewrite();
                cx.gestures.shift();
            }
            Event::Shared(result) if !cx.is_board_covered() => {
                match (result, cx.environment.scope()) {
                    (ShareResult::Copied, Some(NetworkScope::Anyone)) => {
                        cx.tell(t!(cx.text, "link-copied"), Tone::Plain)
                    }
                    (ShareResult::Copied, _) => {
                        cx.tell(t!(cx.text, "copied-to-paste"), Tone::Plain)
                    }
                    _ => cx.tell(t!(cx.text, "not-handed-out"), Tone::Problem),
                }
            }
            _ => {}
        }
    }

    /// By message, a person can change their own last move. A friend's moves stay.
    fn amend_board(&self, board: &mut BoardState, cx: &Context) {
        let (current, played) = (cx.current(), board.game.moves().len());
        if current.is_with_friend() {
            let may_amend = current.room.is_none() && !current.record.is_over();
            board.undo_target.take_if(|target| !may_amend || *target + 1 < played);
            board.redo_target =
                board.redo_target.filter(|_| may_amend && board.is_my_move()).map(|_| played + 1);
        }
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        let current = cx.current();
        if has_move_to_send(cx) {
            let label = if current.game.moves().is_empty() {
                t!(cx.text, "send-game")
            } else {
                t!(cx.text, "send-move")
            };
            controls.add("send-move", label, Message::SendMove);
        }
        let is_of_this_game = current.disputed.as_ref().is_some_and(|it| it.1 != Rewrite::Start);
        if cx.session.is_playing() && is_of_this_game && !current.record.is_over() {
            controls.add("their-version", t!(cx.text, "their-version"), Message::AcceptRewrite);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        let (current, turn, text) = (cx.current(), cx.board.game.position().turn(), cx.text);
        match current.ending() {
            _ if !cx.session.is_playing() => return,
            _ if cx.board.is_landing || cx.session.is_opening() => {}
            Some(Ending::Line { .. } | Ending::FullBoard) => {}
            Some(ending) => screen.status = text.ending(ending),
            None if current.seats().friend().is_none() => {}
            None => screen.status = text.whose_turn(turn, current.seats().me()),
        }
        if current.seats().friend() == Some(Friend::ByMessage) {
            remark(cx).into_iter().for_each(|(remark, tone)| screen.say(remark, tone));
        }
    }
}

/// The friend needs the last move also if it has ended the game.
fn has_move_to_send(cx: &Context) -> bool {
    let (current, seats) = (cx.current(), cx.current().seats());
    cx.session.is_playing()
        && seats.friend() == Some(Friend::ByMessage)
        && current.actor() != seats.me()
        && !current.record.is_guest
}

fn remark(cx: &Context) -> Option<(String, Tone)> {
    let (current, text) = (cx.current(), cx.text);
    if let Some((_, rewrite)) = current.disputed {
        let fault = match rewrite {
            Rewrite::Start => t!(text, "rewrites-start"),
            Rewrite::Changed { number, was, now } => {
                t!(text, "rewrites-move", number, was = cx.place(was), now = cx.place(now))
            }
            Rewrite::Added { number, cell } => {
                t!(text, "rewrites-your-move", number, place = cx.place(cell))
            }
        };
        Some((t!(text, "link-rewrites", fault), Tone::Problem))
    } else if cx.session.notice.is_some() || cx.board.hint.is_some() {
        None
    } else if has_move_to_send(cx) {
        Some((
            if current.ending().is_some() {
                t!(text, "send-the-end")
            } else {
                t!(text, "now-send")
            },
            Tone::Plain,
        ))
    } else if current.record.is_opening() {
        None
    } else {
        let last =
            current.game.moves()[current.game.start()..].last().and_then(|played| played.cell());
        let played = last.map(|cell| {
            t!(text, "friend-played", side = current.seats().me().other(), place = cx.place(cell))
        });
        Some((played.unwrap_or(t!(text, "move-and-send")), Tone::Advice))
    }
}
