//! A server in memory, with the real referee, and lines to it that a test can cut.

use std::{collections::BTreeMap, rc::Rc};

use rand::Rng;
use rand_pcg::Pcg32;

use super::tab::Tab;
use crate::{
    controller::{
        Event,
        environment::Site,
        socket::{Socket, SocketEvent, SocketOrder},
    },
    library::test_store::TestStore,
    live::{
        Identity, PublicKey, Referee, Refusal, Reply, Request, RoomState, Servers, Statement,
        club::{ClubReply, ClubRequest},
        decode, encode,
        player_messages::{PlayerReply, PlayerRequest},
    },
};

const CHALLENGE: [u8; 16] = [7; 16];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Weather {
    #[default]
    Fine,
    /// Lines are closed, and no new ones open.
    Down,
    /// Requests are carried out, and no answer arrives.
    Mute,
}

/// The server's part that needs a database. A line is known by its tab's number.
pub trait Players {
    fn identify(&mut self, key: PublicKey) -> Result<Identity, Refusal>;
    /// With no request, it gives what is new.
    fn answer(
        &mut self,
        line: u64,
        key: PublicKey,
        request: Option<PlayerRequest>,
    ) -> Result<Vec<PlayerReply>, Refusal>;
    fn hang_up(&mut self, line: u64);
}

/// The server's part for clubs.
pub trait Clubs {
    /// With no request, it gives what is new.
    fn answer(&mut self, line: u64, who: &Identity, request: Option<ClubRequest>)
    -> Vec<ClubReply>;
    fn hang_up(&mut self, line: u64);
    fn identity_in_rooms(&self, who: &Identity) -> Option<Identity>;
    fn supervise(&mut self, rooms: &mut BTreeMap<String, RoomState>, now: u64);
}

#[derive(Default)]
struct Line {
    key: Option<PublicKey>,
    /// Each room, whether it is on screen, and what was shown of it last.
    rooms: BTreeMap<String, (bool, Option<Reply>)>,
    is_dead: bool,
}

#[derive(Default)]
pub struct Network {
    pub rooms: BTreeMap<String, RoomState>,
    pub weather: Weather,
    /// The tabs that have no network.
    pub offline: Vec<u64>,
    /// With this, one message in so many is the end of its line, of which neither side is told.
    pub loss: Option<(Pcg32, u32)>,
    pub players: Option<Box<dyn Players>>,
    /// With this, every room is a club's.
    pub clubs: Option<Box<dyn Clubs>>,
    /// Every byte that a page has sent.
    pub overheard: Vec<u8>,
    lines: BTreeMap<(u64, Socket), Line>,
    is_busy: bool,
    now: u64,
}

pub fn hosted(store: &Rc<TestStore>, link: &str) -> Tab {
    let site = Site { address: "https://example.org/".into(), host: "example.org".into() };
    Tab::open_in(store, link, |it| it.site = Some(site))
}

impl Network {
    /// Lets time pass for these tabs, in steps, with all messages delivered after each.
    pub fn run(&mut self, tabs: &mut [&mut Tab], milliseconds: u64) {
        let gone =
            self.lines.keys().filter(|(number, _)| tabs.iter().all(|tab| tab.number != *number));
        Vec::from_iter(gone.copied()).into_iter().for_each(|line| self.hang_up(line));
        for _ in 0..milliseconds.div_ceil(250) {
            self.is_busy = true;
            while std::mem::take(&mut self.is_busy) {
                tabs.iter_mut().for_each(|tab| self.serve(tab));
            }
            self.now += 250;
            self.rooms.values_mut().for_each(|room| room.advance(self.now, &Servers::default()));
            self.clubs.iter_mut().for_each(|clubs| clubs.supervise(&mut self.rooms, self.now));
            tabs.iter_mut().for_each(|tab| drop(tab.wait(250)));
        }
    }

    pub fn referee(&self) -> &Referee {
        &self.rooms.values().next().unwrap().referee
    }

    fn serve(&mut self, tab: &mut Tab) {
        let is_down = self.weather == Weather::Down || self.offline.contains(&tab.number);
        for _ in 0..tab.orders.len() {
            self.clubs.iter_mut().for_each(|clubs| clubs.supervise(&mut self.rooms, self.now));
            let (socket, order) = tab.orders.remove(0);
            let line = (tab.number, socket);
            self.is_busy = true;
            match order {
                SocketOrder::Close => self.hang_up(line),
                SocketOrder::Connect => {
                    self.hang_up(line);
                    self.lines.insert(line, Line::default());
                    if !is_down {
                        self.tell(tab, socket, Ok(vec![Reply::Challenge(CHALLENGE)]));
                    }
                }
                SocketOrder::Send(bytes) if !is_down && self.carries(line) => {
                    self.overheard.extend(&bytes);
                    let replies = self.answer(line, decode(&bytes).unwrap());
                    self.tell(tab, socket, replies);
                }
                SocketOrder::Send(_) => {}
            }
        }
        for socket in [Socket::Rooms, Socket::Player, Socket::Club] {
            let line = (tab.number, socket);
            if is_down && self.lines.contains_key(&line) {
                self.hang_up(line);
                tab.send(Event::Socket(socket, SocketEvent::Closed));
            } else if let Some(key) = self.lines.get(&line).and_then(|it| it.key) {
                let news = match socket {
                    Socket::Rooms => self.views(line, key),
                    Socket::Player => self.ask_players(line, key, None),
                    Socket::Club => self.ask_clubs(line, key, None),
                };
                self.tell(tab, socket, news);
            }
        }
    }

    fn carries(&mut self, line: (u64, Socket)) -> bool {
        let is_lost =
            self.loss.as_mut().is_some_and(|(random, odds)| random.random_ratio(1, *odds));
        self.lines.get_mut(&line).is_some_and(|line| {
            line.is_dead |= is_lost;
            !line.is_dead
        })
    }

    fn hang_up(&mut self, line: (u64, Socket)) {
        self.lines.remove(&line);
        self.players
            .iter_mut()
            .filter(|_| line.1 == Socket::Player)
            .for_each(|it| it.hang_up(line.0));
        self.clubs.iter_mut().filter(|_| line.1 == Socket::Club).for_each(|it| it.hang_up(line.0));
        self.note_presence();
    }

    fn tell(&mut self, tab: &mut Tab, socket: Socket, replies: Result<Vec<Reply>, Refusal>) {
        for reply in replies.unwrap_or_else(|refusal| vec![Reply::Refused(refusal)]) {
            let has_hung_up =
                tab.orders.iter().any(|it| it.0 == socket && !matches!(it.1, SocketOrder::Send(_)));
            if self.weather == Weather::Fine && !has_hung_up && self.carries((tab.number, socket)) {
                self.is_busy = true;
                tab.send(Event::Socket(socket, SocketEvent::Received(encode(&reply))));
            }
        }
    }

    fn identify(&mut self, key: PublicKey) -> Result<Identity, Refusal> {
        let who =
            self.players.as_mut().map_or(Ok(Identity::new(key, [])), |it| it.identify(key))?;
        Ok(self.clubs.as_ref().and_then(|clubs| clubs.identity_in_rooms(&who)).unwrap_or(who))
    }

    fn note_presence(&mut self) {
        let shown = self.lines.values().flat_map(|line| {
            line.rooms
                .iter()
                .filter(|it| it.1.0)
                .filter_map(|(room, _)| Some((room.clone(), line.key?)))
        });
        let shown = Vec::from_iter(shown)
            .into_iter()
            .filter_map(|(room, key)| Some((room, self.identify(key).ok()?)));
        let shown = Vec::from_iter(shown);
        for (id, room) in &mut self.rooms {
            for token in Vec::from_iter(room.referee.tokens().map(String::from)) {
                let is_there = shown
                    .iter()
                    .any(|(of, who)| of == id && room.referee.token_of(who) == Some(&token));
                room.set_present(0, &token, is_there, self.now);
            }
        }
    }

    fn views(&mut self, line: (u64, Socket), key: PublicKey) -> Result<Vec<Reply>, Refusal> {
        let (who, mut replies) = (self.identify(key)?, Vec::new());
        let is_stranger = self
            .clubs
            .as_ref()
            .is_some_and(|it| it.identity_in_rooms(&Identity::new(key, [])).is_none());
        self.lines.get_mut(&line).unwrap().rooms.retain(|id, (_, shown)| {
            let reply = |now| match self.rooms.get(id).filter(|_| !is_stranger) {
                None => Reply::RoomRefused(id.clone(), Refusal::NoSuchGame),
                Some(room) if room.referee.is_cancelled() => {
                    Reply::RoomRefused(id.clone(), Refusal::Cancelled)
                }
                Some(room) => {
                    let mut view = room.view(&who, now, &Servers::default());
                    let is_sealed = view.you.is_some() && !room.referee.is_open();
                    view.sealed = is_sealed.then(|| serde_json::to_string(&room.referee).unwrap());
                    Reply::View(view.into())
                }
            };
            // Time alone brings no new view.
            if shown.replace(reply(0)) != *shown {
                replies.push(reply(self.now));
            }
            matches!(shown, Some(Reply::View(_)))
        });
        Ok(replies)
    }

    fn ask_players(
        &mut self,
        line: (u64, Socket),
        key: PublicKey,
        request: Option<PlayerRequest>,
    ) -> Result<Vec<Reply>, Refusal> {
        let replies = self.players.as_mut().ok_or(Refusal::Off)?.answer(line.0, key, request)?;
        Ok(replies.into_iter().map(Reply::Player).collect())
    }

    fn ask_clubs(
        &mut self,
        line: (u64, Socket),
        key: PublicKey,
        request: Option<ClubRequest>,
    ) -> Result<Vec<Reply>, Refusal> {
        let replies = self.clubs.as_mut().ok_or(Refusal::Off)?.answer(
            line.0,
            &Identity::new(key, []),
            request,
        );
        Ok(replies.into_iter().map(Reply::Club).collect())
    }

    fn answer(&mut self, line: (u64, Socket), request: Request) -> Result<Vec<Reply>, Refusal> {
        let Some(key) = self.lines[&line].key else {
            let Request::Prove { proof, page } = request else { panic!("{request:?} came first") };
            self.lines.get_mut(&line).unwrap().key = proof.verify(Statement::Connection(CHALLENGE));
            return Ok(vec![Reply::Welcome(page)]);
        };
        let (who, mut replies) = (self.identify(key)?, Vec::new());
        let followed = &mut self.lines.get_mut(&line).unwrap().rooms;
        match request {
            Request::Prove { .. } => panic!("the key was proven twice"),
            Request::Club(request) => return self.ask_clubs(line, key, Some(request)),
            Request::Ping => replies.push(Reply::Pong),
            Request::Player(request) => return self.ask_players(line, key, Some(request)),
            Request::Host { number, name, record, terms } => {
                let room = key.room_id(number);
                let referee = Referee::new(&room, &record, terms, &who, &name)?;
                self.rooms.entry(room.to_string()).or_insert(RoomState::new(referee));
                followed.insert(room.to_string(), (true, None));
            }
            Request::Follow { room, is_present, sealed } => {
                if let Some((state, sealed)) = self.rooms.get_mut(&room).zip(sealed) {
                    state.referee.recall(&who, serde_json::from_str(&sealed).unwrap());
                }
                followed.insert(room, (is_present, None));
            }
            Request::Unfollow(room) => _ = followed.remove(&room),
            Request::Act(room, at, action) => {
                let result = match followed.get_mut(&room).zip(self.rooms.get_mut(&room)) {
                    Some(((_, shown), state)) => {
                        *shown = None;
                        let result = state.referee.act(&who, at, &action, self.now);
                        state.referee.note_date(self.now);
                        result
                    }
                    None => Err(Refusal::NoSuchGame),
                };
                replies.extend(result.err().map(|refusal| Reply::RoomRefused(room, refusal)));
            }
        }
        self.note_presence();
        Ok(replies)
    }
}
