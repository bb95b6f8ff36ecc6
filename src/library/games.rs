//! The saved games and the deleted ones, by id. Each change goes to the log.

use std::{cell::RefCell, rc::Rc};

use fnv::FnvHashMap;

use super::{
    entry::Entry,
    keys,
    log::Log,
    versions::{Kept, Version, Versions},
};
use crate::record::{GameId, Record};

pub const DAYS_KEPT: u64 = 30;
/// Further versions become games of their own, so that no one row grows without limit.
pub const MOST_VERSIONS: usize = 16;

pub struct GameStore {
    log: Rc<RefCell<Log>>,
    games: FnvHashMap<GameId, Versions>,
}

pub fn row_key(id: &GameId) -> String {
    format!("{}{id}", keys::GAME_ROW)
}

pub fn id_of_row(key: &str) -> Option<GameId> {
    GameId::read(key.strip_prefix(keys::GAME_ROW)?).filter(|id| row_key(id) == key)
}

impl GameStore {
    pub fn new(log: Rc<RefCell<Log>>) -> Self {
        Self { log, games: FnvHashMap::default() }
    }

    pub fn get(&self, id: &GameId) -> Option<&Versions> {
        self.games.get(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &GameId> {
        self.games.keys()
    }

    /// For changes that the caller tells the log of.
    pub fn versions(&mut self, id: &GameId) -> &mut Versions {
        self.games.entry(id.clone()).or_default()
    }

    /// Saves what `edit` does, if it says that it has changed anything.
    pub fn edit(
        &mut self,
        id: &GameId,
        is_journalled: bool,
        edit: impl FnOnce(&mut Versions) -> bool,
    ) {
        let (key, mut log) = (row_key(id), self.log.borrow_mut());
        let versions = self.games.entry(id.clone()).or_default();
        if !log.is_pending(&key) {
            versions.mark_stored();
        }
        if edit(versions) || log.is_refused(&key) {
            log.change(&key, is_journalled.then(|| versions.write(true)));
        }
    }

    /// Saves a version unless a newer one is here, and returns the one that stands for it.
    pub fn keep(
        &mut self,
        id: &GameId,
        record: Record,
        time: u64,
        is_journalled: bool,
    ) -> (&Version, Kept) {
        let (mut index, mut kept) = (0, Kept::Known);
        self.edit(id, is_journalled, |versions| {
            (index, kept) = versions.keep(record, time);
            kept != Kept::Known
        });
        (&self.games[id].list[index], kept)
    }

    /// Leaves only tombstones of the games whose time is up.
    pub fn expire(&mut self, now: u64) {
        while let Some((id, index, _)) =
            self.first_deleted().filter(|it| now.saturating_sub(it.2) > DAYS_KEPT * 24 * 3600)
        {
            self.purge(&id, index).drop_purged();
        }
    }

    /// The game that was deleted first gives up its room, and can be restored until the page closes.
    pub fn make_room(&mut self) {
        if let Some((id, index, _)) = self.first_deleted() {
            self.purge(&id, index);
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.all().filter(|it| !it.status.is_deleted()).map(|it| &it.entry)
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Entry> {
        self.all().filter(|it| it.status.is_restorable).map(|it| &it.entry)
    }

    fn all(&self) -> impl Iterator<Item = &Version> {
        self.games.values().flat_map(|versions| &versions.list)
    }

    /// Its id, its place among the versions, and when it was deleted.
    fn first_deleted(&self) -> Option<(GameId, usize, u64)> {
        let deleted = self.games.values().flat_map(|versions| {
            let list = versions.list.iter().enumerate();
            list.filter(|(_, it)| it.status.is_deleted() && !versions.is_purged(it))
        });
        let (index, first) = deleted.min_by_key(|(_, it)| it.status.deleted_at)?;
        Some((first.entry.id.clone(), index, first.status.deleted_at))
    }

    /// Closing the page before this is confirmed loses nothing, so it needs no journal.
    fn purge(&mut self, id: &GameId, index: usize) -> &mut Versions {
        self.log.borrow_mut().take_over(&row_key(id), true, Vec::new());
        let versions = self.versions(id);
        versions.purge(index);
        versions
    }
}
