//! Animation as a function of time. A move is made at once; this only shows it.

use crate::rules::Cell;
#[cfg(any(target_arch = "wasm32", test))]
use crate::rules::Position;

const HIGHLIGHT_MS: f64 = 220.0;

/// Times are in milliseconds.
struct Fall {
    /// Where it ends.
    cell: Cell,
    height: f64,
    start: f64,
    duration: f64,
}

#[derive(Default)]
pub struct Motion {
    #[cfg(any(target_arch = "wasm32", test))]
    shown: Option<Position>,
    falling: Vec<Fall>,
    highlight_start: Option<f64>,
}

impl Motion {
    /// Shows `position` from `now` on. If it differs from the last one by a piece that was added, or by a pop,
    /// that is animated, unless `still`.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn show(&mut self, position: &Position, now: f64, still: bool) {
        /// Milliseconds to fall the height of one cell; a longer fall takes the square root as long.
        const FALL_MS: f64 = 125.0;
        /// A column that is popped falls one cell, slowly enough to be followed.
        const POP_MS: f64 = 320.0;
        let rules = position.rules();
        let before = self.shown.replace(position.clone()).filter(|it| it.rules() == rules);
        let Some(before) = before else { return self.stop() };
        let mut changed = rules.cells().filter(|&it| before.mark_at(it) != position.mark_at(it));
        let popped = position
            .last_cell()
            .filter(|it| it.is_below() && position.played() == before.played() + 1);
        match (changed.next(), changed.next(), popped) {
            (None, ..) => return,
            _ if still => return self.stop(),
            (.., Some(below)) => {
                let column =
                    position.pieces().map(|it| it.0).filter(|it| it.column == below.column);
                let fall = |cell| Fall { cell, height: 1.0, start: now, duration: POP_MS };
                self.falling = column.chain([below]).map(fall).collect();
            }
            (Some(cell), None, _) if before.mark_at(cell).is_none() => {
                // A piece starts just over the top edge.
                let height = f64::from(rules.height() - cell.row) - 0.3;
                let fall = Fall { cell, height, start: now, duration: FALL_MS * height.sqrt() };
                self.falling.retain(|it| now < it.start + it.duration);
                self.falling.extend(rules.gravity().then_some(fall));
            }
            _ => return self.stop(),
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        self.highlight_start = winner.map(|_| now + self.time_to_land(now));
    }

    #[cfg(any(target_arch = "wasm32", test))]
    fn stop(&mut self) {
        (self.falling, self.highlight_start) = Default::default();
    }

    /// How many cells above its place the piece in `cell` is.
    pub fn lift(&self, cell: Cell, now: f64) -> f64 {
        self.falling.iter().find(|it| it.cell == cell).map_or(0.0, |fall| {
            fall.height * (1.0 - ((now - fall.start).max(0.0) / fall.duration).powi(2)).max(0.0)
        })
    }

    /// How much of the winning lines is drawn, from 0 to 1.
    pub fn highlight(&self, now: f64) -> f64 {
        self.highlight_start.map_or(1.0, |start| ((now - start) / HIGHLIGHT_MS).clamp(0.0, 1.0))
    }

    /// Milliseconds until every piece has landed.
    pub fn time_to_land(&self, now: f64) -> f64 {
        self.falling.iter().map(|it| it.start + it.duration - now).fold(0.0, f64::max)
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.time_to_land(now) > 0.0 || self.highlight(now) < 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::Game,
        rules::{Mark, Rules},
    };

    fn after(moves: &str) -> Position {
        Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap().position().clone()
    }

    #[test]
    fn quick_drops_fall_side_by_side_and_all_land() {
        let mut motion = Motion::default();
        for (moves, now) in [("", 0.0), ("1", 0.0), ("12", 100.0)] {
            motion.show(&after(moves), now, false);
        }
        let lifts = |now| [0, 1].map(|column| motion.lift(Cell::new(column, 0), now));
        let [first, second] = lifts(150.0);
        assert!(0.0 < first && first < second);
        assert_eq!(lifts(500.0), [0.0, 0.0]);
        assert!(motion.is_moving(350.0) && !motion.is_moving(500.0));
    }

    #[test]
    fn a_line_is_highlighted_only_after_its_last_piece_lands() {
        let mut motion = Motion::default();
        motion.show(&after("121212"), 0.0, false);
        motion.show(&after("1212121"), 0.0, false);
        assert_eq!(motion.highlight(motion.time_to_land(0.0)), 0.0);
        assert_eq!(motion.highlight(1000.0), 1.0);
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

    #[test]
    fn a_pass_moves_nothing() {
        let mut motion = Motion::default();
        for moves in ["h8", "h8 pass", "h8 pass pass"] {
            let game = Game::from_moves(Rules::FIVE, Mark::O, moves).unwrap();
            motion.show(game.position(), 0.0, false);
            assert!(!motion.is_moving(0.0));
        }
    }
}
