//! Wins by a chain of threats. The defender gets every move that could matter, so a win that is
//! found here is proven; finding none proves nothing.

use std::mem::take;

use super::{
    board::Board,
    cells::{Cells, Index},
    tactics::Urgency,
};
use crate::engine::table::Table;
use crate::engine::work::Work;

/// How far a chain may still go.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub threes: u8,
    /// The attacker's moves, threes included.
    pub moves: u8,
}

/// The search for chains. It leaves each board that it is lent as it found it.
pub struct Threats<'a> {
    work: &'a Work,
    /// Positions with no forced win within a reach.
    fruitless: Table<Reach>,
    /// The win that was found last, against its most stubborn defence and from the end backwards.
    chain: Vec<Index>,
}

impl<'a> Threats<'a> {
    /// `nodes` is the work that is expected in all, which sizes the table.
    pub fn new(work: &'a Work, nodes: u64) -> Self {
        Self { work, fruitless: Table::for_nodes(nodes), chain: Vec::new() }
    }

    /// The moves and least score of a forced win, shortened as far as it can be, so that each move
    /// brings the end nearer.
    pub async fn quickest_win(
        &mut self,
        board: &mut Board,
        most: Reach,
        nodes: u64,
    ) -> Option<(Vec<Index>, i32)> {
        let (_, mut score) = self.forced_win(board, most, nodes).await?;
        let mut chain = take(&mut self.chain);
        for moves in 1..board.win_score(0) - score {
            let reach = Reach { threes: moves as u8, moves: moves as u8 };
            if let Some((_, shorter)) = self.forced_win(board, reach, nodes / 2).await {
                if shorter > score {
                    (chain, score) = (take(&mut self.chain), shorter);
                }
                break;
            }
        }
        chain.reverse();
        Some((chain, score))
    }

    fn found(&mut self, last: Index, score: i32) -> Option<(Index, i32)> {
        self.chain.clear();
        self.chain.push(last);
        Some((last, score))
    }

    /// A first move, and the least score, of a forced win for the side to move, looking at no
    /// more than `nodes` positions. Chains with fewer threes are found first.
    pub async fn forced_win(
        &mut self,
        board: &mut Board,
        most: Reach,
        nodes: u64,
    ) -> Option<(Index, i32)> {
        let stop = self.work.spent() + nodes;
        for threes in 0..=if board.rules.gravity() { 0 } else { most.threes } {
            // Long runs of fours are cheap alone, but multiply the cost of chains with threes.
            let moves = if threes == 0 { most.moves } else { most.moves.min(threes + 3) };
            if let Some(win) = self.attack(board, Reach { threes, moves }, stop).await {
                return Some(win);
            }
        }
        None
    }

    async fn attack(&mut self, board: &mut Board, reach: Reach, stop: u64) -> Option<(Index, i32)> {
        self.work.spend().await;
        let (me, key) = (board.turn(), board.key());
        let threats = match board.urgency() {
            Urgency::Decided(score) => return self.found(board.wins(me).first()?, score),
            Urgency::Block(cell) => Cells::from_iter([cell]),
            Urgency::Free => {
                if let Some((fork, _)) = board.forks(me).next() {
                    return self.found(fork, board.win_score(2));
                }
                let mut threats = board.moves_needing(me, 2);
                if reach.threes > 0 {
                    // A three is too slow while the defender threatens a fork, unless it defends too.
                    let allowed = board.defences().unwrap_or(board.moves());
                    threats = threats.or(allowed.filter(|cell| board.outlook(me, cell).has_two(3)));
                }
                threats
            }
        };
        let covers = |tried: Reach| tried.threes >= reach.threes && tried.moves >= reach.moves;
        if reach.moves == 0 || threats.is_empty() || self.fruitless.get(key).is_some_and(covers) {
            return None;
        }
        for cell in board.ranked(threats, |_| 0) {
            if self.work.spent() >= stop {
                return None;
            }
            board.play(cell);
            let score =
                Box::pin(self.defend(board, Reach { moves: reach.moves - 1, ..reach }, stop)).await;
            board.undo(cell);
            if let Some(score) = score {
                self.chain.push(cell);
                return Some((cell, score));
            }
        }
        if self.work.spent() < stop {
            self.fruitless.put(key, reach, reach.threes * 4 + reach.moves);
        }
        None
    }

    /// The attacker's least score if every defence fails.
    async fn defend(&mut self, board: &mut Board, mut reach: Reach, stop: u64) -> Option<i32> {
        self.chain.clear();
        let (defences, mut least) = match board.urgency() {
            Urgency::Decided(score) => return (score < 0).then_some(-score),
            Urgency::Block(cell) => (vec![cell], board.win_score(1)),
            Urgency::Free => {
                reach.threes = reach.threes.checked_sub(1)?;
                (board.ranked(board.defences()?, |_| 0), board.win_score(3))
            }
        };
        let mut stubborn = (i32::MAX, Vec::new());
        for cell in defences {
            // A counter-four only delays the three that it meets, so that is not charged twice.
            let delays = board.outlook(board.turn(), cell).counts(2) != 0;
            let threes = reach.threes + u8::from(delays && board.wins(1 - board.turn()).is_empty());
            board.play(cell);
            let win = self.attack(board, Reach { threes, ..reach }, stop).await;
            board.undo(cell);
            let (_, score) = win?;
            if score < stubborn.0 {
                self.chain.push(cell);
                stubborn = (score, take(&mut self.chain));
            }
        }
        (least, self.chain) = (least.min(stubborn.0), stubborn.1);
        // On an almost full board, the fork may come too late.
        (least > 0).then_some(least)
    }
}
