//! Leaving nothing of a person on a shared computer. Other tabs have it all in memory, so they must
//! stop writing at once, and start again.

use super::{
    database::{FIRST_ROW, Row},
    keys,
    store::{Shared, Store},
};

/// In place of the ids of the rows to erase, until a page has read them.
const ALL: &str = "all";

/// A synchronous store that takes no more changes once it has been erased.
pub struct ErasableStore {
    inner: Shared,
    epoch: Option<String>,
}

impl ErasableStore {
    pub fn new(inner: Shared) -> Self {
        Self { epoch: inner.get(keys::EPOCH), inner }
    }

    /// Whether this tab or another has erased it since this page opened.
    pub fn is_erased(&self) -> bool {
        self.inner.get(keys::EPOCH).is_some_and(|epoch| Some(epoch) != self.epoch)
    }

    /// The database's rows go when a page next starts. `false` if the store has refused.
    pub fn erase(&self, epoch: u64) -> bool {
        let own = self.inner.keys().into_iter().filter(|key| keys::version(key).is_some());
        own.for_each(|key| self.inner.remove(&key));
        self.inner.set(keys::ERASED, ALL) && self.inner.set(keys::EPOCH, &epoch.to_string())
    }
}

/// Takes the rows from before an erasure out of `rows`, and returns their ids.
pub fn take_erased(store: &dyn Store, rows: &mut Vec<Row>) -> Vec<u64> {
    let mut range = store.get(keys::ERASED).unwrap_or_default();
    if let (ALL, Some(first), Some(last)) = (&*range, rows.first(), rows.last()) {
        range = format!("{} {}", first.id, last.id);
        store.set(keys::ERASED, &range);
    }
    let ends = range.split_once(' ').and_then(|it| it.0.parse().ok().zip(it.1.parse().ok()));
    let is_erased = |row: &mut Row| {
        row.key != FIRST_ROW
            && ends.is_some_and(|(first, last): (u64, u64)| (first..=last).contains(&row.id))
    };
    rows.extract_if(.., is_erased).map(|row| row.id).collect()
}

impl Store for ErasableStore {
    fn keys(&self) -> Vec<String> {
        self.inner.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.inner.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        !self.is_erased() && self.inner.set(key, value)
    }

    fn remove(&self, key: &str) {
        if !self.is_erased() {
            self.inner.remove(key);
        }
    }
}
