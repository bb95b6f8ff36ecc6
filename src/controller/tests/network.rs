//! A server in memory, with the real referee, and lines to it that a test can cut.

use std::{collections::BTreeMap, rc::Rc};

use super::tab::Tab;
use crate::{
    GameId,
    controller::{Event, LineEvent, Order, Site, Socket},
    library::test_store::TestStore,
    live::{Invitation, Refusal, Reply, Request, Table, decode, encode},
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
    pub tables: BTreeMap<String, Table>,
    pub weather: Weather,
    /// The room and the token of each tab that is in one, and what it was shown last.
    visits: BTreeMap<u64, (String, String, Option<Reply>)>,
    now: u64,
}

pub fn hosted(store: &Rc<TestStore>, link: &str) -> Tab {
    let site = Site { address: "https://example.org/".into(), host: "example.org".into() };
    Tab::open_in(store, link, |it| it.site = Some(site))
}

impl Network {
    /// Lets time pass for these tabs, in steps, with all messages delivered after each.
    pub fn run(&mut self, tabs: &mut [&mut Tab], milliseconds: u64) {
        self.visits.retain(|number, _| tabs.iter().any(|tab| tab.number == *number));
        for _ in 0..milliseconds.div_ceil(250) {
            for _ in 0..4 {
                tabs.iter_mut().for_each(|tab| self.serve(tab));
            }
            self.now += 250;
            self.tables.values_mut().for_each(|table| table.keep_time(self.now));
            tabs.iter_mut().for_each(|tab| drop(tab.wait(250)));
        }
    }

    fn serve(&mut self, tab: &mut Tab) {
        if self.weather == Weather::Down && self.visits.remove(&tab.number).is_some() {
            tab.orders.clear();
            tab.send(Event::Socket(Socket::Room, LineEvent::Closed));
        }
        for (socket, order) in std::mem::take(&mut tab.orders) {
            match order {
                Order::Dial if self.weather == Weather::Down => {
                    drop(tab.send(Event::Socket(socket, LineEvent::Closed)))
                }
                Order::Dial => drop(tab.send(Event::Socket(socket, LineEvent::Opened))),
                Order::HangUp => drop(self.visits.remove(&tab.number)),
                Order::Send(bytes) => {
                    let reply = self.answer(tab.number, decode(&bytes).unwrap());
                    reply
                        .unwrap_or_else(|it| Some(Reply::Refused(it)))
                        .iter()
                        .for_each(|it| self.tell(tab, socket, it));
                }
            }
        }
        let Some((room, token, shown)) = self.visits.get(&tab.number).cloned() else { return };
        let is_connected = |token: &str| self.visits.values().any(|it| it.1 == token);
        let reply = |now| match &self.tables[&room] {
            table if table.is_cancelled() => Reply::Refused(Refusal::Cancelled),
            table => Reply::View(table.view(&token, now, is_connected).into()),
        };
        // Time alone brings no new view.
        let (timeless, current) = (Some(reply(0)), reply(self.now));
        if shown != timeless {
            self.visits.insert(tab.number, (room, token, timeless));
            self.tell(tab, Socket::Room, &current);
        }
    }

    fn tell(&self, tab: &mut Tab, socket: Socket, reply: &Reply) {
        let has_hung_up = tab.orders.contains(&(socket, Order::HangUp));
        if self.weather == Weather::Fine && !has_hung_up {
            tab.send(Event::Socket(socket, LineEvent::Heard(encode(reply))));
        }
    }

    fn answer(&mut self, tab: u64, request: Request) -> Result<Option<Reply>, Refusal> {
        let visit = self.visits.get_mut(&tab).map(|(room, token, shown)| {
            *shown = None;
            (room.clone(), token.clone())
        });
        match (request, visit) {
            (Request::Host { secret, name, number, record, terms }, _) => {
                let room = GameId::from_number(number);
                let table = Table::new(&room, &record, terms, &hex::encode(secret.0), &name)?;
                self.tables.entry(room.to_string()).or_insert(table);
                return self.answer(tab, Request::Join { secret, name, room: room.to_string() });
            }
            (Request::Join { secret, name, room }, _) => {
                let token = hex::encode(secret.0);
                self.tables.get_mut(&room).ok_or(Refusal::NoSuchGame)?.join(&token, &name)?;
                self.visits.insert(tab, (room, token, None));
            }
            (Request::Act(at, action), Some((room, token))) => {
                self.tables.get_mut(&room).unwrap().act(&token, at, &action, self.now)?
            }
            (Request::Invite { page }, Some((room, _))) => {
                let link = format!("{page}#live={room}&game={}", self.tables[&room].rules());
                let invitation =
                    Invitation { link, host: "example.org".into(), code: Default::default() };
                return Ok(Some(Reply::Invitation(invitation)));
            }
            (Request::Recall { secret, rooms }, _) => {
                let tables = rooms.iter().filter_map(|room| self.tables.get(room));
                let records =
                    tables.map(|it| it.record_for(it.side_of(&hex::encode(secret.0))).to_string());
                return Ok(Some(Reply::Recalled(records.collect())));
            }
            _ => {}
        }
        Ok(None)
    }
}
