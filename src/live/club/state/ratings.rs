//! Glicko-2, with each game as a rating period.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::draft::Draft;
use crate::live::club::rows::{ClubGame, Member, Outcome, Rating};

/// So long without a game counts as a period too, in which a rating grows less certain.
const IDLE_DAYS: u32 = 5;

impl Draft {
    pub(super) fn rate(&mut self, game: &ClubGame, outcome: Outcome) {
        let name = &game.terms.game;
        let old = game.players.map(|id| self.club.get::<Member>(id)?.rating(name).cloned());
        let [first, second] = old
            .each_ref()
            .map(|it| it.as_ref().map_or_else(Glicko2Rating::new, |it| today(it, self.day)));
        let outcome = match outcome {
            Outcome::Won(winner) if winner == game.players[0] => Outcomes::WIN,
            Outcome::Won(_) => Outcomes::LOSS,
            Outcome::Drawn => Outcomes::DRAW,
            Outcome::Forfeited(_) => return,
        };
        let new = glicko2(&first, &second, &outcome, &Glicko2Config::new());
        for (index, (before, after)) in [(first, new.0), (second, new.1)].into_iter().enumerate() {
            let mut rating = Rating {
                game: name.clone(),
                rating: (after.rating * 100.0).round() as i32,
                deviation: (after.deviation * 100.0).round() as u32,
                volatility: (after.volatility * 1e6).round() as u32,
                games: old[index].as_ref().map_or(0, |it| it.games) + 1,
                day: self.day,
                room: game.room.clone(),
                change: 0,
            };
            rating.change = rating.shown().points - before.rating.round() as i32;
            self.club.edit(0, game.players[index], |member: &mut Member| {
                member.ratings.retain(|it| it.game != *name);
                // Nothing more is kept of a player who has been deleted.
                member.ratings.extend((!member.name.is_empty()).then_some(rating));
            });
        }
    }
}

fn today(stored: &Rating, day: u32) -> Glicko2Rating {
    let rating = Glicko2Rating {
        rating: f64::from(stored.rating) / 100.0,
        deviation: f64::from(stored.deviation) / 100.0,
        volatility: f64::from(stored.volatility) / 1e6,
    };
    (0..day.saturating_sub(stored.day) / IDLE_DAYS).fold(rating, |it, _| decay_deviation(&it))
}
