//! What the engine should be working on, and the last hint, explanation and analysis that it gave.

use super::{
    activity::Activity,
    asking::{Asker, Job, Task},
    learning::{Coach, Learner},
    pack::Pack,
    pool::MOST_WORKERS,
    study::Mode,
};
use crate::{
    Engine, GameId, Position, Rules,
    record::Seat,
    teacher::{Analysis, Division, Explanation, Finding, Review},
};

/// How much a hint has told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    What,
    Where,
    Why,
}

#[derive(Default)]
pub struct Advice {
    pub coach: Coach,
    hint: Option<(Position, Step)>,
    explanation: Option<(Position, Explanation)>,
    analysis: Option<Analysis>,
}

impl Advice {
    pub fn ask_for_hint(&mut self, position: &Position) {
        let step = match self.step() {
            None => Step::What,
            Some(Step::What) => Step::Where,
            Some(Step::Where | Step::Why) => Step::Why,
        };
        self.hint = Some((position.clone(), step));
    }

    pub fn step(&self) -> Option<Step> {
        self.hint.as_ref().map(|&(_, step)| step)
    }

    /// A hint goes as soon as its position does, and analysis moves on with the board.
    pub fn follow(&mut self, activity: &Activity, is_visible: bool) {
        let shown = activity.shown();
        self.hint.take_if(|(position, _)| !activity.takes_hints() || position != shown.position());
        let rated = activity.study().and_then(|study| study.rated());
        if rated.as_ref().map(|game| game.position())
            != self.analysis.as_ref().map(Analysis::position)
        {
            self.analysis = rated.map(Analysis::new);
        }
        if let Some((analysis, study)) = self.analysis.as_mut().zip(activity.study()) {
            // Nobody wants a hidden tab to drain the battery.
            analysis.is_open_ended = study.seeks_lines && is_visible;
        }
    }

    pub fn explanation(&self, position: &Position) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|(explained, _)| explained == position).map(|it| &it.1)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// Most urgent first.
    pub fn wanted(&self, activity: &Activity, learner: &Learner, asker: &Asker) -> Vec<Task> {
        let game = activity.shown().trimmed();
        if let Some((_, review)) = &learner.search {
            let task = |(game, query)| Task { job: Job::Searching(query), game };
            return review.questions().take(MOST_WORKERS).map(task).collect();
        } else if let Some((game, query)) = self.coach.query() {
            return vec![Task { job: Job::Coaching(query), game }];
        } else if let Some(game) = activity.attempt().and_then(|attempt| attempt.question()) {
            return vec![Task { job: Job::Explanation, game }];
        } else if let (Some(Seat::Computer(level)), None) =
            (activity.seat_to_move(), self.coach.objection())
        {
            let seed = activity.current().version.id.as_ref().map_or(0, GameId::seed);
            let job = if activity.is_opening() {
                Job::Opening { seed }
            } else {
                Job::Reply { level, seed }
            };
            return vec![Task { job, game }];
        }
        let is_explained = match activity.mode() {
            None => self.coach.objection().is_some(),
            Some(Mode::Editing(_)) => false,
            Some(Mode::Browsing) => !game.position().is_over(),
            Some(Mode::Showing(demo)) => demo.needs_explanation(),
            Some(Mode::Quizzing(quiz)) => quiz.attempt.is_some(),
        };
        let mut tasks = Vec::new();
        if (is_explained || self.hint.is_some()) && self.explanation(game.position()).is_none() {
            tasks.push(Task { job: Job::Explanation, game: game.clone() });
        }
        if let Some(analysis) = &self.analysis {
            let task = |(game, question)| Task { job: Job::Analysis(question), game };
            tasks.extend(analysis.questions(division(game.rules(), asker)).into_iter().map(task));
        }
        if let Some(study) = activity.study().filter(|study| !study.is_review_stopped) {
            let task = |(game, query)| Task { job: Job::Review(query), game };
            tasks.extend(study.review.questions().take(MOST_WORKERS).map(task));
        }
        tasks
    }

    pub fn take(
        &mut self,
        Task { job, game }: Task,
        finding: Finding,
        activity: &mut Activity,
        learner: &mut Learner,
    ) {
        let Finding { explanation, report } = finding;
        let record = |review: Option<&mut Review>, query| {
            review.into_iter().for_each(|it| it.record(game.moves().len(), query, &report))
        };
        match (job, &mut self.analysis, activity.study_mut()) {
            (Job::Analysis(_), Some(analysis), _) => analysis.record(&game, report.clone()),
            _ if !report.finished => {}
            (Job::Explanation, ..) => {
                self.explanation = Some(game.position().clone()).zip(explanation)
            }
            (Job::Review(query), _, Some(study)) => record(Some(&mut study.review), query),
            (Job::Coaching(query), ..) => record(self.coach.review_mut(), query),
            (Job::Searching(query), ..) => {
                record(learner.search.as_mut().map(|it| &mut it.1), query)
            }
            _ => {}
        }
    }

    /// Drops what was found so far on this board, so that it is asked for again.
    pub fn start_afresh(&mut self, rules: Rules, activity: &mut Activity) {
        self.analysis.take_if(|analysis| analysis.position().rules() == rules);
        self.explanation.take_if(|(position, _)| position.rules() == rules);
        activity.attempt_mut().into_iter().for_each(|attempt| attempt.ask_again());
        if let Some(study) = activity.study_mut().filter(|study| study.game().rules() == rules) {
            study.review = Review::new(study.game());
        }
    }
}

/// One worker does best to keep the moves together, since they share many positions.
fn division(rules: Rules, asker: &Asker) -> Division {
    let is_solved = Engine::solves(rules) && !asker.downloads.is_missing(Pack::knowledge_of(rules));
    if is_solved && asker.pool.size() > 1 {
        Division::ByMove
    } else if is_solved || rules.gravity() {
        Division::Assisted
    } else {
        Division::Undivided
    }
}
