//! Keeps the library and the server's copy of it alike, for as long as one connection lasts.
//!
//! Nothing is remembered from one connection to the next: each starts by comparing hashes. So neither
//! a second tab, a cleared browser nor a server that has gone back to a backup can confuse it.

use fnv::{FnvHashMap, FnvHashSet};

use crate::{
    library::{Library, Merged},
    live::player_messages::{
        MOST_ROW_BYTES, MOST_ROWS, PlayerReply, PlayerRequest, RowChange, Stored, bucket, digests,
        row_hash,
    },
};

/// A larger row is sent alone.
const BATCH_BYTES: usize = 1 << 16;

/// The request that is out. Rows go by their keys and hashes.
enum Sent {
    Compare(Vec<(String, u64)>),
    Get(Vec<String>),
    Put(Vec<(String, u64)>),
}

/// A row as the server has it, which has been merged here.
#[derive(Clone, Copy)]
struct Known {
    hash: u64,
    /// The hash of a row here that has nothing to add to it. Equal contents may be written differently.
    covers: u64,
}

#[derive(Default)]
pub struct LibrarySync {
    player: String,
    has_compared: bool,
    known: FnvHashMap<String, Known>,
    to_get: FnvHashSet<String>,
    to_put: FnvHashSet<String>,
    /// Rows that the quota has no room for.
    pub refused: FnvHashSet<String>,
    /// Rows that are too large to send, or that only a newer page can merge.
    pub stuck: FnvHashSet<String>,
    sent: Option<Sent>,
}

impl LibrarySync {
    pub fn new(player: &str) -> Self {
        Self { player: player.into(), ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        !self.has_compared
            || self.sent.is_some()
            || !self.to_get.is_empty()
            || !self.to_put.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        self.sent.is_some()
    }

    /// For when the server has more room.
    pub fn retry_refused(&mut self) {
        self.to_put.extend(self.refused.drain());
    }

    pub fn next_request(&mut self, library: &mut Library) -> Option<PlayerRequest> {
        if self.has_compared {
            self.to_put.extend(library.take_changed_keys());
        }
        if self.sent.is_some() || !library.is_read() {
            return None;
        }
        let (sent, request) = if !std::mem::replace(&mut self.has_compared, true) {
            let hashed = |key: String| {
                let value = Some(library.row(&key)).filter(|value| !value.is_empty())?;
                let hash = row_hash(&key, &value);
                Some((key, hash))
            };
            let rows = Vec::from_iter(library.row_keys().into_iter().filter_map(hashed));
            library.watch_rows();
            let request = PlayerRequest::Compare(self.player.clone(), digests(&rows));
            (Sent::Compare(rows), request)
        } else if !self.to_get.is_empty() {
            let keys = Vec::from_iter(self.to_get.extract_if(|_| true).take(MOST_ROWS));
            (Sent::Get(keys.clone()), PlayerRequest::Get(keys))
        } else {
            let rows = Some(self.take_changes(library)).filter(|rows| !rows.is_empty())?;
            let hashes = rows.iter().map(|row| (row.key.clone(), row_hash(&row.key, &row.value)));
            (Sent::Put(hashes.collect()), PlayerRequest::Put(rows))
        };
        self.sent = Some(sent);
        Some(request)
    }

    /// Returns whether the library may have changed.
    pub fn receive(&mut self, reply: PlayerReply, library: &mut Library) -> bool {
        if let PlayerReply::Changed(rows) = reply {
            rows.into_iter().for_each(|(key, hash)| self.note_remote(key, hash, library));
            return false;
        }
        match (reply, self.sent.take()) {
            (PlayerReply::Differences(differs, theirs), Some(Sent::Compare(own))) => {
                for (key, hash) in own {
                    match differs.get(bucket(&key)) {
                        Some(false) => _ = self.known.insert(key, Known { hash, covers: hash }),
                        _ => _ = self.to_put.insert(key),
                    }
                }
                theirs.into_iter().for_each(|(key, hash)| self.note_remote(key, hash, library));
            }
            (PlayerReply::Rows(values), Some(Sent::Get(mut keys))) => {
                self.to_get.extend(keys.split_off(values.len().min(keys.len())));
                keys.into_iter()
                    .zip(values)
                    .for_each(|(key, value)| self.merge(key, value, library));
                return true;
            }
            (PlayerReply::Stored(outcomes), Some(Sent::Put(rows))) => {
                for ((key, hash), outcome) in rows.into_iter().zip(outcomes) {
                    match outcome {
                        Stored::Saved => _ = self.known.insert(key, Known { hash, covers: hash }),
                        Stored::Conflict => _ = self.to_get.insert(key),
                        Stored::NoRoom => _ = self.refused.insert(key),
                    }
                }
            }
            (_, sent) => self.sent = sent,
        }
        false
    }

    fn note_remote(&mut self, key: String, hash: u64, library: &Library) {
        if self.known.get(&key).is_some_and(|known| known.hash == hash) {
            return;
        }
        if row_hash(&key, &library.row(&key)) == hash {
            self.known.insert(key, Known { hash, covers: hash });
        } else {
            self.to_get.insert(key);
        }
    }

    fn merge(&mut self, key: String, value: Option<String>, library: &mut Library) {
        self.known.remove(&key);
        self.stuck.remove(&key);
        if let Some(value) = value {
            let hash = row_hash(&key, &value);
            let covers = match library.merge_row(&key, &value) {
                Merged::Whole => row_hash(&key, &library.row(&key)),
                Merged::Behind => hash,
                Merged::Unreadable => {
                    self.stuck.insert(key);
                    return;
                }
            };
            self.known.insert(key.clone(), Known { hash, covers });
        }
        self.to_put.insert(key);
    }

    fn take_changes(&mut self, library: &Library) -> Vec<RowChange> {
        let (mut rows, mut bytes, mut later) = (Vec::new(), 0, None);
        for key in self.to_put.extract_if(|_| true) {
            let (value, known) = (library.row(&key), self.known.get(&key));
            self.refused.remove(&key);
            // The server's value for one that is stuck and unknown is one that can't be read.
            if value.is_empty()
                || known.is_some_and(|known| known.covers == row_hash(&key, &value))
                || known.is_none() && self.stuck.contains(&key)
            {
                continue;
            } else if value.len() > MOST_ROW_BYTES {
                self.stuck.insert(key);
                continue;
            }
            bytes += value.len();
            if rows.len() == MOST_ROWS || bytes > BATCH_BYTES && !rows.is_empty() {
                later = Some(key);
                break;
            }
            self.stuck.remove(&key);
            rows.push(RowChange { base: known.map(|known| known.hash), key, value });
        }
        self.to_put.extend(later);
        rows
    }
}
