//! All the versions of one game, deleted ones too, as the value of its row: one a line.
//! Any two such values merge, however old either is.

use std::cmp::Ordering;

use super::{
    entry::{Entry, read_stored},
    time::{read_time, write_time},
};
use crate::record::{GameId, Record, error::MAX_NODES};

/// The journal has only the changes to a record that is longer than this.
const SMALL_BYTES: usize = 4096;

/// What came of offering a version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Added,
    Updated,
    /// It was there already, or a newer one was.
    Known,
}

/// Of two, the greater holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status {
    /// Counts deletions and returns, so it is odd while the version is deleted.
    pub count: u32,
    pub is_restorable: bool,
    pub deleted_at: u64,
}

impl Status {
    pub fn is_deleted(self) -> bool {
        self.count % 2 == 1
    }

    pub fn revived(self) -> Self {
        Self { count: self.count.wrapping_add(self.count % 2), ..Self::default() }
    }
}

/// A version that is yet to be merged.
pub struct Offer {
    pub record: Record,
    pub time: u64,
    pub status: Status,
}

pub struct Version {
    pub entry: Entry,
    pub status: Status,
    parsed: Option<Record>,
}

impl Version {
    pub fn record(&self) -> Record {
        self.parsed.clone().unwrap_or_else(|| self.entry.record())
    }
}

/// What stays of deleted versions once their text has gone. The default stands for none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Tombstone {
    count: u32,
    time: u64,
}

impl Tombstone {
    /// A version that was played later, or has been brought back, outlives it.
    fn covers(self, status: Status, time: u64) -> bool {
        self.count > 0 && status.count <= self.count && time <= self.time
    }

    fn join(self, count: u32, time: u64) -> Self {
        Self { count: self.count.max(count), time: self.time.max(time) }
    }
}

#[derive(Default)]
pub struct Versions {
    pub list: Vec<Version>,
    tombstone: Tombstone,
    /// Its records stay parsed.
    is_in_use: bool,
    /// Records that the database is known to have.
    stored: Vec<Record>,
}

impl Versions {
    pub fn mark_in_use(&mut self) {
        self.is_in_use = true;
        self.list.iter_mut().for_each(|it| it.parsed = Some(it.record()));
    }

    /// Notes that the database has all that is here.
    pub fn mark_stored(&mut self) {
        self.stored = self.list.iter().filter_map(|it| it.parsed.clone()).collect();
    }

    /// The version that makes `record` needless, and for choice one that isn't deleted.
    pub fn holding(&self, record: &Record) -> Option<usize> {
        let holds = |it: &Version| it.record().compare(record).is_some_and(Ordering::is_ge);
        let holders = self.list.iter().enumerate().filter(|(_, it)| holds(it));
        holders.min_by_key(|(_, it)| it.status.is_deleted()).map(|(index, _)| index)
    }

    /// Takes in a line of a row, and returns whether that changed anything; `None` if it is damaged.
    pub fn merge_line(&mut self, id: &GameId, line: &str) -> Option<bool> {
        let (count, rest) = line.split_once(' ')?;
        let (count, (word, rest)) = (count.parse::<u32>().ok()?, rest.split_once(' ')?);
        let (deleted_at, rest) = match (word, count % 2) {
            ("kept", 0) => (0, rest),
            ("deleted" | "discarded", 1) => {
                let (time, rest) = rest.split_once(' ')?;
                (read_time(time)?, rest)
            }
            ("gone", 1) => {
                let before = self.tombstone;
                self.tombstone = before.join(count, read_time(rest)?);
                self.drop_purged();
                return Some(self.tombstone != before);
            }
            _ => return None,
        };
        let (time, record) = read_stored(rest).filter(|(_, it)| it.id.as_ref() == Some(id))?;
        let status = Status { count, is_restorable: word == "deleted", deleted_at };
        Some(self.merge(Offer { record, time, status }))
    }

    /// Takes in a version from another tab or an older format, and returns whether it was news.
    pub fn merge(&mut self, offer: Offer) -> bool {
        !self.tombstone.covers(offer.status, offer.time)
            && self.insert(offer, false).1 != Kept::Known
    }

    /// Takes in a version that the player wants, deleted or not, and returns the one that stands for it.
    pub fn keep(&mut self, mut record: Record, time: u64) -> (usize, Kept) {
        // A tree that couldn't be read again goes on in a version of its own.
        if !is_readable(&record) {
            let older = self.list.iter().map(Version::record);
            let largest = older.max_by_key(|it| it.tree().node_count());
            record = changes(&record, largest.as_ref().unwrap_or(&record));
        }
        let status = Status { count: self.tombstone.count, ..Status::default() }.revived();
        self.insert(Offer { record, time, status }, true)
    }

    fn insert(&mut self, mut new: Offer, revives: bool) -> (usize, Kept) {
        let mut kept = Kept::Added;
        // A version that is older than several goes into one of them. A newer one takes them all in.
        while let Some((index, order, merged, is_whole)) = self.closest(&new.record) {
            let old = &self.list[index];
            let (status, knows_all, other) = match old.status > new.status {
                true => (old.status, is_whole, new.status),
                false => (new.status, merged == new.record, old.status),
            };
            // A deletion holds only for what the tab that made it knew of.
            let is_back = revives || !knows_all && !other.is_deleted();
            let status = if is_back { status.revived() } else { status };
            // Analysis isn't play, so it leaves a game its place in the list.
            let time = match order {
                Ordering::Less => new.time,
                Ordering::Equal => new.time.min(old.entry.time),
                Ordering::Greater => old.entry.time,
            };
            if kept == Kept::Added && is_whole && (status, time) == (old.status, old.entry.time) {
                return (index, Kept::Known);
            }
            if kept == Kept::Added && !old.status.is_deleted() || !revives {
                kept = Kept::Updated;
            }
            self.list.remove(index);
            new = Offer { record: merged, time, status };
        }
        let Offer { record, time, status } = new;
        let entry = Entry::new(&record, time);
        self.list.push(Version { entry, status, parsed: self.is_in_use.then_some(record) });
        (self.list.len() - 1, kept)
    }

    /// The version to merge `record` with, how it compares, the two merged, and whether it had all that.
    fn closest(&self, record: &Record) -> Option<(usize, Ordering, Record, bool)> {
        let related = self.list.iter().enumerate().filter_map(|(index, version)| {
            let own = version.record();
            let merged = own.merge(record).filter(is_readable)?;
            let is_whole = merged == own;
            Some((index, own.compare(record)?, merged, is_whole))
        });
        related.max_by_key(|&(index, order, _, is_whole)| {
            (order.is_ge(), is_whole, !self.list[index].status.is_deleted())
        })
    }

    pub fn delete(&mut self, index: usize, is_restorable: bool, deleted_at: u64) {
        // An older version of this one may have had the count of any other.
        let count = self.list.iter().map(|it| it.status.count).max().unwrap_or(0) | 1;
        self.list[index].status = Status { count, is_restorable, deleted_at };
    }

    /// Leaves the text of a deleted version out of the row. It stays in memory.
    pub fn purge(&mut self, index: usize) {
        let (before, Version { status, entry, .. }) = (self.tombstone, &self.list[index]);
        let after = before.join(status.count, status.deleted_at.max(entry.time));
        for (other, Version { status, entry, .. }) in self.list.iter_mut().enumerate() {
            if other != index
                && after.covers(*status, entry.time)
                && !before.covers(*status, entry.time)
            {
                status.count = after.count.saturating_add(1 + status.count % 2);
            }
        }
        self.tombstone = after;
    }

    pub fn is_purged(&self, version: &Version) -> bool {
        self.tombstone.covers(version.status, version.entry.time)
    }

    pub fn drop_purged(&mut self) {
        self.list.retain(|it| !self.tombstone.covers(it.status, it.entry.time));
    }

    /// The row's value. For the journal, a large tree has only what the database lacks.
    pub fn write(&self, is_for_journal: bool) -> String {
        let lines = self.list.iter().filter(|it| !self.is_purged(it)).map(|version| {
            let Version { entry, status: Status { count, is_restorable, deleted_at }, .. } =
                version;
            if version.status.is_deleted() {
                let word = if *is_restorable { "deleted" } else { "discarded" };
                return format!("{count} {word} {} {entry}", write_time(*deleted_at));
            } else if is_for_journal && entry.text.len() > SMALL_BYTES {
                let record = version.record();
                if let Some(stored) = self.stored.iter().find(|it| it.compare(&record).is_some()) {
                    return format!(
                        "{count} kept {} {:#}",
                        write_time(entry.time),
                        changes(&record, stored)
                    );
                }
            }
            format!("{count} kept {entry}")
        });
        // It comes last, so that a reader has first raised the counts of the versions that outlive it.
        let Tombstone { count, time } = self.tombstone;
        let gone = (count > 0).then(|| format!("{count} gone {}", write_time(time)));
        lines.chain(gone).collect::<Vec<_>>().join("\n")
    }
}

fn is_readable(record: &Record) -> bool {
    record.tree().node_count() <= MAX_NODES
}

/// [`Record::changes_since`] with every line that was played, by which versions are compared.
fn changes(record: &Record, older: &Record) -> Record {
    let (tree, mut wanted) = (record.tree(), record.tree().clone());
    for id in wanted.merge(record.changes_since(older).tree()) {
        wanted.mark_played(id);
    }
    record.with_tree(tree.extract(|id| wanted[id].was_played.then(|| tree[id].properties.clone())))
}
