//! What a record says about its game besides the moves. When two versions of a game meet, their
//! notes are put together, so that no tab or device loses what it added.

use super::{
    keys::value_of,
    path::{read_path, write_path},
};
use crate::{Cell, Game, game::SideLines};

/// With the longest game and history, these leave a record within its limit.
const MOST_LINE_BYTES: usize = 1000;
const MOST_CUT_BYTES: usize = 200;
/// Only a live game has a name, and that has no history.
const MOST_NAME_BYTES: usize = 200;
/// Among the side lines, the place of the game itself.
const GAME: &str = "g";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    lines: SideLines,
    /// The paths that were deleted, the latest last, so that an old link doesn't bring them back.
    /// Each counts its deletions and returns, so an odd count means that it is gone.
    cuts: Vec<(Vec<Cell>, u8)>,
    /// Counts changes other than plain additions. The notes with more decide the order.
    edits: u32,
    /// A hint or analysis was used before the game ended.
    pub has_hints: bool,
    /// Other people played it, so its result doesn't count here.
    pub is_guest: bool,
    /// What the friend in a live game called themselves.
    pub friend_name: String,
}

impl Notes {
    pub fn lines(&self) -> &SideLines {
        &self.lines
    }

    /// Returns `false`, and changes nothing, if the record has no room for it.
    pub fn add_line(&mut self, game: &Game, path: &[Cell]) -> bool {
        let mut next = self.clone();
        next.lines.add(game.moves(), path);
        for (_, count) in
            next.cuts.iter_mut().filter(|(cut, count)| count % 2 == 1 && path.starts_with(cut))
        {
            (*count, next.edits) = (count.wrapping_add(1), next.edits.saturating_add(1));
        }
        let fits = next.fits(game);
        if fits {
            *self = next;
        }
        fits
    }

    pub fn promote_line(&mut self, game: &Game, path: &[Cell]) {
        self.lines.promote(game.moves(), path);
        self.edits = self.edits.saturating_add(1);
    }

    pub fn delete_line(&mut self, game: &Game, path: &[Cell]) {
        self.lines.delete(game.moves(), path);
        let count = self.cuts.extract_if(.., |(cut, _)| cut == path).map(|it| it.1).last();
        self.cuts.push((path.into(), count.unwrap_or(0) | 1));
        self.edits = self.edits.saturating_add(1);
    }

    /// Takes in the notes of another version. Whose game it is stays as it is here.
    pub fn merge(&mut self, other: &Self, game: &Game) {
        let (later, earlier) =
            if other.edits > self.edits { (other, &*self) } else { (&*self, other) };
        let (mut merged, mut added) = (later.clone(), earlier.lines.clone());
        // Notes with many cuts may have forgotten one, and that its line was added again.
        let remembers_all = later.write_cuts(game).len() < MOST_CUT_BYTES / 2;
        for (path, count) in &earlier.cuts {
            match merged.cuts.iter_mut().find(|(cut, _)| cut == path) {
                Some((_, known)) => *known = *count.max(known),
                None => merged.cuts.extend(remembers_all.then(|| (path.clone(), *count))),
            }
        }
        for (cut, _) in merged.cuts.iter().filter(|(_, count)| count % 2 == 1) {
            merged.lines.delete(game.moves(), cut);
            added.delete(game.moves(), cut);
        }
        for end in added.ranked().flatten() {
            merged.add_line(game, end);
        }
        if !merged.fits(game) {
            merged = self.clone();
        }
        let has_hints = self.has_hints || other.has_hints;
        let named = if self.friend_name.is_empty() { other } else { &*self };
        let friend_name = named.friend_name.clone();
        *self = Self { has_hints, is_guest: self.is_guest, friend_name, ..merged };
    }

    pub fn fits(&self, game: &Game) -> bool {
        self.write_lines(game).len() <= MOST_LINE_BYTES
    }

    /// These notes for another game, to which no line belongs.
    pub fn without_lines(&self) -> Self {
        Self { has_hints: self.has_hints, ..Self::default() }
    }

    /// The keys of a record, each with `&` before it.
    pub fn write(&self, game: &Game) -> String {
        let number = |count: u32| if count == 0 { String::new() } else { count.to_string() };
        let keys = [
            ("hints", number(self.has_hints.into())),
            ("guest", number(self.is_guest.into())),
            // Reading a link folds its case and undoes its escapes, which hexadecimal survives.
            ("friend-name", hex::encode(&self.friend_name)),
            ("lines", self.write_lines(game)),
            ("cut", self.write_cuts(game)),
            ("edits", number(self.edits)),
        ];
        let written = keys.iter().filter(|(_, value)| !value.is_empty());
        written.map(|(key, value)| format!("&{key}={value}")).collect()
    }

    /// What can't be read is left out, because the game is whole without it.
    pub fn read(keys: &str, game: &Game) -> Self {
        let value = |key, most: usize| {
            let value = value_of(keys, key).ok().flatten().filter(|value| value.len() <= most);
            value.unwrap_or_default().trim_end_matches(|last: char| !last.is_ascii_alphanumeric())
        };
        let end = |text| if text == GAME { Some(None) } else { read_path(game, text).map(Some) };
        let ends = value("lines", MOST_LINE_BYTES).split('-').filter_map(end);
        let cut = |text: &str| {
            let (path, count) = text.split_once('_').unwrap_or((text, "1"));
            read_path(game, path).zip(count.parse().ok())
        };
        let cuts = value("cut", MOST_CUT_BYTES).split('-');
        let notes = Self {
            lines: SideLines::from_ranked(ends),
            cuts: cuts.filter_map(cut).collect(),
            edits: value("edits", 10).parse().unwrap_or(0),
            has_hints: value("hints", 10) == "1",
            is_guest: value("guest", 10) == "1",
            friend_name: hex::decode(value("friend-name", MOST_NAME_BYTES))
                .ok()
                .filter(|_| !value("live", MOST_NAME_BYTES).is_empty())
                .and_then(|bytes| String::from_utf8(bytes).ok())
                .unwrap_or_default(),
        };
        if notes.fits(game) { notes } else { notes.without_lines() }
    }

    /// As many of the latest as there is room for.
    fn write_cuts(&self, game: &Game) -> String {
        let mut cuts = String::new();
        for (path, count) in self.cuts.iter().rev() {
            let count = if *count == 1 { String::new() } else { format!("_{count}") };
            let cut = write_path(game, path) + &count;
            if cuts.len() + cut.len() < MOST_CUT_BYTES {
                cuts = if cuts.is_empty() { cut } else { format!("{cut}-{cuts}") };
            }
        }
        cuts
    }

    fn write_lines(&self, game: &Game) -> String {
        let ranked = self.lines.ranked().skip_while(Option::is_none);
        let ends = ranked.map(|end| end.map_or(GAME.into(), |end| write_path(game, end)));
        ends.collect::<Vec<_>>().join("-")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mark, Rules};

    fn four(moves: &str) -> Game {
        Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap()
    }

    /// The notes on `4453` after steps such as `+41` (add), `^41` (promote) and `-41` (delete).
    fn after(steps: &str) -> Notes {
        let (game, mut notes) = (four("4453"), Notes::default());
        for (action, moves) in steps.split(' ').map(|step| step.split_at(1)) {
            match action {
                "+" => assert!(notes.add_line(&game, four(moves).moves())),
                "^" => notes.promote_line(&game, four(moves).moves()),
                _ => notes.delete_line(&game, four(moves).moves()),
            }
            assert_eq!(Notes::read(&notes.write(&game), &game), notes);
        }
        notes
    }

    #[test]
    fn a_link_carries_the_lines_in_their_order() {
        for (steps, keys) in [
            ("+412 +44531", "&lines=1.12-4.1"),
            ("+412 +47 ^47", "&lines=1.7-g-1.12&edits=1"),
            ("+412 -412", "&lines=1.1&cut=1.12&edits=1"),
        ] {
            assert_eq!(after(steps).write(&four("4453")), keys);
        }
    }

    #[test]
    fn merging_keeps_every_addition_and_brings_back_nothing_deleted() {
        for (one, other, lines) in [
            ("+41", "+412", "1.12"),
            ("+41 -41", "+41 +47", "1.7"),
            ("+41 -41 +41", "+41 -41", "1.1"),
            ("+41 +42 +43 -41", "+41 +42 +43 -42", "1.3"),
            ("+41 +42 -41", "+41 +42 ^42 ^42", "1.2-g"),
            ("+41 +42 ^42", "+41 +42 +43", "1.2-g-1.1-1.3"),
        ] {
            for (mut here, arriving) in [(after(one), after(other)), (after(other), after(one))] {
                here.merge(&arriving, &four("4453"));
                assert_eq!(here.write_lines(&four("4453")), lines, "{one} and {other}");
            }
        }
    }
}
