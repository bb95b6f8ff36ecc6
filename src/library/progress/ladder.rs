//! The results at each rung, and the opponent to play next. Both follow from the saved games.

use crate::{
    engine::rungs,
    game::Difficulty,
    library::{entry::Entry, tally::Tally},
    record::{GameId, Seat},
    rules::Rules,
};

pub struct Ladder {
    /// From the bottom up, each with whether it has been beaten with no help.
    pub rungs: Vec<(Difficulty, Tally, bool)>,
    pub next: Difficulty,
    /// The latest game that counts.
    pub last_game: Option<GameId>,
}

/// A finished game, by its opponent's place in the list of rungs.
#[derive(Clone, Copy)]
struct Played<'a> {
    entry: &'a Entry,
    place: usize,
    tally: Tally,
}

impl Played<'_> {
    fn is_clean_win(&self) -> bool {
        self.tally.won == 1 && !self.entry.has_hints && !self.entry.is_revised
    }
}

impl Ladder {
    pub fn new<'a>(games: impl Iterator<Item = &'a Entry>, rules: Rules) -> Self {
        let mut ladder: Vec<_> =
            rungs(rules).map(|rung| (Difficulty::Rung(rung), Tally::default(), false)).collect();
        let (mut latest, mut unbeaten_from): ([Option<Played>; 2], usize) = Default::default();
        for entry in games.filter(|entry| entry.match_up.rules == rules) {
            let opponent = entry.match_up.seats.opponent();
            let (Some(ending), Seat::Computer(level)) = (entry.own_result(), opponent) else {
                continue;
            };
            let rung = Difficulty::Rung(level.rung(rules));
            let place = ladder.iter().rposition(|it| it.0 <= rung).unwrap_or_default();
            let mut played = Played { entry, place, tally: Tally::default() };
            played.tally.add(ending, entry.own_side);
            // A named level hasn't always played as its rung does, so it only steers the suggestion.
            if level == rung {
                ladder[place].1.add(ending, entry.own_side);
                ladder[place].2 |= played.is_clean_win();
            }
            if played.is_clean_win() {
                unbeaten_from = unbeaten_from.max(place + 1);
            }
            let is_earlier = |other: Option<Played>| {
                other.is_none_or(|it| (it.entry.time, &it.entry.id) < (entry.time, &entry.id))
            };
            if is_earlier(latest[0]) {
                latest = [Some(played), latest[0]];
            } else if is_earlier(latest[1]) {
                latest[1] = Some(played);
            }
        }
        let place = next_place(latest, unbeaten_from).min(ladder.len() - 1);
        let last_game = latest[0].map(|it| it.entry.id.clone());
        Self { next: ladder[place].0, last_game, rungs: ladder }
    }
}

/// Up after a win or two draws, and down after two losses. A loss never leads higher than the first
/// rung that is unbeaten.
fn next_place([last, before]: [Option<Played>; 2], unbeaten_from: usize) -> usize {
    let Some(last @ Played { place, tally, .. }) = last else { return 0 };
    let is_repeated = before.is_some_and(|before| (before.place, before.tally) == (place, tally));
    if tally.lost == 1 {
        place.saturating_sub(is_repeated.into()).min(unbeaten_from)
    } else {
        place + usize::from(last.is_clean_win() || tally.drawn == 1 && is_repeated)
    }
}
