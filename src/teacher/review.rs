//! The engine's view of each position of a game. It is filled in from the end, where proofs are
//! cheap, and each proof is passed on to the positions beside it.

use super::{
    mistake::{Cost, Mistake, standing},
    query::Query,
};
use crate::{Cell, Engine, Game, Mark, Question, Report, Score, Verdict, engine::Bounds};

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// By moves played. Those within a set-up are never looked at.
    moments: Vec<Moment>,
}

#[derive(Clone, Debug)]
struct Moment {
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
    NoMoves,
    StillLooking,
    /// Who was winning couldn't be worked out.
    Unclear,
    WonFromTheStart(Mark),
    Faultless,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let moment = |played| {
            let at = game.at(played);
            let (score, has_advice) =
                (Bounds::widest(at.position()).into(), at.position().is_over());
            Moment { score, choice: None, has_advice, has_defence: false }
        };
        let moments = (0..=game.moves().len()).map(moment).collect();
        let mut review = Self { game: game.trimmed(), moments };
        review.pass_proofs_on();
        review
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
        let moment = &mut self.moments[played];
        let is_defence = matches!(query, Query::Defence(_));
        // A defence has had the harder look, unless only the other has a proof.
        if is_defence || !moment.has_defence || report.score.verdict().is_some() {
            moment.choice = report.choice.map(|cell| (cell, report.score));
            moment.score.estimate = report.score.estimate();
        }
        moment.score = moment.score.within(report.score.bounds);
        (moment.has_advice, moment.has_defence) = (true, moment.has_defence || is_defence);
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
        self.positions().contains(&played).then(|| self.moments[played].score)
    }

    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let index = number.checked_sub(1).filter(|&index| self.query(index).is_none())?;
        let (best, after) = (self.best(index)?, self.score(number)?);
        Mistake::of(
            self.game.at(index).position(),
            best,
            (self.game.moves()[index], after.flipped()),
        )
    }

    /// The best move that was found after `played` moves. A position may be known to be won
    /// without that move being known to win, so it comes with a score of its own.
    pub fn best(&self, played: usize) -> Option<(Cell, Score)> {
        let (known, (cell, score)) = (self.score(played)?, self.moments[played].choice?);
        Some((cell, score.within(Bounds { upper: known.bounds.upper, ..score.bounds })))
    }

    /// Whether the win that a mistake missed, or the one that it allowed, is short enough to be seen.
    pub fn is_within_sight(&self, mistake: Mistake) -> bool {
        const MOST_MOVES: i32 = 12;
        let moves = |played| self.score(played)?.moves_to_win(self.game.at(played).position());
        (mistake.number - 1..=mistake.number).filter_map(moves).any(|moves| moves <= MOST_MOVES)
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Mistake> + '_ {
        self.positions().filter_map(|number| self.mistake(number))
    }

    pub fn conclusion(&self) -> Conclusion {
        let last = self.game.moves().len();
        if last == self.game.start() {
            return Conclusion::NoMoves;
        }
        let Some(result) = self.result(last) else {
            return if self.query(last).is_some() {
                Conclusion::StillLooking
            } else {
                Conclusion::Unclear
            };
        };
        match self.positions().rfind(|&played| self.result(played) != Some(result)) {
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

    fn positions(&self) -> std::ops::RangeInclusive<usize> {
        self.game.start()..=self.game.moves().len()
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
        let (moment, rules) = (self.moments.get(played)?, self.game.rules());
        let verdict = moment.score.verdict();
        let next = self.score(played + 1).and_then(Score::verdict);
        // On these an exact score is out of reach, so a proven verdict is all that there is to know.
        let has_only_chains = !rules.gravity() && !Engine::solves(rules);
        let is_settled = verdict == Some(Verdict::Loss) || next == Some(Verdict::Loss);
        let is_proven = self.best(played).is_some_and(|(_, score)| score.verdict().is_some());
        if !is_proven
            && !is_settled
            && next == Some(Verdict::Win)
            && (moment.has_advice || has_only_chains)
        {
            (!moment.has_defence).then(|| Query::Defence(self.game.moves()[played]))
        } else {
            let is_done = moment.has_advice || has_only_chains && is_settled;
            (!is_done).then_some(Query::Engine(Question::Advice))
        }
    }

    /// A position is at least as good as the move that was played in it.
    fn pass_proofs_on(&mut self) {
        let moves = self.game.start()..self.game.moves().len();
        for played in moves.clone().rev().chain(moves) {
            let [before, after] = [played, played + 1].map(|at| self.moments[at].score);
            let lower = -after.bounds.upper;
            self.moments[played].score = before.within(Bounds { lower, ..before.bounds });
            let lower = -before.bounds.upper;
            self.moments[played + 1].score = after.within(Bounds { lower, ..after.bounds });
        }
    }
}
