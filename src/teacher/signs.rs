//! An explanation as signs to lay over a position.

use super::idea::{Explanation, Idea, Kind};
use crate::rules::{Cell, Line, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A piece of a position that is being set up.
    Piece(Cell, Mark),
    /// A move still to come, with its number in the line.
    Ghost(Cell, Mark, usize),
    /// A move that was a mistake.
    Mistake(Cell, Mark),
    Threat(Cell, Mark),
    /// The side gets this cell.
    Claim(Cell, Mark),
    /// The side gets one of these two.
    Pair([Cell; 2], Mark),
    /// The side must not play here.
    Poison(Cell, Mark),
    /// Renju doesn't let the side play here.
    Forbidden(Cell, Mark),
    Line(Line, Mark),
    /// A line that the side can't make.
    Stopped(Line, Mark),
}

impl Sign {
    /// The cell that it fills, if it is in one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Piece(cell, _)
            | Self::Ghost(cell, ..)
            | Self::Mistake(cell, _)
            | Self::Threat(cell, _)
            | Self::Claim(cell, _)
            | Self::Forbidden(cell, _)
            | Self::Poison(cell, _) => Some(cell),
            Self::Pair(..) | Self::Line(..) | Self::Stopped(..) => None,
        }
    }
}

/// Both sides' threats.
pub fn threats(position: &Position) -> Vec<(Cell, Mark)> {
    let of = |mark| position.threats(mark).map(move |cell| (cell, mark));
    if position.is_over() { Vec::new() } else { of(Mark::O).chain(of(Mark::X)).collect() }
}

impl Explanation {
    /// Those of its signs that are still to come once the board has gone on to `now`.
    pub fn signs_left(&self, start: &Position, now: &Position) -> Vec<Sign> {
        let is_empty = |cell| now.mark_at(cell).is_none();
        let is_left = |sign: &Sign| match *sign {
            Sign::Pair(cells, _) => cells.into_iter().all(is_empty),
            sign => sign.cell().is_none_or(is_empty),
        };
        self.signs(start).into_iter().filter(|sign| !now.is_over() && is_left(sign)).collect()
    }

    /// `start` is the position that it explains.
    pub fn signs(&self, start: &Position) -> Vec<Sign> {
        // The way to a board with no lines left is only clutter.
        let Some(idea) = self.idea.as_ref().filter(|idea| idea.kind != Kind::NoLineLeft) else {
            return Vec::new();
        };
        let Idea { kind, side, cells, .. } = idea;
        let (side, standing) = (*side, start.without_opening().after_all(self.lead_in()));
        let mut signs: Vec<Sign> = idea.lines.iter().map(|&line| Sign::Line(line, side)).collect();
        signs.extend(idea.stopped.iter().map(|&line| Sign::Stopped(line, side.other())));
        let claims = idea.plan.as_ref().map(|plan| plan.claims(start)).unwrap_or_default();
        let is_on_a_line = |cell: &Cell| {
            standing.lines_through(*cell, side).any(|line| idea.lines.contains(&line))
        };
        let threats: Vec<Cell> = match kind {
            Kind::FollowUp | Kind::Pairs => {
                standing.threats(side).filter(|cell| claims.contains(cell)).collect()
            }
            _ => standing.threats(side).filter(is_on_a_line).collect(),
        };
        let others = claims.iter().filter(|cell| !threats.contains(cell));
        signs.extend(others.map(|&cell| Sign::Claim(cell, side)));
        signs.extend(threats.iter().map(|&cell| Sign::Threat(cell, side)));
        match kind {
            Kind::Pairs => signs.extend(cells.as_chunks().0.iter().map(|&it| Sign::Pair(it, side))),
            Kind::PoisonedCell => {
                signs.extend(cells.iter().map(|&it| Sign::Poison(it, side.other())))
            }
            _ => {}
        }
        let movers = [start.turn(), start.turn().other()].into_iter().cycle();
        let ghosts = self.lead_in().iter().zip(movers).zip(1..);
        signs.extend(ghosts.map(|((&cell, mark), number)| Sign::Ghost(cell, mark, number)));
        signs
    }
}
