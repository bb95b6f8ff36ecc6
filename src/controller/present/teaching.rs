//! What the teacher says and draws for the position on the board.

use crate::{
    Cell, Game, Mark, Verdict,
    controller::{
        advice::Step,
        screen::Tone,
        state::State,
        study::{Demo, Draft, Judgement, Mode, Quiz, Study},
    },
    teacher::{Conclusion, Explanation, Hint, Mistake, Sign},
    text::{Label, Learning, Phrase},
};

#[derive(Default)]
pub struct Teaching {
    pub remarks: Vec<(String, Tone)>,
    pub signs: Vec<Sign>,
    /// A hint, or a review's better move.
    pub advised: Option<Cell>,
    /// Whether its explanation can be played out.
    pub has_demo: bool,
}

pub fn teaching(state: &State, shown: &Game) -> Teaching {
    let mut teacher = Teacher { state, shown, teaching: Teaching::default() };
    match state.desk.activity.study().map(|study| (study, &study.mode)) {
        None => match state.advice.coach.objection() {
            Some(mistake) => teacher.object(mistake),
            None => teacher.hint(),
        },
        Some((study, Mode::Browsing)) => teacher.browse(study),
        Some((_, Mode::Showing(demo))) => teacher.demonstrate(demo),
        Some((study, Mode::Quizzing(quiz))) => teacher.quiz(study, quiz),
        Some((_, Mode::Editing(draft))) => teacher.edit(draft),
    }
    teacher.teaching
}

pub fn mistake(state: &State, mistake: Mistake) -> String {
    let [played, better] =
        [mistake.played, mistake.better].map(|cell| state.naming().of_move(cell));
    state.say(Phrase::Mistake { mistake, played, better })
}

struct Teacher<'a> {
    state: &'a State,
    shown: &'a Game,
    teaching: Teaching,
}

impl<'a> Teacher<'a> {
    fn hint(&mut self) {
        let (state, position) = (self.state, self.shown.position());
        let Some(step) = state.advice.step() else { return };
        let Some(explanation) = self.explanation(Label::FindingHint) else { return };
        let Some(Hint { clue, cell, reason }) = Hint::new(position, explanation) else { return };
        self.teaching.advised = (step > Step::What).then_some(cell);
        match step {
            Step::What => self.say(Phrase::Clue(position.rules(), clue), Tone::Advice),
            Step::Where => {
                self.say(Phrase::Hint(state.naming().of_move(cell), reason), Tone::Advice)
            }
            Step::Why => self.explain(explanation),
        }
    }

    /// It leaves the better move for the person to find.
    fn object(&mut self, Mistake { played, mark, cost, .. }: Mistake) {
        let objection = Learning::Objection(self.state.naming().of_move(played), cost);
        self.teaching.remarks.push((self.state.tell(objection), Tone::Problem));
        self.teaching.signs.push(Sign::Mistake(played, mark));
        if let Some(explanation) =
            self.explanation(Label::Explaining).filter(|it| it.score.verdict().is_some())
        {
            self.explain(&explanation.briefly());
        }
        self.teaching.has_demo = false;
    }

    fn browse(&mut self, study: &Study) {
        let state = self.state;
        if let Some(found) = study.mistake() {
            let (sentence, is_proven) =
                (mistake(state, found), study.review.conclusion() == Conclusion::DecidedBy(found));
            let is_deciding = study.review.deciding_mistake() == Some(found);
            let deciding = || state.say(Phrase::Deciding { sentence: &sentence, is_proven });
            self.teaching
                .remarks
                .push((if is_deciding { deciding() } else { sentence }, Tone::Advice));
            self.teaching.signs.push(Sign::Mistake(found.played, found.mark));
            self.teaching.advised = Some(found.better);
        }
        // A quick guess must not stand beside lines that have looked further.
        let has_lines = state
            .advice
            .analysis()
            .is_some_and(|it| it.position() == self.shown.position() && !it.lines().is_empty());
        if !self.shown.position().is_over()
            && let Some(explanation) = self.explanation(Label::Explaining)
        {
            match self.known_from_review(study).filter(|_| explanation.score.verdict().is_none()) {
                Some(phrase) => self.say(phrase, Tone::Advice),
                None if has_lines && explanation.score.verdict().is_none() => {}
                None => self.explain(explanation),
            }
        }
        // On a later move of the refutation, the corners would seem to praise that.
        let Teaching { signs, advised, remarks, .. } = &mut self.teaching;
        advised.take_if(|better| {
            signs.iter().any(|it| matches!(it, Sign::Ghost(cell, _, 2..) if cell == better))
        });
        if remarks.is_empty() && !study.is_on_side_line() && self.shown.position().is_over() {
            self.say(Phrase::Conclusion(study.review.conclusion()), Tone::Plain);
        }
        let comments = study.of.source.iter().flat_map(|source| &source.comments);
        let here = comments.filter(|(path, _)| path == study.path());
        self.teaching.remarks.extend(here.map(|(_, text)| (text.clone(), Tone::Comment)));
        if let Some(analysis) = state.advice.analysis().filter(|it| it.moves().next().is_some()) {
            let has_estimates = analysis.moves().any(|(_, score)| score.estimate().is_some());
            let (side, number) = (analysis.position().turn(), analysis.position().played() + 1);
            self.say(Phrase::ScoresFor { side, number, has_estimates }, Tone::Aside);
        }
    }

    /// A review works back along the game, and so proves more than a look at one position does.
    fn known_from_review(&self, study: &Study) -> Option<Phrase<'static>> {
        let (played, side) = (study.path().len(), self.shown.position().turn());
        let verdict =
            |played| study.review.score(played)?.verdict().filter(|_| !study.is_on_side_line());
        if verdict(played + 1) == Some(Verdict::Loss) {
            Some(Phrase::WonAsPlayed(
                side,
                self.state.naming().of_move(study.game().moves()[played]),
            ))
        } else {
            Some(Phrase::ProvenByReview(side, verdict(played)?))
        }
    }

    fn demonstrate(&mut self, demo: &Demo) {
        let (state, position) = (self.state, self.shown.position());
        if let Some((start, explanation)) = demo.explanation() {
            let kind = explanation
                .idea
                .as_ref()
                .filter(|idea| idea.side == demo.side)
                .map(|idea| idea.kind);
            let wins = explanation.winner(start) == Some(demo.side);
            if start == position {
                self.say(Phrase::Explanation(state.naming(), start, explanation), Tone::Advice);
            } else if let Some(kind) =
                kind.filter(|_| !position.is_over() && explanation.score.verdict().is_some())
            {
                self.say(
                    Phrase::AtWork { rules: position.rules(), side: demo.side, kind, wins },
                    Tone::Advice,
                );
            }
            self.teaching.signs.extend(explanation.signs_left(start, position));
        } else if !position.is_over() {
            self.explanation(Label::Explaining);
        }
        if position.is_over() {
            self.teaching.remarks.push((state.label(Label::TryAnother), Tone::Plain));
        } else if !demo.is_running {
            self.say(Phrase::Defend(demo.side), Tone::Plain);
        }
    }

    fn quiz(&mut self, study: &Study, quiz: &Quiz) {
        let (state, mistake) = (self.state, quiz.mistake);
        let Some(attempt) = quiz.attempt else {
            let lessons = study.lessons();
            let place = 1 + lessons.iter().filter(|it| it.number < mistake.number).count();
            let (played, count) =
                (state.naming().of_move(mistake.played), lessons.len().max(place));
            self.say(Phrase::FindBetter { mistake, played, place, count }, Tone::Advice);
            self.teaching.signs.push(Sign::Mistake(mistake.played, mistake.mark));
            self.hint();
            self.teaching.has_demo = false;
            return;
        };
        let Some(explanation) = self.explanation(Label::Checking) else { return };
        let judgement = quiz.judge(study.game().at(quiz.start()).position(), explanation.score);
        self.teaching.remarks.push(match judgement {
            Judgement::Good => (state.label(Label::GoodMove), Tone::Praise),
            Judgement::NotRefuted => (state.label(Label::NotRefuted), Tone::Praise),
            Judgement::NotSettled => (state.label(Label::NotSettled), Tone::Advice),
            Judgement::Bad => {
                (state.say(Phrase::NoBetter(state.naming().of_move(attempt))), Tone::Problem)
            }
        });
        if explanation.score.verdict().is_some() && !self.shown.position().is_over() {
            self.explain(explanation);
        }
        self.teaching.has_demo = false;
    }

    fn edit(&mut self, draft: &Draft) {
        let piece = |&(cell, mark): &(Cell, Mark)| Sign::Piece(cell, mark);
        self.teaching.signs.extend(draft.pieces().iter().map(piece));
        match draft.game() {
            Ok(_) => self.teaching.remarks.push((self.state.label(Label::SetUpHelp), Tone::Plain)),
            Err(cause) => self.say(Phrase::Impossible(cause), Tone::Problem),
        }
    }

    /// Says `meanwhile` until there is one, unless no search is running.
    fn explanation(&mut self, meanwhile: Label) -> Option<&'a Explanation> {
        let explanation = self.state.advice.explanation(self.shown.position());
        if explanation.is_none() && !self.state.asker.lacks_engine() {
            self.teaching.remarks.push((self.state.label(meanwhile), Tone::Plain));
        }
        explanation
    }

    fn explain(&mut self, explanation: &Explanation) {
        let position = self.shown.position();
        self.say(Phrase::Explanation(self.state.naming(), position, explanation), Tone::Advice);
        self.teaching.signs.extend(explanation.signs(position));
        self.teaching.has_demo = Demo::new(self.shown, explanation, false).is_some();
    }

    fn say(&mut self, phrase: Phrase, tone: Tone) {
        self.teaching.remarks.push((self.state.say(phrase), tone));
    }
}
