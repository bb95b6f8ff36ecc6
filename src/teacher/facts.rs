//! What a move does to the board as it stands. Each fact can be checked and drawn with no search.

use std::cmp::Reverse;

use super::{
    fact::{Fact, Purpose},
    signs::Sign,
    tactics::{above, threes_through},
    variants,
};
use crate::rules::{Cell, Line, Mark, Move, Position};

/// More dots than this can't be counted at a glance.
const MOST_SPARE_CELLS: usize = 12;

/// A move, with the boards before and after it.
struct Scene<'a> {
    before: &'a Position,
    after: Position,
    side: Mark,
    played: Cell,
}

/// All that holds of `played`, the most pressing first. `deciding` are the cells of the game's idea.
pub fn facts(before: &Position, played: Cell, deciding: &[Cell]) -> Vec<Fact> {
    let scene = Scene { before, after: before.after(played), side: before.turn(), played };
    let is_variant = before.rules().variant().is_some();
    let mut facts =
        if is_variant { variants::facts(before, played) } else { Vec::from_iter(scene.ending()) };
    if is_variant {
        if before.rules().has_pops() && !played.is_below() {
            facts.extend(scene.lines());
        }
    } else if !scene.after.is_over() {
        facts.extend(scene.threats());
        facts.extend(scene.forks());
        facts.extend(scene.patience(deciding));
        facts.extend(scene.lines());
    }
    facts.push(scene.fact(Purpose::None, &[], Vec::new()));
    facts.sort_by_key(|fact| {
        let is_about_lines = matches!(fact.purpose, Purpose::Crosses | Purpose::Builds);
        if is_about_lines {
            (Purpose::Crosses, Reverse(fact.strength))
        } else {
            (fact.purpose, Reverse(0))
        }
    });
    facts
}

/// Whether the side that has just moved would win, or make two threats, if it could move again.
pub fn is_threatening(position: &Position) -> bool {
    let again = passed(position);
    again.winning_moves(again.turn()).next().is_some() || fork(&again).is_some()
}

impl Scene<'_> {
    fn fact(&self, purpose: Purpose, cells: &[Cell], signs: Vec<Sign>) -> Fact {
        Fact::new(purpose, self.side, self.played, cells, signs)
    }

    fn ending(&self) -> Option<Fact> {
        let (before, side, other) = (self.before, self.side, self.side.other());
        let own =
            Vec::from_iter(before.lines_through(self.played, side).map(|it| Sign::Line(it, side)));
        let theirs = before.lines_through(self.played, other).map(|it| Sign::Line(it, other));
        let theirs = Vec::from_iter(theirs);
        if own.is_empty() {
            (!theirs.is_empty()).then(|| self.fact(Purpose::Blocks, &[], theirs))
        } else {
            Some(self.fact(Purpose::Wins, &[], own))
        }
    }

    fn threats(&self) -> Vec<Fact> {
        let (after, side, other) = (&self.after, self.side, self.side.other());
        let of =
            |purpose, cells: &[Cell]| self.fact(purpose, cells, threat_signs(after, cells, side));
        let (all, playable) =
            (Vec::from_iter(after.threats(side)), Vec::from_iter(after.winning_moves(side)));
        // A threat is no threat when the other side wins first.
        if after.winning_moves(other).next().is_some() {
            return Vec::new();
        }
        let mut facts = Vec::from_iter(match playable[..] {
            [] => None,
            [_] => Some(Fact { count: self.threes().len(), ..of(Purpose::Forces, &playable) }),
            _ => Some(of(Purpose::DoubleThreat, &playable)),
        });
        facts.iter_mut().filter(|it| it.count > 0).for_each(|it| it.signs.extend(self.threes()));
        let is_new = |cell: &Cell| self.before.lines_through(*cell, side).next().is_none();
        for &cell in all.iter().filter(|_| after.rules().gravity()) {
            let is_lower = |it: &Cell| it.column == cell.column && it.row < cell.row;
            let theirs = Vec::from_iter(after.threats(other).filter(|it| it.column == cell.column));
            // One that lies over a threat of theirs may never be reached.
            if theirs.iter().any(|it| is_lower(it) || *it == cell && !playable.contains(it)) {
                continue;
            }
            let pair = [cell, above(cell)];
            if all.contains(&pair[1]) && pair.iter().any(is_new) {
                facts.push(of(Purpose::Stacks, &pair));
            } else if is_new(&cell) && !playable.contains(&cell) {
                let is_own_row = after.rules().height() % 2 == 0
                    && (cell.row % 2 == 0) == (side == after.starter());
                facts.push(of(
                    if is_own_row { Purpose::ThreatInOwnRow } else { Purpose::Threat },
                    &[cell],
                ));
                if let Some(&over) = theirs.iter().min_by_key(|it| it.row) {
                    let signs =
                        [threat_signs(after, &[cell], side), vec![Sign::Threat(over, other)]];
                    facts.push(self.fact(Purpose::Undercuts, &[cell, over], signs.concat()));
                }
            }
        }
        facts
    }

    /// The open threes that the move is part of, in five in a row.
    fn threes(&self) -> Vec<Sign> {
        let rules = self.after.rules();
        let threes = if rules.line() == 5 && !rules.gravity() {
            threes_through(&self.after, self.played)
        } else {
            Vec::new()
        };
        threes.into_iter().map(|line| Sign::Line(line, self.side)).collect()
    }

    fn forks(&self) -> Vec<Fact> {
        let (side, other, mut facts) = (self.side, self.side.other(), Vec::new());
        let has_threat = |mark| self.after.winning_moves(mark).next().is_some();
        if has_threat(side) || has_threat(other) {
            return facts;
        }
        if let Some((cell, lines)) =
            fork(&passed(self.before)).filter(|_| fork(&self.after).is_none())
        {
            let signs = lines.into_iter().map(|line| Sign::Stopped(line, other));
            facts.push(self.fact(Purpose::StopsFork, &[cell], signs.collect()));
        }
        if let Some((cell, lines)) = fork(&passed(&self.after)) {
            let (threes, lines) = (self.threes(), lines.into_iter().map(|it| Sign::Line(it, side)));
            let count = threes.len();
            let signs =
                if count > 0 { threes } else { lines.chain([Sign::Claim(cell, side)]).collect() };
            facts.push(Fact { count, ..self.fact(Purpose::ThreatensFork, &[cell], signs) });
        }
        facts
    }

    fn patience(&self, deciding: &[Cell]) -> Option<Fact> {
        let (before, after, side) = (self.before, &self.after, self.side);
        let all = super::signs::threats(before);
        let is_under = |cell: Cell| all.iter().any(|&(threat, _)| threat == above(cell));
        if !before.rules().gravity() || is_under(self.played) {
            return None;
        }
        let in_reach = all.iter().filter(|it| before.legal_moves().any(|cell| above(cell) == it.0));
        let in_reach = Vec::from_iter(in_reach.copied());
        let kept =
            deciding.iter().find(|&&cell| all.contains(&(cell, side)) && cell != self.played);
        let is_idle =
            [side, side.other()].iter().all(|&mark| self.open_lines(mark, 2).0.is_empty());
        let is_all_that_matters = kept.is_some_and(|&cell| in_reach.contains(&(cell, side)));
        let Some(&first) = in_reach.first().filter(|_| is_idle || is_all_that_matters) else {
            return kept
                .map(|&it| self.fact(Purpose::Keeps, &[it], threat_signs(after, &[it], side)));
        };
        let mut signs = Vec::new();
        for &(cell, mark) in &in_reach {
            signs.extend([
                Sign::Threat(cell, mark),
                Sign::Poison(Cell { row: cell.row - 1, ..cell }, side),
            ]);
        }
        let spare = after.legal_moves().flat_map(|cell| {
            let is_plain = |it: &Cell| !is_under(*it) && all.iter().all(|threat| threat.0 != *it);
            after.rules().ray(cell, (0, 1)).take_while(is_plain)
        });
        let spare = Vec::from_iter(spare.map(Sign::Spare));
        signs.extend(Some(spare).filter(|it| it.len() <= MOST_SPARE_CELLS).into_iter().flatten());
        let (named, owner) = kept.filter(|_| is_all_that_matters).map_or(first, |&it| (it, side));
        signs.extend(after.lines_through(named, owner).map(|line| Sign::Line(line, owner)));
        Some(self.fact(Purpose::Waits, &[named], signs))
    }

    fn lines(&self) -> Vec<Fact> {
        let (before, side, other, rules) =
            (self.before, self.side, self.side.other(), self.before.rules());
        let of = |purpose, (lines, strength): (Vec<Line>, usize), sign: &dyn Fn(Line) -> Sign| {
            let fact = self.fact(purpose, &[], lines.iter().map(|&line| sign(line)).collect());
            (!lines.is_empty()).then_some(Fact { count: lines.len(), strength, ..fact })
        };
        let fullest = |mark| {
            Some(self.open_lines(mark, 2))
                .filter(|it| it.0.len() > 1)
                .unwrap_or_else(|| self.open_lines(mark, 1))
        };
        let mut facts = vec![
            of(Purpose::Crosses, fullest(other), &|line| Sign::Stopped(line, other)),
            of(Purpose::Builds, fullest(side), &|line| Sign::Line(line, side)),
        ];
        let room = |cell| windows(before, cell, side).count();
        if before.legal_moves().all(|cell| cell == self.played || room(cell) < room(self.played)) {
            facts.push(of(Purpose::Central, self.open_lines(side, 0), &|line| {
                Sign::Line(line, side)
            }));
        }
        let mut theirs = passed(before);
        if rules.gravity() && theirs.play(self.played).is_ok() && !theirs.is_over() {
            let is_new = |cell: &Cell| before.lines_through(*cell, other).next().is_none();
            // One that can be played at once is simply blocked.
            let lasting = theirs
                .threats(other)
                .filter(is_new)
                .find(|&it| theirs.aim(it) != Ok(it) && !it.is_below());
            facts.push(lasting.map(|cell| {
                let lines =
                    theirs.lines_through(cell, other).map(|line| Sign::Stopped(line, other));
                let signs = lines.chain([Sign::Threat(cell, other)]);
                self.fact(Purpose::StopsThreat, &[cell], signs.collect())
            }));
        }
        facts.into_iter().flatten().collect()
    }

    /// In each direction, the fullest line through the move that is open to `mark` and has at least
    /// `fewest` of its pieces. With them comes a measure of all such lines, in which fuller ones count most.
    fn open_lines(&self, mark: Mark, fewest: usize) -> (Vec<Line>, usize) {
        let mut all = Vec::from_iter(windows(self.before, self.played, mark));
        let strength = all.iter().map(|&(.., pieces)| pieces * pieces).sum();
        all.retain(|&(.., pieces)| pieces >= fewest);
        let fullest = |same_way: &[(usize, Line, usize)]| {
            same_way.iter().max_by_key(|it| it.2).map(|it| it.1)
        };
        (all.chunk_by(|a, b| a.0 == b.0).filter_map(fullest).collect(), strength)
    }
}

/// The lines through `cell` that are open to `mark`, each with its direction and its pieces.
fn windows(
    position: &Position,
    cell: Cell,
    mark: Mark,
) -> impl Iterator<Item = (usize, Line, usize)> {
    let (rules, length) = (position.rules(), usize::from(position.rules().line()));
    crate::rules::DIRECTIONS.into_iter().enumerate().flat_map(move |(direction, (right, up))| {
        rules.ray(cell, (-right, -up)).take(length).filter_map(move |from| {
            let cells = || rules.ray(from, (right, up)).take(length);
            let count = |mark| cells().filter(|&it| position.mark_at(it) == Some(mark)).count();
            let to = cells().nth(length - 1).filter(|_| count(mark.other()) == 0)?;
            Some((direction, Line { from, to }, count(mark)))
        })
    })
}

/// A move that makes two playable threats and allows no win, with their lines.
fn fork(position: &Position) -> Option<(Cell, Vec<Line>)> {
    let (side, needed) = (position.turn(), usize::from(position.rules().line()) - 2);
    if position.winning_moves(side).next().is_some() {
        return None;
    }
    let is_near = |&cell: &Cell| {
        position.rules().gravity()
            || windows(position, cell, side).filter(|it| it.2 == needed).count() > 1
    };
    position.legal_moves().filter(is_near).find_map(|cell| {
        let after = position.after(cell);
        let threats = Vec::from_iter(after.winning_moves(side));
        let lines = threats.iter().flat_map(|&threat| after.lines_through(threat, side));
        (threats.len() > 1 && after.winning_moves(side.other()).next().is_none())
            .then(|| (cell, lines.collect()))
    })
}

pub fn threat_signs(position: &Position, cells: &[Cell], side: Mark) -> Vec<Sign> {
    let of = |&cell: &Cell| {
        position
            .lines_through(cell, side)
            .map(|line| Sign::Line(line, side))
            .chain([Sign::Threat(cell, side)])
            .collect::<Vec<_>>()
    };
    cells.iter().flat_map(of).collect()
}

/// The same pieces with the other side to move, whether or not the rules allow a pass.
fn passed(position: &Position) -> Position {
    let mut position = position.clone();
    position.advance(Move::Pass);
    position
}
