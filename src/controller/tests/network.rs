//! A server in memory, with the real referee, and lines to it that a test can cut.

use std::{collections::BTreeMap, rc::Rc};

use super::tab::Tab;
use crate::{
    controller::{
        Event,
        environment::Site,
        socket::{Socket, SocketEvent, SocketOrder},
    },
    library::test_store::TestStore,
    live::{Invitation, Referee, Refusal, Reply, Request, decode, encode},
    record::GameId,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weather {
    #[default]
    Fine,
    /// Lines are closed, and no new ones open.
    Down,
    /// Requests are carried out, and no answer arrives.
    Mute,
}

#[derive(Default)]
pub struct Network {
    pub referees: BTreeMap<String, Referee>,
    pub weather: Weather,
    /// The room and the token of each tab that is in one, and what it was shown last.
    members: BTreeMap<u64, (String, String, Option<Reply>)>,
    now: u64,
}

pub fn hosted(store: &Rc<TestStore>, link: &str) -> Tab {
    let site = Site { address: "https://example.org/".into(), host: "example.org".into() };
    Tab::open_in(store, link, |it| it.site = Some(site))
}

impl Network {
    /// Lets time pass for these tabs, in steps, with all messages delivered after each.
    pub fn run(&mut self, tabs: &mut [&mut Tab], milliseconds: u64) {
        self.members.retain(|number, _| tabs.iter().any(|tab| tab.number == *number));
        for _ in 0..milliseconds.div_ceil(250) {
            for _ in 0..4 {
                tabs.iter_mut().for_each(|tab| self.serve(tab));
            }
            self.now += 250;
            self.referees.values_mut().for_each(|referee| referee.check_clock(self.now));
            tabs.iter_mut().for_each(|tab| drop(tab.wait(250)));
        }
    }

    fn serve(&mut self, tab: &mut Tab) {
        if self.weather == Weather::Down && self.members.remove(&tab.number).is_some() {
            tab.orders.clear();
            tab.send(Event::Socket(Socket::Room, SocketEvent::Closed));
        }
        for (socket, order) in std::mem::take(&mut tab.orders) {
            match order {
                SocketOrder::Connect if self.weather == Weather::Down => {
                    drop(tab.send(Event::Socket(socket, SocketEvent::Closed)))
                }
                SocketOrder::Connect => drop(tab.send(Event::Socket(socket, SocketEvent::Opened))),
                SocketOrder::Close => drop(self.members.remove(&tab.number)),
                SocketOrder::Send(bytes) => {
                    let reply = self.answer(tab.number, decode(&bytes).unwrap());
                    reply
                        .unwrap_or_else(|it| Some(Reply::Refused(it)))
                        .iter()
                        .for_each(|it| self.tell(tab, socket, it));
                }
            }
        }
        let Some((room, token, shown)) = self.members.get(&tab.number).cloned() else { return };
        let is_connected = |token: &str| self.members.values().any(|it| it.1 == token);
        let reply = |now| match &self.referees[&room] {
            referee if referee.is_cancelled() => Reply::Refused(Refusal::Cancelled),
            referee => Reply::View(referee.view(&token, now, is_connected).into()),
        };
        // Time alone brings no new view.
        let (timeless, current) = (Some(reply(0)), reply(self.now));
        if shown != timeless {
            self.members.insert(tab.number, (room, token, timeless));
            self.tell(tab, Socket::Room, &current);
        }
    }

    fn tell(&self, tab: &mut Tab, socket: Socket, reply: &Reply) {
        let has_hung_up = tab.orders.contains(&(socket, SocketOrder::Close));
        if self.weather == Weather::Fine && !has_hung_up {
            tab.send(Event::Socket(socket, SocketEvent::Received(encode(reply))));
        }
    }

    fn answer(&mut self, tab: u64, request: Request) -> Result<Option<Reply>, Refusal> {
        let member = self.members.get_mut(&tab).map(|(room, token, shown)| {
            *shown = None;
            (room.clone(), token.clone())
        });
        match (request, member) {
            (Request::Host { secret, name, number, record, terms }, _) => {
                let room = GameId::from_number(number);
                let referee = Referee::new(&room, &record, terms, &hex::encode(secret.0), &name)?;
                self.referees.entry(room.to_string()).or_insert(referee);
                return self.answer(tab, Request::Join { secret, name, room: room.to_string() });
            }
            (Request::Join { secret, name, room }, _) => {
                let token = hex::encode(secret.0);
                self.referees.get_mut(&room).ok_or(Refusal::NoSuchGame)?.join(&token, &name)?;
                self.members.insert(tab, (room, token, None));
            }
            (Request::Act(at, action), Some((room, token))) => {
                self.referees.get_mut(&room).unwrap().act(&token, at, &action, self.now)?
            }
            (Request::Invite { page }, Some((room, _))) => {
                let link = format!("{page}#live={room}&game={}", self.referees[&room].rules());
                let invitation =
                    Invitation { link, host: "example.org".into(), code: Default::default() };
                return Ok(Some(Reply::Invitation(invitation)));
            }
            (Request::FetchGames { secret, rooms }, _) => {
                let referees = rooms.iter().filter_map(|room| self.referees.get(room));
                let records = referees
                    .map(|it| it.record_for(it.side_of(&hex::encode(secret.0))).to_string());
                return Ok(Some(Reply::Games(records.collect())));
            }
            _ => {}
        }
        Ok(None)
    }
}
