//! Animation as a function of time. A move is made at once; this only shows it.

use crate::{Cell, Position, Rules};

/// Milliseconds to fall the height of one cell; a longer fall takes the square root as long.
const FALL_MS: f64 = 125.0;
const STRIKE_MS: f64 = 220.0;

/// When each piece that is still moving appeared, in milliseconds.
#[derive(Default)]
pub struct Motion {
    shown: Option<Position>,
    falling: Vec<(Cell, f64)>,
    strike_start: Option<f64>,
}

impl Motion {
    /// Shows `position` from `now` on. One more piece than before is animated, unless `still`.
    pub fn show(&mut self, position: &Position, now: f64, still: bool) {
        if self.shown.as_ref() == Some(position) {
            return;
        }
        let before = self
            .shown
            .replace(position.clone())
            .filter(|before| before.rules() == position.rules());
        let added = before.filter(|_| !still).and_then(|before| {
            let mut changed = position
                .rules()
                .cells()
                .filter(|&cell| before.mark_at(cell) != position.mark_at(cell));
            changed
                .next()
                .filter(|&cell| before.mark_at(cell).is_none() && changed.next().is_none())
        });
        match added {
            Some(cell) if position.rules().gravity() => self.falling.push((cell, now)),
            Some(_) => {}
            None => self.falling.clear(),
        }
        self.falling.retain(|&(cell, start)| now < start + fall_time(position.rules(), cell));
        let is_won = position.outcome().is_some_and(|outcome| outcome.winner().is_some());
        self.strike_start = (added.is_some() && is_won).then(|| now + self.time_to_land(now));
    }

    /// How many cells above its place the piece in `cell` is.
    pub fn lift(&self, rules: Rules, cell: Cell, now: f64) -> f64 {
        let start =
            self.falling.iter().find(|&&(falling, _)| falling == cell).map(|&(_, start)| start);
        start.map_or(0.0, |start| {
            (fall_height(rules, cell) - ((now - start).max(0.0) / FALL_MS).powi(2)).max(0.0)
        })
    }

    /// How much of the winning lines is drawn, from 0 to 1.
    pub fn strike(&self, now: f64) -> f64 {
        self.strike_start.map_or(1.0, |start| ((now - start) / STRIKE_MS).clamp(0.0, 1.0))
    }

    /// Milliseconds until every piece has landed.
    pub fn time_to_land(&self, now: f64) -> f64 {
        let Some(rules) = self.shown.as_ref().map(Position::rules) else { return 0.0 };
        self.falling
            .iter()
            .map(|&(cell, start)| start + fall_time(rules, cell) - now)
            .fold(0.0, f64::max)
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.time_to_land(now) > 0.0 || self.strike(now) < 1.0
    }
}

/// A piece starts just over the top edge.
fn fall_height(rules: Rules, cell: Cell) -> f64 {
    f64::from(rules.height() - cell.row) - 0.3
}

fn fall_time(rules: Rules, cell: Cell) -> f64 {
    FALL_MS * fall_height(rules, cell).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mark};

    fn after(moves: &str) -> Position {
        Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap().position().clone()
    }

    #[test]
    fn quick_drops_fall_side_by_side_and_all_land() {
        let mut motion = Motion::default();
        for (moves, now) in [("", 0.0), ("1", 0.0), ("12", 100.0)] {
            motion.show(&after(moves), now, false);
        }
        let lifts = |now| [0, 1].map(|column| motion.lift(Rules::FOUR, Cell::new(column, 0), now));
        let [first, second] = lifts(150.0);
        assert!(0.0 < first && first < second);
        assert_eq!(lifts(500.0), [0.0, 0.0]);
        assert!(motion.is_moving(350.0) && !motion.is_moving(500.0));
    }

    #[test]
    fn a_line_is_struck_only_after_its_last_piece_lands() {
        let mut motion = Motion::default();
        motion.show(&after("121212"), 0.0, false);
        motion.show(&after("1212121"), 0.0, false);
        assert_eq!(motion.strike(motion.time_to_land(0.0)), 0.0);
        assert_eq!(motion.strike(1000.0), 1.0);
    }

    #[test]
    fn nothing_moves_after_an_undo_or_with_reduced_motion() {
        let mut motion = Motion::default();
        for (moves, still) in [("1", false), ("12", false), ("1", false)] {
            motion.show(&after(moves), 0.0, still);
        }
        assert!(!motion.is_moving(0.0));
        motion.show(&after("13"), 0.0, true);
        assert!(!motion.is_moving(0.0));
    }
}
