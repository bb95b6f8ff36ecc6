//! One room while somebody on this server is in it.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::live::Referee;

/// For one player. Servers that were killed leave their entries behind, so the oldest go first.
const MOST_PRESENCES: usize = 3;

/// What the store holds for a room, as JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// A server that knows only the former name would drop a set-up, and so can't read this.
    #[serde(alias = "table")]
    pub referee: Referee,
    /// A server's id, and the token of a player who is connected to it.
    present: Vec<(i64, String)>,
}

impl RoomState {
    pub fn new(referee: Referee) -> Self {
        Self { referee, present: Vec::new() }
    }

    pub fn is_present(&self, token: &str, running_servers: &[i64]) -> bool {
        self.present
            .iter()
            .any(|(server, player)| player == token && running_servers.contains(server))
    }

    pub fn set_present(&mut self, server: i64, token: &str, is_present: bool) {
        if !is_present {
            self.present.retain(|it| (it.0, &*it.1) != (server, token));
        } else if self.referee.side_of(token).is_some() && !self.is_present(token, &[server]) {
            let own = || (0..self.present.len()).filter(|&index| self.present[index].1 == token);
            if let Some(oldest) = own().next().filter(|_| own().count() >= MOST_PRESENCES) {
                self.present.remove(oldest);
            }
            self.present.push((server, token.into()));
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it has only text and numbers")
    }
}

pub struct Snapshot {
    pub version: i64,
    pub contents: RoomState,
}

pub struct Room {
    pub id: String,
    /// Only the latest is kept, so a slow reader skips ahead and holds nobody up.
    pub latest: watch::Sender<Option<Arc<Snapshot>>>,
    /// Held while a change is on its way to the store.
    pub changing: tokio::sync::Mutex<()>,
    /// The token of each connection.
    connections: Mutex<Vec<String>>,
}

impl Room {
    pub fn new(id: &str) -> Self {
        let (latest, changing, connections) = Default::default();
        Self { id: id.into(), latest, changing, connections }
    }

    pub fn snapshot(&self) -> Option<Arc<Snapshot>> {
        self.latest.borrow().clone()
    }

    pub fn is_behind(&self, version: i64) -> bool {
        self.latest.borrow().as_ref().is_none_or(|known| known.version < version)
    }

    /// A version may come by several ways, and after a later one.
    pub fn update(&self, stored: Snapshot) {
        self.latest.send_if_modified(|latest| {
            let is_newer = latest.as_ref().is_none_or(|known| known.version < stored.version);
            if is_newer {
                *latest = Some(stored.into());
            }
            is_newer
        });
    }

    pub fn add_connection(&self, token: &str) {
        self.connections.lock().unwrap().push(token.into());
    }

    pub fn remove_connection(&self, token: &str) {
        let mut connections = self.connections.lock().unwrap();
        if let Some(index) = connections.iter().position(|it| it == token) {
            connections.swap_remove(index);
        }
    }

    pub fn has_connection(&self, token: &str) -> bool {
        self.connections.lock().unwrap().iter().any(|it| it == token)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{live::Terms, record::GameId, rules::Mark};

    #[test]
    fn a_watcher_who_reads_nothing_holds_no_change_up_and_then_skips_to_the_last() {
        let terms = Terms { side: Mark::O, time_control: None };
        let referee =
            Referee::new(&GameId::from_number(1), "game=four", terms, "host", "").unwrap();
        let room = Room::new("room");
        let mut watcher = room.latest.subscribe();
        for version in (0..10_000).chain([5]) {
            room.update(Snapshot { version, contents: RoomState::new(referee.clone()) });
        }
        assert_eq!(watcher.borrow_and_update().as_ref().unwrap().version, 9999);
        assert!(!watcher.has_changed().unwrap());
    }
}
