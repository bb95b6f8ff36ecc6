//! The time that game clocks go by. It passes only while some server can reach the store.
//!
//! Each server counts on from the greatest reading in the store, and writes its own there at every
//! heartbeat. So all agree without trusting their calendars, and an outage adds nothing.

use std::time::{Duration, Instant};

/// How far the time may run on from a reading that the store has taken.
const MOST_UNCONFIRMED: Duration = Duration::from_secs(2);
/// After an outage, players need a moment to connect again.
const GRACE: Duration = Duration::from_secs(2);

/// A reading in milliseconds, and when it was true.
#[derive(Clone, Copy)]
pub struct ServiceTime {
    reading: u64,
    at: Instant,
}

impl ServiceTime {
    pub fn resume(stored: u64, now: Instant) -> Self {
        Self { reading: stored, at: if stored == 0 { now } else { now + GRACE } }
    }

    pub fn read(self, now: Instant) -> u64 {
        self.reading + self.since(now).as_millis() as u64
    }

    /// The time after this server wrote its reading at `sent`, and the store then had `greatest`.
    pub fn confirmed(self, sent: Instant, greatest: u64, now: Instant) -> Self {
        if greatest > self.read(sent) {
            Self { reading: greatest, at: now }
        } else {
            Self { reading: self.read(sent), at: self.at.max(sent) }
        }
    }

    fn since(self, now: Instant) -> Duration {
        now.saturating_duration_since(self.at).min(MOST_UNCONFIRMED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stands_still_through_an_outage_and_follows_a_server_that_stayed_up() {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let time = ServiceTime::resume(5000, start);
        assert_eq!([1999, 2500, 60_000].map(|it| time.read(at(it))), [5000, 5500, 7000]);
        // A slow store costs no time.
        assert_eq!(time.confirmed(at(3000), 6000, at(3400)).read(at(4000)), 7000);
        assert_eq!(time.confirmed(at(1000), 6000, at(1000)).read(at(1500)), 6500);
    }
}
