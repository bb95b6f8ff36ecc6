//! Proves wins. The attacker tries only likely moves, but the defender gets every move that could
//! matter. So a win that is found here is proven, and finding none proves nothing.
//!
//! After a move that threatens nothing at once, the defender could play anywhere. The attacker then
//! first proves a win against a pass, and notes that proof's *zone*: the cells where one more
//! defending piece might upset it. A move outside the zone loses to the same proof. Where a side has
//! fouls, a piece anywhere can change them, and every move is tried.

use super::{
    board::Board,
    cells::{Cells, Spot},
    fours::win_by_fours,
    judge::{Candidate, Judge},
    lookahead::Searched,
    shape::Kind,
    tactics::Urgency,
    weights::ONE,
};
use crate::engine::table::Table;

/// The daring that even the likeliest attack takes, and what it takes besides to threaten nothing.
const ANY_MOVE: i16 = 80;
const QUIET_MOVE: i16 = 200;
const HINTED_DEFENCE: i32 = 2 * ONE;

/// The attacker wins, whatever the defender does.
#[derive(Clone, Copy, Default)]
pub struct Proof {
    /// The most moves of both sides that it takes.
    pub plies: u16,
    /// The attacker's move, or the defence that lasts longest. If all lose at once, none is named.
    pub first: Option<Spot>,
    zone: Cells,
}

/// How far an attack may go.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// How unlikely the attacker's moves may be, all together, as a logarithm.
    pub daring: i16,
    pub plies: i16,
    /// Whether the attacker may make moves that are neither fours nor threes.
    pub may_be_quiet: bool,
}

/// What the side to move is in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub(super) fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

/// What is remembered of positions with the attacker to move.
pub struct Proofs {
    won: Table<Proof>,
    fruitless: Table<Reach>,
}

impl Proofs {
    pub fn new(bytes: usize) -> Self {
        Self { won: Table::new(bytes / 2), fruitless: Table::new(bytes / 2) }
    }
}

struct Frame {
    reach: Reach,
    /// Where its untried moves start in the list. The last is tried first.
    start: usize,
    current: Option<Spot>,
    stand: Stand,
}

enum Stand {
    Attack {
        top_appeal: i32,
    },
    /// `so_far` holds against the moves in `tried`.
    Defend {
        so_far: Proof,
        tried: Cells,
        rest: Rest,
    },
}

/// What becomes of the defender's other moves when the listed ones have lost.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rest {
    Lose,
    NeedZone,
    NeedTrying,
}

enum Step {
    Enter(Reach),
    Leave(Option<Proof>),
}

pub struct Prover {
    pub board: Board,
    judge: Judge,
    /// That of the side to move in the first position.
    pub role: Role,
    /// Whether a move has been left out since the start, for lack of daring.
    pub was_timid: bool,
    frames: Vec<Frame>,
    list: Vec<Candidate>,
    next: Option<Reach>,
}

impl Prover {
    pub fn new(board: Board, judge: Judge, role: Role) -> Self {
        Self {
            board,
            judge,
            role,
            was_timid: false,
            frames: Vec::new(),
            list: Vec::new(),
            next: None,
        }
    }

    /// Starts a proof that the attacker wins.
    pub fn start(&mut self, reach: Reach) {
        self.unwind();
        (self.next, self.was_timid) = (Some(reach), false);
    }

    /// Returns to the first position, from a proof that was given up.
    pub fn unwind(&mut self) {
        self.frames.drain(..).for_each(|_| self.board.undo());
        self.list.clear();
    }

    /// Makes the position after `spot` the first.
    pub fn step(&mut self, spot: Spot) {
        self.unwind();
        self.board.play(spot);
        self.judge.follow(&self.board);
        self.role = self.role.other();
    }

    /// Goes on for at most `budget` nodes, and returns the result once it has one. A move that the
    /// pruned search has seen to win, in `hints`, costs no daring.
    pub fn advance(
        &mut self,
        proofs: &mut Proofs,
        hints: &Table<Searched>,
        budget: &mut u64,
    ) -> Option<Option<Proof>> {
        while *budget > 0 {
            *budget -= 1;
            let reach = self.next.take()?;
            let mut step = if self.frames.len().is_multiple_of(2) == (self.role == Role::Attacker) {
                self.attack(reach, proofs, hints)
            } else {
                self.defend(reach, hints)
            };
            while let Step::Leave(proof) = step {
                if self.frames.is_empty() {
                    return Some(proof);
                }
                step = self.take(proof, proofs);
            }
            if let Step::Enter(reach) = step {
                self.next = Some(reach);
            }
        }
        None
    }

    fn attack(&mut self, reach: Reach, proofs: &mut Proofs, hints: &Table<Searched>) -> Step {
        let board = &self.board;
        let block = match board.urgency() {
            Urgency::Win(first) => {
                return Step::Leave(Some(Proof {
                    plies: 1,
                    first: Some(first),
                    zone: Cells::only(first),
                }));
            }
            Urgency::Draw | Urgency::Loss => return Step::Leave(None),
            Urgency::Block(spot) => Some(spot),
            Urgency::Free => None,
        };
        let covers = |tried: Reach| {
            tried.daring >= reach.daring
                && tried.plies >= reach.plies
                && tried.may_be_quiet >= reach.may_be_quiet
        };
        if let Some(proof) = proofs.won.get(board.key()).filter(|it| it.plies as i16 <= reach.plies)
        {
            return Step::Leave(Some(proof));
        } else if reach.plies < 3 || proofs.fruitless.get(board.key()).is_some_and(covers) {
            return Step::Leave(None);
        }
        self.judge.follow(board);
        let in_time = |(spot, plies): (Spot, i32)| (plies <= reach.plies.into()).then_some(spot);
        let sure = block
            .or(board.forks(board.turn()).first())
            .or_else(|| in_time(win_by_fours(&mut self.board)?));
        let (board, start, mut top_appeal) = (&self.board, self.list.len(), 0);
        if let Some(spot) = sure {
            self.list.push(Candidate::new(spot, 0));
        } else {
            let moves = if reach.may_be_quiet {
                board.candidates()
            } else {
                board.candidates().filter(|spot| board.may_threaten(spot))
            };
            let hint = hints.get(board.key()).filter(Searched::is_win).and_then(|it| it.best());
            self.was_timid |= reach.daring < ANY_MOVE && !moves.is_empty();
            if reach.daring >= ANY_MOVE {
                self.judge.weigh(board, moves, |_| 0, &mut self.list);
                top_appeal = self.list[start..].iter().max().map_or(0, |it| it.appeal())
                    + i32::from(ANY_MOVE);
                let is_affordable = |it: &Candidate| {
                    top_appeal - it.appeal() <= reach.daring.into() && Some(it.spot()) != hint
                };
                let left_out = self.list.extract_if(start.., |it| !is_affordable(it));
                self.was_timid |= left_out.filter(|it| Some(it.spot()) != hint).count() > 0;
                self.list[start..].sort_unstable();
            }
            self.list.extend(
                hint.filter(|&it| board.moves().contains(it))
                    .map(|it| Candidate::new(it, top_appeal)),
            );
        }
        self.frames.push(Frame {
            reach,
            start,
            current: None,
            stand: Stand::Attack { top_appeal },
        });
        self.try_next(proofs)
    }

    fn defend(&mut self, reach: Reach, hints: &Table<Searched>) -> Step {
        let (board, start) = (&self.board, self.list.len());
        let (me, has_zones) = (board.turn(), !board.rules.is_renju() && !board.rules.gravity());
        // One more piece in these would make a four, which gains the defender a move.
        let mut so_far = Proof { plies: 2, first: None, zone: board.threats(me).fours };
        let (moves, rest) = match board.urgency() {
            Urgency::Win(_) | Urgency::Draw => return Step::Leave(None),
            Urgency::Loss => {
                so_far.zone |= board.wins(1 - me);
                return Step::Leave(Some(so_far));
            }
            Urgency::Block(spot) => (Cells::only(spot), Rest::Lose),
            Urgency::Free if reach.plies < 4 || !reach.may_be_quiet && !board.is_threatened() => {
                return Step::Leave(None);
            }
            Urgency::Free if board.forks(1 - me).is_empty() => {
                (board.candidates(), if has_zones { Rest::NeedZone } else { Rest::NeedTrying })
            }
            Urgency::Free => {
                so_far.plies = 4;
                (
                    board.candidates(),
                    if board.rules.is_renju() { Rest::NeedTrying } else { Rest::Lose },
                )
            }
        };
        self.judge.follow(board);
        let hint = hints.get(board.key()).and_then(|it| it.best());
        if moves.iter().nth(1).is_none() {
            self.list.extend(moves.first().map(|it| Candidate::new(it, 0)));
        } else {
            self.judge.weigh(
                board,
                moves,
                |it| i32::from(Some(it) == hint) * HINTED_DEFENCE,
                &mut self.list,
            );
        }
        let mut reach = reach;
        if rest == Rest::NeedZone {
            // The likeliest defence comes before the pass, since most attacks fail at that.
            let best = self.list.drain(start..).max();
            self.list.extend(best);
            reach.daring -= QUIET_MOVE;
        }
        self.list[start..].sort_unstable();
        let stand = Stand::Defend { so_far, tried: Cells::default(), rest };
        self.frames.push(Frame { reach, start, current: None, stand });
        self.try_defence()
    }

    /// Takes the result of the move that was being tried.
    fn take(&mut self, proof: Option<Proof>, proofs: &mut Proofs) -> Step {
        self.board.undo();
        let Some(frame) = self.frames.last_mut() else { return Step::Leave(proof) };
        match (&mut frame.stand, proof) {
            (Stand::Attack { .. }, None) => self.try_next(proofs),
            (Stand::Attack { .. }, Some(Proof { plies, zone, .. })) => {
                let first = frame.current.unwrap_or_default();
                let proof =
                    Proof { plies: plies + 1, first: Some(first), zone: zone | Cells::only(first) };
                proofs.won.put(self.board.key(), proof, proof.plies.min(255) as u8);
                self.leave(Some(proof))
            }
            (Stand::Defend { .. }, None) => self.leave(None),
            (Stand::Defend { so_far, tried, .. }, Some(proof)) => {
                if let Some(spot) = frame.current {
                    if proof.plies + 1 >= so_far.plies {
                        so_far.first = Some(spot);
                    }
                    so_far.zone |= proof.zone | Cells::only(spot);
                } else {
                    so_far.zone = Cells::ALL;
                    let replies = (proof.zone & self.board.moves()).without(*tried);
                    self.judge.weigh(&self.board, replies, |_| 0, &mut self.list);
                    self.list[frame.start..].sort_unstable();
                }
                so_far.plies = so_far.plies.max(proof.plies + 1);
                self.try_defence()
            }
        }
    }

    fn try_next(&mut self, proofs: &mut Proofs) -> Step {
        let Some(Frame { reach, start, current, stand: Stand::Attack { top_appeal } }) =
            self.frames.last_mut()
        else {
            return Step::Leave(None);
        };
        while self.list.len() > *start
            && let Some(candidate) = self.list.pop()
        {
            if !self.board.is_forbidden(self.board.turn(), candidate.spot()) {
                self.board.play(*current.insert(candidate.spot()));
                let daring = reach.daring - (*top_appeal - candidate.appeal()) as i16;
                return Step::Enter(Reach { daring, plies: reach.plies - 1, ..*reach });
            }
        }
        proofs.fruitless.put(
            self.board.key(),
            *reach,
            (i32::from(reach.daring) * 4 / ONE).clamp(0, 255) as u8,
        );
        self.leave(None)
    }

    fn try_defence(&mut self) -> Step {
        let board = &mut self.board;
        let Some(Frame { reach, start, current, stand: Stand::Defend { so_far, tried, rest } }) =
            self.frames.last_mut()
        else {
            return Step::Leave(None);
        };
        let next = Step::Enter(Reach { plies: reach.plies - 1, ..*reach });
        if self.list.len() == *start && *rest == Rest::NeedTrying {
            *rest = Rest::Lose;
            self.list.extend(board.moves().without(*tried).iter().map(|it| Candidate::new(it, 0)));
        }
        while self.list.len() > *start
            && let Some(candidate) = self.list.pop()
        {
            tried.insert(candidate.spot());
            if !board.is_forbidden(board.turn(), candidate.spot()) {
                board.play(*current.insert(candidate.spot()));
                return next;
            }
        }
        match *rest {
            Rest::NeedZone => {
                (*rest, *current) = (Rest::Lose, None);
                board.pass();
                next
            }
            Rest::NeedTrying => self.try_defence(),
            Rest::Lose => {
                let proof = Proof { zone: so_far.zone | board.zone_of_three(), ..*so_far };
                self.leave(Some(proof))
            }
        }
    }

    fn leave(&mut self, proof: Option<Proof>) -> Step {
        if let Some(frame) = self.frames.pop() {
            self.list.truncate(frame.start);
        }
        Step::Leave(proof)
    }
}

impl Board {
    /// Whether the side to move would make a four here, or what may be a three.
    fn may_threaten(&self, spot: Spot) -> bool {
        let shapes = self.shapes_of(self.turn(), spot);
        self.threats(self.turn()).fours.contains(spot)
            || !self.rules.gravity() && shapes.iter().map(|it| it.windows[1]).sum::<u8>() >= 2
    }

    /// If the side to move faces a three: the cells of that threat, and those where one more piece
    /// would give it a new four to answer with.
    fn zone_of_three(&self) -> Cells {
        let (me, forks) = (self.turn(), self.forks(1 - self.turn()));
        if forks.is_empty() || !self.wins(1 - me).is_empty() {
            return Cells::default();
        }
        let threes = self
            .in_play()
            .filter(|spot| self.kinds(me, spot).iter().any(|&it| it >= Kind::BlockedThree));
        forks.iter().fold(threes | forks, |zone, fork| zone | self.wins_after(1 - me, fork))
    }
}
