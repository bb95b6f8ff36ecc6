use std::fmt;

use serde::{Deserialize, Serialize};

/// What a clock starts with, and what each move adds, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u16,
    pub increment: u8,
}

impl TimeControl {
    /// Those that the page offers.
    pub const USUAL: [Self; 6] = [
        Self::minutes(1, 2),
        Self::minutes(3, 2),
        Self::minutes(5, 0),
        Self::minutes(5, 3),
        Self::minutes(10, 5),
        Self::minutes(30, 20),
    ];

    const fn minutes(minutes: u16, increment: u8) -> Self {
        Self { seconds: minutes * 60, increment }
    }
}

/// Whole minutes, and the increment: `5+3`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", u32::from(self.seconds / 60), u32::from(self.increment))
    }
}
