//! What comes from a room's server.

use super::{
    fetching::secret,
    room::{Problem, RoomClient},
    status::refused,
};
use crate::{
    controller::{
        Context, Modal, Tone, board, screen::Section, session::Role, socket::SocketEvent,
    },
    library::Setting,
    live::{Action, Refusal, Reply, Request, View, decode},
    record::{Friend, GameId, Seat},
};

pub fn take(event: &SocketEvent, client: &mut RoomClient, cx: &mut Context) {
    match event {
        SocketEvent::Opened => {
            let (secret, name) = (secret(cx), cx.settings().text(Setting::Name));
            let request = match (&client.room, client.plan.clone()) {
                (Some(room), _) => Request::Join { secret, name, room: room.to_string() },
                (None, Some((number, record, terms))) => {
                    Request::Host { secret, name, number, record, terms }
                }
                (None, None) => return,
            };
            client.connection.send(&request, cx.now);
        }
        SocketEvent::Closed => client.note_loss(cx.now, cx.session.draw_lots()),
        SocketEvent::Received(bytes) => match decode(bytes) {
            Some(Reply::View(view)) => take_view(*view, client, cx),
            Some(Reply::Invitation(invitation)) => {
                client.invitation = Some(invitation);
                client.connection.note_answer(cx.now);
            }
            Some(Reply::Refused(refusal)) => take_refusal(refusal, client, cx),
            Some(Reply::Games(_)) | None => {}
        },
    }
}

fn take_refusal(refusal: Refusal, client: &mut RoomClient, cx: &mut Context) {
    match refusal {
        Refusal::NoSuchGame | Refusal::Cancelled => {
            let (is_cancelled, was_on) =
                (refusal == Refusal::Cancelled, cx.current().is_refereed());
            cx.session.leave_room(|before, room| {
                is_cancelled
                    && (before.moves() == room.moves() || room.moves().len() == room.start())
            });
            if client.goes_on_by_message {
                cx.session.change_opponent(Seat::Away(Friend::ByMessage));
            } else if was_on {
                (cx.dialog, cx.session.notice) = (None, None);
                if !(is_cancelled && client.is_waiting()) {
                    cx.tell(refused(refusal, cx.text), Tone::Problem);
                }
            }
        }
        Refusal::NotSeated | Refusal::NotYourTurn | Refusal::IllegalMove | Refusal::TooLate => {
            (client.unconfirmed_move, client.unconfirmed_terms, client.goes_on_by_message) =
                (None, None, false);
            cx.tell(refused(Refusal::TooLate, cx.text), Tone::Problem);
        }
        _ => client.problem = Some(Problem::Refused(refusal)),
    }
}

fn take_view(view: View, client: &mut RoomClient, cx: &mut Context) {
    let Ok(record) = view.record.parse() else { return };
    let (was_connected, was_waiting, name) =
        (client.is_connected, client.is_waiting(), cx.settings().text(Setting::Name));
    let is_renamed = view
        .you
        .and_then(|side| view.players[side as usize].as_ref())
        .is_some_and(|own| own.name != name);
    if let Some(room) = GameId::read(&view.room).filter(|_| client.room.is_none()) {
        cx.session.enter_room(room, None);
    }
    if client.view().is_some_and(|last| last.record != view.record) {
        cx.session.notice = None;
    }
    client.take_view(view, record, cx.now);
    if !was_connected && is_renamed {
        client.act(Action::Rename(name), cx.now);
    }
    if let Some(site) =
        cx.environment.site.as_ref().filter(|_| !was_connected && client.invitation.is_none())
    {
        client.connection.send(&Request::Invite { page: site.address.clone() }, cx.now);
    }
    cx.dialog.take_if(|it| *it == Modal::Invite && was_waiting && !client.is_waiting());
}

/// Puts the room's game on the board.
pub fn show_news(client: &mut RoomClient, cx: &mut Context) {
    let (Some(view), Some(record)) = (client.view(), client.record()) else { return };
    let role = if view.you.is_some() { Role::Player } else { Role::Watcher };
    let is_due = client.has_news || cx.current().role() == Some(Role::Unknown);
    // A rematch doesn't take a watcher away from the last game's analysis.
    if !is_due || role == Role::Watcher && cx.section() == Section::Analyse {
        return;
    }
    let before = cx.current().game.clone();
    cx.session.follow_referee(record.clone(), role, client.unconfirmed_move.map(|(_, cell)| cell));
    client.has_news = false;
    if cx.session.is_playing()
        && cx.current().game.moves().split_last().is_some_and(|it| it.1 == before.moves())
    {
        cx.send(board::Message::Announce);
    }
}
