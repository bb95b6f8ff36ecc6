//! The time that game clocks go by. It passes only while some server can reach the store, and
//! none has a change that it can't save.
//!
//! Each server counts on from the greatest reading in the store, and writes its own there at every
//! heartbeat. So all agree without trusting their calendars, and an outage adds nothing.

use std::time::{Duration, Instant};

/// How far the time may run on from a reading that the store has taken.
const MOST_UNCONFIRMED: Duration = Duration::from_secs(2);

/// A reading in milliseconds, and when it was true.
#[derive(Clone, Copy)]
pub struct ServiceTime {
    reading: u64,
    at: Instant,
    is_held: bool,
}

impl ServiceTime {
    pub fn resume(stored: u64, now: Instant) -> Self {
        Self { reading: stored, at: now, is_held: false }
    }

    pub fn read(self, now: Instant) -> u64 {
        let since = now.saturating_duration_since(self.at).min(MOST_UNCONFIRMED);
        self.reading + if self.is_held { 0 } else { since.as_millis() as u64 }
    }

    /// The time after this server wrote its reading at `sent`, and the store then had `greatest`.
    pub fn confirmed(self, sent: Instant, greatest: u64, now: Instant) -> Self {
        if greatest > self.read(sent) {
            Self { reading: greatest, at: now, ..self }
        } else {
            Self { reading: self.read(sent), at: self.at.max(sent), ..self }
        }
    }

    /// Stops it, or lets it go on.
    pub fn held(self, is_held: bool, now: Instant) -> Self {
        if is_held == self.is_held {
            self
        } else {
            Self { reading: self.read(now), at: now, is_held }
        }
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
        assert_eq!([0, 500, 60_000].map(|it| time.read(at(it))), [5000, 5500, 7000]);
        // A slow store costs no time.
        assert_eq!(time.confirmed(at(1000), 6000, at(1400)).read(at(2000)), 7000);
        assert_eq!(time.confirmed(at(500), 6000, at(500)).read(at(1000)), 6500);
        let held = time.held(true, at(300)).confirmed(at(9000), 5300, at(9000));
        assert_eq!([held, held.held(false, at(9500))].map(|it| it.read(at(9600))), [5300, 5400]);
    }
}
