//! A store that fills up, fails and tells of its changes, as a browser's does.

use std::cell::{Cell, RefCell};

use super::store::{MemoryStore, Store};

#[derive(Default)]
pub struct TestStore {
    values: MemoryStore,
    /// The bytes left; `None` for no limit.
    pub room: Cell<Option<usize>>,
    /// How many more changes take effect before the page is killed; `None` for all.
    pub changes_left: Cell<Option<usize>>,
    /// Every key that has changed, in order.
    pub changed: RefCell<Vec<String>>,
}

impl TestStore {
    fn change(&self, key: &str, value: Option<&str>) -> bool {
        let size = |value: Option<&str>| value.map_or(0, |value| key.len() + value.len());
        let old = self.values.get(key);
        let room =
            self.room.get().map(|room| (room + size(old.as_deref())).checked_sub(size(value)));
        if old.as_deref() == value {
            return true;
        } else if room == Some(None) || self.changes_left.get() == Some(0) {
            return false;
        }
        self.room.set(room.flatten());
        self.changes_left.set(self.changes_left.get().map(|left| left - 1));
        self.changed.borrow_mut().push(key.into());
        self.values.remove(key);
        value.is_none_or(|value| self.values.set(key, value))
    }
}

impl Store for TestStore {
    fn keys(&self) -> Vec<String> {
        self.values.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.change(key, Some(value))
    }

    fn remove(&self, key: &str) {
        self.change(key, None);
    }
}
