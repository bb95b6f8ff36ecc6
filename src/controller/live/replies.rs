//! What comes from the server about a room.

use super::{
    following::{Rooms, is_on_screen},
    news::News,
    room::RoomClient,
};
use crate::{
    controller::{
        Context, Modal, Tone, board, club,
        connection::{Heard, refused},
        qr_link::QrLink,
        screen::Section,
        session::Role,
    },
    library::{RoomNote, Setting},
    live::{Action, Refusal, Reply, Request, View},
    record::{Friend, GameId, Record, Seat},
    text::t,
};

pub fn take(heard: Heard, rooms: &mut Rooms, cx: &mut Context) {
    let Rooms { connection, clients, .. } = rooms;
    let find = |room: &str| clients.iter().position(|it| it.room.to_string() == room);
    match heard {
        Heard::Lost => rooms.note_loss(cx.now),
        Heard::Reply(Reply::View(view)) if let Some(index) = find(&view.room) => {
            take_view(*view, &mut clients[index], &connection.page, cx)
        }
        Heard::Reply(Reply::RoomRefused(room, refusal)) if let Some(index) = find(&room) => {
            take_refusal(refusal, &mut clients[index], cx)
        }
        Heard::Reply(Reply::Busy) => clients.iter_mut().for_each(|it| it.note_stall(cx.now)),
        // A missing room is asked for again as often as the server is asked for a sign of life.
        Heard::Reply(Reply::Pong) => rooms.ask_again_for_missing(),
        _ => {}
    }
}

fn take_refusal(refusal: Refusal, client: &mut RoomClient, cx: &mut Context) {
    let is_shown = is_on_screen(client, cx);
    match refusal {
        _ if client.plan.is_some() => client.refusal = Some(refusal),
        Refusal::NoSuchGame | Refusal::Cancelled => {
            let (is_cancelled, was_on) =
                (refusal == Refusal::Cancelled, cx.current().is_refereed());
            client.stop_clocks(cx.now);
            (client.refusal, client.is_connected) = (Some(refusal), false);
            note_lost(client, !is_cancelled || !is_shown, cx);
            // The server may have been started on the wrong store, so a player's own game waits for it.
            if !is_shown
                || !is_cancelled && was_on && cx.current().record.room() == Some(&client.room)
            {
                return;
            }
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
        _ => {
            // The refusal of a move says nothing of a resignation that was sent after it.
            let is_seated = client.view().is_some_and(|view| view.you.is_some());
            client.retain_unconfirmed(|_, action| is_seated && *action == Action::Resign, cx);
            (client.unconfirmed_terms, client.goes_on_by_message) = (None, false);
            // A move that came with a request for the seat is refused too, and the seat is the cause.
            if is_shown && (refusal != Refusal::NotSeated || cx.session.notice.is_none()) {
                cx.tell(refused(refusal, cx.text), Tone::Problem);
            }
        }
    }
}

fn take_view(view: View, client: &mut RoomClient, page: &str, cx: &mut Context) {
    let Ok(record) = view.record.parse::<Record>() else { return };
    if let Some(secret) = cx.settings().old_secret().filter(|_| view.has_old_seat)
        && !std::mem::replace(&mut client.has_sent_old_secret, true)
    {
        // Another view follows, in which this browser may have its seat back.
        let (room, at) = (view.room, view.game_version);
        return client.outbox.push(Request::Act(room, at, Action::Reclaim(secret)));
    }
    if client.plan.is_some() {
        cx.session.enter_room(client.room.clone(), None);
    }
    let (was_connected, was_waiting, is_shown) =
        (client.is_connected, client.is_waiting(), is_on_screen(client, cx));
    if is_shown
        && client.view().is_some_and(|last| last.record != view.record)
        && view.you.is_some()
    {
        cx.session.notice = None;
    }
    // Another tab may have saved this version already, and the news is still news here.
    let saved = || record.id.iter().flat_map(|id| cx.session.library.versions(id)).next();
    let known = client.record().filter(|it| it.id == record.id).cloned().or_else(saved);
    let news = News::of(known.as_ref(), client.view(), &view, &record);
    client.news = news.map(|news| (news, cx.now)).or(client.news);
    let was_seated = client.view().is_some_and(|last| last.you.is_some());
    // Deleting one's data gives up the seat and the game at once.
    if view.you.is_some() || was_seated && record.is_over() && known.is_some() {
        cx.session.keep_live(&record, view.continues.as_deref().and_then(GameId::read));
    }
    if let Some(sealed) = &view.sealed {
        cx.settings().set_room_note(RoomNote::Sealed, &client.room, Some(sealed));
    }
    note_lost(client, view.you.is_none(), cx);
    let seat_name =
        view.you.and_then(|side| Some(view.players[side as usize].as_ref()?.name.clone()));
    if is_shown && client.invitation.is_none() {
        // The room comes first, so that a link which has lost its end still leads there.
        let link = format!("{page}#live={}&game={}", client.room, record.game.rules());
        client.invitation = Some(QrLink::new(link));
    }
    if let Some(room) =
        view.club.as_ref().filter(|_| is_shown && view.you.is_some() && !was_connected)
    {
        cx.send(club::Message::Use(room.club.clone()));
    }
    client.take_view(view, record, cx);
    match seat_name.filter(|_| (!was_connected || !was_seated) && !client.is_in_club()) {
        // A seat brings its name to a device that has none.
        Some(name) if cx.own_name().is_empty() => cx.settings().set(Setting::Name, &name),
        Some(name) if is_shown && name != cx.own_name() => {
            client.act(Action::Rename(cx.own_name()))
        }
        _ => {}
    }
    let has_lost_seat = was_seated && client.view().is_some_and(|view| view.you.is_none());
    if is_shown && (has_lost_seat || was_waiting && !client.is_waiting()) {
        cx.dialog.take_if(|it| *it == Modal::Invite);
    }
    if is_shown && has_lost_seat && client.open_seat().is_some() {
        cx.tell(t!(cx.text, "seat-freed"), Tone::Plain);
    }
}

/// A game that can't go on here must not say that it is the player's turn.
fn note_lost(client: &RoomClient, is_lost: bool, cx: &mut Context) {
    let library = &mut cx.session.library;
    let is_lost = is_lost && library.games_in(&client.room).next().is_some();
    library.settings.set_room_note(RoomNote::Lost, &client.room, is_lost.then_some(""));
}

/// Puts the room's game on the board.
pub fn update_board(client: &mut RoomClient, cx: &mut Context) {
    let (Some(view), Some(record)) = (client.view(), client.record()) else { return };
    let role = match (view.you, client.open_seat()) {
        (Some(_), _) => Role::Player,
        (None, Some((side, _))) => Role::Invited(side),
        (None, None) => Role::Watcher,
    };
    let shown = cx.current().role();
    // A game that was opened to be reviewed stays, also if its room has gone on to another.
    if shown == Some(Role::Reviewer)
        && (record.id != cx.current().record.id || role != Role::Player)
    {
        return cx.session.current.room = None;
    }
    // A rematch doesn't take a watcher away from the last game's analysis.
    if !client.is_board_behind && shown == Some(role)
        || role != Role::Player && cx.section() == Section::Analyse && shown != Some(Role::Unknown)
    {
        return;
    }
    let before = cx.current().game.clone();
    cx.session.follow_referee(record.clone(), role, client.unconfirmed_move());
    client.is_board_behind = false;
    if cx.session.is_playing()
        && cx.current().game.moves().split_last().is_some_and(|it| it.1 == before.moves())
    {
        cx.send(board::Message::Announce);
    }
}
