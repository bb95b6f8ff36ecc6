//! Looks for a proof depth first, within limits on its length and on how unlikely its attacks are.

use super::{
    board::Board,
    cells::Spot,
    evaluator::{Candidate, Evaluator},
    fours::win_by_fours,
    proof::{Defences, Proof, Role},
    proof_tables::Won,
    recursion::Recursion::{self, Enter, Leave},
    searched::Searched,
    tactics::Urgency,
    weights::ONE,
};
use crate::engine::{guess_table::GuessTable, table::Table};

/// The discrepancy that even the likeliest attack takes, and what it takes besides to threaten nothing.
const ANY_MOVE: i16 = 80;
const QUIET_MOVE: i16 = 200;
const HINTED_DEFENCE: i32 = 2 * ONE;

/// How far an attack may go.
#[derive(Clone, Copy, Default)]
pub struct ProofLimits {
    /// How unlikely the attacker's moves may be, all together, as a logarithm.
    pub discrepancy: i16,
    pub plies: i16,
    pub attacks: Attacks,
}

/// Which moves the attacker may make. Each kind takes in those before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Attacks {
    /// There are so few that none counts as unlikely.
    #[default]
    Fours,
    Threats,
    Any,
}

/// What is remembered of positions with the attacker to move.
pub struct Proofs {
    pub won: Won,
    failed: Table<ProofLimits>,
}

impl Proofs {
    pub fn new(bytes: usize) -> Self {
        let (first, most) = ((bytes / 2).min(32 << 10), bytes / 2);
        Self { won: Won::new(Table::growing(first, most)), failed: Table::growing(first, most) }
    }
}

struct Frame {
    limits: ProofLimits,
    /// Where its untried moves start in the list. The last is tried first.
    start: usize,
    current: Option<Spot>,
    kind: NodeKind,
}

enum NodeKind {
    Attack { top_prior: i32 },
    Defend(Defences),
}

type Next = Recursion<ProofLimits, Option<Proof>>;

pub struct Prover {
    pub board: Board,
    evaluator: Evaluator,
    /// That of the side to move in the first position.
    pub role: Role,
    /// Whether a move has been left out since the start, for being too unlikely.
    pub was_pruned: bool,
    frames: Vec<Frame>,
    list: Vec<Candidate>,
    next: Option<ProofLimits>,
}

impl Prover {
    pub fn new(evaluator: Evaluator, board: Board, role: Role) -> Self {
        let (frames, list) = Default::default();
        Self { board, evaluator, role, was_pruned: false, frames, list, next: None }
    }

    /// Starts a proof that the attacker wins.
    pub fn start(&mut self, limits: ProofLimits) {
        self.unwind();
        (self.next, self.was_pruned) = (Some(limits), false);
    }

    /// Returns to the first position, from a proof that was given up.
    pub fn unwind(&mut self) {
        self.frames.drain(..).for_each(|_| self.board.undo());
        self.list.clear();
    }

    /// Makes the position after `spot` the first.
    pub fn play(&mut self, spot: Spot) {
        self.unwind();
        self.board.play(spot);
        self.evaluator.follow(&self.board);
        self.role = self.role.other();
    }

    /// Goes on for at most `budget` nodes, and returns the result once it has one. A move that
    /// alpha-beta has seen to win, in `hints`, counts as likely.
    pub fn advance(
        &mut self,
        proofs: &mut Proofs,
        hints: &GuessTable<Searched>,
        budget: &mut u64,
    ) -> Option<Option<Proof>> {
        while *budget > 0 {
            *budget -= 1;
            let limits = self.next.take()?;
            let mut step = if self.frames.len().is_multiple_of(2) == (self.role == Role::Attacker) {
                self.attack(limits, proofs, hints)
            } else {
                self.defend(limits, hints)
            };
            while let Leave(proof) = step {
                if self.frames.is_empty() {
                    return Some(proof);
                }
                step = self.take(proof, proofs);
            }
            if let Enter(limits) = step {
                self.next = Some(limits);
            }
        }
        None
    }

    fn attack(
        &mut self,
        limits: ProofLimits,
        proofs: &mut Proofs,
        hints: &GuessTable<Searched>,
    ) -> Next {
        let board = &self.board;
        let block = match board.urgency() {
            Urgency::Win(spot) => return Leave(Some(Proof::by_five(spot))),
            Urgency::Draw | Urgency::Loss => return Leave(None),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        let covers = |tried: ProofLimits| {
            tried.discrepancy >= limits.discrepancy
                && tried.plies >= limits.plies
                && tried.attacks >= limits.attacks
        };
        if let Some(proof) =
            proofs.won.get(board.key()).filter(|it| it.plies as i16 <= limits.plies)
        {
            return Leave(Some(proof));
        } else if limits.plies < 3 || proofs.failed.get(board.key()).is_some_and(covers) {
            return Leave(None);
        }
        self.evaluator.follow(board);
        let in_time = |(spot, plies): (Spot, i32)| (plies <= limits.plies.into()).then_some(spot);
        let sure = block.or(board.forks(board.turn()).first()).or_else(|| {
            in_time((limits.attacks > Attacks::Fours).then(|| win_by_fours(&mut self.board))??)
        });
        let (board, start, mut top_prior) = (&self.board, self.list.len(), 0);
        if let Some(spot) = sure {
            self.list.push(Candidate::new(spot, 0));
        } else {
            let moves = match limits.attacks {
                Attacks::Fours => board.threats(board.turn()).fours,
                Attacks::Threats => board.candidates().filter(|spot| board.may_threaten(spot)),
                Attacks::Any => board.candidates(),
            };
            let hint = hints.get(board.key()).filter(Searched::is_win).and_then(|it| it.best);
            self.was_pruned |= limits.discrepancy < ANY_MOVE && !moves.is_empty();
            if limits.discrepancy >= ANY_MOVE {
                self.evaluator.weigh(board, moves, |_| 0, &mut self.list);
                top_prior = self.list[start..].iter().max().map_or(0, |it| it.prior())
                    + i32::from(ANY_MOVE);
                let is_affordable = |it: &Candidate| {
                    top_prior - it.prior() <= limits.discrepancy.into() && Some(it.spot()) != hint
                };
                let left_out = self.list.extract_if(start.., |it| !is_affordable(it));
                self.was_pruned |= left_out.filter(|it| Some(it.spot()) != hint).count() > 0;
                self.list[start..].sort_unstable();
            }
            let playable = hint.filter(|&it| board.moves().contains(it));
            self.list.extend(playable.map(|it| Candidate::new(it, top_prior)));
        }
        let kind = NodeKind::Attack { top_prior };
        self.frames.push(Frame { limits, start, current: None, kind });
        self.try_next(proofs)
    }

    fn defend(&mut self, mut limits: ProofLimits, hints: &GuessTable<Searched>) -> Next {
        let (board, start) = (&self.board, self.list.len());
        let defences = match board.urgency() {
            Urgency::Win(_) | Urgency::Draw => return Leave(None),
            Urgency::Loss => return Leave(Some(Proof::of_loss(board))),
            Urgency::Block(spot) => {
                self.evaluator.follow(board);
                self.list.push(Candidate::new(spot, 0));
                Defences::by_block(spot)
            }
            Urgency::Free if limits.plies < 4 || limits.attacks == Attacks::Fours => {
                return Leave(None);
            }
            Urgency::Free if limits.attacks == Attacks::Threats && !board.is_threatened() => {
                return Leave(None);
            }
            Urgency::Free => {
                self.evaluator.follow(board);
                let (mut moves, hint) =
                    (board.candidates(), hints.get(board.key()).and_then(|it| it.best));
                let bonus = |it| i32::from(Some(it) == hint) * HINTED_DEFENCE;
                self.evaluator.weigh(board, moves, bonus, &mut self.list);
                if !board.is_threatened() && !board.rules.gravity() {
                    // The likeliest defence comes before the pass, since most attacks fail at that.
                    let best = self.list.drain(start..).max();
                    self.list.extend(best);
                    moves = best.into_iter().map(Candidate::spot).collect();
                    limits.discrepancy -= QUIET_MOVE;
                }
                self.list[start..].sort_unstable();
                Defences::starting_with(moves, board)
            }
        };
        self.frames.push(Frame { limits, start, current: None, kind: NodeKind::Defend(defences) });
        self.try_defence()
    }

    /// Takes the result of the move that was being tried.
    fn take(&mut self, proof: Option<Proof>, proofs: &mut Proofs) -> Next {
        self.board.undo();
        let Some(frame) = self.frames.last_mut() else { return Leave(proof) };
        match (&mut frame.kind, proof) {
            (NodeKind::Attack { .. }, None) => self.try_next(proofs),
            (NodeKind::Attack { .. }, Some(rest)) => {
                let proof = Proof::by_attack(&self.board, frame.current.unwrap_or_default(), rest);
                proofs.won.put(self.board.key(), proof);
                self.leave(Some(proof))
            }
            (NodeKind::Defend(_), None) => self.leave(None),
            (NodeKind::Defend(defences), Some(proof)) => {
                if let Some(spot) = frame.current {
                    defences.refute(spot, proof);
                } else {
                    let replies = defences.refute_pass(proof, &self.board);
                    self.evaluator.weigh(&self.board, replies, |_| 0, &mut self.list);
                    self.list[frame.start..].sort_unstable();
                }
                self.try_defence()
            }
        }
    }

    fn try_next(&mut self, proofs: &mut Proofs) -> Next {
        let Some(Frame { limits, start, current, kind: NodeKind::Attack { top_prior } }) =
            self.frames.last_mut()
        else {
            return Leave(None);
        };
        while self.list.len() > *start
            && let Some(candidate) = self.list.pop()
        {
            if !self.board.is_forbidden(self.board.turn(), candidate.spot()) {
                self.board.play(*current.insert(candidate.spot()));
                let cost = if limits.attacks == Attacks::Fours {
                    0
                } else {
                    *top_prior - candidate.prior()
                };
                let discrepancy = limits.discrepancy - cost as i16;
                return Enter(ProofLimits { discrepancy, plies: limits.plies - 1, ..*limits });
            }
        }
        let cost = (i32::from(limits.discrepancy) * 4 / ONE).clamp(0, 255) as u8;
        proofs.failed.put(self.board.key(), *limits, cost);
        self.leave(None)
    }

    fn try_defence(&mut self) -> Next {
        let board = &mut self.board;
        let Some(Frame { limits, start, current, kind: NodeKind::Defend(defences) }) =
            self.frames.last_mut()
        else {
            return Leave(None);
        };
        let next = Enter(ProofLimits { plies: limits.plies - 1, ..*limits });
        while self.list.len() > *start
            && let Some(candidate) = self.list.pop()
        {
            if defences.allow(candidate.spot(), board) {
                board.play(*current.insert(candidate.spot()));
                return next;
            }
        }
        if defences.need_pass() {
            *current = None;
            board.pass();
            return next;
        }
        match defences.conclude(board) {
            Ok(proof) => self.leave(Some(proof)),
            Err(moves) => {
                self.list.extend(moves.iter().map(|it| Candidate::new(it, 0)));
                self.try_defence()
            }
        }
    }

    fn leave(&mut self, proof: Option<Proof>) -> Next {
        if let Some(frame) = self.frames.pop() {
            self.list.truncate(frame.start);
        }
        Leave(proof)
    }
}
