//! What a search has found so far, and what follows from it.

use super::{
    bounds::{Bounds, Reached},
    score::{Report, Score, Variation},
};
use crate::rules::{Cell, Position};

pub struct Findings {
    pub report: Report,
    /// The move with the best proven score, and that score.
    secured: Option<(Cell, i32)>,
    /// The move that an estimate likes best so far.
    pub best_so_far: Option<Cell>,
}

impl Findings {
    pub fn new(position: &Position) -> Self {
        Self { report: Report::unstarted(position), secured: None, best_so_far: None }
    }

    pub fn take_bounds(&mut self, bounds: Bounds, last: Option<Reached>) {
        self.report.score = bounds.into();
        if let Some(Reached { bound, by: Some(cell) }) = last {
            self.secured = Some((cell, bound));
        }
    }

    /// Takes the moves' scores, and what follows from them for the position.
    pub fn take_moves(&mut self, position: &Position, moves: Vec<(Cell, Score)>) {
        let mut bounds = Bounds::widest(position);
        let scores = || moves.iter().map(|(_, score)| score);
        bounds.lower = scores().map(|score| score.bounds.lower).fold(bounds.lower, i32::max);
        if moves.len() == position.legal_moves().count() {
            bounds.upper = scores().map(|score| score.bounds.upper).fold(bounds.lower, i32::max);
        }
        let estimate = scores().filter_map(|score| score.estimate).max();
        (self.report.score, self.report.moves) = (Score { bounds, estimate }.within(bounds), moves);
    }

    pub fn take_lines(&mut self, position: &Position, lines: Vec<Variation>) {
        self.take_moves(position, lines.iter().map(|line| (line.moves[0], line.score)).collect());
        self.report.choice = lines.first().map(|line| line.moves[0]);
        self.report.lines = lines;
    }

    /// Takes an estimate's choice, unless an unfinished proof has a move that is a better bet.
    /// Either way the score's lower bound is one that the move secures.
    pub fn take_choice(&mut self, cell: Cell, score: Score) {
        let upper = self.report.score.bounds.upper;
        // A sure draw isn't worth a likely win.
        let enough = upper.min(score.estimate.is_some_and(|estimate| estimate > 0).into());
        let is_surer = |&(_, lower): &(Cell, i32)| lower >= enough.max(score.bounds.lower);
        let (cell, lower) = self.secured.filter(is_surer).unwrap_or((cell, score.bounds.lower));
        self.report.choice = Some(cell);
        self.report.score = score.within(Bounds { lower, upper });
    }

    /// `None` if the search has no opinion yet.
    pub fn best_move(&self) -> Option<Cell> {
        let Report { choice, moves, .. } = &self.report;
        let rank = |(_, Score { bounds, estimate }): &&(Cell, Score)| {
            (bounds.lower.max(-1), bounds.upper.min(0), *estimate, bounds.lower, bounds.upper)
        };
        let secured = self.secured.filter(|&(_, lower)| lower >= 0 || self.best_so_far.is_none());
        let proven = secured.map(|(cell, _)| cell);
        choice
            .or(moves.iter().max_by_key(rank).map(|&(cell, _)| cell))
            .or(proven)
            .or(self.best_so_far)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Mark, Rules};

    #[test]
    fn a_sure_draw_is_preferred_to_a_likely_loss_but_not_to_a_likely_win() {
        let position = Position::new(Rules::FOUR, Mark::O);
        let (sure, likely) = (Cell::new(0, 0), Cell::new(3, 0));
        for (estimate, choice) in [(-30, sure), (80, likely)] {
            let mut findings = Findings::new(&position);
            let drawn = Reached { bound: 0, by: Some(sure) };
            findings.take_bounds(Bounds { lower: 0, upper: 9 }, Some(drawn));
            findings.take_choice(likely, Score::estimated(Bounds::widest(&position), estimate));
            assert_eq!(findings.report.choice, Some(choice));
        }
    }
}
