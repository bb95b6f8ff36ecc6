//! This tab's place in the database's log, and the changes that it has yet to see confirmed there.
//!
//! A write adds a row with all that is known of its key, and removes only the rows that went into it.
//! So no tab overwrites another's work, and a write that is made twice does no harm.

use std::collections::VecDeque;

use fnv::{FnvHashMap, FnvHashSet};

use super::{
    database::{Failure, Row, StoreReply, StoreRequest},
    erasing::take_erased,
    keys,
    store::Shared,
};
use crate::record::GameId;

/// A larger row is written alone, so that it doesn't keep small ones out of a store that is nearly full.
const BATCH_BYTES: usize = 1 << 16;

/// A key with changes that the database hasn't confirmed.
#[derive(Default)]
struct Pending {
    stage: Stage,
    /// Keys of the synchronous store that hold those changes until then, and their values.
    sources: Vec<(String, String)>,
    /// Some of the changes are only in memory.
    is_volatile: bool,
    is_refused: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    New,
    Queued,
    Sent,
    AwaitingRetry,
}

pub struct Log {
    store: Shared,
    /// The id of the last row that has come.
    cursor: u64,
    /// The rows of each key whose contents are in memory.
    merged: FnvHashMap<String, Vec<u64>>,
    pending: FnvHashMap<String, Pending>,
    queue: VecDeque<String>,
    refused: VecDeque<String>,
    /// One request is out at a time.
    sent: Option<StoreRequest>,
    requests: u64,
    wants_read: bool,
    wants_retry: bool,
    /// Rows from before an erasure, which are yet to be removed.
    erased: Vec<u64>,
    /// The keys that this tab or another has changed, while somebody is watching.
    pub changed: Option<FnvHashSet<String>>,
    pub has_reply: bool,
    pub is_blocked: bool,
}

impl Log {
    pub fn new(store: Shared) -> Self {
        let (merged, pending, queue, refused) = Default::default();
        Self {
            store,
            cursor: 0,
            merged,
            pending,
            queue,
            refused,
            sent: Some(StoreRequest::default()),
            requests: 0,
            wants_read: false,
            wants_retry: false,
            erased: Vec::new(),
            changed: None,
            has_reply: false,
            is_blocked: false,
        }
    }

    /// Notes that the next row of its key may take the place of `row`.
    pub fn mark_merged(&mut self, row: Row) {
        self.note_change(&row.key);
        self.merged.entry(row.key).or_default().push(row.id);
    }

    /// Notes a change, which `journal` holds in the meantime, with every earlier one that is pending.
    pub fn change(&mut self, key: &str, journal: Option<String>) {
        let store = self.store.clone();
        let pending = self.enqueue(key);
        pending.is_volatile = true;
        let Some(value) = journal else { return };
        // An entry is named by its value, so a tab can only ever remove what it has taken in.
        let name = format!("{}{key}:{}", keys::JOURNAL, GameId::derived(&value));
        if store.set(&name, &value) {
            let earlier = pending.sources.extract_if(.., |it| it.0.starts_with(keys::JOURNAL));
            earlier.filter(|it| it.0 != name).for_each(|it| store.remove(&it.0));
            pending.sources.push((name, value));
            pending.is_volatile = false;
        }
    }

    /// Removes `sources` from the synchronous store as soon as the database has all of `key`.
    pub fn take_over(&mut self, key: &str, is_changed: bool, sources: Vec<(String, String)>) {
        if is_changed {
            self.enqueue(key);
        }
        match self.pending.get_mut(key) {
            Some(pending) => pending.sources.extend(sources),
            None => self.release(sources),
        }
    }

    /// Writes every key again.
    pub fn rewrite(&mut self) {
        std::mem::take(&mut self.merged).keys().for_each(|key| self.change(key, None));
    }

    pub fn refresh(&mut self) {
        self.wants_read = true;
    }

    /// A store that still refuses costs one try, however much is waiting.
    pub fn retry(&mut self) {
        self.wants_retry = true;
        self.wants_read |= self.is_blocked;
    }

    /// `value` gives all that is known of a key.
    pub fn take_request(&mut self, value: impl Fn(&str) -> String) -> Option<StoreRequest> {
        if self.sent.is_some() {
            return None;
        }
        let is_retry = self.queue.is_empty() && std::mem::take(&mut self.wants_retry);
        let (keys, stage) = match is_retry {
            true => (&mut self.refused, Stage::AwaitingRetry),
            false => (&mut self.queue, Stage::Queued),
        };
        self.requests += 1;
        let mut request =
            StoreRequest { number: self.requests, after: self.cursor, ..StoreRequest::default() };
        request.remove.clone_from(&self.erased);
        let mut bytes = 0;
        while let Some(key) = keys.pop_front() {
            let Some(pending) = self.pending.get_mut(&key).filter(|it| it.stage == stage) else {
                continue;
            };
            let value = value(&key);
            bytes += value.len();
            if bytes > BATCH_BYTES && !request.add.is_empty() {
                keys.push_front(key);
                break;
            }
            pending.stage = Stage::Sent;
            request.remove.extend(self.merged.get(&key).into_iter().flatten());
            request.add.push((key, value));
        }
        let is_needed = std::mem::take(&mut self.wants_read) || !request.add.is_empty();
        self.sent = is_needed.then_some(request);
        self.sent.clone()
    }

    /// Returns the rows that are new to this tab.
    pub fn receive(&mut self, reply: StoreReply) -> Result<Vec<Row>, Failure> {
        let sent = self.sent.take_if(|sent| sent.number == reply.number);
        self.has_reply = true;
        let rows = match (reply.rows, &sent) {
            (Ok(rows), _) => rows,
            (Err(_), None) => return Ok(Vec::new()),
            (Err(failure), Some(sent)) => {
                self.refuse(sent, failure);
                return Err(failure);
            }
        };
        if sent.is_some() {
            self.erased.clear();
        }
        let StoreRequest { add, remove, .. } = sent.unwrap_or_default();
        let own_from = rows.len().saturating_sub(add.len());
        let (seen, mut new) = (self.cursor, Vec::new());
        for (index, row) in rows.into_iter().enumerate() {
            self.cursor = self.cursor.max(row.id);
            if index >= own_from {
                self.confirm(row, &remove);
            } else if row.id > seen {
                new.push(row);
            }
        }
        self.erased.extend(take_erased(&*self.store, &mut new));
        self.wants_read |= !self.erased.is_empty();
        if !add.is_empty() {
            self.store.set(keys::CHANGED, &self.cursor.to_string());
        }
        self.wants_retry |= !add.is_empty() || self.is_blocked;
        self.is_blocked = false;
        Ok(new)
    }

    pub fn has_rows(&self) -> bool {
        self.cursor > 0
    }

    pub fn is_pending(&self, key: &str) -> bool {
        self.pending.contains_key(key)
    }

    pub fn is_refused(&self, key: &str) -> bool {
        self.pending.get(key).is_some_and(|it| it.is_refused)
    }

    pub fn refused(&self) -> impl Iterator<Item = &String> {
        self.pending.iter().filter(|(_, it)| it.is_refused).map(|(key, _)| key)
    }

    pub fn has_volatile(&self) -> bool {
        self.pending.values().any(|it| it.is_volatile)
    }

    /// Whether some write is yet to be confirmed or refused.
    pub fn is_writing(&self) -> bool {
        self.pending.values().any(|it| it.stage != Stage::AwaitingRetry || self.wants_retry)
    }

    fn note_change(&mut self, key: &str) {
        self.changed.iter_mut().for_each(|keys| _ = keys.insert(key.into()));
    }

    fn enqueue(&mut self, key: &str) -> &mut Pending {
        self.note_change(key);
        let pending = self.pending.entry(key.into()).or_default();
        if std::mem::replace(&mut pending.stage, Stage::Queued) != Stage::Queued {
            self.queue.push_back(key.into());
        }
        pending
    }

    fn confirm(&mut self, row: Row, removed: &[u64]) {
        if let Some(mut pending) = self.pending.remove(&row.key) {
            pending.is_refused = false;
            match pending.stage {
                Stage::Sent => self.release(pending.sources),
                _ => _ = self.pending.insert(row.key.clone(), pending),
            }
        }
        self.merged.entry(row.key.clone()).or_default().retain(|id| !removed.contains(id));
        self.mark_merged(row);
    }

    fn refuse(&mut self, sent: &StoreRequest, failure: Failure) {
        self.is_blocked = failure == Failure::Blocked;
        self.wants_retry &= !self.is_blocked;
        // What waits behind it may fit into a full store, but can't reach a blocked one.
        let behind = self.queue.drain(..if self.is_blocked { self.queue.len() } else { 0 });
        for key in sent.add.iter().map(|(key, _)| key.clone()).chain(behind) {
            let Some(pending) = self.pending.get_mut(&key) else { continue };
            pending.is_refused = true;
            if pending.stage == Stage::Sent || self.is_blocked {
                pending.stage = Stage::AwaitingRetry;
                self.refused.push_back(key);
            }
        }
    }

    /// A key that an old tab has changed since is still needed.
    fn release(&self, sources: Vec<(String, String)>) {
        for (key, value) in sources {
            if self.store.get(&key) == Some(value) {
                self.store.remove(&key);
            }
        }
    }
}
