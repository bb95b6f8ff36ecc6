//! Looks at several moves of one position.

use super::{
    board::Board,
    cells::{Cells, Spot},
    choose::FEW_MOVES,
    fours::win_by_fours,
    guess::Guess,
    mind::Mind,
    thinker::{AFTER_DECISION, DEEPEST},
};
use crate::{
    Cell, Position,
    engine::{
        bounds::Bounds,
        score::{Score, Variation},
        work::Work,
    },
};

/// A move, with the last guess at its value.
struct Rated {
    spot: Spot,
    value: Option<Guess>,
    score: Score,
}

impl Mind {
    /// Rates the likely moves of an unfinished position, and calls `publish` after each depth.
    pub(in crate::engine) async fn rate_moves(
        &self,
        position: &Position,
        nodes: u64,
        work: &Work,
        publish: impl Fn(Vec<(Cell, Score)>),
    ) {
        const SHOWN: usize = 12;
        let mut thinker = self.thinker(position, work);
        let mut moves = thinker.search.board.allowed(thinker.search.board.moves());
        if moves.iter().nth(FEW_MOVES).is_some() {
            let best = thinker.conclude(DEEPEST, nodes / 4, |_| ()).await.map(|it| it.spot);
            let search = &mut thinker.search;
            let urgent = search.board.wins(0) | search.board.wins(1);
            let likely = search.judge.ranked(&search.board, moves & search.board.candidates());
            let shown = if urgent.is_empty() { SHOWN } else { 0 };
            moves = moves & urgent | likely.into_iter().take(shown).chain(best).collect();
        }
        let known = |spot: Spot| Bounds::widest(&position.after(spot.cell())).flipped().into();
        let mut rated: Vec<Rated> =
            moves.iter().map(|spot| Rated { spot, value: None, score: known(spot) }).collect();
        let deepen = async {
            for depth in 1..=DEEPEST.min(thinker.search.board.cells_left()) {
                for it in rated.iter_mut().filter(|it| it.score.verdict().is_none()) {
                    thinker.search.board.play(it.spot);
                    let value = -thinker.think(depth, it.value.map(|it| -it), |_| ()).await;
                    thinker.search.board.undo();
                    // A proof that fails isn't tried again at every depth.
                    let is_new = !it.value.is_some_and(Guess::is_decisive) || depth % 4 == 0;
                    let share = if is_new { nodes / 40 } else { 0 };
                    (it.value, it.score) =
                        (Some(value), self.score_move(position, it.spot, value, share, work).await);
                }
                publish(rated.iter().map(|it| (it.spot.cell(), it.score)).collect());
            }
        };
        work.within(nodes, deepen).await;
    }

    /// Finds the best few lines of an unfinished position, and calls `publish` after each depth.
    /// It ends only when the result is plain.
    pub(in crate::engine) async fn ponder(
        &self,
        position: &Position,
        work: &Work,
        publish: impl Fn(Vec<Variation>),
    ) {
        const LINES: usize = 3;
        let (mut thinker, started) = (self.thinker(position, work), work.spent());
        let (mut last, mut decided): (Vec<Rated>, _) = (Vec::new(), 0);
        for depth in 1..=DEEPEST.min(2 * thinker.search.board.cells_left()) {
            let mut lines: Vec<(Rated, Vec<Cell>)> = Vec::new();
            thinker.search.excluded = Cells::default();
            while lines.len() < LINES {
                let value = thinker
                    .think(depth, last.get(lines.len()).and_then(|it| it.value), |_| ())
                    .await;
                let search = &mut thinker.search;
                let found = search
                    .favourite
                    .or(search.board.move_at_a_glance().filter(|_| lines.is_empty()));
                let Some(spot) = found.filter(|&it| !search.excluded.contains(it)) else { break };
                search.excluded.insert(spot);
                let moves = self.expected_line(position, spot);
                let score =
                    match last.iter().find(|it| it.spot == spot && it.score.verdict().is_some()) {
                        Some(proven) => proven.score,
                        None => {
                            self.score_move(
                                position,
                                spot,
                                value,
                                5000 + (work.spent() - started) / 8,
                                work,
                            )
                            .await
                        }
                    };
                lines.push((Rated { spot, value: Some(value), score }, moves));
            }
            lines.sort_by_cached_key(|(it, _)| {
                std::cmp::Reverse((it.score.verdict().map_or(0, |it| it as i32), it.value))
            });
            publish(
                lines
                    .iter()
                    .map(|(it, moves)| Variation {
                        moves: moves.clone(),
                        score: it.score,
                        depth: depth as u32,
                    })
                    .collect(),
            );
            last = lines.into_iter().map(|(it, _)| it).collect();
            decided =
                if last.iter().all(|it| it.score.verdict().is_some()) { decided + 1 } else { 0 };
            if decided > AFTER_DECISION {
                return;
            }
        }
    }

    /// A move's score, from a guess at its value. If that is decisive, a proof gets `nodes`.
    async fn score_move(
        &self,
        position: &Position,
        spot: Spot,
        value: Guess,
        nodes: u64,
        work: &Work,
    ) -> Score {
        let after = position.after(spot.cell());
        let known = Bounds::widest(&after).flipped();
        let proof =
            if after.is_over() { None } else { self.confirm(&after, -value, nodes, work).await };
        Score::estimated(known, value.estimate())
            .within(proof.map_or(known, |(_, bounds)| bounds.flipped()))
    }

    /// `first`, and what the table says of the moves after it.
    fn expected_line(&self, position: &Position, first: Spot) -> Vec<Cell> {
        const MOST_MOVES: usize = 20;
        let (mut board, mut line, mut next) = (Board::new(position), Vec::new(), Some(first));
        while let Some(spot) = next.filter(|_| line.len() < MOST_MOVES) {
            line.push(spot.cell());
            if board.wins(board.turn()).contains(spot) {
                break;
            }
            board.play(spot);
            let is_forced = !(board.wins(0) | board.wins(1)).is_empty();
            let known = || self.table.borrow().get(board.key())?.best();
            next = if is_forced {
                board.move_at_a_glance()
            } else {
                let found = board.forks(board.turn()).first().or_else(known);
                found.or_else(|| Some(win_by_fours(&mut board)?.0))
            };
            next = next
                .filter(|&it| board.moves().contains(it) && !board.is_forbidden(board.turn(), it));
        }
        line
    }
}
