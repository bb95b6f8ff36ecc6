//! Hints, and the steps of an explanation.

use super::{
    message::{Text, t},
    naming::Naming,
};
use crate::{
    engine::Verdict,
    rules::{Position, Rules},
    teacher::{
        Explanation, ExplanationStep, Fact, Hint, Idea, Kind, Natural, Prospect, Purpose, Topic,
    },
};

impl Text {
    /// What to look for, without giving the move away.
    pub fn clue(self, Hint { fact, prospect }: Hint) -> String {
        let does = self.purpose(fact);
        match prospect {
            Prospect::Forced if fact.purpose == Purpose::Wins => t!(self, "clue-win-now"),
            Prospect::Forced => t!(self, "clue-block-now"),
            Prospect::Wins => t!(self, "clue-win", does),
            Prospect::Draws => t!(self, "clue-draw", does),
            Prospect::HoldsOut(_) | Prospect::Lost => t!(self, "clue-lost"),
            Prospect::Estimate => t!(self, "clue-unproven", does),
        }
    }

    pub fn hint(self, naming: Naming, Hint { fact, prospect }: Hint) -> String {
        let (place, does) = (naming.of_move(fact.played), self.purpose(fact));
        match prospect {
            Prospect::Forced | Prospect::Wins => t!(self, "hint-move", place, does),
            Prospect::Draws => t!(self, "hint-draws", place, does),
            Prospect::HoldsOut(1) => t!(self, "hint-hopeless", place),
            Prospect::HoldsOut(count) => t!(self, "hint-holds-out", place, does, count),
            Prospect::Lost => t!(self, "hint-lost", place, does),
            Prospect::Estimate => t!(self, "hint-estimate", place, does),
        }
    }

    /// The first step of an explanation of `position`, or how the game ended.
    pub fn first_step(self, naming: Naming, position: &Position, found: &Explanation) -> String {
        let Some(Topic::Move { fact, is_only, is_theory }) =
            found.steps.first().map(|it| &it.topic)
        else {
            return self.explanation(naming, position, found);
        };
        let (side, other, place) = (fact.side, fact.side.other(), naming.of_move(fact.played));
        let count = found.score.moves_to_win(position).unwrap_or_default();
        let (does, is_exact) = (self.fact(naming, fact), found.score.exact().is_some());
        let why = if *is_theory {
            "theory"
        } else if *is_only {
            "only"
        } else if fact.purpose.is_general() {
            "far"
        } else {
            "plain"
        };
        match found.score.verdict() {
            Some(Verdict::Win | Verdict::Loss) if count == 1 => {
                self.explanation(naming, position, found)
            }
            Some(Verdict::Win) => t!(self, "step-wins", side, place, does, why, count, is_exact),
            Some(Verdict::Draw) => t!(self, "step-draws", side, place, does, why),
            Some(Verdict::Loss) => {
                t!(self, "step-loses", side, other, place, does, count, is_exact)
            }
            None => t!(self, "step-unproven", side, place, does),
        }
    }

    pub fn step(
        self,
        naming: Naming,
        position: &Position,
        found: &Explanation,
        step: &ExplanationStep,
    ) -> String {
        let is_exact = found.score.exact().is_some();
        // A picture shows the moves, which a reader with no board has to be told.
        let after = |count: usize, how: String| match count {
            0 => t!(self, "step-plain", how),
            _ if !naming.is_drawn => t!(
                self,
                "step-after-moves",
                count,
                moves = self.moves(naming, &found.line[..count]),
                how
            ),
            _ if step.played.is_empty() => t!(self, "step-after-numbered", count, how),
            _ => t!(self, "step-later", is_exact, how),
        };
        match (&step.topic, &found.idea, &found.natural) {
            (Topic::Natural, _, Some(natural)) => self.natural(naming, position, natural),
            (Topic::Moment(fact), ..) => {
                let (place, does) = (naming.of_move(fact.played), self.fact(naming, fact));
                let (side, number) = (fact.side, step.pieces.len());
                if naming.is_drawn && naming.rules.variant().is_some() {
                    let played = step.played.len();
                    let follows = |it: &ExplanationStep| {
                        matches!(it.topic, Topic::Moment(_)) && it.played.len() + 2 == played
                    };
                    // After the step about another move, the first of these must say which line it is in.
                    let when = if played == 2 {
                        "first"
                    } else if played == 1 || found.steps.iter().any(follows) {
                        "next"
                    } else {
                        "later"
                    };
                    let [first, reply] = [0, played - 1].map(|at| naming.of_move(found.line[at]));
                    t!(
                        self,
                        "step-reply",
                        when,
                        first,
                        other = side.other(),
                        reply,
                        side,
                        place,
                        does
                    )
                } else if naming.is_drawn {
                    t!(self, "step-moment", is_later = !step.played.is_empty(), side, number, does)
                } else {
                    after(step.played.len() + number - 1, t!(self, "plays", side, place, does))
                }
            }
            (Topic::Threat, Some(idea), _) => after(0, self.standing_threat(naming, idea)),
            (&Topic::Idea { stands, is_delayed }, Some(idea), _) => {
                // Its threat has been named, and what is new here is the plan.
                let idea =
                    &Idea { kind: if stands { Kind::FollowUp } else { idea.kind }, ..idea.clone() };
                let how = self.how(naming, idea, found.score.verdict() != Some(Verdict::Draw));
                // The numbered moves of a chain are the idea itself.
                let is_all_chain =
                    idea.kind.is_chain() && naming.is_drawn && step.played.is_empty();
                let how = if is_delayed {
                    t!(self, "step-delayed", how, other = idea.side.other())
                } else {
                    how
                };
                after(if is_all_chain { 0 } else { idea.at }, how)
            }
            _ => self.first_step(naming, position, found),
        }
    }

    pub fn natural(self, naming: Naming, position: &Position, natural: &Natural) -> String {
        let (side, place, score) = (position.turn(), naming.of_move(natural.cell), natural.score);
        let count = score.moves_to_win(position).unwrap_or_default();
        let (loses, is_exact) = (score.verdict() == Some(Verdict::Loss), score.exact().is_some());
        let fails = t!(self, "natural-fails", side, place, loses, count, is_exact);
        let Some(reply) = &natural.reply else { return fails };
        let is_on_top = naming.rules.gravity()
            && reply.played.column == natural.cell.column
            && !reply.played.is_below()
            && !natural.cell.is_below();
        let (place, does) = (naming.of_move(reply.played), self.fact(naming, reply));
        t!(self, "natural", fails, side = reply.side, place, is_on_top, does)
    }

    /// What a move does, in a few words that name no cell.
    fn purpose(self, fact: &Fact) -> String {
        let (purpose, is_odd) = (<&str>::from(fact.purpose), fact.cells[0].row.is_multiple_of(2));
        t!(self, "purpose", purpose, count = fact.count, is_odd)
    }

    /// The same in full. It goes on from “which”.
    fn fact(
        self,
        naming: Naming,
        Fact { purpose, side, played, cells, count, .. }: &Fact,
    ) -> String {
        let ([place, second], cell) =
            (cells.map(|it| naming.of_move(it)), naming.of_cell(cells[0]));
        let (other, is_odd, line) = (side.other(), cells[0].row % 2 == 0, naming.rules.line());
        match purpose {
            Purpose::Wins => t!(self, "fact-wins"),
            Purpose::Blocks => t!(self, "fact-blocks", other),
            Purpose::DoubleThreat => t!(self, "fact-double-threat", other, place, second),
            Purpose::Stacks => t!(self, "fact-stacks", place, other),
            Purpose::Forces => {
                let is_on_top = naming.rules.gravity() && cells[0].column == played.column;
                t!(self, "fact-forces", other, place, count, is_on_top)
            }
            Purpose::StopsFork => {
                t!(self, "fact-stops-fork", other, place, is_same = cells[0] == *played)
            }
            Purpose::ThreatensFork => t!(self, "fact-threatens-fork", other, place, count),
            Purpose::Undercuts => t!(self, "fact-undercuts", other, cell),
            Purpose::ThreatInOwnRow => t!(self, "fact-threat-in-own-row", side, cell, is_odd),
            Purpose::Threat => t!(self, "fact-threat", other, cell),
            Purpose::Waits => t!(self, "fact-waits", cell),
            Purpose::Keeps => t!(self, "fact-keeps", side, cell),
            Purpose::StopsThreat => t!(self, "fact-stops-threat", other, cell),
            Purpose::Crosses => t!(self, "fact-crosses", other, count),
            Purpose::Builds => t!(self, "fact-builds", side, count, line),
            Purpose::Central => t!(self, "fact-central", line),
            Purpose::UsesVanishing => t!(self, "fact-uses-vanishing", other, place),
            Purpose::Unstoppable => t!(self, "fact-unstoppable", other),
            Purpose::Averts => t!(self, "fact-averts", other, place, is_same = cells[0] == *played),
            Purpose::Threatens => t!(
                self,
                "fact-threatens",
                side,
                place,
                is_ultimate = naming.rules == Rules::ULTIMATE
            ),
            Purpose::Prepares => t!(self, "fact-prepares", other),
            Purpose::Avoids => t!(self, "fact-avoids", other, place),
            Purpose::WinsBoard => t!(self, "fact-wins-board"),
            Purpose::KeepsOut => t!(self, "fact-keeps-out", other, place),
            Purpose::SavesBoard => t!(self, "fact-saves-board", other),
            Purpose::ThreatensBoard => t!(self, "fact-threatens-board", place),
            Purpose::SendsSafely => t!(self, "fact-sends-safely", other),
            Purpose::Draws => t!(self, "fact-draws"),
            Purpose::Pops => t!(self, "fact-pops"),
            Purpose::None => t!(self, "fact-none"),
        }
    }
}
