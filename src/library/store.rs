use std::rc::Rc;

/// Text by key, shared with other tabs.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `false` if the store is full or blocked, and then nothing has changed.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

pub type Shared = Rc<dyn Store>;

/// A store that lasts as long as the program.
#[derive(Default)]
pub struct MemoryStore(std::cell::RefCell<std::collections::BTreeMap<String, String>>);

impl Store for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
