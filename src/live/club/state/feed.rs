//! Which rows a page may see, and which of those it has yet to be sent.

use crate::live::club::{
    messages::{Detail, Viewer},
    rows::{Entrant, GameOffer, Id, Pairing, Tournament},
    tables::{Change, Club, Row, Table},
};

/// What one connection has been sent of one club.
#[derive(Default)]
pub struct Feed {
    club: Club,
    scope: Option<Scope>,
}

/// All that it depends on whether a row is shown, besides the row.
#[derive(PartialEq)]
struct Scope {
    viewer: Viewer,
    detail: Detail,
    /// The tournament and the round that are on show.
    round: Option<(Id, u16)>,
    /// The viewer, and whoever is at the other end of an offer to or from them alone, or has left the club and is in the standings
    /// on show.
    named: Vec<Id>,
}

impl Feed {
    pub fn is_new(&self) -> bool {
        self.scope.is_none()
    }

    /// `None` if there is nothing to tell.
    pub fn update(&mut self, club: &Club, viewer: Viewer, detail: Detail) -> Option<Vec<Change>> {
        let scope = Scope::new(club, viewer, detail);
        let is_new = self.scope.as_ref() != Some(&scope);
        let was_shown = |row: &Row| self.scope.as_ref().is_some_and(|it| it.shows(row));
        // A large round robin has too many of these to look at each. No round has the number 0.
        let within = |table, group| {
            let rounds = || {
                self.scope
                    .iter()
                    .chain([&scope])
                    .filter_map(|it| it.round.filter(|it| it.0 == group))
                    .map(|it| it.1)
            };
            match (table, rounds().min().zip(rounds().max())) {
                (Table::Pairing, Some((first, last))) => {
                    Pairing::index(first, 0)..=Pairing::index(last, u16::MAX)
                }
                (Table::Pairing | Table::PlayedGame, _) => 0..=0,
                _ => 0..=u64::MAX,
            }
        };
        let changes = club.shown_changes(
            &self.club,
            &within,
            &|row| scope.shows(row),
            is_new.then_some(&was_shown),
        );
        *self = Self { club: club.clone(), scope: Some(scope) };
        (is_new || !changes.is_empty()).then_some(changes)
    }
}

impl Scope {
    fn new(club: &Club, viewer: Viewer, detail: Detail) -> Self {
        let round = match detail {
            Detail::Tournament(id, round) => {
                club.get::<Tournament>(id).map(|it| (id, round.unwrap_or(it.round)))
            }
            _ => None,
        };
        let me = viewer.member();
        let ends = club.all::<GameOffer>().filter_map(|it| Some([it.from, it.to?]));
        let partners = ends.filter(|ends| me.is_some_and(|me| ends.contains(&me))).flatten();
        let entrants = round.iter().flat_map(|it| club.group::<Entrant>(it.0)).map(|it| it.member);
        let former = entrants.filter(|&id| club.active(id).is_err());
        Self {
            viewer,
            detail,
            round,
            named: me.into_iter().chain(partners).chain(former).collect(),
        }
    }

    fn shows(&self, row: &Row) -> bool {
        let (me, is_open) = (self.viewer.member(), self.detail != Detail::Own);
        let is_homework = |id| self.detail == Detail::Homework(id);
        match row {
            Row::Settings(_) => true,
            Row::Counters(_) | Row::Credential(_) | Row::PlayedGame(_) => false,
            Row::Code(_) => is_open && self.viewer.is_organiser(),
            Row::Member(it) => is_open && it.is_active || self.named.contains(&it.id),
            Row::Presence(it) => is_open && !it.servers.is_empty(),
            Row::GameOffer(it) => {
                me.is_some_and(|me| it.from == me || it.to.map_or(is_open, |to| to == me))
            }
            Row::ClubGame(it) => is_open || me.is_some_and(|me| it.players.contains(&me)),
            Row::Tournament(_) => true,
            Row::Entrant(it) => {
                Some(it.member) == me || self.round.is_some_and(|round| round.0 == it.tournament)
            }
            Row::Pairing(it) => self.round == Some((it.tournament, it.round)),
            Row::Homework(_) => me.is_some(),
            Row::Study(it) => me.is_some() && is_homework(it.homework),
            Row::Work(it) => {
                Some(it.member) == me || self.viewer.is_organiser() && is_homework(it.homework)
            }
        }
    }
}
