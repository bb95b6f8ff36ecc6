//! How much a search may spend.

use std::time::Duration;

/// When a search must stop, and how much memory it may take. The default is no limit.
///
/// ```
/// use std::time::Duration;
/// use marubatsu::{Engine, Limits, Mark, Position, Question};
///
/// let position = Position::new("9x6k4g".parse()?, Mark::O);
/// let limits = Limits::default().nodes(50_000).time(Duration::from_secs(1)).memory(4 << 20);
/// let mut search = Engine::new().search_within(&position, Question::Score, limits);
/// search.advance(u64::MAX);
///
/// // It stopped early, with a range and a move all the same.
/// assert!(!search.report().finished);
/// assert!(search.report().score.range().contains(&-2));
/// assert!(search.best_move().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) nodes: u64,
    pub(super) time: Option<Duration>,
    pub(super) bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nodes: u64::MAX, time: None, bytes: usize::MAX }
    }
}

impl Limits {
    /// Stops after this many positions, which is the same work on every machine.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Stops within a few milliseconds of having searched this long. Pauses don't count.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Keeps the engine's table from growing past this size. The search goes on, more slowly.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }
}
