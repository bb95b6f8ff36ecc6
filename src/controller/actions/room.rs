//! Keeps the page in touch with a live game's server, and takes what comes from there.

use super::board;
use crate::{
    GameId,
    controller::{
        current::Role,
        dialog::Dialog,
        effect::Effect,
        event::Timer,
        friends::{LineEvent, Order, Socket, Trouble, Visit},
        game_list::latest,
        notice::Notice,
        state::State,
    },
    library::Setting,
    live::{Action, MOST_RECALLED, Refusal, Reply, Request, Secret, View, decode, encode},
    record::{Friend, Seat},
};

pub fn take(state: &mut State, socket: Socket, event: LineEvent) {
    match (socket, event) {
        (Socket::Room, LineEvent::Opened) => enter(state),
        (Socket::Room, LineEvent::Closed) => note_loss(state),
        (Socket::Errand, LineEvent::Opened) => {
            let request = Request::Recall { secret: secret(state), rooms: rooms_to_recall(state) };
            state.effects.push(Effect::Socket(socket, Order::Send(encode(&request))));
        }
        (Socket::Errand, LineEvent::Closed) => {}
        (_, LineEvent::Heard(bytes)) => match (socket, decode(&bytes)) {
            (_, Some(Reply::Recalled(records))) => {
                for record in records.iter().filter_map(|record| record.parse().ok()) {
                    state.desk.library.save(&record, state.desk.now);
                }
            }
            (Socket::Room, Some(reply)) => take_reply(state, reply),
            _ => {}
        },
    }
}

/// Keeps the page in the room of the game on screen, and that game as the room has it.
pub fn follow(state: &mut State) {
    let is_inviting = matches!(state.dialog, Some(Dialog::Invite { .. }));
    let wanted = state.desk.current().room.as_ref().map(|(room, _)| room.clone());
    let is_right = match &state.friends.visit {
        Some(Visit { room: None, .. }) => is_inviting,
        visit => visit.as_ref().and_then(|visit| visit.room.as_ref()) == wanted.as_ref(),
    };
    if !is_right {
        state.desk.activity.current_mut().room = wanted.clone().map(|room| (room, Role::Unknown));
        replace_visit(state, wanted.map(|room| Visit::new(Some(room), state.now)));
    }
    show_news(state);
    keep_line_up(state);
    if state.chores.has_loaded
        && state.surroundings.site.is_some()
        && std::mem::take(&mut state.friends.is_recall_due)
        && !rooms_to_recall(state).is_empty()
    {
        state.effects.push(Effect::Socket(Socket::Errand, Order::Dial));
    }
}

fn keep_line_up(state: &mut State) {
    let (Some(visit), now) = (&mut state.friends.visit, state.now) else { return };
    if state.surroundings.site.is_none() {
        visit.trouble = Some(Trouble::NoAnswer);
    }
    // An invitation that has failed says so, and isn't made behind the person's back.
    let is_hopeless = |visit: &Visit| {
        visit.trouble.is_some() && (visit.room.is_none() || state.surroundings.site.is_none())
    };
    if !is_hopeless(visit) && !visit.line.keep_up(now) {
        visit.note_loss(now, state.desk.draw_lots());
    }
    visit.resign_if_due(false, now);
    state
        .effects
        .extend(visit.line.orders.drain(..).map(|order| Effect::Socket(Socket::Room, order)));
    let wait = visit.time_to_next(now).max(1);
    if !is_hopeless(visit)
        && state.friends.alarm.is_none_or(|alarm| !(now..=now + wait).contains(&alarm))
    {
        state.friends.alarm = Some(now + wait);
        state
            .effects
            .push(Effect::Wait { timer: Timer::Line(now + wait), milliseconds: wait as u32 });
    }
}

pub fn replace_visit(state: &mut State, next: Option<Visit>) {
    if let Some(mut left) = std::mem::replace(&mut state.friends.visit, next) {
        left.resign_if_due(true, state.now);
        left.line.orders.push(Order::HangUp);
        state
            .effects
            .extend(left.line.orders.into_iter().map(|order| Effect::Socket(Socket::Room, order)));
    }
}

fn enter(state: &mut State) {
    let (secret, name) = (secret(state), state.desk.library.settings.text(Setting::Name));
    let Some(visit) = &mut state.friends.visit else { return };
    let request = match (&visit.room, visit.plan.clone()) {
        (Some(room), _) => Request::Join { secret, name, room: room.to_string() },
        (None, Some((number, record, terms))) => {
            Request::Host { secret, name, number, record, terms }
        }
        (None, None) => return,
    };
    visit.line.send(&request, state.now);
}

fn note_loss(state: &mut State) {
    let lot = state.desk.draw_lots();
    state.friends.visit.iter_mut().for_each(|visit| visit.note_loss(state.now, lot));
}

fn take_reply(state: &mut State, reply: Reply) {
    let Some(visit) = &mut state.friends.visit else { return };
    match reply {
        Reply::View(view) => take_view(state, *view),
        Reply::Invitation(invitation) => {
            visit.invitation = Some(invitation);
            visit.line.note_answer(state.now);
        }
        Reply::Refused(refusal @ (Refusal::NoSuchGame | Refusal::Cancelled)) => {
            let is_host = visit.is_waiting() && refusal == Refusal::Cancelled;
            let (by_message, was_on) =
                (visit.goes_on_by_message, state.desk.current().is_refereed());
            state.desk.leave_room(|before, room| {
                let has_no_moves_of_its_own =
                    before.moves() == room.moves() || room.moves().len() == room.start();
                refusal == Refusal::Cancelled && has_no_moves_of_its_own
            });
            if by_message {
                state.desk.change_opponent(Seat::Away(Friend::ByMessage));
            } else if was_on {
                (state.dialog, state.desk.notice) =
                    (None, (!is_host).then_some(Notice::Room(refusal)));
            }
        }
        Reply::Refused(
            Refusal::NotSeated | Refusal::NotYourTurn | Refusal::IllegalMove | Refusal::TooLate,
        ) => {
            (visit.unconfirmed_move, visit.unconfirmed_terms) = (None, None);
            visit.goes_on_by_message = false;
            state.desk.notice = Some(Notice::Room(Refusal::TooLate));
        }
        Reply::Refused(refusal) => visit.trouble = Some(Trouble::Refused(refusal)),
        Reply::Recalled(_) => {}
    }
}

fn take_view(state: &mut State, view: View) {
    let State { friends, desk, dialog, surroundings, now, .. } = state;
    let (Some(visit), Ok(record)) = (&mut friends.visit, view.record.parse()) else { return };
    let (was_connected, was_waiting) = (visit.is_connected, visit.is_waiting());
    let name = desk.library.settings.text(Setting::Name);
    let own = view.you.and_then(|side| view.players[side as usize].as_ref());
    let is_renamed = own.is_some_and(|own| own.name != name);
    if let Some(room) = GameId::read(&view.room).filter(|_| visit.room.is_none()) {
        desk.enter_room(room, None);
    }
    if visit.view().is_some_and(|last| last.record != view.record) {
        desk.notice = None;
    }
    visit.take_view(view, record, *now);
    if !was_connected && is_renamed {
        visit.act(Action::Rename(name), *now);
    }
    if let Some(site) =
        surroundings.site.as_ref().filter(|_| !was_connected && visit.invitation.is_none())
    {
        visit.line.send(&Request::Invite { page: site.address.clone() }, *now);
    }
    dialog.take_if(|it| matches!(it, Dialog::Invite { .. }) && was_waiting && !visit.is_waiting());
}

fn show_news(state: &mut State) {
    let (Some(visit), desk) = (&mut state.friends.visit, &mut state.desk) else { return };
    let (Some(view), Some(record)) = (visit.view(), visit.record()) else { return };
    let role = if view.you.is_some() { Role::Player } else { Role::Watcher };
    let is_due = visit.has_news || desk.current().role() == Some(Role::Unknown);
    // A rematch doesn't take a watcher away from the last game's analysis.
    if !is_due || role == Role::Watcher && desk.activity.study().is_some() {
        return;
    }
    let before = desk.current().game.clone();
    desk.follow_referee(record.clone(), role, visit.unconfirmed_move.map(|(_, cell)| cell));
    visit.has_news = false;
    let game = desk.current().game.clone();
    if desk.activity.is_playing()
        && game.moves().split_last().is_some_and(|it| it.1 == before.moves())
    {
        board::announce(state, &game);
    }
}

fn secret(state: &mut State) -> Secret {
    Secret(state.desk.library.settings.secret(state.surroundings.fresh_secret))
}

/// The unfinished live games that aren't on screen, which may have gone on or ended.
fn rooms_to_recall(state: &State) -> Vec<String> {
    let shown = state.desk.current().room.as_ref().map(|(room, _)| room);
    let open = state.desk.library.games().filter(|entry| {
        entry.ending.is_none() && entry.match_up.seats.friend() == Some(Friend::Live)
    });
    let rooms = latest(open.map(|entry| (entry, false)), MOST_RECALLED).into_iter();
    rooms
        .filter_map(|(entry, _)| {
            Some(entry.record().room().filter(|&it| Some(it) != shown)?.to_string())
        })
        .collect()
}
