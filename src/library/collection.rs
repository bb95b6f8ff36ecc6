//! Everything that is saved, behind one face.

use std::{cell::RefCell, rc::Rc};

use fnv::{FnvHashMap, FnvHashSet};

use super::{
    database::{FIRST_ROW, Failure, Row, StoreReply, StoreRequest},
    entry::Entry,
    erasing::ErasableStore,
    games::{GameStore, MOST_VERSIONS, id_of_row, row_key},
    keys,
    log::Log,
    migration::{Format1, deleted_2, game_2},
    progress::Progress,
    settings::Settings,
    store::{MemoryStore, Shared, Store},
    tally::Tally,
    versions::{Kept, Version},
};
use crate::{
    record::{GameId, MatchUp, Record, keys::value_of},
    rules::sorted,
};

/// A slice of reading ends once it has parsed this much.
pub(super) const SLICE_BYTES: usize = 1 << 16;

/// What the library has for a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// The same version, or a newer one.
    Saved(Box<Record>),
    Deleted,
    /// Only older versions, or ones played on apart.
    Related,
    Unknown,
}

/// What has come for one row's key, and is yet to be parsed.
#[derive(Default)]
struct Unread {
    rows: Vec<Row>,
    /// Keys of the journal and of format 2.
    sources: Vec<String>,
}

pub struct Library {
    pub settings: Settings,
    pub progress: Progress,
    store: Rc<ErasableStore>,
    pub(super) log: Rc<RefCell<Log>>,
    pub(super) games: GameStore,
    /// Each device that has exported has made one.
    pub(super) player_ids: FnvHashSet<GameId>,
    format_1: Format1,
    unread: FnvHashMap<String, Unread>,
    /// Lines that can't be read, each after the key or the row that has it.
    damaged: Vec<(String, String)>,
    has_newer_data: bool,
    has_expired: bool,
}

impl Library {
    /// `first` answers the default request; with `None`, that reply is still to be received. Most games
    /// are parsed afterwards, with [`Library::read_some`]. Times are seconds since 1970.
    pub fn new(store: Shared, first: Option<StoreReply>, now: u64) -> Self {
        let store = Rc::new(ErasableStore::new(store));
        let log = Rc::new(RefCell::new(Log::new(store.clone())));
        let mut library = Self {
            settings: Settings::new(store.clone()),
            progress: Progress::new(log.clone()),
            games: GameStore::new(log.clone()),
            player_ids: FnvHashSet::default(),
            format_1: Format1::new(store.clone()),
            unread: FnvHashMap::default(),
            damaged: Vec::new(),
            has_newer_data: false,
            has_expired: false,
            store,
            log,
        };
        library.settings.migrate();
        // In this order, a deletion in format 2 is read while its game's key is still there.
        for key in sorted(library.store.keys().into_iter()) {
            library.note_source(key);
        }
        first.into_iter().for_each(|reply| library.receive(reply, now));
        // These bear on which version of a game opens.
        library.read_format_1(|library, key| library.format_1.is_followed(key));
        library
    }

    /// One that lasts as long as the program, and has no database.
    pub fn in_memory(now: u64) -> Self {
        Self::new(
            Rc::new(MemoryStore::default()),
            Some(StoreRequest::default().reply(Ok(Vec::new()))),
            now,
        )
    }

    /// What to ask of the database now.
    pub fn take_requests(&mut self) -> Vec<StoreRequest> {
        let request = || self.log.borrow_mut().take_request(|key| self.row(key));
        (!self.is_erased()).then(request).flatten().into_iter().collect()
    }

    /// Erases everything from the browser, after which every tab must start again. `epoch` is any
    /// new number. `false` if the browser has refused.
    pub fn erase(&mut self, epoch: u64) -> bool {
        self.store.erase(epoch)
    }

    pub fn is_erased(&self) -> bool {
        self.store.is_erased()
    }

    pub fn receive(&mut self, reply: StoreReply, now: u64) {
        let had_rows = self.log.borrow().has_rows();
        let rows = self.log.borrow_mut().receive(reply);
        if rows == Err(Failure::Full) && self.is_read() {
            self.games.make_room();
        }
        for row in rows.unwrap_or_default() {
            if row.key != FIRST_ROW {
                self.unread.entry(row.key.clone()).or_default().rows.push(row);
            } else if had_rows {
                // The browser has cleared the database, and this tab may have the only copy.
                self.read_rows(|_, _| true);
                self.log.borrow_mut().rewrite();
            }
        }
        self.settings.retry();
        self.expire(now);
    }

    /// Asks for what other tabs have written.
    pub fn refresh(&mut self) {
        self.log.borrow_mut().refresh();
    }

    /// Notes that another tab has changed `key` of the synchronous store, or with `None` any key.
    pub fn mark_changed(&mut self, key: Option<String>) {
        let mut is_old = false;
        if key.as_deref().is_none_or(|key| key == keys::CHANGED) {
            self.refresh();
        }
        for key in key.map_or_else(|| sorted(self.store.keys().into_iter()), |key| vec![key]) {
            is_old |=
                keys::version(&key).is_some_and(|it| it < keys::VERSION) && Settings::follows(&key);
            self.damaged.retain(|(place, _)| *place != key);
            match key.starts_with(keys::GAME_1) {
                true => self.format_1.unread.push(key),
                false => self.note_source(key),
            }
        }
        if is_old {
            self.settings.migrate();
        }
    }

    /// Parses up to `count` games or steps of progress, and fewer if they are large.
    pub fn read_some(&mut self, count: usize, now: u64) {
        let (keys, mut bytes) = (Vec::from_iter(self.unread.keys().take(count).cloned()), 0);
        for key in &keys {
            bytes += if bytes < SLICE_BYTES { self.read(key) } else { 0 };
        }
        let old = &mut self.format_1.unread;
        for key in old.split_off(old.len().saturating_sub(count - keys.len())).iter().rev() {
            self.read_game_1(key);
        }
        self.expire(now);
    }

    /// Whether [`Library::read_some`] has work to do.
    pub fn has_slice(&self) -> bool {
        !self.unread.is_empty() || !self.format_1.unread.is_empty()
    }

    /// Whether the first read has come or failed.
    pub fn has_first_reply(&self) -> bool {
        self.log.borrow().has_reply
    }

    /// Whether it has, and nothing is left to parse.
    pub fn is_read(&self) -> bool {
        self.has_first_reply() && !self.has_slice()
    }

    /// A record with no id stands for the latest saved game that has its very moves and players.
    pub fn look_up(&mut self, record: &Record, now: u64) -> Opened {
        let Some(id) = &record.id else { return self.look_up_bare(record, now) };
        let has_others = !self.versions(id).is_empty();
        let versions = self.games.versions(id);
        match versions.holding(record).map(|index| &versions.list[index]) {
            Some(held) if !held.status.is_deleted() => Opened::Saved(held.record().into()),
            Some(held) if held.status.is_restorable => Opened::Deleted,
            _ if has_others => Opened::Related,
            _ => Opened::Unknown,
        }
    }

    /// Every saved version of a game.
    pub fn versions(&mut self, id: &GameId) -> Vec<Record> {
        self.games.versions(id).mark_in_use();
        self.read(&row_key(id));
        let list = self.games.versions(id).list.iter();
        list.filter(|it| !it.status.is_deleted()).map(Version::record).collect()
    }

    /// Saves a version unless a newer one is here, and returns the one that stands for it.
    pub fn save(&mut self, record: &Record, now: u64) -> Record {
        self.keep(record.clone(), now, true).0.record()
    }

    /// Deletes the saved version that stands for `record`, and returns it.
    pub fn delete(&mut self, record: &Record, now: u64) -> Option<Entry> {
        self.remove(record, true, now)
    }

    /// Removes a version that has turned out to be a copy, with no way back.
    pub fn discard(&mut self, record: &Record, now: u64) {
        if matches!(self.look_up(record, now), Opened::Saved(saved) if saved.game == record.game) {
            self.remove(record, false, now);
        }
    }

    pub fn restore(&mut self, deleted: &Entry) {
        self.keep(deleted.record(), deleted.time, true);
    }

    /// Tries again whatever has been refused.
    pub fn retry(&mut self) {
        self.log.borrow_mut().retry();
        self.settings.retry();
    }

    /// Whether nothing has been refused. A write that is on its way counts as saved.
    pub fn is_saved(&self) -> bool {
        !self.is_blocked()
            && self.log.borrow().refused().next().is_none()
            && self.settings.is_saved()
    }

    /// Whether closing the page now would lose a game, progress or a half-made set-up.
    pub fn may_lose_work(&self) -> bool {
        (self.log.borrow().has_volatile() || self.settings.has_unsaved_draft()) && !self.is_erased()
    }

    /// Whether the database can't be reached, so that games which it holds may be missing here.
    pub fn is_blocked(&self) -> bool {
        self.log.borrow().is_blocked
    }

    /// How many games the database has refused so far, and how many steps of progress.
    pub fn unsaved(&self) -> (usize, usize) {
        let count = |kind| self.log.borrow().refused().filter(|key| key.starts_with(kind)).count();
        (count(keys::GAME_ROW), count(keys::PROGRESS_ROW))
    }

    pub fn is_unsaved(&self, id: &GameId) -> bool {
        self.log.borrow().is_refused(&row_key(id))
    }

    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.games.entries()
    }

    /// A live game and its rematches.
    pub fn games_in(&self, room: &GameId) -> impl Iterator<Item = &Entry> {
        self.games().filter(move |it| it.room.as_ref() == Some(room))
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Entry> {
        self.games.deleted()
    }

    pub fn damaged(&self) -> impl Iterator<Item = &String> {
        self.damaged.iter().map(|(_, line)| line)
    }

    pub fn has_newer_data(&self) -> bool {
        self.has_newer_data
    }

    /// The player's results. Of two people here, that is the one who began as ○.
    pub fn tally(&self, match_up: MatchUp) -> Tally {
        let mut tally = Tally::default();
        for entry in self.games().filter(|entry| entry.match_up.is_like(match_up)) {
            entry.own_result().into_iter().for_each(|ending| tally.add(ending, entry.own_side));
        }
        tally
    }

    /// What the player does is journalled, and an import is not.
    pub(super) fn keep(
        &mut self,
        record: Record,
        time: u64,
        is_journalled: bool,
    ) -> (&Version, Kept) {
        let id = record.id.clone().unwrap_or_else(|| Entry::new(&record, time).id);
        let record = record.with_id(id.clone());
        if is_journalled {
            self.games.versions(&id).mark_in_use();
        }
        self.read(&row_key(&id));
        let others = &self.games.versions(&id).list;
        if others.len() >= MOST_VERSIONS
            && others.iter().all(|it| it.record().compare(&record).is_none())
        {
            let own_id = GameId::derived(&record.to_string());
            return self.keep(record.with_id(own_id), time, is_journalled);
        }
        self.games.keep(&id, record, time, is_journalled)
    }

    fn remove(&mut self, record: &Record, is_restorable: bool, now: u64) -> Option<Entry> {
        let id = record.id.as_ref()?;
        self.read(&row_key(id));
        let mut entry = None;
        self.games.edit(id, true, |versions| {
            let held =
                versions.holding(record).filter(|&it| !versions.list[it].status.is_deleted());
            entry = held.map(|index| versions.list[index].entry.clone());
            held.map(|index| versions.delete(index, is_restorable, now)).is_some()
        });
        entry
    }

    /// It waits for all else to be read, which may bring a deleted game back.
    fn expire(&mut self, now: u64) {
        if self.is_read() && !self.is_blocked() && !std::mem::replace(&mut self.has_expired, true) {
            self.games.expire(now);
        }
    }

    fn look_up_bare(&mut self, record: &Record, now: u64) -> Opened {
        if !record.is_begun() {
            return Opened::Unknown;
        }
        let text = format!("{:#}", record.bare());
        let has_it =
            |library: &Self, key: &str| library.store.get(key).is_some_and(|it| it.contains(&text));
        self.read_rows(|library, Unread { rows, sources }| {
            rows.iter().any(|row| row.value.contains(&text))
                || sources.iter().any(|key| has_it(library, key))
        });
        self.read_format_1(has_it);
        let same = self.games().filter(|entry| entry.bare_text() == text);
        let latest = same.max_by_key(|entry| entry.time).cloned();
        let known = latest.or_else(|| self.format_1.shown_by_old_tab(&text));
        known.map_or(Opened::Unknown, |entry| self.look_up(&entry.record(), now))
    }
}

/// Parsing what has come from the database, the journal and the older formats.
impl Library {
    /// Files a key of the synchronous store under the row that it belongs to.
    fn note_source(&mut self, key: String) {
        self.has_newer_data |= keys::version(&key) > Some(keys::VERSION);
        let row = if let Some(name) = key.strip_prefix(keys::JOURNAL) {
            name.rsplit_once(':').map_or(name, |(row, _)| row).into()
        } else if key.starts_with(keys::GAME_2) || key.starts_with(keys::PROGRESS_2) {
            key[keys::PREFIX_2.len()..].into()
        } else if key.starts_with(keys::DELETED_2) || key.starts_with(keys::DAMAGED_1) {
            let value = self.store.get(&key).unwrap_or_default();
            let id =
                value_of(&value, "id").ok().flatten().filter(|_| key.starts_with(keys::DELETED_2));
            format!("{}{}", keys::GAME_ROW, id.unwrap_or_default())
        } else {
            return;
        };
        let sources = &mut self.unread.entry(row).or_default().sources;
        if !sources.contains(&key) {
            sources.push(key);
        }
    }

    fn read_rows(&mut self, is_wanted: impl Fn(&Self, &Unread) -> bool) {
        let wanted = self.unread.iter().filter(|(_, unread)| is_wanted(self, unread));
        for key in Vec::from_iter(wanted.map(|(key, _)| key.clone())) {
            self.read(&key);
        }
    }

    fn read_format_1(&mut self, is_wanted: impl Fn(&Self, &str) -> bool) {
        let (wanted, rest): (Vec<_>, _) = std::mem::take(&mut self.format_1.unread)
            .into_iter()
            .partition(|key| is_wanted(self, key));
        self.format_1.unread = rest;
        wanted.iter().rev().for_each(|key| self.read_game_1(key));
    }

    /// Takes in all that has come for a row's key, and returns its size. A row or a source with a
    /// line that can't be read stays where it is.
    fn read(&mut self, key: &str) -> usize {
        let (Unread { rows, sources }, mut bytes) =
            (self.unread.remove(key).unwrap_or_default(), 0);
        for row in rows {
            bytes += row.value.len();
            if self.merge(key, &row.id.to_string(), &row.value).1 {
                self.log.borrow_mut().mark_merged(row);
            }
        }
        for source in sources {
            let Some(value) = self.store.get(&source) else { continue };
            bytes += value.len();
            let (is_changed, is_whole) = self.merge(key, &source, &value);
            let sources = Vec::from_iter(is_whole.then_some((source, value)));
            self.log.borrow_mut().take_over(key, is_changed, sources);
        }
        bytes
    }

    /// Returns whether `value` was news, and whether all of it could be read.
    fn merge(&mut self, key: &str, place: &str, value: &str) -> (bool, bool) {
        let kinds = [keys::GAME_ROW, keys::PROGRESS_ROW, keys::PLAYER_ROW];
        if key.contains(':') && !kinds.iter().any(|kind| key.starts_with(kind)) {
            self.has_newer_data = true;
            return (false, false);
        }
        let (id, mut is_changed, mut is_whole) = (id_of_row(key), false, true);
        for line in value.split('\n') {
            let is_news = match &id {
                Some(id) if place.starts_with(keys::GAME_2) => {
                    game_2(id, line).map(|offer| self.games.versions(id).merge(offer))
                }
                Some(id) if place.starts_with(keys::DELETED_2) => deleted_2(&*self.store, line)
                    .filter(|offer| offer.record.id.as_ref() == Some(id))
                    .map(|offer| self.games.versions(id).merge(offer)),
                _ => self.merge_line(key, line),
            };
            is_changed |= is_news == Some(true);
            if is_news.is_none() {
                is_whole = false;
                self.damaged.push((place.into(), line.into()));
            }
        }
        (is_changed, is_whole)
    }

    fn read_game_1(&mut self, key: &str) {
        let Some(line) = self.store.get(key) else { return };
        self.damaged.retain(|(place, _)| place != key);
        let Some((id, offer)) = self.format_1.version(key, &line) else {
            return self.damaged.push((key.into(), line));
        };
        self.read(&row_key(&id));
        let (is_changed, needless) = self.format_1.take(key, &id, offer, &mut self.games);
        let value =
            |source: &str| if source == key { Some(line.clone()) } else { self.store.get(source) };
        let sources =
            needless.into_iter().filter_map(|source| Some((source.clone(), value(&source)?)));
        self.log.borrow_mut().take_over(&row_key(&id), is_changed, sources.collect());
    }
}
