//! The best lines of one position, shared out among workers that have no memory in common.
//!
//! The helpers each follow some of the best moves. The first worker looks for the rest among all the other moves, so
//! no move that isn't shown is better than its last line. When a followed move falls below that, the moves are dealt again.

use std::cmp::Reverse;

use crate::{
    engine::{LineQuery, Report, Variation},
    rules::Cell,
};

/// Until this depth the order changes all the time, and the search takes no time.
const FIRST_SHARED_DEPTH: u32 = 10;
/// How far a move may fall, in points of an estimate. Dealing again costs a worker what it knows of the move.
const TOLERANCE: i32 = 6;

#[derive(Clone, Debug)]
struct Share {
    query: LineQuery,
    lines: Vec<Variation>,
    is_finished: bool,
}

#[derive(Clone, Debug)]
pub struct BestLines {
    count: usize,
    shares: Vec<Share>,
    /// That of the lines when they were last dealt.
    dealt_at: u32,
}

impl BestLines {
    pub fn new(count: usize) -> Self {
        Self {
            count,
            shares: vec![Share {
                query: LineQuery::best(count),
                lines: Vec::new(),
                is_finished: false,
            }],
            dealt_at: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The best first.
    pub fn lines(&self) -> Vec<&Variation> {
        let mut lines = Vec::from_iter(self.shares.iter().flat_map(|it| &it.lines));
        lines.sort_by_cached_key(|it| Reverse(standing(it)));
        lines
    }

    /// That which every line has reached.
    pub fn depth(&self) -> u32 {
        let open = self.shares.iter().filter(|it| !it.is_finished || self.is_finished());
        open.map(|it| depth(&it.lines)).min().unwrap_or_default()
    }

    pub fn is_finished(&self) -> bool {
        self.shares.iter().all(|it| it.is_finished)
    }

    pub fn queries(&self) -> impl Iterator<Item = LineQuery> + '_ {
        self.shares.iter().filter(|it| !it.is_finished).map(|it| it.query)
    }

    /// A search that is started again takes a while to get as far as the last one.
    pub fn record(&mut self, query: LineQuery, report: &Report) {
        let is_news = |it: &&mut Share| {
            it.query == query
                && (report.finished || depth(&report.lines) >= depth(&it.lines).max(1))
        };
        if let Some(share) = self.shares.iter_mut().find(is_news) {
            (share.lines, share.is_finished) = (report.lines.clone(), report.finished);
        }
    }

    /// Deals the moves out among `workers`, if that is due.
    pub fn deal(&mut self, workers: usize) {
        let (lines, workers) = (self.lines(), workers.min(self.count));
        let worst = |shares: &[Share]| shares.iter().flat_map(|it| &it.lines).map(standing).min();
        let has_fallen = worst(&self.shares[1..])
            .zip(worst(&self.shares[..1]))
            .is_some_and(|(followed, own)| followed + TOLERANCE < own);
        let is_due = workers != self.shares.len() || has_fallen && self.depth() > self.dealt_at;
        if !is_due
            || lines.len() < self.count
            || self.depth() < FIRST_SHARED_DEPTH
            || self.is_finished() && !has_fallen
        {
            return;
        }
        // Each of the first worker's lines is more work, since every other move must be shown to be worse.
        let own =
            if workers == 1 { self.count } else { (2 * self.count / (2 * workers + 1)).max(1) };
        let (followed, rest) = lines.split_at(self.count - own);
        let cells =
            |lines: &[&Variation]| Vec::<Cell>::from_iter(lines.iter().map(|it| it.moves[0]));
        let share = |query, lines: &[&Variation]| Share {
            query,
            lines: lines.iter().copied().cloned().collect(),
            is_finished: false,
        };
        let mut shares = vec![share(LineQuery::best_but(own, &cells(followed)), rest)];
        for helper in 1..workers {
            let lines =
                Vec::from_iter(followed.iter().copied().skip(helper - 1).step_by(workers - 1));
            shares.push(share(LineQuery::only(&cells(&lines)), &lines));
        }
        (self.dealt_at, self.shares) = (self.depth(), shares);
    }
}

fn depth(lines: &[Variation]) -> u32 {
    lines.iter().map(|it| it.depth).min().unwrap_or_default()
}

/// An estimate, or beyond any a proven result.
fn standing(line: &Variation) -> i32 {
    line.score.verdict().map_or(line.score.estimate().unwrap_or_default(), |it| 200 * it as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Bounds, Score},
        rules::{Mark, Position, Rules},
    };

    /// Answers every query at `depth`, as if the move in each column had that estimate.
    fn answer(best: &mut BestLines, estimates: [i32; 6], depth: u32) -> Vec<u8> {
        let position = Position::new(Rules::FIVE, Mark::O).after(Cell::new(1, 9));
        for query in Vec::from_iter(best.queries()) {
            let mut cells = Vec::from_iter(
                (0..6).map(|it| Cell::new(it, 0)).filter(|&it| query.admits(&position, it)),
            );
            cells.sort_by_key(|it| -estimates[usize::from(it.column)]);
            let line = |&cell: &Cell| Variation {
                moves: vec![cell],
                score: Score::estimated(
                    Bounds::widest(&position),
                    estimates[usize::from(cell.column)],
                ),
                depth,
            };
            let lines = cells.iter().take(query.count()).map(line).collect();
            best.record(query, &Report { lines, ..Report::unstarted(&position) });
        }
        best.deal(2);
        best.lines().iter().map(|it| it.moves[0].column).collect()
    }

    #[test]
    fn a_followed_move_that_falls_gives_way_to_a_better_one() {
        let mut best = BestLines::new(3);
        assert_eq!(
            (answer(&mut best, [50, 40, 30, 20, 10, 0], 1), best.queries().count()),
            (vec![0, 1, 2], 1)
        );
        assert_eq!(
            (answer(&mut best, [50, 40, 30, 20, 10, 0], 10), best.queries().count()),
            (vec![0, 1, 2], 2)
        );
        answer(&mut best, [-50, 40, 30, 20, 10, 0], 11);
        assert_eq!(answer(&mut best, [-50, 40, 30, 20, 10, 0], 12), [1, 2, 3]);
    }
}
