//! A club's rows by their keys. Copies share whatever neither has changed, so what differs is found quickly.

use std::{hash::Hasher, ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

use super::rows::{
    ClubGame, Code, Counters, Credential, Entrant, GameOffer, Homework, Id, Member, Pairing,
    PlayedGame, Presence, Settings, Study, Tournament, Work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    pub table: Table,
    /// The tournament or the homework that the row belongs to, or else 0.
    pub group: Id,
    pub index: u64,
}

/// The contents of one table's rows.
pub trait Contents: Clone + Into<Row> + 'static {
    const TABLE: Table;
    fn of(row: &Row) -> Option<&Self>;
}

/// Each table, with the group and the index of a row.
macro_rules! tables {
    ($($name:ident: |$it:pat_param| $group:expr, $index:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Table { $($name),+ }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Row { $($name($name)),+ }

        impl Row {
            pub fn key(&self) -> Key {
                match self {
                    $(Self::$name($it) => Key { table: Table::$name, group: $group, index: $index }),+
                }
            }
        }

        $(impl From<$name> for Row {
            fn from(contents: $name) -> Self {
                Self::$name(contents)
            }
        }

        impl Contents for $name {
            const TABLE: Table = Table::$name;
            fn of(row: &Row) -> Option<&Self> {
                if let Row::$name(contents) = row { Some(contents) } else { None }
            }
        })+
    };
}

tables! {
    Settings: |_| 0, 0;
    Counters: |_| 0, 0;
    Member: |it| 0, it.id.into();
    Credential: |it| 0, Credential::index(&it.token);
    Code: |it| 0, it.digits;
    Presence: |it| 0, it.member.into();
    GameOffer: |it| 0, it.from.into();
    ClubGame: |it| 0, it.number.into();
    Tournament: |it| 0, it.id.into();
    Entrant: |it| it.tournament, it.member.into();
    Pairing: |it| it.tournament, Pairing::index(it.round, it.board);
    PlayedGame: |PlayedGame { fixture: it, .. }| it.tournament, Pairing::index(it.round, it.board) << 8 | u64::from(it.game);
    Homework: |it| 0, it.id.into();
    Study: |it| it.homework, 0;
    Work: |it| it.homework, it.member.into();
}

impl Credential {
    pub fn index(token: &str) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(token.as_bytes());
        hasher.finish()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Put(Row),
    Remove(Key),
}

/// By their indices.
type Rows = Vec<(u64, Arc<Row>)>;

#[derive(Clone, Debug, Default)]
pub struct Club(Vec<((Table, Id), Arc<Rows>)>);

impl Club {
    pub fn all<T: Contents>(&self) -> impl Iterator<Item = &T> {
        let groups = self.0.iter().filter(|(name, _)| name.0 == T::TABLE);
        groups.flat_map(|(_, rows)| rows.iter()).filter_map(|(_, row)| T::of(row))
    }

    pub fn group<T: Contents>(&self, group: Id) -> impl Iterator<Item = &T> {
        self.rows((T::TABLE, group)).iter().filter_map(|(_, row)| T::of(row))
    }

    /// From a table that has no groups.
    pub fn get<T: Contents>(&self, index: impl Into<u64>) -> Option<&T> {
        self.get_in(0, index)
    }

    pub fn get_in<T: Contents>(&self, group: Id, index: impl Into<u64>) -> Option<&T> {
        T::of(find(self.rows((T::TABLE, group)), index.into())?)
    }

    pub fn settings(&self) -> Option<&Settings> {
        self.get(0_u64)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.all::<Member>().filter(|member| member.is_active)
    }

    pub fn is_here(&self, member: Id) -> bool {
        self.get::<Presence>(member).is_some_and(|it| !it.servers.is_empty())
    }

    /// The ordinary members who are here, and who neither play in this tournament nor have chosen to leave it.
    pub fn left_out(&self, tournament: Id) -> impl Iterator<Item = Id> {
        let here =
            self.members().filter(|it| !it.is_organiser && self.is_here(it.id)).map(|it| it.id);
        here.filter(move |&id| self.get_in::<Entrant>(tournament, id).is_none_or(|it| it.is_absent))
    }

    pub fn apply(&mut self, change: Change) {
        let (key, new) = match change {
            Change::Put(row) => (row.key(), Some(row)),
            Change::Remove(key) => (key, None),
        };
        let name = (key.table, key.group);
        if find(self.rows(name), key.index).map(Arc::as_ref) == new.as_ref() {
            return;
        }
        let group = self.0.binary_search_by_key(&name, |it| it.0).unwrap_or_else(|at| {
            self.0.insert(at, (name, Arc::default()));
            at
        });
        let rows = Arc::make_mut(&mut self.0[group].1);
        rows.splice(span(rows, &(key.index..=key.index)), new.map(|row| (key.index, row.into())));
        if rows.is_empty() {
            self.0.remove(group);
        }
    }

    pub fn put(&mut self, contents: impl Into<Row>) {
        self.apply(Change::Put(contents.into()));
    }

    /// Returns whether there is such a row.
    pub fn edit<T: Contents>(
        &mut self,
        group: Id,
        index: impl Into<u64>,
        edit: impl FnOnce(&mut T),
    ) -> bool {
        let Some(mut contents) = self.get_in::<T>(group, index).cloned() else { return false };
        edit(&mut contents);
        self.put(contents);
        true
    }

    pub fn remove_if<T: Contents>(&mut self, is_removed: impl Fn(&T) -> bool) {
        let is_removed = |(_, row): &(u64, Arc<Row>)| T::of(row).is_some_and(&is_removed);
        for (_, rows) in self.0.iter_mut().filter(|(name, _)| name.0 == T::TABLE) {
            if rows.iter().any(is_removed) {
                Arc::make_mut(rows).retain(|row| !is_removed(row));
            }
        }
        self.0.retain(|(_, rows)| !rows.is_empty());
    }

    /// What leads here from `old`.
    pub fn changes_since(&self, old: &Self) -> Vec<Change> {
        self.shown_changes(old, &|_, _| 0..=u64::MAX, &|_| true, None)
    }

    /// The same for somebody who sees only some rows, and who saw others of `old` if there is a `was_shown`.
    /// All of those have indices `within` a range for their table and group.
    pub fn shown_changes(
        &self,
        old: &Self,
        within: &dyn Fn(Table, Id) -> RangeInclusive<u64>,
        is_shown: &dyn Fn(&Row) -> bool,
        was_shown: Option<&dyn Fn(&Row) -> bool>,
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        let gone = old.0.iter().filter(|(name, _)| self.rows(*name).is_empty());
        for &(name, _) in self.0.iter().chain(gone) {
            let indices = within(name.0, name.1);
            let [mut before, mut after] = [old, self].map(|it| {
                let rows = it.rows(name);
                &rows[span(rows, &indices)]
            });
            if was_shown.is_none() && std::ptr::eq(before, after) {
                continue;
            }
            while let Some(index) =
                [before, after].iter().filter_map(|it| Some(it.first()?.0)).min()
            {
                let [old, new] = [&mut before, &mut after].map(|rows| {
                    let is_next = rows.first().is_some_and(|it| it.0 == index);
                    is_next.then(|| rows.split_off_first()).flatten().map(|it| &*it.1)
                });
                if was_shown.is_none() && old.zip(new).is_some_and(|it| std::ptr::eq(it.0, it.1)) {
                    continue;
                }
                let old = old.filter(|row| was_shown.unwrap_or(is_shown)(row));
                match (old, new.filter(|row| is_shown(row))) {
                    (_, Some(row)) if old != Some(row) => changes.push(Change::Put(row.clone())),
                    (Some(row), None) => changes.push(Change::Remove(row.key())),
                    _ => {}
                }
            }
        }
        changes
    }

    fn rows(&self, name: (Table, Id)) -> &[(u64, Arc<Row>)] {
        self.0.binary_search_by_key(&name, |it| it.0).map_or(&[], |at| &self.0[at].1)
    }
}

fn find(rows: &[(u64, Arc<Row>)], index: u64) -> Option<&Arc<Row>> {
    rows.binary_search_by_key(&index, |it| it.0).ok().map(|at| &rows[at].1)
}

fn span(rows: &[(u64, Arc<Row>)], indices: &RangeInclusive<u64>) -> std::ops::Range<usize> {
    rows.partition_point(|it| it.0 < *indices.start())
        ..rows.partition_point(|it| it.0 <= *indices.end())
}
