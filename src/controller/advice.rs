//! Hints and analysis: whether they are wanted, and the last ones found.

use super::{
    activity::{Activity, StudyKind},
    asking::{Asker, Job, Task},
    pack::Pack,
    pool::MOST_WORKERS,
};
use crate::{
    Engine, GameId, Position, Report, Rules,
    record::Seat,
    teacher::{Analysis, Division, Hint, Review},
};

#[derive(Default)]
pub struct Advice {
    pub is_analysing: bool,
    /// The position that a hint was asked for, and the hint once it is found.
    hint: Option<(Position, Option<Hint>)>,
    analysis: Option<Analysis>,
}

impl Advice {
    pub fn ask_for_hint(&mut self, position: &Position) {
        self.hint.get_or_insert_with(|| (position.clone(), None));
    }

    /// A hint goes as soon as its position does, and analysis moves on with the board.
    pub fn follow(&mut self, activity: &Activity) {
        let shown = activity.shown();
        self.hint.take_if(|(position, _)| !activity.is_my_move() || position != shown.position());
        if self.is_analysing && self.analysis(shown.position()).is_none() {
            self.analysis = Some(Analysis::new(shown.trimmed()));
        }
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.hint, Some((_, None)))
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint.as_ref()?.1
    }

    pub fn analysis(&self, shown: &Position) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| self.is_analysing && analysis.position() == shown)
    }

    /// The parts of the one job that the engine should be doing now, most urgent first.
    pub fn wanted(&self, activity: &Activity, asker: &Asker) -> Vec<Task> {
        let game = activity.shown().trimmed();
        if let Some(Seat::Computer(level)) = activity.seat_to_move() {
            let seed = activity.current().version.id.as_ref().map_or(0, GameId::seed);
            vec![Task { job: Job::Reply { level, seed }, game }]
        } else if self.awaits_hint() {
            vec![Task { job: Job::Hint, game }]
        } else if let Some(analysis) = self.analysis(game.position()).filter(|it| !it.is_finished())
        {
            let task = |(game, question)| Task { job: Job::Analysis(question), game };
            analysis.questions(division(game.rules(), asker)).into_iter().map(task).collect()
        } else if let Some(review) = activity.review() {
            let task = |played| Task { job: Job::Review, game: review.game().at(played).trimmed() };
            review.unassessed().take(MOST_WORKERS).map(task).collect()
        } else {
            Vec::new()
        }
    }

    pub fn take(&mut self, Task { job, game }: Task, report: Report, activity: &mut Activity) {
        match (job, &mut self.analysis, activity.study_mut()) {
            (Job::Analysis(_), Some(analysis), _) => analysis.record(&game, report),
            _ if !report.finished => {}
            (Job::Hint, ..) => {
                let position = game.position().clone();
                self.hint = Hint::new(&position, &report).map(|hint| (position, Some(hint)))
            }
            (Job::Review, _, Some(StudyKind::Review { review, .. })) => {
                review.record(game.moves().len(), report)
            }
            _ => {}
        }
    }

    /// Drops what was found so far on this board, so that it is asked for again.
    pub fn start_afresh(&mut self, rules: Rules, activity: &mut Activity) {
        self.analysis.take_if(|analysis| analysis.position().rules() == rules);
        if activity.current().game.rules() != rules {
            return;
        }
        if let Some((_, hint)) = &mut self.hint {
            *hint = None;
        }
        if let Some(StudyKind::Review { review, .. }) = activity.study_mut() {
            *review = Review::new(review.game());
        }
    }
}

/// One worker does best to keep the moves together, since they share many positions.
fn division(rules: Rules, asker: &Asker) -> Division {
    let is_solved = Engine::solves(rules) && !asker.downloads.is_missing(Pack::Book(rules));
    if is_solved && asker.pool.size() > 1 {
        Division::ByMove
    } else if is_solved || rules.gravity() {
        Division::Assisted
    } else {
        Division::Undivided
    }
}
