//! Depth-first proof-number search (Nagai's df-pn), for a win of any length.
//!
//! A position's *proof number* guesses the work that it takes to prove it, and its *disproof number* the work that it
//! takes to give up on it. Each side tries the move that is least work for it, for as long as no other is less. The
//! network sets the first guesses. They use only arithmetic, so every processor makes the same.
//!
//! Threads share their tables, and each counts a move that another is busy with as more work (Kaneko).

use std::sync::Arc;

use super::{
    board::Board,
    cells::{Cells, Spot},
    evaluator::{Candidate, Evaluator},
    fours::win_by_fours,
    proof::{Defences, Proof, Role},
    proof_tables::{Numbers, ProofTables},
    recursion::Recursion::{self, Enter, Leave},
    tactics::Urgency,
    weights::ONE,
};

const ENDLESS: Numbers = [f32::INFINITY; 2];
const FAILED: Numbers = [f32::INFINITY, 0.0];
/// For a position that is proven or forced, and so is worth a visit before any other.
const SLIGHT: Numbers = [1.0 / (1 << 20) as f32; 2];
const UNWEIGHTED: Numbers = [1.0; 2];

/// A move is stayed with until it is this many times the work of the next, so that few are taken up again and again.
const PATIENCE: f32 = 1.4;
/// A move that another thread is busy with counts as this many times the work, for the attacker and for the defender.
const CROWDING: Numbers = [3.0, 10.0];
/// How often a thread looks at what the others have found.
const NODES_BETWEEN_LOOKS: u64 = 32;
/// An attack whose prior is further below the best is left out, unless it is a four.
const WIDEST_GAP: i32 = 2020;
/// Added to the prior of a move that has won after either of the last two moves elsewhere.
const FOLLOW_UP: i32 = 160;

/// The first proof numbers of a four, a three, a quiet move, and a reply that only a zone has asked for.
const FOUR: f32 = 14.0;
const THREE: f32 = 11.0;
const QUIET: f32 = 35.0;
const ZONE_REPLY: f32 = 0.19;
/// A pass stands for all the replies that its zone will ask for.
const PASS_WEIGHTS: Numbers = [48.0, 0.19];

// A move's first numbers and its weights grow exponentially, at these rates, with how far its prior is below the
// best. Its first numbers do the same with the attacker's value.
const ATTACK_RATES: Rates = Rates { first: [0.15, 0.0], weights: [0.24, -0.38] };
const DEFENCE_RATES: Rates = Rates { first: [-0.2, 0.48], weights: [0.0, 0.24] };
const VALUE_RATES: Numbers = [-0.31, 0.095];

struct Rates {
    first: Numbers,
    weights: Numbers,
}

/// An unproven move, or with no spot a pass.
#[derive(Clone, Copy)]
struct Child {
    spot: Option<Spot>,
    numbers: Numbers,
    /// What its numbers count for in its parent's.
    weights: Numbers,
}

struct Frame {
    key: u128,
    /// It is left when either of its numbers reaches this.
    thresholds: Numbers,
    /// Where its children start in the list, and which is being searched.
    start: usize,
    current: usize,
    nodes_before: u64,
    /// The count of nodes when its children's numbers were last read.
    nodes_seen: u64,
    /// `None` for the attacker.
    defences: Option<Defences>,
}

type Next = Recursion<Numbers, Result<Proof, Numbers>>;

pub struct ProofNumberSearch {
    board: Board,
    evaluator: Evaluator,
    /// That of the side to move in the first position.
    role: Role,
    tables: Arc<ProofTables>,
    frames: Vec<Frame>,
    children: Vec<Child>,
    candidates: Vec<Candidate>,
    /// The last winning move, by the defender's move before it and by the attacker's before that.
    follow_ups: Box<[[Option<Spot>; Spot::COUNT]; 2]>,
    thresholds: Numbers,
    nodes: u64,
}

impl ProofNumberSearch {
    /// The board has no gravity.
    pub fn new(evaluator: Evaluator, board: Board, role: Role, tables: Arc<ProofTables>) -> Self {
        let (frames, children, candidates, nodes) = Default::default();
        let follow_ups = Box::new([[None; Spot::COUNT]; 2]);
        Self {
            board,
            evaluator,
            role,
            tables,
            frames,
            children,
            candidates,
            follow_ups,
            thresholds: ENDLESS,
            nodes,
        }
    }

    /// Goes on for at most `budget` nodes, and returns the result once it has one.
    pub fn advance(&mut self, budget: &mut u64) -> Option<Option<Proof>> {
        while *budget > 0 {
            (*budget, self.nodes) = (*budget - 1, self.nodes + 1);
            if self.tables.busy.is_some() && self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
                self.catch_up();
            }
            let is_attack = self.frames.len().is_multiple_of(2) == (self.role == Role::Attacker);
            let mut step = if is_attack { self.attack() } else { self.defend() };
            self.thresholds = loop {
                match step {
                    Enter(thresholds) => break thresholds,
                    Leave(result) if self.frames.is_empty() => return Some(result.ok()),
                    Leave(result) => step = self.take(result),
                }
            };
        }
        None
    }

    /// Goes back to any position that another thread has proven.
    fn catch_up(&mut self) {
        let is_won = |frame: &Frame| {
            frame.defences.is_none()
                && self.tables.numbers(frame.key) == Some(SLIGHT)
                && self.tables.won.get(frame.key).is_some()
        };
        let count = self.frames.iter().position(is_won).unwrap_or(self.frames.len());
        while self.frames.len() > count
            && let Some(frame) = self.frames.pop()
        {
            self.undo();
            self.children.truncate(frame.start);
        }
    }

    fn undo(&mut self) {
        self.tables.busy.iter().for_each(|busy| busy.set(self.board.key(), false));
        self.board.undo();
    }

    fn key_of(&self, child: &Child) -> u128 {
        child.spot.map_or(self.board.key_after_pass(), |spot| self.board.key_after(spot))
    }

    fn attack(&mut self) -> Next {
        let (board, start) = (&self.board, self.children.len());
        let block = match board.urgency() {
            Urgency::Win(spot) => return Leave(Ok(Proof::by_five(spot))),
            Urgency::Draw | Urgency::Loss => return Leave(Err(FAILED)),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        let is_open = self.tables.numbers(board.key()).is_some_and(|it| it != SLIGHT);
        if !is_open && let Some(proof) = self.tables.won.get(board.key()) {
            return Leave(Ok(proof));
        }
        self.evaluator.follow(board);
        if block.is_some() {
            self.children.push(Child::forced(block));
        } else if let Some(spot) = board
            .forks(board.turn())
            .first()
            .or_else(|| Some((!is_open).then(|| win_by_fours(&mut self.board))??.0))
        {
            self.children.push(Child::forced(Some(spot)));
            self.thresholds = ENDLESS;
        } else {
            self.list_attacks();
        }
        self.push(start, None)
    }

    fn list_attacks(&mut self) {
        let (board, value) = (&self.board, self.evaluator.value(&self.board));
        let follow_ups = [0, 1].map(|back| self.follow_ups[back][board.recent(back)?.index()]);
        let bonus =
            |spot| follow_ups.iter().filter(|&&it| it == Some(spot)).count() as i32 * FOLLOW_UP;
        let moves =
            with_gaps(&mut self.evaluator, board, board.candidates(), bonus, &mut self.candidates);
        for (spot, _) in moves.clone().filter(|it| it.1 <= WIDEST_GAP) {
            self.tables.prefetch(board.key_after(spot));
        }
        for (spot, gap) in moves {
            let is_four = board.threats(board.turn()).fours.contains(spot);
            if (is_four || gap <= WIDEST_GAP) && !board.is_forbidden(board.turn(), spot) {
                let work = if is_four {
                    FOUR
                } else if board.may_threaten(spot) {
                    THREE
                } else {
                    QUIET
                };
                let known = self.tables.numbers(board.key_after(spot));
                self.children.push(Child::new(
                    Some(spot),
                    known,
                    work,
                    (value, gap),
                    &ATTACK_RATES,
                ));
            }
        }
    }

    fn defend(&mut self) -> Next {
        let (board, start) = (&self.board, self.children.len());
        let block = match board.urgency() {
            Urgency::Win(_) | Urgency::Draw => return Leave(Err(FAILED)),
            Urgency::Loss => return Leave(Ok(Proof::of_loss(board))),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        self.evaluator.follow(board);
        if let Some(spot) = block {
            self.children.push(Child::forced(block));
            return self.push(start, Some(Defences::by_block(spot)));
        }
        // Most quiet attacks fail at the likeliest defence, or at a pass.
        let moves = board.defences().unwrap_or_else(|| {
            let moves = with_gaps(
                &mut self.evaluator,
                board,
                board.candidates(),
                |_| 0,
                &mut self.candidates,
            );
            moves.filter(|it| it.1 == 0).map(|it| it.0).take(1).collect()
        });
        let mut defences = Defences::starting_with(moves, board);
        if defences.need_pass() {
            let (known, value) =
                (self.tables.numbers(board.key_after_pass()), -self.evaluator.value(board));
            self.children.push(Child {
                weights: PASS_WEIGHTS,
                ..Child::new(None, known, 1.0, (value, 0), &DEFENCE_RATES)
            });
        }
        self.list_defences(moves, 1.0, &mut defences);
        self.push(start, Some(defences))
    }

    fn list_defences(&mut self, moves: Cells, work: f32, defences: &mut Defences) {
        moves.for_each(|_, spot| self.tables.prefetch(self.board.key_after(spot)));
        let (board, value) = (&self.board, -self.evaluator.value(&self.board));
        for (spot, gap) in with_gaps(&mut self.evaluator, board, moves, |_| 0, &mut self.candidates)
        {
            match self.tables.numbers(board.key_after(spot)) {
                _ if !defences.allow(spot, board) => {}
                Some(SLIGHT) if let Some(proof) = self.tables.won.get(board.key_after(spot)) => {
                    defences.refute(spot, proof)
                }
                known => self.children.push(Child::new(
                    Some(spot),
                    known,
                    work,
                    (value, gap),
                    &DEFENCE_RATES,
                )),
            }
        }
    }

    fn push(&mut self, start: usize, defences: Option<Defences>) -> Next {
        let frame = Frame {
            key: self.board.key(),
            thresholds: self.thresholds,
            start,
            current: start,
            nodes_before: self.nodes,
            nodes_seen: self.nodes,
            defences,
        };
        self.select(frame)
    }

    /// Takes the result of the move that was being searched.
    fn take(&mut self, result: Result<Proof, Numbers>) -> Next {
        let Some(mut frame) = self.frames.pop() else { return Leave(result) };
        self.undo();
        if self.tables.busy.is_some() && self.nodes >= frame.nodes_seen + NODES_BETWEEN_LOOKS {
            frame.nodes_seen = self.nodes;
            for index in frame.start..self.children.len() {
                let known = self.tables.numbers(self.key_of(&self.children[index]));
                self.children[index].numbers = known.unwrap_or(self.children[index].numbers);
            }
        }
        match (result, &mut frame.defences, self.children[frame.current].spot) {
            (Err(numbers), ..) => self.children[frame.current].numbers = numbers,
            (Ok(rest), None, spot) => {
                let proof = Proof::by_attack(&self.board, spot.unwrap_or_default(), rest);
                self.tables.won.put(self.board.key(), proof);
                if proof.plies > 3 && self.board.wins(1 - self.board.turn()).is_empty() {
                    for (back, follow_ups) in self.follow_ups.iter_mut().enumerate() {
                        self.board
                            .recent(back)
                            .into_iter()
                            .for_each(|it| follow_ups[it.index()] = spot);
                    }
                }
                return self.leave(&frame, Ok(proof));
            }
            (Ok(proof), Some(defences), spot) => {
                self.children.swap_remove(frame.current);
                match spot {
                    Some(spot) => defences.refute(spot, proof),
                    None => self.list_defences(
                        defences.refute_pass(proof, &self.board),
                        ZONE_REPLY,
                        defences,
                    ),
                }
            }
        }
        self.select(frame)
    }

    /// Enters the child that is least work for the side to move, unless the position is settled or too much work.
    fn select(&mut self, mut frame: Frame) -> Next {
        while self.children.len() == frame.start
            && let Some(defences) = &mut frame.defences
        {
            match defences.conclude(&self.board) {
                Ok(proof) => return self.leave(&frame, Ok(proof)),
                Err(moves) => self.list_defences(moves, SLIGHT[0], defences),
            }
        }
        let (own, other) = if frame.defences.is_none() { (0, 1) } else { (1, 0) };
        let (mut least, mut sum, mut known_pass) = (f32::INFINITY, 0.0, None);
        let (mut first, mut second) = (f32::INFINITY, f32::INFINITY);
        for (index, child) in self.children.iter().enumerate().skip(frame.start) {
            let mut work = child.numbers[own] * child.weights[own];
            (least, sum) = (least.min(work), sum + child.numbers[other] * child.weights[other]);
            if work < second && work < frame.thresholds[own] {
                if self.tables.busy.as_ref().is_some_and(|busy| busy.contains(self.key_of(child))) {
                    work = (work * CROWDING[own]).min(f32::MAX);
                }
                (frame.current, first, second) = if work < first {
                    (index, work, first)
                } else {
                    (frame.current, first, second.min(work))
                };
            }
            known_pass =
                known_pass.or((child.spot.is_none() && child.numbers == SLIGHT).then_some(index));
        }
        let mut thresholds = ENDLESS;
        if let Some(index) = known_pass {
            // The numbers mean little until its zone's replies are listed.
            frame.current = index;
        } else if least >= frame.thresholds[own] || sum >= frame.thresholds[other] {
            return self.leave(&frame, Err(if own == 0 { [least, sum] } else { [sum, least] }));
        } else {
            /// Keeps a threshold above the number that it was worked out from, whatever the rounding.
            const MARGIN: f32 = 1.001;
            let Child { numbers, weights, .. } = self.children[frame.current];
            thresholds[own] = frame.thresholds[own].min(second * PATIENCE) / weights[own] * MARGIN;
            thresholds[other] =
                ((frame.thresholds[other] - sum) / weights[other] + numbers[other]) * MARGIN;
        }
        match self.children[frame.current].spot {
            Some(spot) => self.board.play(spot),
            None => self.board.pass(),
        }
        self.tables.busy.iter().for_each(|busy| busy.set(self.board.key(), true));
        self.frames.push(frame);
        Enter(thresholds)
    }

    fn leave(&mut self, frame: &Frame, result: Result<Proof, Numbers>) -> Next {
        self.children.truncate(frame.start);
        self.tables.note(
            frame.key,
            result.err().unwrap_or(SLIGHT),
            self.nodes - frame.nodes_before,
        );
        Leave(result)
    }
}

impl Child {
    fn forced(spot: Option<Spot>) -> Self {
        Self { spot, numbers: SLIGHT, weights: UNWEIGHTED }
    }

    fn new(
        spot: Option<Spot>,
        known: Option<Numbers>,
        work: f32,
        (value, gap): (i32, i32),
        rates: &Rates,
    ) -> Self {
        let [value, gap] = [value, gap].map(|it| it as f32 / ONE as f32);
        let first = |role: usize| rough_exp(rates.first[role] * gap + VALUE_RATES[role] * value);
        let numbers = known.unwrap_or_else(|| [work * first(0), first(1)]);
        Self { spot, numbers, weights: rates.weights.map(|rate| rough_exp(rate * gap)) }
    }
}

/// Each of `moves`, with how far its prior is below the best.
fn with_gaps<'a, F: Fn(Spot) -> i32>(
    evaluator: &mut Evaluator,
    board: &Board,
    moves: Cells,
    bonus: F,
    list: &'a mut Vec<Candidate>,
) -> impl Iterator<Item = (Spot, i32)> + Clone + use<'a, F> {
    list.clear();
    evaluator.weigh(board, moves, bonus, list);
    let top = Candidate::best_of(list).map_or(0, Candidate::prior);
    list.iter().map(move |it| (it.spot(), top - it.prior()))
}

/// Within 7%, by writing the power as a float's exponent (Schraudolph).
fn rough_exp(power: f32) -> f32 {
    const DOUBLING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    f32::from_bits(
        (power.clamp(-10.0, 10.0) * std::f32::consts::LOG2_E * DOUBLING + 1_f32.to_bits() as f32)
            as u32,
    )
}
