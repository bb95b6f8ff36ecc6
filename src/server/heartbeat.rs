//! What this server knows of the time and of the other servers, which it learns once a second.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{service_time::ServiceTime, store::Heartbeat};
use crate::live::Servers;

pub const INTERVAL: Duration = Duration::from_secs(1);
/// Another server is stalled while its count keeps rising. One that dies so must not hold all clocks.
const STALLED_FOR: Duration = Duration::from_millis(2500);

pub struct Heartbeats {
    time: ServiceTime,
    pub servers: Arc<Servers>,
    last: Vec<Heartbeat>,
    /// How many changes are being tried again here.
    failing: usize,
    stalls: i64,
    other_stalled_at: Option<Instant>,
}

impl Heartbeats {
    pub fn new(own: i64, is_shared: bool, stored: Vec<Heartbeat>) -> Self {
        Self {
            time: ServiceTime::resume(latest(&stored), Instant::now()),
            servers: Servers { own, is_shared, ..Servers::default() }.into(),
            last: stored,
            failing: 0,
            stalls: 0,
            other_stalled_at: None,
        }
    }

    pub fn now(&self) -> u64 {
        self.time.read(Instant::now())
    }

    /// What to write to the store.
    pub fn next(&mut self, now: Instant) -> Heartbeat {
        self.stalls += i64::from(self.failing > 0);
        (self.servers.own, self.time.read(now) as i64, self.stalls)
    }

    /// Takes what the store had after the heartbeat that was `sent`.
    pub fn receive(&mut self, sent: Instant, stored: Vec<Heartbeat>) {
        let now = Instant::now();
        let has_stalled = |&(id, _, stalls): &Heartbeat| {
            let before = self.last.iter().find(|it| it.0 == id).map_or(0, |it| it.2);
            id != self.servers.own && stalls > before
        };
        if stored.iter().any(has_stalled) {
            self.other_stalled_at = Some(now);
        }
        self.other_stalled_at.take_if(|time| now - *time > STALLED_FOR);
        self.time = self.time.confirmed(sent, latest(&stored), now);
        Arc::make_mut(&mut self.servers).heartbeats =
            stored.iter().map(|&(id, time, _)| (id, time as u64)).collect();
        self.last = stored;
        self.count_failing(0);
    }

    /// No clock runs while any change is failing.
    pub fn count_failing(&mut self, more: isize) {
        self.failing = self.failing.saturating_add_signed(more);
        let is_stalled = self.failing > 0 || self.other_stalled_at.is_some();
        self.time = self.time.held(is_stalled, Instant::now());
        Arc::make_mut(&mut self.servers).is_stalled = is_stalled;
    }
}

fn latest(stored: &[Heartbeat]) -> u64 {
    stored.iter().map(|&(_, time, _)| time as u64).max().unwrap_or_default()
}
