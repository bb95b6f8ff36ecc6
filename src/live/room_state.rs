//! All that the store holds of a room: its referee, and who is connected to which server. That decides
//! whether a player has left or has been cut off by a server, in which case they lose no time.

use serde::{Deserialize, Serialize};

use super::{referee::Referee, room_messages::View, seats::Identity};

/// A server whose last heartbeat is this much older than the others' has stopped.
const RUNNING_FOR_MS: u64 = 3000;
/// How long a player's clock waits for them after their server has stopped.
const EXCUSED_FOR_MS: u64 = 30_000;
/// In place of a server's id, for what lies between both players and the servers, such as a proxy.
const NETWORK: i64 = -1;
/// Two players who are cut off this close together have lost that, and not their own networks.
const TOGETHER_MS: u64 = 15_000;
/// Such an outage is over when either is back, or after this long.
const LONGEST_OUTAGE_MS: u64 = 600_000;

/// What one server knows of them all. Times are the service's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Servers {
    pub own: i64,
    /// Whether any other can be running.
    pub is_shared: bool,
    /// Each one's id and last heartbeat.
    pub heartbeats: Vec<(i64, u64)>,
    /// Some server can't save a change just now.
    pub is_stalled: bool,
}

impl Servers {
    /// Those that are known to be running.
    pub fn running(&self) -> Vec<i64> {
        let running = self.heartbeats.iter().filter(|&&(id, time)| self.is_running(id, time));
        running.map(|&(id, _)| id).collect()
    }

    fn is_running(&self, server: i64, last_heard: u64) -> bool {
        let latest = self.heartbeats.iter().map(|&(_, time)| time).max().unwrap_or_default();
        server == self.own || self.is_shared && latest < last_heard + RUNNING_FOR_MS
    }

    /// A server that has only just started is known by its players alone.
    fn last_heard(&self, presence: &Presence) -> u64 {
        let heartbeat = self.heartbeats.iter().find(|it| it.0 == presence.server);
        heartbeat.map_or(0, |it| it.1).max(presence.since)
    }

    fn carries(&self, presence: &Presence) -> bool {
        presence.server != NETWORK && self.is_running(presence.server, self.last_heard(presence))
    }
}

/// A seat's connection to a server. A player who leaves takes it along, and a server that stops doesn't.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Presence {
    server: i64,
    token: String,
    #[serde(default)]
    since: u64,
    /// The time since the server stopped has been given back up to here.
    #[serde(default)]
    refunded_to: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    #[serde(alias = "table")]
    pub referee: Referee,
    present: Vec<Presence>,
    /// The seat that was last cut off without a word, and when, for as long as it is gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cut: Option<(String, u64)>,
}

impl RoomState {
    pub fn new(referee: Referee) -> Self {
        Self { referee, present: Vec::new(), cut: None }
    }

    pub fn is_present(&self, server: i64, token: &str) -> bool {
        self.presences(token).any(|it| it.server == server)
    }

    pub fn set_present(&mut self, server: i64, token: &str, is_present: bool, now: u64) {
        if !is_present {
            self.present.retain(|it| (it.server, &*it.token) != (server, token));
        } else if !self.is_present(server, token) {
            self.present.push(Presence { server, token: token.into(), since: now, refunded_to: 0 });
        }
        self.note_absences(now);
    }

    /// For a seat whose connection has ended without a word, at `since`.
    pub fn note_cut(&mut self, token: &str, since: u64, now: u64) {
        if self.presences(token).next().is_some() || !self.referee.is_open() {
            return;
        }
        if let Some((other, then)) = self.cut.replace((token.into(), since))
            && other != token
            && then.abs_diff(since) <= TOGETHER_MS
        {
            let cut_off = [(other, then), (token.into(), since)];
            let outage =
                |(token, since)| Presence { server: NETWORK, token, since, refunded_to: 0 };
            self.present.extend(cut_off.map(outage));
            self.note_absences(now);
        }
    }

    /// For a player who has been deleted.
    pub fn forget(&mut self, who: &Identity, now: u64) {
        self.referee.forget(who, now);
        self.note_absences(now);
    }

    /// Catches up with the time. It comes before anything else that happens at `now`.
    pub fn advance(&mut self, now: u64, servers: &Servers) {
        self.excuse(now, servers);
        // A move that was made in time may still be on its way to the store.
        let may_be_on_its_way = |deadline| {
            let mut own = self.presences(self.referee.actors_token());
            servers.is_stalled
                || own.any(|it| {
                    it.server != servers.own
                        && servers.carries(it)
                        && servers.last_heard(it) < deadline
                })
        };
        if !self.referee.deadline().is_some_and(may_be_on_its_way) {
            self.referee.check_clock(now);
        }
    }

    /// When [`RoomState::advance`] will next have something to do, unless a server stops.
    pub fn next_change(&self, servers: &Servers) -> Option<u64> {
        let stopped = self.present.iter().filter(|it| !servers.carries(it));
        let excuses = stopped.map(|it| self.end_of_excuse(it, servers));
        let deadline = self.referee.deadline().filter(|_| !self.is_actor_excused(servers));
        excuses.chain(deadline).min().filter(|_| self.referee.is_open())
    }

    pub fn view(&self, who: &Identity, now: u64, servers: &Servers) -> View {
        let mut state = std::borrow::Cow::Borrowed(self);
        if self.present.iter().any(|it| !servers.carries(it)) {
            state.to_mut().excuse(now, servers);
        }
        let is_connected = |token: &str| state.presences(token).any(|it| servers.carries(it));
        let mut view = state.referee.view(who, now, is_connected);
        if servers.is_stalled || state.is_actor_excused(servers) {
            view.is_paused = view.running.take().is_some();
            view.claim_in.take_if(|time| *time > 0);
        }
        view
    }

    /// Gives players back the time for which a server has cut them off.
    fn excuse(&mut self, now: u64, servers: &Servers) {
        for index in (0..self.present.len()).rev() {
            let presence = &self.present[index];
            if servers.carries(presence) {
                continue;
            }
            let end = self.end_of_excuse(presence, servers);
            let from = servers.last_heard(presence).max(presence.refunded_to);
            let token = presence.token.clone();
            self.referee.refund(&token, from, end.min(now));
            // Two of a player's servers may stop together, and the time is given back once.
            for other in self.present.iter_mut().filter(|it| it.token == token) {
                other.refunded_to = other.refunded_to.max(end.min(now));
            }
            if end <= now {
                self.present.remove(index);
            }
        }
        self.note_absences(now);
    }

    /// When the player is back, or has had long enough.
    fn end_of_excuse(&self, stopped: &Presence, servers: &Servers) -> u64 {
        let carried = || self.present.iter().filter(|it| servers.carries(it));
        let mut start = servers.last_heard(stopped);
        if stopped.server == NETWORK {
            start = carried().map(|it| it.since).fold(start + LONGEST_OUTAGE_MS, u64::min);
        }
        let own = carried().filter(|it| it.token == stopped.token);
        own.map(|it| it.since).fold(start + EXCUSED_FOR_MS, u64::min)
    }

    fn is_actor_excused(&self, servers: &Servers) -> bool {
        let own = || self.presences(self.referee.actors_token());
        own().next().is_some() && own().all(|it| !servers.carries(it))
    }

    fn note_absences(&mut self, now: u64) {
        let Self { referee, present, cut } = self;
        cut.take_if(|(token, _)| present.iter().any(|it| it.token == *token));
        present.retain(|it| referee.tokens().any(|token| token == it.token));
        referee.note_absences(now, |token| present.iter().any(|it| it.token == token));
    }

    fn presences(&self, token: &str) -> impl Iterator<Item = &Presence> {
        self.present.iter().filter(move |it| it.token == token)
    }
}
