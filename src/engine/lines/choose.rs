//! Runs the lookahead ever deeper, to choose a move or to rate the likely ones.

use rand::Rng;

use super::{
    board::Board,
    cells::{Cells, Index},
    lookahead::{Lookahead, PROVEN, UNBOUNDED, proven},
    tactics::Urgency,
    threats::{Reach, Threats},
};
use crate::{
    Cell, Position,
    engine::{
        bounds::{Bounds, Reached},
        score::Score,
        work::Work,
    },
};

const LONGEST_CHAIN: Reach = Reach { threes: 8, moves: 24 };

/// How a level searches.
#[derive(Clone, Copy)]
pub struct Style {
    /// Moves looked at past the one being chosen.
    pub depth: i32,
    pub nodes: u64,
    /// The most that chance adds to a move's value.
    pub noise: i32,
    /// Whether it reads chains of threats, its own and the opponent's.
    pub reads_threats: bool,
}

/// The first move and least score of a forced win for the side to move, if `nodes` of search find one.
pub async fn forced_win(position: &Position, work: &Work, nodes: u64) -> Option<Reached> {
    let mut board = Board::new(position);
    let (cell, bound) =
        Threats::new(work, nodes).forced_win(&mut board, LONGEST_CHAIN, nodes).await?;
    Some(Reached { bound, by: Some(board.cell(cell)) })
}

/// The same with all of its moves, and shortened as far as can be.
pub async fn winning_chain(
    position: &Position,
    work: &Work,
    nodes: u64,
) -> Option<(Vec<Cell>, i32)> {
    let mut board = Board::new(position);
    let (chain, score) =
        Threats::new(work, nodes).quickest_win(&mut board, LONGEST_CHAIN, nodes).await?;
    Some((chain.into_iter().map(|cell| board.cell(cell)).collect(), score))
}

/// Every move that isn't plainly lost, the most promising first.
pub fn sensible_moves(position: &Position, work: &Work) -> Vec<Cell> {
    let search = Lookahead::new(Board::new(position), work, 0);
    let board = &search.board;
    let moves = match board.urgency() {
        Urgency::Decided(_) => board.wins(board.turn()).iter().collect(),
        Urgency::Block(_) | Urgency::Free => search.candidates(usize::MAX, None).moves,
    };
    moves.into_iter().map(|cell| board.cell(cell)).collect()
}

/// If the side to move faces a four or a three, every move that doesn't simply lose to it.
/// If they all do, the one that looks most like a defence stands for them.
pub fn defences(position: &Position) -> Option<Vec<Cell>> {
    let board = Board::new(position);
    let moves = match board.urgency() {
        Urgency::Decided(_) => return None,
        Urgency::Block(cell) => vec![cell],
        Urgency::Free => match board.defences()? {
            none if none.is_empty() => board.ranked(board.moves(), |_| 0)[..1].into(),
            defences => board.ranked(defences, |_| 0),
        },
    };
    Some(moves.into_iter().map(|cell| board.cell(cell)).collect())
}

/// The best move that `style` finds in an unfinished position, and the position's score.
/// It calls `publish` with the best so far after each depth.
pub async fn choose(
    position: &Position,
    style: Style,
    random: &mut impl Rng,
    work: &Work,
    publish: impl Fn(Cell),
) -> (Cell, Score) {
    let mut search = Lookahead::new(Board::new(position), work, style.nodes);
    search.reads_fours = style.reads_threats;
    let (cell, value) = search.choose(style, random, publish).await;
    (search.board.cell(cell), score_of(value, position))
}

/// Rates the likely moves of an unfinished position, and calls `publish` after each depth.
pub async fn estimate_moves(
    position: &Position,
    nodes: u64,
    work: &Work,
    publish: impl Fn(Vec<(Cell, Score)>),
) {
    const SHOWN: usize = 12;
    let mut search = Lookahead::new(Board::new(position), work, nodes);
    let board = &search.board;
    let wins = board.wins(board.turn());
    let urgent = wins.or(board.wins(1 - board.turn()));
    let likely = search.candidates(SHOWN, None).moves.into_iter().collect();
    let show_all = board.moves().size() as usize <= 3 * SHOWN;
    let moves = if show_all { board.moves() } else { urgent.or(likely).or(search.any_move()) };

    let mut values: Vec<(Index, i32)> = Vec::new();
    for cell in moves.iter() {
        let won = wins.contains(cell).then(|| proven(search.board.win_score(0)));
        let lost = if won.is_none() { search.loss_after(cell, nodes / 60).await } else { None };
        values.push((cell, won.or(lost).unwrap_or(0)));
    }
    for depth in (0..search.board.cells_left()).map(|step| 2 * step) {
        for (cell, value) in values.iter_mut().filter(|(_, value)| value.abs() < PROVEN) {
            let Some(deeper) = search.value_of(*cell, depth, -UNBOUNDED, UNBOUNDED).await else {
                return;
            };
            *value = deeper;
        }
        publish(
            values
                .iter()
                .map(|&(cell, value)| (search.board.cell(cell), score_of(value, position)))
                .collect(),
        );
    }
}

impl Lookahead<'_> {
    async fn choose(
        &mut self,
        style: Style,
        random: &mut impl Rng,
        publish: impl Fn(Cell),
    ) -> (Index, i32) {
        const WIDTH: usize = 24;
        let board = &self.board;
        let urgent = board.wins(board.turn()).first().or(board.wins(1 - board.turn()).first());
        if let (Urgency::Decided(score), Some(cell)) = (board.urgency(), urgent) {
            return (cell, proven(score));
        }
        if style.reads_threats
            && let Some((chain, score)) =
                self.threats.quickest_win(&mut self.board, LONGEST_CHAIN, style.nodes / 5).await
        {
            return (chain[0], proven(score));
        }

        let candidates = self.candidates(WIDTH, None);
        let mut moves: Vec<(Index, i32)> = Vec::new();
        let mut best = (self.any_move().first().unwrap_or_default(), -UNBOUNDED + 1);
        for &cell in &candidates.moves {
            let lost = if style.reads_threats {
                self.loss_after(cell, style.nodes / 50).await
            } else {
                None
            };
            match lost {
                Some(value) if value > best.1 => best = (cell, value),
                Some(_) => {}
                None => moves.push((cell, random.random_range(0..=style.noise))),
            }
        }
        let slowest_loss = best;
        // With one move left there is nothing to choose, and a short look gives its value.
        let deepest = if moves.len() == 1 { style.depth.min(4) } else { style.depth };
        'deepen: for depth in 0..=deepest.min(self.board.cells_left()) {
            let mut alpha = slowest_loss.1;
            for order in 0..moves.len() {
                let (cell, luck) = moves[order];
                // Luck tips the choice between guesses, and never between proofs.
                let luck_of = |value: i32| if value.abs() < PROVEN / 4 { luck } else { 0 };
                let floor = alpha - luck_of(alpha);
                let Some(value) = self.value_of(cell, depth, floor, UNBOUNDED).await else {
                    break 'deepen;
                };
                if value > floor {
                    alpha = alpha.max(value + luck_of(value));
                    best = (cell, value);
                    moves[..=order].rotate_right(1);
                } else if order == 0 {
                    best = slowest_loss;
                }
            }
            publish(self.board.cell(best.0));
            if best.1.abs() >= PROVEN {
                break;
            }
        }
        (best.0, candidates.value(best.1))
    }

    /// The value of `cell`, which doesn't win at once, if it leaves the opponent a forced win.
    async fn loss_after(&mut self, cell: Index, nodes: u64) -> Option<i32> {
        self.board.play(cell);
        let win = self.forced_win(LONGEST_CHAIN, nodes).await;
        self.board.undo(cell);
        win.map(|(_, score)| proven(-score))
    }

    /// The most promising move, for when every move loses.
    fn any_move(&self) -> Cells {
        self.board.ranked(self.board.moves(), |_| 0).into_iter().take(1).collect()
    }
}

fn score_of(value: i32, position: &Position) -> Score {
    /// The value that counts as half-way to a win.
    const HALF: i32 = 500;
    let mut bounds = Bounds::widest(position);
    if value > PROVEN {
        bounds.lower = value - PROVEN;
    } else if value < -PROVEN {
        bounds.upper = value + PROVEN;
    } else {
        return Score::estimated(bounds, 100 * value / (value.abs() + HALF));
    }
    bounds.into()
}
