//! Answers one question, publishing each thing that it learns on the way.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    bounds::Bounds,
    exact::Exact,
    levels::{self, Plan},
    lines::{self, Style},
    question::Question,
    score::{Report, Score},
    work::Work,
};
use crate::{Cell, Level, Position, Rules};

/// When a score is known well enough.
type Goal = fn(Score) -> bool;
const VERDICT: Goal = |score| score.verdict().is_some();
const EXACT: Goal = |score| score.exact().is_some();

pub struct Answer {
    pub exact: Rc<Exact>,
    pub position: Position,
    pub work: Work,
    pub report: RefCell<Report>,
}

impl Answer {
    pub async fn find(self: Rc<Self>, question: Question) {
        let position = &self.position;
        match question {
            _ if position.is_over() => {}
            Question::Verdict => self.prove(VERDICT).await,
            Question::Score => self.prove(EXACT).await,
            Question::MoveVerdicts => self.prove_moves(&[VERDICT]).await,
            Question::Analysis if !self.exact.is_quick(position) => {
                let publish = |moves| self.set_moves(moves);
                lines::estimate_moves(position, 2 * levels::STRONGEST.nodes, &self.work, publish)
                    .await;
            }
            Question::MoveScores | Question::Analysis => self.prove_moves(&[VERDICT, EXACT]).await,
            Question::Advice if self.exact.is_quick(position) => {
                self.choose_perfectly(self.central_moves()).await;
            }
            Question::Advice => self.choose_by(levels::ADVISER, &mut Pcg32::seed_from_u64(0)).await,
            Question::Move { level, seed } => self.choose_at(level, seed).await,
        }
        self.report.borrow_mut().finished = true;
    }

    async fn choose_at(&self, level: Level, seed: u64) {
        let position = &self.position;
        let mut random = Pcg32::seed_from_u64(seed ^ (position.played() as u64) << 56);
        if level == Level::Max && self.exact.is_quick(position) {
            let mut moves: Vec<Cell> = position.legal_moves().collect();
            moves.shuffle(&mut random);
            self.choose_perfectly(moves).await;
        } else {
            match levels::plan(level, position, &mut random) {
                Plan::Play(choice) => self.report.borrow_mut().choice = choice,
                Plan::Search(style) => self.choose_by(style, &mut random).await,
            }
        }
    }

    async fn choose_by(&self, style: Style, random: &mut Pcg32) {
        let (cell, score) = lines::choose(&self.position, style, random, &self.work).await;
        let mut report = self.report.borrow_mut();
        (report.choice, report.score) = (Some(cell), score);
    }

    /// Chooses one of `moves` that keeps the exact score, preferring the earlier ones.
    async fn choose_perfectly(&self, mut moves: Vec<Cell>) {
        self.prove(EXACT).await;
        let best = self.report.borrow().score.bounds.lower;
        let known = |cell| self.exact.known(&self.position.after(cell));
        let threats: Vec<Cell> =
            self.position.winning_moves(self.position.turn().other()).collect();
        moves.retain(|&cell| known(cell).lower <= -best);
        // A move that needs no search comes first and, even in a lost game, one that blocks.
        moves.sort_by_cached_key(|&cell| {
            Reverse((threats.contains(&cell), known(cell).upper <= -best))
        });
        let mut choice = moves.pop();
        for cell in moves {
            let child = self.position.after(cell);
            if known(cell).upper <= -best
                || self.exact.reaches(&child, 1 - best, &self.work).await <= -best
            {
                choice = Some(cell);
                break;
            }
        }
        self.report.borrow_mut().choice = choice;
    }

    async fn prove(&self, goal: Goal) {
        let publish = |bounds: Bounds| self.report.borrow_mut().score = bounds.into();
        self.narrow(&self.position, self.exact.known(&self.position), goal, publish).await;
    }

    /// Takes every move to the first goal, then every move to the next.
    async fn prove_moves(&self, goals: &[Goal]) {
        let best = self.exact.known(&self.position).upper;
        let known = |cell| {
            let bounds = self.exact.known(&self.position.after(cell)).flipped();
            (cell, Score::from(Bounds { upper: bounds.upper.min(best), ..bounds }))
        };
        self.set_moves(self.position.legal_moves().map(known).collect());
        for &goal in goals {
            for cell in self.central_moves() {
                let moves = self.report.borrow().moves.clone();
                let index = moves.partition_point(|&(other, _)| other < cell);
                let publish = |bounds: Bounds| {
                    let mut moves = moves.clone();
                    moves[index].1 = bounds.flipped().into();
                    self.set_moves(moves);
                };
                self.narrow(
                    &self.position.after(cell),
                    moves[index].1.bounds.flipped(),
                    goal,
                    publish,
                )
                .await;
            }
        }
    }

    async fn narrow(
        &self,
        position: &Position,
        mut bounds: Bounds,
        goal: Goal,
        publish: impl Fn(Bounds),
    ) {
        let rules = position.rules();
        // On a big board, a chain of threats settles in moments what a full search never would.
        if rules != Rules::FOUR
            && !VERDICT(bounds.into())
            && !self.exact.is_quick(position)
            && let Some(score) =
                lines::forced_win(position, &self.work, levels::STRONGEST.nodes).await
        {
            bounds.lower = bounds.lower.max(score);
        }
        publish(bounds);
        while !goal(bounds.into()) {
            let target = bounds.next_target(rules.cell_count() as i32, position.played() as i32);
            bounds.learn(target, self.exact.reaches(position, target, &self.work).await);
            publish(bounds);
        }
    }

    /// Publishes the moves' scores, and what follows from them for the position.
    fn set_moves(&self, moves: Vec<(Cell, Score)>) {
        let mut bounds = Bounds::widest(&self.position);
        let scores = || moves.iter().map(|(_, score)| score);
        bounds.lower = scores().map(|score| score.bounds.lower).fold(bounds.lower, i32::max);
        if moves.len() == self.position.legal_moves().count() {
            bounds.upper = scores().map(|score| score.bounds.upper).fold(bounds.lower, i32::max);
        }
        let estimate =
            scores().filter_map(|score| score.estimate).max().filter(|_| !VERDICT(bounds.into()));
        let mut report = self.report.borrow_mut();
        (report.score, report.moves) = (Score { bounds, estimate }, moves);
    }

    /// The legal moves from the centre outwards, which is roughly from the best to the worst.
    fn central_moves(&self) -> Vec<Cell> {
        let rules = self.position.rules();
        let off_centre = |at: u8, size: u8| u32::from((2 * at + 1).abs_diff(size)).pow(2);
        let mut moves: Vec<Cell> = self.position.legal_moves().collect();
        moves.sort_by_cached_key(|cell| {
            let up = if rules.gravity() { 0 } else { off_centre(cell.row, rules.height()) };
            off_centre(cell.column, rules.width()) + up
        });
        moves
    }
}
