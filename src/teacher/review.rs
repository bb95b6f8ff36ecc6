//! The engine's view of each position of a game. It is filled in from the end, where proofs are
//! cheap, and each proof is passed on to the positions beside it.
//!
//! The searches know nothing of passes, set-ups or illegal moves. So none is judged, and no proof is passed across one.

use super::{
    mistake::{Cost, Mistake, loses_at_once, standing},
    query::{Query, had_full_effort},
};
use crate::{
    engine::{Bounds, Engine, Report, Score, Verdict, is_learned},
    game::{Ending, Game},
    record::Record,
    rules::{Cell, Mark},
};

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    ending: Option<Ending>,
    /// By the count of [`Game::moves`]. Those before the game's start are never looked at.
    evaluations: Vec<Evaluation>,
}

#[derive(Clone, Debug)]
struct Evaluation {
    /// All that is known, for the side to move.
    score: Score,
    /// The best move that was found, and what is known of that move itself.
    choice: Option<(Cell, Score)>,
    has_advice: bool,
    has_defence: bool,
}

/// What a review comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    DecidedBy(Mistake),
    /// The game is proven to be lost after this move, and nothing is proven before it.
    LostAfter(Mistake),
    /// The result isn't that of the last position, which is given: a clock, a foul or the players made it.
    Overturned(Option<Mark>),
    NoMoves,
    StillLooking,
    /// Who was winning couldn't be worked out.
    Unclear,
    WonFromTheStart(Mark),
    Faultless,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let evaluation = |played| {
            let at = game.at(played);
            let score = Score::from(Bounds::widest(at.position())).allowing_for_pass(at.position());
            // In the middle of a set-up there is no position to ask about.
            let has_advice = at.position().is_over() || at.moves().len() < played;
            Evaluation { score, choice: None, has_advice, has_defence: false }
        };
        let evaluations = (0..=game.moves().len()).map(evaluation).collect();
        let mut review = Self { game: game.trimmed(), ending: None, evaluations };
        review.pass_proofs_on();
        review
    }

    pub fn of_record(record: &Record) -> Self {
        Self { ending: record.ending(), ..Self::new(&record.game) }
    }

    /// Whether the record still has the moves and the ending that are reviewed.
    pub fn is_of(&self, record: &Record) -> bool {
        self.game == record.game && self.ending == record.ending()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is still to be asked, each with its count of moves played. The latest come first,
    /// because the deciding mistake is the last one.
    pub fn queries(&self) -> impl Iterator<Item = (usize, Query)> + '_ {
        self.positions().rev().filter_map(|played| Some((played, self.query(played)?)))
    }

    /// The same, each with the game up to its position.
    pub fn questions(&self) -> impl Iterator<Item = (Game, Query)> + '_ {
        self.queries().map(|(played, query)| (self.game.at(played).trimmed(), query))
    }

    pub fn record(&mut self, played: usize, query: Query, report: &Report) {
        let move_made = self.placed(played);
        let is_lost = self.score(played + 1).and_then(Score::verdict) == Some(Verdict::Win);
        let (evaluation, is_defence) =
            (&mut self.evaluations[played], matches!(query, Query::Defence { .. }));
        // That every other move loses says nothing of the position, unless this one loses too.
        if !is_lost && is_defence && report.choice == move_made {
            (evaluation.choice, evaluation.has_defence) = (None, true);
            return;
        }
        // A defence has had the harder look, unless only the other has a proof.
        if is_defence || !evaluation.has_defence || report.score.verdict().is_some() {
            // After a pass, the score may be that of another pass and not of the piece.
            let choice = report.choice.filter(|_| report.decision.is_none());
            evaluation.choice = choice.map(|cell| (cell, report.score));
            evaluation.score.estimate = report.score.estimate();
        }
        evaluation.score = evaluation.score.within(report.score.bounds);
        (evaluation.has_advice, evaluation.has_defence) =
            (true, evaluation.has_defence || is_defence);
        self.pass_proofs_on();
    }

    /// How many positions are settled, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.positions().count() - self.queries().count(), self.positions().count())
    }

    /// Who stands better after `played` moves: 100 is a win for ○, and −100 one for ×.
    pub fn standing(&self, played: usize) -> Option<i32> {
        let for_mover = standing(self.score(played)?)?;
        Some(if self.game.mover(played) == Mark::O { for_mover } else { -for_mover })
    }

    /// For the side to move after `played` moves.
    pub fn score(&self, played: usize) -> Option<Score> {
        self.positions().contains(&played).then(|| self.evaluations[played].score)
    }

    /// The last of the first `played` moves, if it was one.
    pub fn mistake(&self, played: usize) -> Option<Mistake> {
        let index = played.checked_sub(1).filter(|&index| self.query(index).is_none())?;
        let (best, after) = (self.best(index)?, self.score(played)?);
        Mistake::of(&self.game.at(index), best, (self.placed(index)?, after.flipped()))
    }

    /// The best move that was found after `played` moves. A position may be known to be won
    /// without that move being known to win, so it comes with a score of its own.
    pub fn best(&self, played: usize) -> Option<(Cell, Score)> {
        let (known, (cell, score)) = (self.score(played)?, self.evaluations[played].choice?);
        Some((cell, score.within(Bounds { upper: known.bounds.upper, ..score.bounds })))
    }

    /// Whether the win that a mistake missed, or the one that it allowed, is short enough to be seen.
    pub fn is_within_sight(&self, mistake: Mistake) -> bool {
        const MOST_MOVES: i32 = 12;
        let moves = |played| self.score(played)?.moves_to_win(self.game.at(played).position());
        (mistake.index..=mistake.index + 1).filter_map(moves).any(|moves| moves <= MOST_MOVES)
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Mistake> + '_ {
        self.positions().filter_map(|played| self.mistake(played))
    }

    pub fn conclusion(&self) -> Conclusion {
        let (first, last) = self.positions().into_inner();
        if first == last {
            return Conclusion::NoMoves;
        }
        let Some(result) = self.result(last) else {
            return if self.query(last).is_some() {
                Conclusion::StillLooking
            } else {
                Conclusion::Unclear
            };
        };
        if self.ending.is_some_and(|it| it.winner() != result) {
            return Conclusion::Overturned(result);
        }
        match self.positions().rfind(|&played| self.result(played) != Some(result)) {
            None if (first..last).any(|played| self.placed(played).is_none()) => {
                Conclusion::Unclear
            }
            None => result.map_or(Conclusion::Faultless, Conclusion::WonFromTheStart),
            Some(played) if self.query(played).is_some() => Conclusion::StillLooking,
            Some(played) => {
                let mistake = self.mistake(played + 1).filter(|it| it.cost != Cost::Estimated);
                match (mistake, self.result(played)) {
                    (None, _) => Conclusion::Unclear,
                    (Some(mistake), None) => Conclusion::LostAfter(mistake),
                    (Some(mistake), Some(_)) => Conclusion::DecidedBy(mistake),
                }
            }
        }
    }

    /// The move after which the result never changed again.
    pub fn deciding_mistake(&self) -> Option<Mistake> {
        match self.conclusion() {
            Conclusion::DecidedBy(mistake) | Conclusion::LostAfter(mistake) => Some(mistake),
            _ => None,
        }
    }

    /// The deciding mistake or, in a game that was lost all along, the one that ended it sooner.
    pub fn main_mistake(&self) -> Option<Mistake> {
        match self.conclusion() {
            Conclusion::WonFromTheStart(_) => self.mistakes().next_back(),
            _ => self.deciding_mistake(),
        }
    }

    /// Until sides are taken in an opening, each player places both sides' pieces, and none is judged.
    fn positions(&self) -> std::ops::RangeInclusive<usize> {
        let last = self.game.moves().len();
        (if self.game.position().is_opening() { last } else { self.game.start() })..=last
    }

    fn placed(&self, index: usize) -> Option<Cell> {
        self.game.moves().get(index)?.regular_cell()
    }

    /// Who wins with best play after `played` moves, if that is proven.
    fn result(&self, played: usize) -> Option<Option<Mark>> {
        let mover = self.game.mover(played);
        Some(match self.score(played)?.verdict()? {
            Verdict::Win => Some(mover),
            Verdict::Loss => Some(mover.other()),
            Verdict::Draw => None,
        })
    }

    fn query(&self, played: usize) -> Option<Query> {
        let verdict = self.score(played).filter(|_| self.game.rules().is_known())?.verdict();
        let (evaluation, rules) = (&self.evaluations[played], self.game.rules());
        let cell = self.placed(played);
        let next = cell.and(self.score(played + 1)).and_then(Score::verdict);
        // On these an exact score is out of reach, so a proven verdict is all that there is to know.
        let has_only_chains = !rules.gravity() && !Engine::solves(rules);
        let is_settled = verdict == Some(Verdict::Loss) || next == Some(Verdict::Loss);
        let is_proven = self.best(played).is_some_and(|(_, score)| score.verdict().is_some());
        // A move is offered as better only when every try to refute it has failed.
        let seems_better = || {
            let (best, after) = (self.best(played)?, self.score(played + 1)?.flipped());
            Mistake::of(&self.game.at(played), best, (cell?, after))
        };
        let is_needless_loss = || {
            let at = self.game.at(played);
            let loses = |cell| loses_at_once(at.position(), cell);
            let allows_fork = || {
                let score = self.score(played + 1)?;
                Some(score.moves_to_win(self.game.at(played + 1).position())? == 2)
            };
            cell.is_some_and(loses) && at.position().blocks().any(|block| !loses(block))
                || next == Some(Verdict::Win) && allows_fork() == Some(true)
        };
        if !is_proven
            && !is_settled
            && (next == Some(Verdict::Win) && (evaluation.has_advice || has_only_chains)
                || seems_better().is_some())
        {
            let advice = evaluation.choice.filter(|it| is_learned(rules) && had_full_effort(it.1));
            cell.filter(|_| !evaluation.has_defence).map(|played| Query::Defence { played, advice })
        } else {
            let is_done =
                evaluation.has_advice || has_only_chains && is_settled && !is_needless_loss();
            (!is_done).then_some(Query::QuickAdvice)
        }
    }

    /// A position is at least as good as the move that was played in it.
    fn pass_proofs_on(&mut self) {
        let moves = Vec::from_iter(self.positions().filter(|&it| self.placed(it).is_some()));
        for &played in moves.iter().rev().chain(&moves) {
            let [before, after] = [played, played + 1].map(|at| self.evaluations[at].score);
            let lower = -after.bounds.upper;
            self.evaluations[played].score = before.within(Bounds { lower, ..before.bounds });
            let lower = -before.bounds.upper;
            self.evaluations[played + 1].score = after.within(Bounds { lower, ..after.bounds });
        }
    }
}
