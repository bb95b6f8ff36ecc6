//! How one version of a game follows from another, and which of two is the newer. No clock is
//! asked, so two devices always agree.

use std::cmp::Ordering;

use super::{history::moves_of, id::GameId, seats::Seats, swap2::FIRST_PIECES, text_form::Record};
use crate::{Cell, Game};

/// What one version of a game is to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Older,
    Same,
    Newer,
    /// Each has moves that the other never had.
    Apart,
}

/// What a change makes of a version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Nothing that needs saving. Stepping through a finished game leaves it finished.
    Unchanged,
    Next(Record),
    /// Another game, which has no id yet.
    Branch(Record),
}

impl Record {
    pub(crate) fn with_id(self, id: GameId) -> Self {
        Self { id: Some(id), ..self }
    }

    /// This version's link while `game` is on the board.
    pub(crate) fn showing(&self, game: &Game) -> Self {
        if !self.is_begun() {
            return self.bare();
        }
        let mut link = Self { game: game.trimmed(), ..self.clone() };
        // Whoever opens the link may well be one of the players.
        (link.notes.is_guest, link.notes.friend_name) = (false, String::new());
        link.early_end.take_if(|_| game.moves() != self.game.moves());
        if !link.notes.fits(game) {
            link.notes = link.notes.without_lines();
        }
        link
    }

    /// This version, ended in a way that the board doesn't show.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn ended(self, ending: crate::Ending) -> Self {
        Self { early_end: Some(ending), ..self }
    }

    /// This version after a referee has taken it back to `played` moves. A live game has one line
    /// of versions, so it needs no record of what was undone.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn taken_back_to(mut self, played: usize) -> Self {
        self.history.revision = self.history.revision.saturating_add(1);
        Self { game: self.game.at(played).trimmed(), ..self }
    }

    pub(crate) fn revision(&self) -> u32 {
        self.history.revision
    }

    pub(crate) fn is_revised(&self) -> bool {
        self.history.revision > 0
    }

    /// Whether a person has moved in it, so that there is something to keep.
    pub(crate) fn is_begun(&self) -> bool {
        let per_turn = if self.is_opening() { FIRST_PIECES } else { 1 };
        let opening_moves = if self.computer == Some(self.game.first()) { per_turn } else { 0 };
        self.is_revised()
            || self.room.is_some()
            || self.early_end.is_some()
            || self.game.moves().len() > opening_moves
            || self.game.start() > 0
            || self.notes != self.notes.without_lines()
    }

    /// The game, with the moves that were last taken back ready to be redone.
    pub(crate) fn game_with_redo(&self) -> Game {
        let (mut game, played) = (self.game.trimmed(), moves_of(&self.game));
        let redo = self.history.undone.iter().rev().find_map(|line| line.strip_prefix(&played[..]));
        for &cell in redo.unwrap_or_default() {
            if game.play(cell).is_err() {
                break;
            }
        }
        game.at(played.len())
    }

    /// What this version becomes when it has the moves of `game` and these `seats`.
    pub(crate) fn sequel(&self, game: &Game, seats: Seats) -> Sequel {
        let (before, now) = (moves_of(&self.game), moves_of(game));
        let (is_over, is_reseated) = (self.is_over(), seats != self.seats());
        if !is_reseated && (before == now || is_over && before.starts_with(&now)) {
            return Sequel::Unchanged;
        }
        let mut next = Self { game: game.trimmed(), ..self.clone() }.with_seats(seats);
        next.swap2.take_if(|stage| !stage.fits(game));
        if self.is_begun() && (is_reseated || !now.starts_with(&before)) {
            next.history.revision = next.history.revision.saturating_add(1);
        }
        next.history.remember([before], &now);
        if is_over || !next.history.fits(game) || !next.notes.fits(game) {
            Sequel::Branch(next.branched())
        } else {
            Sequel::Next(next)
        }
    }

    /// Another game with the same moves and players, which has no id yet.
    pub(crate) fn branched(&self) -> Self {
        Self { notes: self.notes.without_lines(), early_end: None, room: None, ..self.bare() }
            .with_seats(self.seats())
    }

    /// What this version is to `other`, which has the same id.
    pub(crate) fn kinship(&self, other: &Self) -> Kinship {
        let (mine, theirs) = (moves_of(&self.game), moves_of(&other.game));
        let by_length = || {
            (mine.starts_with(&theirs) || theirs.starts_with(&mine))
                .then(|| mine.len().cmp(&theirs.len()))
        };
        let is_refereed = self.room.is_some() && other.room.is_some();
        let stage = |record: &Self| {
            (record.is_over(), record.revision(), record.game.moves().len(), record.has_chosen())
        };
        let order = match (self.has_been_through(other), other.has_been_through(self)) {
            _ if is_refereed && !(self.is_over() && other.is_over()) => {
                Some(stage(self).cmp(&stage(other)))
            }
            // The choice of sides settles an opening, whatever was tried in it.
            _ if self.has_chosen() && other.is_opening() => Some(Ordering::Greater),
            _ if self.is_opening() && other.has_chosen() => Some(Ordering::Less),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
            (true, true) => match self.history.revision.cmp(&other.history.revision) {
                Ordering::Equal => by_length(),
                unequal => Some(unequal),
            },
        };
        match order {
            Some(Ordering::Less) => Kinship::Older,
            Some(Ordering::Equal) => Kinship::Same,
            Some(Ordering::Greater) => Kinship::Newer,
            None => Kinship::Apart,
        }
    }

    /// Takes over the history of a version that this one replaces, so that links to whatever that
    /// one had replaced are still known to be older.
    pub(crate) fn absorb(&mut self, older: &Self) {
        let mut history = older.history.clone();
        history.revision = history.revision.max(self.history.revision);
        history.remember(self.history.undone.iter().cloned(), &moves_of(&self.game));
        if history.fits(&self.game) && self.has_chosen() == older.has_chosen() {
            self.history = history;
        }
        self.notes.merge(&older.notes, &self.game);
    }

    /// Whether these moves have been on this game's board.
    pub(super) fn has_had(&self, line: &[Cell]) -> bool {
        self.history.undone.iter().chain([&moves_of(&self.game)]).any(|own| own.starts_with(line))
    }

    /// Whether this game goes on from `other`, or has had every line that `other` has had.
    fn has_been_through(&self, other: &Self) -> bool {
        let (mine, theirs) = (moves_of(&self.game), moves_of(&other.game));
        // A result is never taken back, whatever a link claims.
        let may_be_undone = !other.is_over();
        let ends_alike =
            other.early_end.is_none() || (&mine, self.early_end) == (&theirs, other.early_end);
        self.game.starts_like(&other.game)
            && ends_alike
            && (mine.starts_with(&theirs)
                || may_be_undone
                    && other.history.undone.iter().chain([&theirs]).all(|it| self.has_had(it)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Mark, Rules, record::Seat};

    fn four(moves: &str) -> Game {
        Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap()
    }

    /// The version of a game that has had each of these lists of moves in turn.
    fn after(steps: &str) -> Record {
        steps.split(' ').fold("game=four&id=a".parse().unwrap(), |record: Record, moves| {
            let Sequel::Next(next) = record.sequel(&four(moves), record.seats()) else {
                panic!("{moves} doesn't continue {record}");
            };
            assert_eq!(next.to_string().parse(), Ok(next.clone()));
            next
        })
    }

    #[test]
    fn a_link_carries_what_was_taken_back() {
        for (steps, link) in [
            ("4453", "moves=4453&first=o&id=a"),
            ("4453 445 4452", "moves=4452&first=o&id=a&rev=1&undone=3.3"),
            ("4453 445 4453", "moves=4453&first=o&id=a&rev=1"),
            ("4453 445 4452 4 41", "moves=41&first=o&id=a&rev=2&undone=3.3-1.452"),
        ] {
            assert_eq!(after(steps).to_string(), format!("game=four&{link}"));
        }
        assert_eq!(after("4453 445 4452 445 44").game_with_redo(), four("4452").at(2));
    }

    #[test]
    fn every_version_is_newer_than_all_before_it() {
        let steps = ["4", "445", "44", "445", "4", "41", "4", "44", "4453", "445", "4452", "41"];
        let versions: Vec<Record> =
            (1..=steps.len()).map(|count| after(&steps[..count].join(" "))).collect();
        for (index, version) in versions.iter().enumerate() {
            assert_eq!(version.kinship(version), Kinship::Same);
            for earlier in &versions[..index] {
                let both_ways = (version.kinship(earlier), earlier.kinship(version));
                assert_eq!(
                    both_ways,
                    (Kinship::Newer, Kinship::Older),
                    "{version} after {earlier}"
                );
            }
        }
    }

    #[test]
    fn versions_played_on_separately_are_apart() {
        for (one, other) in [("4 41", "4 47"), ("445 44 441", "445 4453"), ("44 4 41", "44 4 42")] {
            assert_eq!(after(one).kinship(&after(other)), Kinship::Apart);
        }
        let claims_the_win_was_undone =
            "game=four&moves=1&id=a&rev=9&undone=1.212121".parse().unwrap();
        assert_eq!(after("1212121").kinship(&claims_the_win_was_undone), Kinship::Newer);
    }

    #[test]
    fn a_version_that_replaces_another_knows_what_that_one_had_replaced() {
        let mut friends = after("44 445");
        assert_eq!(friends.kinship(&after("44 4 41 4 44")), Kinship::Newer);
        friends.absorb(&after("44 4 41 4 44"));
        assert_eq!(friends.kinship(&after("44 4 41")), Kinship::Newer);
    }

    #[test]
    fn a_finished_game_stays_and_any_change_branches_off() {
        let won = after("1212121");
        assert_eq!(won.sequel(&four("1212"), won.seats()), Sequel::Unchanged);
        assert_eq!(
            won.sequel(&four("12123"), won.seats()),
            Sequel::Branch(Record::new(four("12123")))
        );
        let seats = Seats::new(Mark::O, Seat::Computer(Level::Max.into()));
        assert_eq!(
            won.sequel(&four("12"), seats),
            Sequel::Branch(Record::new(four("12")).with_seats(seats))
        );
    }

    #[test]
    fn a_history_too_long_for_a_link_branches_off() {
        let mut record: Record = "game=five&id=a".parse().unwrap();
        let lines =
            Rules::FIVE.cells().skip(1).flat_map(|cell| [format!("a1{cell}"), format!("{cell}a1")]);
        for moves in lines {
            match record
                .sequel(&Game::from_moves(Rules::FIVE, Mark::O, &moves).unwrap(), record.seats())
            {
                Sequel::Next(next) => record = next,
                sequel => {
                    assert!(
                        matches!(sequel, Sequel::Branch(_)) && record.history.undone.len() > 200
                    );
                    return assert_eq!(record.to_string().parse(), Ok(record));
                }
            }
        }
        panic!("the history grew without limit");
    }
}
