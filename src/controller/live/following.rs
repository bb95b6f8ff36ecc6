//! Which rooms the page follows: the one on screen, and the player's others in which something may happen.

use super::room::RoomClient;
use crate::{
    controller::{
        Context, Modal, Page,
        connection::{Connection, Need},
        socket::Socket,
    },
    library::{Entry, RoomNote},
    live::{MOST_FOLLOWED, Offer, Refusal, Request},
    record::GameId,
};

/// That leaves room for the one on screen, and a new invitation.
const MOST_IN_BACKGROUND: usize = MOST_FOLLOWED - 2;
/// How long a friend's offer of a rematch still reaches a person who has left a finished game.
const LINGER_MS: u64 = 10 * 60 * 1000;
/// A missing room is asked for again while its game is this recent. An older one has probably expired.
const MAY_COME_BACK_MS: u64 = 7 * 24 * 3600 * 1000;

pub struct Rooms {
    pub connection: Connection,
    pub clients: Vec<RoomClient>,
    /// Those that have had nothing more to say since My games was last opened.
    settled: Vec<GameId>,
    was_listing: bool,
}

impl Default for Rooms {
    fn default() -> Self {
        let (clients, settled, was_listing) = Default::default();
        Self { connection: Connection::new(Socket::Rooms), clients, settled, was_listing }
    }
}

impl Rooms {
    /// Where the room on screen is among the clients, or else the one that is being made.
    pub fn shown_index(&self, cx: &Context) -> Option<usize> {
        let planned = self.clients.iter().position(|it| it.plan.is_some());
        planned.or_else(|| self.clients.iter().position(|it| is_on_screen(it, cx)))
    }

    pub fn shown(&self, cx: &Context) -> Option<&RoomClient> {
        Some(&self.clients[self.shown_index(cx)?])
    }

    pub fn shown_mut(&mut self, cx: &Context) -> Option<&mut RoomClient> {
        self.shown_index(cx).map(|index| &mut self.clients[index])
    }

    pub fn get_or_add(&mut self, room: &GameId, cx: &Context) -> &mut RoomClient {
        let index = self.clients.iter().position(|it| it.room == *room).unwrap_or_else(|| {
            self.clients.push(RoomClient::new(room.clone(), &cx.session.library.settings));
            self.clients.len() - 1
        });
        &mut self.clients[index]
    }

    pub fn note_loss(&mut self, now: u64) {
        self.clients.iter_mut().for_each(|client| client.note_loss(now));
    }

    pub fn ask_again_for_missing(&mut self) {
        let missing = self.clients.iter_mut().filter(|it| it.refusal.is_some());
        missing.for_each(|it| it.told_present = None);
    }

    /// Adds and drops rooms, and tells the server.
    pub fn follow(&mut self, cx: &mut Context) {
        let is_listing = cx.page == Some(Page::Games);
        if is_listing && !std::mem::replace(&mut self.was_listing, is_listing) {
            self.settled.clear();
            self.ask_again_for_missing();
        }
        self.was_listing = is_listing;
        if let Some((room, _)) = &cx.current().room {
            self.get_or_add(room, cx).on_screen_at = Some(cx.now);
        }
        for client in &mut self.clients {
            client.resign_if_due(!is_on_screen(client, cx), cx);
        }
        self.drop_settled(cx);
        self.add_saved(cx);

        let need = match self.shown(cx) {
            Some(_) => Need::Urgent,
            None if self.clients.iter().any(RoomClient::has_unconfirmed) => Need::Urgent,
            None if self.clients.is_empty() => Need::None,
            None => Need::Background,
        };
        if self.connection.keep_alive(need, cx) {
            self.note_loss(cx.now);
        }
        self.send(cx);
        let next = self.shown(cx).map_or(u64::MAX, |client| client.time_to_next(cx.now));
        self.connection.set_alarm(next, cx);
    }

    fn drop_settled(&mut self, cx: &mut Context) {
        let mut background = self.clients.iter().filter(|it| !is_on_screen(it, cx)).count();
        let is_done = |client: &mut RoomClient| {
            let is_surplus = background > MOST_IN_BACKGROUND && !client.has_unconfirmed();
            let is_done = match client.plan {
                Some(_) => cx.dialog != Some(Modal::Invite),
                None => {
                    !is_on_screen(client, cx) && (is_surplus || !is_worth_following(client, cx))
                }
            };
            background -= usize::from(is_done && !is_on_screen(client, cx));
            is_done
        };
        for client in Vec::from_iter(self.clients.extract_if(.., is_done)) {
            if client.told_present.is_some() {
                self.connection.send(&Request::Unfollow(client.room.to_string()), cx);
            }
            self.settled.push(client.room);
        }
    }

    fn add_saved(&mut self, cx: &Context) {
        let library = &cx.session.library;
        let is_new =
            |room| !self.settled.contains(room) && self.clients.iter().all(|it| it.room != *room);
        let mut games = library
            .games()
            .filter(|it| it.may_go_on_live(cx.session.now) && it.room.as_ref().is_some_and(is_new))
            .peekable();
        if cx.environment.site.is_none() || games.peek().is_none() {
            return;
        }
        let (free, is_lost) =
            (MOST_IN_BACKGROUND.saturating_sub(self.clients.len()), library.settings.is_lost());
        for entry in Entry::latest(games, free, &|it| it.ending.is_none() && !is_lost(it)) {
            entry.room.iter().for_each(|room| _ = self.get_or_add(room, cx));
        }
    }

    fn send(&mut self, cx: &mut Context) {
        let is_ready = self.connection.is_ready();
        for client in self.clients.iter_mut().filter(|_| is_ready) {
            let is_present = client.plan.is_some() || is_on_screen(client, cx);
            let is_refused = client.refusal.is_some() && client.plan.is_some();
            // What was done on the way out of a room goes before the news that the person has left.
            let mut requests = std::mem::take(&mut client.outbox);
            if !is_refused && client.told_present.replace(is_present) != Some(is_present) {
                requests.push(client.plan.clone().unwrap_or_else(|| Request::Follow {
                    room: client.room.to_string(),
                    is_present,
                    sealed: cx.settings().room_note(RoomNote::Sealed, &client.room),
                }));
            }
            requests.iter().for_each(|request| self.connection.send(request, cx));
        }
    }
}

pub fn is_on_screen(client: &RoomClient, cx: &Context) -> bool {
    cx.current().room.as_ref().is_some_and(|(room, _)| *room == client.room)
}

fn is_worth_following(client: &RoomClient, cx: &Context) -> bool {
    let saved = || cx.session.library.games_in(&client.room);
    let is_saved_within = |ms| saved().any(|it| cx.session.now.abs_diff(it.time) * 1000 < ms);
    match (client.view(), client.record()) {
        _ if client.refusal == Some(Refusal::Cancelled) => false,
        _ if client.refusal == Some(Refusal::NoSuchGame) => is_saved_within(MAY_COME_BACK_MS),
        _ if client.has_unconfirmed() => true,
        (Some(view), _) if view.you.is_none() => false,
        _ if cx.environment.site.is_none() || saved().next().is_none() => false,
        (_, Some(record)) if record.is_over() => {
            let has_just_left = is_saved_within(LINGER_MS)
                || client.on_screen_at.is_some_and(|it| cx.now.abs_diff(it) < LINGER_MS);
            has_just_left || client.news.is_some() || client.offer() == Some((Offer::Rematch, true))
        }
        _ => true,
    }
}
