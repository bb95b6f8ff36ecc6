//! This page's side of live play. It stays in the room of the game on screen, and keeps that game as
//! the room has it.

mod connection;
mod controls;
mod fetching;
mod message;
mod replies;
mod room;
mod status;

pub use message::Message;

use crate::{
    controller::{
        Change, Context, Controls, Event, Feature, Modal, Page, Screen, analysis,
        session::Role,
        socket::{Socket, SocketOrder},
    },
    game::Game,
    library::Setting,
    live::{Action, MOST_NAME_CHARACTERS, Terms, TimeControl},
    record::{Friend, GameId, Record, Seat},
    rules::{Mark, Move},
};
use fetching::Fetcher;
use room::{Problem, RoomClient};

#[derive(Default)]
pub struct Live {
    client: Option<RoomClient>,
    fetcher: Fetcher,
    /// When the earliest timer that is running will end.
    alarm: Option<u64>,
}

impl Feature for Live {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        let now = cx.now;
        match (event, &mut self.client) {
            (Event::Live(Message::Invite), _) => self.invite(cx),
            (Event::Live(Message::Enter { room, keys, has_games }), _) => {
                enter(room, keys, *has_games, cx)
            }
            (&Event::Live(Message::Alarm(time)), _) => {
                _ = self.alarm.take_if(|alarm| *alarm == time)
            }
            (Event::Live(Message::SwitchToLinks), client) => {
                cx.dialog = None;
                cx.gestures.shift();
                // An invitation is cancelled first, which only its server can do: the friend may just have come.
                match client.as_mut().filter(|client| client.is_waiting()) {
                    Some(client) => {
                        client.goes_on_by_message = true;
                        client.act(Action::Cancel, now);
                    }
                    None => cx.session.change_opponent(Seat::Away(Friend::ByMessage)),
                }
            }
            (Event::Live(message), Some(client)) => take(message, client, cx),
            (Event::Rename(name), client) => {
                let name: String = name.trim().chars().take(MOST_NAME_CHARACTERS).collect();
                cx.settings().set(Setting::Name, &name);
                client.iter_mut().for_each(|client| client.act(Action::Rename(name.clone()), now));
            }
            (Event::BoardChanged(game, Change::ByPerson), Some(client))
                if cx.session.is_refereed() =>
            {
                match game.moves().last() {
                    Some(&Move::TakeSide(side)) => client.act(Action::TakeSide(side), now),
                    Some(&Move::Place(cell)) => {
                        client.play(cell, now);
                        cx.session.current.game = Game::clone(game);
                    }
                    _ => {}
                }
            }
            (Event::Socket(Socket::Fetch, event), _) => fetching::take(event, cx),
            (Event::Socket(Socket::Room, event), Some(client)) => replies::take(event, client, cx),
            (Event::Online | Event::Visible(true), Some(client)) => client.connection.hurry(now),
            (Event::Leaving, Some(client)) => client.resign_if_due(true, now),
            _ => {}
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let wanted = cx.current().room.as_ref().map(|(room, _)| room.clone());
        let is_right = match &self.client {
            Some(RoomClient { room: None, .. }) => cx.dialog == Some(Modal::Invite),
            client => client.as_ref().and_then(|client| client.room.as_ref()) == wanted.as_ref(),
        };
        if !is_right {
            cx.session.current.room = wanted.clone().map(|room| (room, Role::Unknown));
            self.replace(wanted.map(|room| RoomClient::new(Some(room), cx.now)), cx);
        }
        if let Some(client) = &mut self.client {
            replies::show_news(client, cx);
            keep_connected(client, &mut self.alarm, cx);
        }
        self.fetcher.follow(cx);
    }

    fn shows_on_pages(&self) -> bool {
        true
    }

    fn controls(&self, controls: &mut Controls, cx: &Context) {
        if cx.page.is_none() {
            controls::add(self.client.as_ref(), controls, cx);
        }
    }

    fn show(&self, screen: &mut Screen, cx: &Context) {
        if cx.dialog == Some(Modal::Invite) {
            controls::show_dialog(self.client.as_ref(), screen, cx);
        }
        self.client
            .iter()
            .filter(|_| cx.session.is_in_room())
            .for_each(|client| status::show(client, screen, cx));
    }
}

impl Live {
    fn invite(&mut self, cx: &mut Context) {
        cx.open_dialog(Modal::Invite);
        let current = cx.current();
        if current.is_refereed() {
            return;
        }
        let game = if current.ending().is_some() {
            current.game.restarted()
        } else {
            current.game.clone()
        };
        let usual = cx.session.library.settings.text(Setting::TimeControl);
        let time_control = TimeControl::USUAL.into_iter().find(|it| it.to_string() == usual);
        let terms = Terms { side: current.seats().me(), time_control };
        let mut client = RoomClient::new(None, cx.now);
        client.plan = Some((cx.session.draw_lots(), Record::new(game).to_string(), terms));
        self.replace(Some(client), cx);
    }

    fn replace(&mut self, next: Option<RoomClient>, cx: &mut Context) {
        if let Some(mut left) = std::mem::replace(&mut self.client, next) {
            left.resign_if_due(true, cx.now);
            left.connection.orders.push(SocketOrder::Close);
            left.connection.flush(&mut cx.effects);
        }
    }
}

fn enter(room: &GameId, keys: &str, has_games: bool, cx: &mut Context) {
    cx.return_to_game(has_games.then_some(Page::Games));
    let rules = cx.current().game.rules();
    let shown = Record::from_pasted(keys, rules).unwrap_or(Record::new(Game::new(rules, Mark::O)));
    if cx.current().room.as_ref().is_none_or(|(entered, _)| entered != room) {
        cx.session.enter_room(room.clone(), Some(shown.clone()));
    }
    if shown.id == cx.current().record.id {
        cx.send(analysis::Message::FollowLink(keys.into(), shown.game.into()));
    }
}

fn take(message: &Message, client: &mut RoomClient, cx: &mut Context) {
    match message {
        Message::CopyLink | Message::ShareLink if let Some(invitation) = &client.invitation => {
            cx.hand_out(invitation.link.clone(), *message == Message::ShareLink)
        }
        &Message::SetTerms(terms) => {
            cx.settings().set(
                Setting::TimeControl,
                &terms.time_control.map(|it| it.to_string()).unwrap_or_default(),
            );
            client.unconfirmed_terms = client.is_connected.then_some(terms);
            return client.act(Action::SetTerms(terms), cx.now);
        }
        Message::Act(action) => client.act(action.clone(), cx.now),
        Message::Resign if client.resigning.is_some() => client.resign_if_due(true, cx.now),
        Message::Resign => client.resigning = Some((cx.now, false)),
        Message::PlayOn => client.resigning = None,
        _ => {}
    }
    // Most of these put another button in their place.
    cx.gestures.shift();
}

fn keep_connected(client: &mut RoomClient, alarm: &mut Option<u64>, cx: &mut Context) {
    let (now, has_server) = (cx.now, cx.environment.site.is_some());
    if !has_server {
        client.problem = Some(Problem::NoAnswer);
    }
    // An invitation that has failed says so, and isn't made behind the person's back.
    let is_hopeless =
        |client: &RoomClient| client.problem.is_some() && (client.room.is_none() || !has_server);
    if !is_hopeless(client) && !client.connection.keep_alive(now) {
        client.note_loss(now, cx.session.draw_lots());
    }
    client.resign_if_due(false, now);
    client.connection.flush(&mut cx.effects);
    let wait = client.time_to_next(now).max(1);
    if !is_hopeless(client) && alarm.is_none_or(|alarm| !(now..=now + wait).contains(&alarm)) {
        *alarm = Some(now + wait);
        cx.send_after(wait as u32, Message::Alarm(now + wait));
    }
}
