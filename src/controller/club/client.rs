//! This page's connection about clubs: what it has asked for, and its copy of the rows that it may see.

use std::collections::VecDeque;

use crate::{
    controller::{
        Context, Event,
        connection::{Connection, Heard, Need, TIMEOUT_MS},
        socket::Socket,
    },
    live::{
        Reply, Request,
        club::{Club, ClubReply, ClubRequest, Command, Detail, Format, Viewer},
    },
};

/// For a study or an export on a slow line.
const LONG_TIMEOUT_MS: u64 = 60_000;

/// A club as the server has shown it.
pub struct Mirror {
    pub id: String,
    pub rows: Club,
    pub viewer: Viewer,
    pub detail: Detail,
    /// The service's time and the page's, at the last news.
    times: (u64, u64),
}

impl Mirror {
    /// The seconds until a time of the service's.
    pub fn seconds_until(&self, time: u64, cx: &Context) -> u64 {
        time.saturating_sub(self.times.0 + cx.now.saturating_sub(self.times.1)).div_ceil(1000)
    }
}

pub enum News {
    Answer(Box<ClubRequest>, ClubReply),
    /// The club that was in use is no more, or has no place for this player.
    Gone(String),
}

pub struct ClubClient {
    pub connection: Connection,
    /// The id of the club that is in use.
    pub club: Option<String>,
    /// It stays while the connection is lost.
    pub mirror: Option<Mirror>,
    /// The mirror has come on this connection.
    pub is_current: bool,
    /// What this connection has been told to show of it.
    followed: Option<Detail>,
    /// The first is sent again on each new connection, until it is answered.
    pub requests: VecDeque<ClubRequest>,
    is_first_sent: bool,
    /// It may have been carried out on an earlier connection.
    pub is_first_repeated: bool,
}

impl Default for ClubClient {
    fn default() -> Self {
        let (club, mirror, is_current, followed, requests, is_first_sent, is_first_repeated) =
            Default::default();
        let connection = Connection::new(Socket::Club);
        Self {
            connection,
            club,
            mirror,
            is_current,
            followed,
            requests,
            is_first_sent,
            is_first_repeated,
        }
    }
}

impl ClubClient {
    pub fn switch_to(&mut self, club: &str) {
        if self.club.replace(club.into()).as_deref() != Some(club) {
            (self.mirror, self.is_current, self.followed) = Default::default();
        }
    }

    pub fn ask(&mut self, request: ClubRequest) {
        if self.requests.back() != Some(&request) {
            self.requests.push_back(request);
        }
    }

    pub fn order(&mut self, command: Command) {
        self.club
            .clone()
            .into_iter()
            .for_each(|club| self.ask(ClubRequest::Do(club, command.clone())));
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<News> {
        let reply = match self.connection.update(event, cx)? {
            Heard::Reply(Reply::Club(reply)) => reply,
            Heard::Reply(_) => return None,
            Heard::Ready | Heard::Lost => {
                self.start_again();
                return None;
            }
        };
        match reply {
            ClubReply::Rows { club, .. } | ClubReply::Gone(club)
                if Some(&club) != self.club.as_ref() =>
            {
                None
            }
            ClubReply::Rows { club: id, detail, viewer, now, is_whole, changes } => {
                let mut rows =
                    self.mirror.take().filter(|_| !is_whole).map(|it| it.rows).unwrap_or_default();
                changes.into_iter().for_each(|change| rows.apply(change));
                if is_whole {
                    self.is_current = true;
                    cx.settings().set_club(&id);
                }
                self.mirror = self.is_current.then_some(Mirror {
                    id,
                    rows,
                    viewer,
                    detail,
                    times: (now, cx.now),
                });
                None
            }
            ClubReply::Gone(club) => {
                (self.club, self.mirror, self.is_current, self.followed) = Default::default();
                Some(News::Gone(club))
            }
            answer => {
                self.is_first_sent = false;
                Some(News::Answer(self.requests.pop_front()?.into(), answer))
            }
        }
    }

    /// `tick` is how soon the screen must be drawn again.
    pub fn follow(&mut self, detail: Detail, is_on_screen: bool, tick: u64, cx: &mut Context) {
        let need = match is_on_screen {
            true => Need::Urgent,
            false if cx.environment.site.is_none() => Need::None,
            false if self.club.is_some() || !self.requests.is_empty() => Need::Background,
            false => Need::None,
        };
        if self.connection.keep_alive(need, cx) {
            self.start_again();
        }
        let is_long = |it: &ClubRequest| {
            matches!(
                it,
                ClubRequest::Export(_, _, Format::Sgf)
                    | ClubRequest::Do(_, Command::AddHomework(..))
            )
        };
        let is_long = self.is_first_sent && self.requests.front().is_some_and(is_long);
        self.connection.timeout_ms = if is_long { LONG_TIMEOUT_MS } else { TIMEOUT_MS };
        if self.connection.is_ready() {
            let request = self.club.as_ref().and_then(|club| match self.followed.replace(detail) {
                None => Some(ClubRequest::Follow(club.clone(), detail)),
                Some(last) => (last != detail).then_some(ClubRequest::Show(detail)),
            });
            request
                .into_iter()
                .for_each(|request| self.connection.send(&Request::Club(request), cx));
            if let Some(request) = self.requests.front().filter(|_| !self.is_first_sent) {
                self.is_first_sent = true;
                self.connection.send(&Request::Club(request.clone()), cx);
            }
        }
        self.connection.set_alarm(tick, cx);
    }

    fn start_again(&mut self) {
        self.is_first_repeated |= self.is_first_sent;
        (self.is_current, self.followed, self.is_first_sent) = Default::default();
    }
}
