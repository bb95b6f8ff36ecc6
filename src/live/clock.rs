//! The two clocks of a game. Times are milliseconds on any clock that stops when play is impossible.

use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;
use crate::rules::Mark;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    #[serde(alias = "pace")]
    pub time_control: TimeControl,
    /// For ○ and ×, when the running one was started.
    left: [u64; 2],
    /// Whose clock runs, and since when.
    running: Option<(Mark, u64)>,
}

impl Clock {
    pub fn new(time_control: TimeControl) -> Self {
        Self { time_control, left: [u64::from(time_control.seconds) * 1000; 2], running: None }
    }

    pub fn running(&self) -> Option<Mark> {
        self.running.map(|(side, _)| side)
    }

    pub fn left(&self, side: Mark, now: u64) -> u64 {
        let since = self.running.filter(|it| it.0 == side).map_or(now, |(_, since)| since);
        self.left[side as usize].saturating_sub(now.saturating_sub(since))
    }

    /// When the running clock will have no time left.
    pub fn deadline(&self) -> Option<u64> {
        self.running.map(|(side, since)| since + self.left[side as usize])
    }

    /// Stops the running clock, and starts that of `next`.
    pub fn switch_to(&mut self, next: Option<Mark>, now: u64) {
        self.left = [Mark::O, Mark::X].map(|side| self.left(side, now));
        self.running = next.map(|side| (side, now));
    }

    /// For the side whose clock is running, once it has moved.
    pub fn add_increment(&mut self) {
        if let Some(side) = self.running() {
            self.left[side as usize] += u64::from(self.time_control.increment) * 1000;
        }
    }
}
