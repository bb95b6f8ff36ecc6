//! Answers one question, publishing each thing that it learns on the way.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    bounds::{Bounds, Reached},
    exact::Exact,
    findings::Findings,
    habits::Habits,
    human,
    levels::{self, Plan},
    picker,
    question::Question,
    score::Score,
    shapes::{Mind, Minds, Style},
    work::Work,
};
use crate::{Cell, Level, Position, Rung, record::swap2};

/// When a score is known well enough.
type Goal = fn(Score) -> bool;
const VERDICT: Goal = |score| score.verdict().is_some();
const EXACT: Goal = |score| score.exact().is_some();

pub struct Answer {
    exact: Rc<Exact>,
    minds: Rc<Minds>,
    pub position: Position,
    pub work: Rc<Work>,
    pub findings: RefCell<Findings>,
}

impl Answer {
    pub fn new(
        exact: &Rc<Exact>,
        minds: &Rc<Minds>,
        work: Rc<Work>,
        position: &Position,
    ) -> Rc<Self> {
        let (exact, findings) = (Rc::clone(exact), Findings::new(position).into());
        Rc::new(Self { exact, minds: Rc::clone(minds), position: position.clone(), work, findings })
    }

    pub async fn find(self: Rc<Self>, question: Question) {
        match question {
            _ if self.position.is_over() => {}
            Question::Verdict if self.proves_a_long_win().await => {}
            Question::Verdict => self.prove(VERDICT).await,
            Question::Score => self.prove(EXACT).await,
            Question::MoveVerdicts => self.prove_moves(&[VERDICT]).await,
            Question::MoveScores => self.prove_moves(&[VERDICT, EXACT]).await,
            Question::Analysis => {
                if !self.attempt(self.prove_moves(&[VERDICT, EXACT])).await {
                    self.estimate_moves().await;
                }
            }
            Question::Advice => {
                if !self.attempt(self.choose_perfectly(self.position.central_moves())).await {
                    self.choose_by(levels::ADVISER, &mut Pcg32::seed_from_u64(0)).await;
                }
            }
            Question::Move { level, seed } => self.choose_at(level, seed).await,
            Question::RungMove { rung: Rung::TOP, seed } => self.choose_at(Level::Max, seed).await,
            Question::RungMove { rung, seed } => self.choose_on(rung, seed).await,
            Question::BestLines => {
                let publish = |lines| self.findings.borrow_mut().take_lines(&self.position, lines);
                self.minds
                    .kept(self.position.rules(), &self.work)
                    .ponder(&self.position, &self.work, publish)
                    .await;
            }
            Question::Placement { seed } => self.open_swap2(seed).await,
        }
        self.findings.borrow_mut().report.finished = true;
    }

    /// The best move so far. Before the search has one, it goes by what is known with no search.
    pub fn best_move(&self) -> Option<Cell> {
        self.findings.borrow().best_move().or_else(|| {
            self.position.central_moves().into_iter().min_by_key(|&cell| {
                let Bounds { lower, upper } = self.exact.known(&self.position.after(cell));
                (upper, lower)
            })
        })
    }

    /// Works on a proof for as long as a player would wait, and returns whether it was finished.
    async fn attempt(&self, proof: impl Future<Output = ()>) -> bool {
        self.work.within(self.exact.patience(&self.position), proof).await.is_some()
    }

    async fn choose_at(&self, level: Level, seed: u64) {
        let mut random = self.random(seed);
        if level != Level::Max || !self.tries_perfection(random.clone()).await {
            self.follow(levels::plan(level, &self.position, &mut random), &mut random).await;
        }
    }

    async fn choose_on(&self, rung: Rung, seed: u64) {
        let (position, mut random) = (&self.position, self.random(seed));
        let habits = Habits::for_move(rung, position.rules(), seed, &mut random);
        let is_ending = position.rules().cell_count() - position.played() <= habits.counts_out;
        if !is_ending || !self.tries_perfection(random.clone()).await {
            self.follow(human::plan(habits, position, &mut random), &mut random).await;
        }
    }

    async fn open_swap2(&self, seed: u64) {
        /// An estimate this close to even is no reason to take either side.
        const UNCLEAR: i32 = 12;
        let (pieces, nodes) = (self.position.played(), levels::SURVEY_NODES);
        if swap2::is_time_to_choose(pieces) {
            self.choose_by(levels::STRONGEST, &mut self.random(seed)).await;
            let report = &mut self.findings.borrow_mut().report;
            report.choice = None;
            if pieces == swap2::MOST_PIECES
                || report.score.estimate().is_none_or(|it| it.abs() > UNCLEAR)
            {
                return;
            }
        }
        let publish = |cell| self.findings.borrow_mut().report.choice = Some(cell);
        self.mind(nodes).place(&self.position, seed, nodes, &self.work, publish).await;
    }

    fn random(&self, seed: u64) -> Pcg32 {
        Pcg32::seed_from_u64(seed ^ (self.position.played() as u64) << 56)
    }

    /// Returns whether a best move was proven in time.
    async fn tries_perfection(&self, mut random: Pcg32) -> bool {
        let mut moves: Vec<Cell> = self.position.legal_moves().collect();
        moves.shuffle(&mut random);
        self.attempt(self.choose_perfectly(moves)).await
    }

    async fn follow(&self, plan: Plan, random: &mut Pcg32) {
        match plan {
            Plan::Play(choice) => self.findings.borrow_mut().report.choice = choice,
            Plan::Search(style) => self.choose_by(style, random).await,
        }
    }

    async fn choose_by(&self, style: Style, random: &mut Pcg32) {
        let publish = |cell| self.findings.borrow_mut().favourite = Some(cell);
        let mind = if style.is_expert {
            self.mind(style.nodes)
        } else {
            Mind::untaught(&self.position, style.nodes)
        };
        if let Some((cell, score)) =
            mind.choose(&self.position, style, random.random(), &self.work, publish).await
        {
            self.findings.borrow_mut().take_choice(cell, score);
        }
    }

    fn mind(&self, nodes: u64) -> Mind {
        self.minds.fresh(self.position.rules(), nodes, &self.work)
    }

    /// Estimates the moves, and keeps whatever has been proven about them.
    async fn estimate_moves(&self) {
        let proven = self.findings.borrow().report.moves.clone();
        let publish = |mut moves: Vec<(Cell, Score)>| {
            for (cell, score) in &mut moves {
                let proven = proven.iter().find(|(other, _)| other == cell);
                *score = proven.map_or(*score, |(_, proven)| score.within(proven.bounds));
            }
            self.findings.borrow_mut().take_moves(&self.position, moves);
        };
        let nodes = levels::SURVEY_NODES;
        self.mind(nodes).rate_moves(&self.position, nodes, &self.work, publish).await;
    }

    /// Chooses one of `moves` that keeps the exact score, preferring the earlier ones.
    async fn choose_perfectly(&self, mut moves: Vec<Cell>) {
        self.prove(EXACT).await;
        let best = self.findings.borrow().report.score.bounds.lower;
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
            if self.exact.secures(&self.position, cell, best, &self.work).await {
                choice = Some(cell);
                break;
            }
        }
        self.findings.borrow_mut().report.choice = choice;
    }

    /// In five in a row, returns whether a win was proven within a few seconds' work.
    async fn proves_a_long_win(&self) -> bool {
        const NODES: u64 = 4_000_000;
        /// On a narrower board, the exact search has the better chance.
        const LEAST_SIDE: u8 = 9;
        let (position, rules) = (&self.position, self.position.rules());
        if !picker::is_learned(rules)
            || rules.width().min(rules.height()) < LEAST_SIDE
            || picker::is_small(rules, position.played())
        {
            return false;
        }
        let known = self.exact.known(position);
        self.findings.borrow_mut().take_bounds(known, None);
        let win = self.mind(NODES).long_win(position, NODES, &self.work).await;
        if let Some(win) = win {
            let bounds = Bounds { lower: win.bound, ..known };
            self.findings.borrow_mut().take_bounds(bounds, Some(win));
        }
        win.is_some()
    }

    async fn prove(&self, goal: Goal) {
        let publish = |bounds, last| self.findings.borrow_mut().take_bounds(bounds, last);
        self.narrow(&self.position, self.exact.known(&self.position), goal, publish).await;
    }

    /// Takes every move to the first goal, then every move to the next.
    async fn prove_moves(&self, goals: &[Goal]) {
        let best = self.exact.known(&self.position).upper;
        let known = |cell| {
            let bounds = self.exact.known(&self.position.after(cell)).flipped();
            (cell, Score::from(Bounds { upper: bounds.upper.min(best), ..bounds }))
        };
        let take = |moves| self.findings.borrow_mut().take_moves(&self.position, moves);
        take(self.position.legal_moves().map(known).collect());
        for &goal in goals {
            for cell in self.position.central_moves() {
                let moves = self.findings.borrow().report.moves.clone();
                let index = moves.partition_point(|&(other, _)| other < cell);
                let publish = |bounds: Bounds, _| {
                    let mut moves = moves.clone();
                    moves[index].1 = bounds.flipped().into();
                    take(moves);
                };
                let bounds = moves[index].1.bounds.flipped();
                self.narrow(&self.position.after(cell), bounds, goal, publish).await;
            }
        }
    }

    async fn narrow(
        &self,
        position: &Position,
        mut bounds: Bounds,
        goal: Goal,
        publish: impl Fn(Bounds, Option<Reached>),
    ) {
        let (rules, played) = (position.rules(), position.played());
        let mut chain = None;
        if !VERDICT(bounds.into()) && picker::needs_chains(rules, played) {
            let nodes = levels::ADVISER.nodes;
            chain = self.mind(0).win_by_threats(position, nodes, &self.work).await;
            bounds.lower = chain.map_or(bounds.lower, |chain| chain.bound.max(bounds.lower));
        }
        publish(bounds, chain);
        while !goal(bounds.into()) {
            let target = bounds.next_target((rules.cell_count() - played) as i32);
            let reached = self.exact.reaches(position, target, &self.work).await;
            bounds.learn(target, reached.bound);
            publish(bounds, Some(reached));
        }
    }
}
