//! The `end` key, for a game that ended while moves were still possible.

use crate::{game::Ending, rules::Mark};

const NAMES: [(&str, Ending); 9] = [
    ("o-resigned", Ending::Resignation { winner: Mark::X }),
    ("x-resigned", Ending::Resignation { winner: Mark::O }),
    ("o-out-of-time", Ending::Time { winner: Mark::X }),
    ("x-out-of-time", Ending::Time { winner: Mark::O }),
    ("agreed", Ending::Agreement),
    ("o-left", Ending::Abandonment { winner: Some(Mark::X) }),
    ("x-left", Ending::Abandonment { winner: Some(Mark::O) }),
    ("left-drawn", Ending::Abandonment { winner: None }),
    ("aborted", Ending::Aborted),
];

pub fn read_ending(text: &str) -> Option<Ending> {
    NAMES.iter().find(|(name, _)| text.starts_with(name)).map(|&(_, ending)| ending)
}

pub fn ending_name(ending: Ending) -> Option<&'static str> {
    NAMES.iter().find(|(_, named)| *named == ending).map(|&(name, _)| name)
}
