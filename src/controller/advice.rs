//! Hints and analysis: whether they are wanted, and the last ones found.

use super::{
    activity::{Activity, StudyKind},
    asking::Job,
};
use crate::{
    Game, GameId, Position, Report,
    record::Seat,
    teacher::{Hint, Review},
};

#[derive(Default)]
pub struct Advice {
    pub is_analysing: bool,
    /// The position that a hint was asked for, and the hint once it is found.
    hint: Option<(Position, Option<Hint>)>,
    analysis: Option<(Position, Report)>,
}

impl Advice {
    pub fn ask_for_hint(&mut self, position: &Position) {
        self.hint.get_or_insert_with(|| (position.clone(), None));
    }

    /// A hint goes as soon as its position does.
    pub fn follow(&mut self, activity: &Activity) {
        self.hint.take_if(|(position, _)| {
            !activity.is_my_move() || position != activity.shown().position()
        });
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.hint, Some((_, None)))
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint.as_ref()?.1
    }

    pub fn analysis(&self, shown: &Position) -> Option<&Report> {
        let (position, report) = self.analysis.as_ref().filter(|_| self.is_analysing)?;
        (position == shown).then_some(report)
    }

    /// The one thing that the engine should be doing now, most urgent first.
    pub fn wanted(&self, activity: &Activity) -> Option<(Job, Game)> {
        let shown = activity.shown().trimmed();
        if let Some(Seat::Computer(level)) = activity.seat_to_move() {
            let seed = activity.current().version.id.as_ref().map_or(0, GameId::seed);
            Some((Job::Reply { level, seed }, shown))
        } else if self.awaits_hint() {
            Some((Job::Hint, shown))
        } else if self.is_analysing
            && !shown.position().is_over()
            && self.analysis(shown.position()).is_none_or(|report| !report.finished)
        {
            Some((Job::Analysis, shown))
        } else {
            let review = activity.review()?;
            Some((Job::Review, review.game().at(review.next_to_assess()?).trimmed()))
        }
    }

    pub fn take(&mut self, job: Job, game: &Game, report: Report, activity: &mut Activity) {
        let position = game.position().clone();
        match (job, activity.study_mut()) {
            (Job::Analysis, _) => self.analysis = Some((position, report)),
            _ if !report.finished => {}
            (Job::Hint, _) => {
                self.hint = Hint::new(&position, &report).map(|hint| (position, Some(hint)))
            }
            (Job::Review, Some(StudyKind::Review { review, .. })) => {
                review.record(game.moves().len(), report)
            }
            _ => {}
        }
    }

    /// Drops what was found so far, so that it is asked for again.
    pub fn start_afresh(&mut self, activity: &mut Activity) {
        self.analysis = None;
        if let Some((_, hint)) = &mut self.hint {
            *hint = None;
        }
        if let Some(StudyKind::Review { review, .. }) = activity.study_mut() {
            *review = Review::new(review.game());
        }
    }
}
