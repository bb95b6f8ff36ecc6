//! Answers one question, publishing each thing that it learns on the way.

use std::{cell::RefCell, cmp::Reverse, rc::Rc};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    bounds::{Bounds, Reached},
    findings::Findings,
    handle::EngineHandle,
    human, policy,
    question::{LineQuery, Question},
    score::{Report, Score},
    shapes::{Effort, FULL_EFFORT, SearchLimits, SearchParams, Searcher},
    skill::Skill,
    variants::VariantSearcher,
};
use crate::{
    game::Difficulty,
    rules::{Cell, Move, Position, opening::MOST_PIECES},
};

/// For work that is shared out over many moves: rating them all, or evening out an opening.
const NODES_FOR_ALL_MOVES: u64 = 600_000;
/// For hints and reviews, which ask about many positions.
const ADVICE: SearchLimits = SearchLimits { nodes: 100_000, noise: 0, ..Skill::MAX.search };

/// When a score is known well enough.
type Goal = fn(Score) -> bool;
const VERDICT: Goal = |score| score.verdict().is_some();
const EXACT: Goal = |score| score.exact().is_some();

pub struct Answer {
    engine: EngineHandle,
    /// Without its opening rule, which would stop a search after a few pieces.
    position: Position,
    /// As it was given, with that rule.
    given: Position,
    pub findings: RefCell<Findings>,
}

impl EngineHandle {
    pub async fn ask(&self, position: &Position, question: Question) -> Report {
        let answer = Answer::new(self.clone(), position);
        Rc::clone(&answer).find(question).await;
        answer.findings.borrow().report.clone()
    }

    /// [`Question::Advice`] for an unfinished position. In five in a row, an estimate gets only that `effort`.
    pub async fn advise(&self, position: &Position, effort: Effort) -> Report {
        let answer = Answer::new(self.clone(), position);
        answer
            .advise(if policy::is_learned(position.rules()) { effort } else { FULL_EFFORT })
            .await;
        Report { finished: true, ..answer.findings.borrow().report.clone() }
    }
}

impl Answer {
    pub fn new(engine: EngineHandle, position: &Position) -> Rc<Self> {
        let (given, findings) = (position.clone(), Findings::new(position).into());
        Rc::new(Self { engine, position: position.without_opening(), given, findings })
    }

    pub async fn find(self: Rc<Self>, question: Question) {
        match question {
            _ if self.position.is_over() || !self.position.rules().is_known() => {}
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
            Question::Advice => self.advise(FULL_EFFORT).await,
            Question::Move { level, seed } => self.choose_at(level, seed).await,
            Question::BestLines => self.find_lines(LineQuery::best(LineQuery::USUAL)).await,
            Question::Lines(query) => self.find_lines(query).await,
            Question::Placement { seed } if self.is_variant() => {
                self.choose_at(Difficulty::MAX, seed).await
            }
            Question::Placement { seed } => self.open(seed).await,
        }
        self.findings.borrow_mut().report.finished = true;
    }

    pub fn report(&self) -> Report {
        self.findings.borrow().report.clone().allowing_for_pass(&self.given)
    }

    /// The best move so far. Before the search has one, it goes by what is known with no search.
    pub fn best_move(&self) -> Option<Cell> {
        self.findings.borrow().best_move().or_else(|| {
            let moves = self.position.central_moves().into_iter();
            moves.filter(|_| self.position.rules().is_known()).min_by_key(|&cell| {
                let Bounds { lower, upper } = self.engine.known(&self.position.after(cell));
                (upper, lower)
            })
        })
    }

    /// Works on a proof for as long as a player would wait, and returns whether it was finished.
    async fn attempt(&self, proof: impl Future<Output = ()>) -> bool {
        self.engine.within(self.engine.proof_budget(&self.position), proof).await.is_some()
    }

    async fn advise(&self, effort: Effort) {
        let (search, moves) = (SearchLimits { effort, ..ADVICE }, self.position.central_moves());
        let random = &mut Pcg32::seed_from_u64(0);
        if self.is_variant() {
            self.choose_in_variant(Skill { search, ..Skill::MAX }, moves, random).await
        } else if !self.attempt(self.choose_perfectly(moves, true)).await {
            self.choose_by(search, random).await;
        }
    }

    async fn choose_at(&self, level: Difficulty, seed: u64) {
        let (position, mut random) = (&self.position, self.random(seed));
        let skill = Skill::for_move(level, position.rules(), seed, &mut random);
        let mut moves: Vec<Cell> = position.legal_moves().collect();
        moves.shuffle(&mut random.clone());
        if self.is_variant() {
            return self.choose_in_variant(skill, moves, &mut random).await;
        } else if position.moves_left() <= skill.solves_within
            && self.attempt(self.choose_perfectly(moves, false)).await
        {
            return;
        }
        match human::quick_move(skill, position, &mut random) {
            None => self.choose_by(skill.search, &mut random).await,
            choice => self.findings.borrow_mut().report.choice = choice,
        }
    }

    fn is_variant(&self) -> bool {
        self.position.rules().variant().is_some()
    }

    /// A proof is likely to fail, so the estimates come first unless the score is known. `moves` is the order of preference then.
    async fn choose_in_variant(&self, skill: Skill, moves: Vec<Cell>, random: &mut Pcg32) {
        let (position, engine) = (&self.position, &self.engine);
        let solves = position.moves_left() <= skill.solves_within;
        if solves
            && engine.known(position).is_exact()
            && self.attempt(self.choose_perfectly(moves, true)).await
        {
            return;
        }
        let publish = |cell| self.findings.borrow_mut().best_so_far = Some(cell);
        let (moves, score) = VariantSearcher::new(skill.search.nodes, &engine.work)
            .choose(position, skill, random, publish)
            .await;
        publish(moves[0]);
        if !solves || !self.attempt(self.choose_perfectly(moves.clone(), true)).await {
            self.findings.borrow_mut().take_choice(moves[0], score);
        }
    }

    async fn find_lines(&self, query: LineQuery) {
        let (position, EngineHandle { exact, searchers, work }) = (&self.position, &self.engine);
        let publish = |lines| self.findings.borrow_mut().take_lines(position, lines);
        if self.is_variant() {
            VariantSearcher::new(u64::MAX, work).best_lines(position, query, publish).await
        } else {
            searchers
                .kept(position.rules(), exact.table_bytes, work)
                .best_lines(position, query, publish)
                .await
        }
    }

    async fn open(&self, seed: u64) {
        /// An estimate this close to even is no reason to take either side.
        const UNCLEAR: i32 = 12;
        let (position, nodes) = (&self.given, NODES_FOR_ALL_MOVES);
        let is_last = position.piece_count() == MOST_PIECES;
        if position.is_opening() && position.opening().has_offers() && !is_last {
            let step =
                self.engine.searcher(position, nodes).open_renju(position, seed, nodes).await;
            let report = &mut self.findings.borrow_mut().report;
            (report.choice, report.decision) =
                (step.and_then(Move::cell), step.filter(|it| it.is_decision()));
            return;
        } else if position.may_take_side() {
            self.choose_by(Skill::MAX.search, &mut self.random(seed)).await;
            let report = &mut self.findings.borrow_mut().report;
            report.choice = None;
            if is_last || report.score.estimate().is_none_or(|it| it.abs() > UNCLEAR) {
                let turn = position.turn();
                report.decision = Some(Move::TakeSide(if report.score.is_at_least_even() {
                    turn
                } else {
                    turn.other()
                }));
                return;
            }
        }
        let publish = |cell| self.findings.borrow_mut().report.choice = Some(cell);
        self.engine.searcher(position, nodes).place(position, seed, nodes, publish).await;
    }

    fn random(&self, seed: u64) -> Pcg32 {
        Pcg32::seed_from_u64(
            seed ^ (self.position.piece_count().max(self.position.played()) as u64) << 56,
        )
    }

    async fn choose_by(&self, limits: SearchLimits, random: &mut Pcg32) {
        let position = &self.position;
        let publish = |cell| self.findings.borrow_mut().best_so_far = Some(cell);
        let searcher = if limits.is_expert {
            self.engine.searcher(position, limits.nodes)
        } else {
            let params = SearchParams::new(None, position.rules());
            Searcher::new(params, 4 * limits.nodes as usize).counted_by(&self.engine.work)
        };
        let found = searcher.choose(position, limits, random.random(), publish).await;
        if let Some((cell, score)) = found {
            self.findings.borrow_mut().take_choice(cell, score);
        }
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
        let nodes = NODES_FOR_ALL_MOVES;
        if self.is_variant() {
            VariantSearcher::new(nodes, &self.engine.work)
                .rate(&self.position, nodes, publish)
                .await
        } else {
            self.engine.searcher(&self.position, nodes).rate(&self.position, nodes, publish).await
        }
    }

    /// Chooses one of `moves` that keeps the exact score, preferring the earlier ones or, if it
    /// `is_hurried`, one that needs no search. An opponent mustn't, or it would repeat itself.
    async fn choose_perfectly(&self, mut moves: Vec<Cell>, is_hurried: bool) {
        self.prove(EXACT).await;
        let best = self.findings.borrow().report.score.bounds.lower;
        let known = |cell| self.engine.known(&self.position.after(cell));
        let threats: Vec<Cell> =
            self.position.winning_moves(self.position.turn().other()).collect();
        moves.retain(|&cell| known(cell).lower <= -best);
        // Even in a lost game, a person expects a block.
        moves.sort_by_cached_key(|&cell| {
            Reverse((threats.contains(&cell), is_hurried && known(cell).upper <= -best))
        });
        let choice = self.engine.first_to_secure(&self.position, best, &moves).await;
        self.findings.borrow_mut().report.choice = Some(choice);
    }

    /// In five in a row, returns whether a win was proven within a few seconds' work.
    async fn proves_a_long_win(&self) -> bool {
        let position = &self.position;
        if !policy::has_long_wins(position) {
            return false;
        }
        let known = self.engine.known(position);
        self.findings.borrow_mut().take_bounds(known, None);
        let win = self
            .engine
            .searcher(position, policy::LONG_WIN_NODES)
            .long_win(position, policy::LONG_WIN_NODES)
            .await;
        if let Some(win) = win {
            let bounds = Bounds { lower: win.bound, ..known };
            self.findings.borrow_mut().take_bounds(bounds, Some(win));
        }
        win.is_some()
    }

    async fn prove(&self, goal: Goal) {
        let publish = |bounds, last| self.findings.borrow_mut().take_bounds(bounds, last);
        self.narrow(&self.position, self.engine.known(&self.position), goal, publish).await;
    }

    /// Takes every move to the first goal, then every move to the next.
    async fn prove_moves(&self, goals: &[Goal]) {
        let best = self.engine.known(&self.position).upper;
        let known = |cell| {
            let bounds = self.engine.known(&self.position.after(cell)).flipped();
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
        let (left, mut chain) = (position.moves_left(), None);
        if !VERDICT(bounds.into()) && policy::needs_chains(position.rules(), left) {
            chain = self.engine.searcher(position, 0).win_by_threats(position, ADVICE.nodes).await;
            bounds.lower = chain.map_or(bounds.lower, |chain| chain.bound.max(bounds.lower));
        }
        publish(bounds, chain);
        while !goal(bounds.into()) {
            let target = if policy::is_endless(position.rules()) {
                bounds.nearest_target()
            } else {
                bounds.next_target(left as i32)
            };
            let reached = self.engine.exact.reaches(position, target, &self.engine.work).await;
            bounds.learn(target, reached.bound);
            publish(bounds, Some(reached));
        }
    }
}
