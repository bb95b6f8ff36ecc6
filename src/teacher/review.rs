use crate::{Cell, Game, Mark, Outcome, Report, Score, Verdict};

/// The engine's view of each position of a finished game, filled in from the end.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// By moves played.
    reports: Vec<Option<Report>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub mark: Mark,
    pub played: Cell,
    pub better: Cell,
    pub cost: Cost,
}

/// What a mistake cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
    /// The move is proven to lose, and the better one is only estimated to be clearly better.
    AllowsWin,
    /// The move's own value is an estimate, and clearly lower.
    Estimated,
}

/// What a review comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    DecidedBy(Mistake),
    StillLooking,
    /// Some positions could only be estimated, and no estimate fell clearly.
    Unclear,
    WonFromTheStart(Mark),
    Faultless,
}

/// A score on the scale of estimates, from −100 to 100.
fn standing(score: Score) -> i32 {
    score.verdict().map(|verdict| 100 * verdict as i32).or(score.estimate()).unwrap_or_default()
}

impl Review {
    pub fn new(game: &Game) -> Self {
        Self { game: game.trimmed(), reports: vec![None; game.moves().len() + 1] }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The positions still to assess, by moves played and latest first. Late positions are the
    /// quickest to solve, and the deciding mistake is the last one.
    pub fn unassessed(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.reports.len()).rev().filter(|&played| self.reports[played].is_none())
    }

    pub fn record(&mut self, played: usize, report: Report) {
        self.reports[played] = Some(report);
    }

    /// Who stands better after `played` moves: 100 is a win for ○, and −100 one for ×.
    pub fn standing(&self, played: usize) -> Option<i32> {
        let for_mover = standing(self.reports.get(played)?.as_ref()?.score);
        Some(if self.game.mover(played) == Mark::O { for_mover } else { -for_mover })
    }

    /// Move `number`, if it is a mistake by proof or by a clear margin.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        const CLEAR_MARGIN: i32 = 60;
        /// Less will do for a move that is proven to lose, since only one side of it is a guess.
        const MARGIN_OVER_A_LOSS: i32 = 40;
        /// A side that is still estimated above this has thrown nothing away.
        const STILL_AHEAD: i32 = 20;
        let index = number.checked_sub(1)?;
        let before = self.reports.get(index)?.as_ref()?;
        let after = self.reports.get(number)?.as_ref()?.score.flipped();
        let (played, better) = (self.game.moves()[index], before.choice?);
        let margin =
            if after.verdict() == Some(Verdict::Loss) { MARGIN_OVER_A_LOSS } else { CLEAR_MARGIN };
        let is_clear =
            standing(before.score) - standing(after) >= margin && standing(after) <= STILL_AHEAD;
        let cost = match (before.score.verdict(), after.verdict()) {
            _ if played == better || !is_clear => return None,
            (Some(Verdict::Win), Some(Verdict::Draw)) => Cost::WinToDraw,
            (Some(Verdict::Win), Some(Verdict::Loss)) => Cost::WinToLoss,
            (Some(Verdict::Draw), Some(Verdict::Loss)) => Cost::DrawToLoss,
            (None, Some(Verdict::Loss)) => Cost::AllowsWin,
            _ => Cost::Estimated,
        };
        Some(Mistake { number, mark: self.game.mover(index), played, better, cost })
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Mistake> + '_ {
        (1..self.reports.len()).filter_map(|number| self.mistake(number))
    }

    pub fn conclusion(&self) -> Conclusion {
        let is_proven = |report: &Report| report.score.verdict().is_some();
        let winner = self.game.position().outcome().and_then(Outcome::winner);
        if let Some(mistake) = self.deciding_mistake() {
            Conclusion::DecidedBy(mistake)
        } else if self.unassessed().next().is_some() {
            Conclusion::StillLooking
        } else if !self.reports.iter().flatten().all(is_proven) {
            Conclusion::Unclear
        } else {
            winner.map_or(Conclusion::Faultless, Conclusion::WonFromTheStart)
        }
    }

    /// The loser's last mistake or, in a draw, the last win that was thrown away.
    pub fn deciding_mistake(&self) -> Option<Mistake> {
        let winner = self.game.position().outcome()?.winner();
        let last = self.mistakes().rfind(|mistake| match winner {
            Some(winner) => mistake.mark != winner,
            None => mistake.cost == Cost::WinToDraw,
        })?;
        // Reports come in any order, and a gap may hide a later mistake.
        self.unassessed().all(|played| played < last.number).then_some(last)
    }
}
