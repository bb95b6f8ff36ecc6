//! What a variant's position remembers of the moves before it.

use crate::rules::{Cell, Mark, Position, sorted};

/// Never 0.
pub(crate) fn repetition_key(key: u64, turn: Mark) -> u64 {
    key << 2 | 2 | turn as u64
}

impl Position {
    /// In a variant, the moves that have led here. They are part of its position.
    pub(crate) fn history(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.history.iter().map(|it| it.0)
    }

    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.history().next_back()
    }

    /// The keys of the positions so far, the empty board's included.
    fn keys(&self) -> impl Iterator<Item = u64> + '_ {
        let keys = self.history.iter().map(|it| it.1).filter(|&key| key != 0);
        keys.chain([repetition_key(0, self.starter())])
    }

    pub(crate) fn is_third_repetition(&self) -> bool {
        self.history
            .last()
            .is_some_and(|&(_, last)| self.keys().filter(|&key| key == last).count() >= 3)
    }

    /// The keys, in order, of the other positions that have stood twice. Reaching one of them draws.
    pub(crate) fn repeated_keys(&self) -> Vec<u64> {
        let own = self.history.last().map(|it| it.1);
        let keys = sorted(self.keys().filter(|&key| Some(key) != own));
        keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }
}
