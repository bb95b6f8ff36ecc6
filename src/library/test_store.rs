//! A browser profile that several tabs share: a synchronous store and a database, which fill up, fail
//! and tell of their changes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    collection::Library,
    database::{FIRST_ROW, Failure, Row, StoreReply, StoreRequest},
    store::{MemoryStore, Store},
};

#[derive(Default)]
pub struct TestStore {
    values: MemoryStore,
    /// The bytes left in the synchronous store; `None` for no limit.
    pub room: Cell<Option<usize>>,
    /// How many more changes, to either, take effect before the page is killed; `None` for all.
    pub changes_left: Cell<Option<usize>>,
    /// Every key of the synchronous store that has changed, in order. Other tabs are told of each,
    /// and that is also how they hear of a write to the database.
    pub changed: RefCell<Vec<String>>,
    pub rows: RefCell<Vec<Row>>,
    last_id: Cell<u64>,
    /// The most bytes that the database's values may have together; `None` for no limit.
    pub quota: Cell<Option<usize>>,
    /// The database is refused.
    pub is_blocked: Cell<bool>,
}

impl TestStore {
    /// A library that has had its first reply, and has parsed nothing yet.
    pub fn library(self: &Rc<Self>, now: u64) -> Library {
        Library::new(self.clone(), Some(self.answer(StoreRequest::default())), now)
    }

    /// Lets `library` read and write until it has nothing left to do.
    pub fn settle(&self, library: &mut Library, now: u64) {
        loop {
            while library.has_slice() {
                library.read_some(7, now);
            }
            let Some(request) = library.take_requests().pop() else { return };
            library.receive(self.answer(request), now);
        }
    }

    /// Carries out a request. Its reply may be delivered later, or never.
    pub fn answer(&self, request: StoreRequest) -> StoreReply {
        if self.is_blocked.get() {
            return request.reply(Err(Failure::Blocked));
        } else if self.rows.borrow().is_empty() {
            self.add_row(FIRST_ROW, "");
        }
        if !request.add.is_empty() {
            let size = |is_gone: &dyn Fn(&Row) -> bool| -> usize {
                self.rows
                    .borrow()
                    .iter()
                    .filter(|row| !is_gone(row))
                    .map(|row| row.value.len())
                    .sum()
            };
            let added: usize = request.add.iter().map(|(_, value)| value.len()).sum();
            let after = added + size(&|row| request.remove.contains(&row.id));
            if self.quota.get().is_some_and(|quota| after > quota.max(size(&|_| false))) {
                return request.reply(Err(Failure::Full));
            } else if !self.may_change() {
                return request.reply(Err(Failure::Blocked));
            }
        }
        self.rows.borrow_mut().retain(|row| !request.remove.contains(&row.id));
        request.add.iter().for_each(|(key, value)| self.add_row(key, value));
        request.reply(Ok(self
            .rows
            .borrow()
            .iter()
            .filter(|row| row.id > request.after)
            .cloned()
            .collect()))
    }

    pub fn add_row(&self, key: &str, value: &str) {
        self.last_id.set(self.last_id.get() + 1);
        self.rows.borrow_mut().push(Row {
            id: self.last_id.get(),
            key: key.into(),
            value: value.into(),
        });
    }

    fn may_change(&self) -> bool {
        self.changes_left.replace(self.changes_left.get().map(|left| left.saturating_sub(1)))
            != Some(0)
    }

    fn change(&self, key: &str, value: Option<&str>) -> bool {
        let size = |value: Option<&str>| value.map_or(0, |value| key.len() + value.len());
        let old = self.values.get(key);
        let room =
            self.room.get().map(|room| (room + size(old.as_deref())).checked_sub(size(value)));
        if old.as_deref() == value {
            return true;
        } else if room == Some(None) || !self.may_change() {
            return false;
        }
        self.room.set(room.flatten());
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
