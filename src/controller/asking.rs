//! The controller's dealings with the engine. At most one request is out, and an answer with any
//! other id is dropped.

use super::{Controller, Effect};
use crate::{Cell, Game, Level, Question, Report, teacher::Hint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub game: Game,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Reply { level: Level, seed: u64 },
    Hint,
    Analysis,
    Review,
}

pub struct Pending {
    id: u32,
    job: Job,
    game: Game,
    /// A reply is played once it has both been found and been waited for.
    reply: Option<Cell>,
    waited: bool,
}

impl Controller {
    /// Brings the request that is out into line with what is wanted.
    pub(super) fn ask(&mut self, effects: &mut Vec<Effect>) {
        let Some((job, game)) = self.wanted() else {
            effects.extend(self.pending.take().map(|_| Effect::Cancel));
            return;
        };
        if self.pending.as_ref().is_some_and(|pending| pending.job == job && pending.game == game) {
            return;
        }
        self.last_id += 1;
        let id = self.last_id;
        let question = match job {
            Job::Reply { level, seed } => {
                effects.push(Effect::Wait { id });
                Question::Move { level, seed }
            }
            Job::Hint | Job::Review => Question::Advice,
            Job::Analysis => Question::Analysis,
        };
        effects.push(Effect::Search(Box::new(Request { id, game: game.clone(), question })));
        self.pending = Some(Pending { id, job, game, reply: None, waited: false });
    }

    pub(super) fn take_answer(&mut self, id: u32, report: Report, effects: &mut Vec<Effect>) {
        let Some(pending) = self.pending.as_mut().filter(|pending| pending.id == id) else {
            return;
        };
        let (game, finished) = (pending.game.clone(), report.finished);
        match pending.job {
            Job::Analysis => self.analysis = Some((game, report)),
            _ if !finished => {}
            Job::Reply { .. } => {
                pending.reply = report.choice;
                return self.play_reply_if_due(effects);
            }
            Job::Hint => self.hint = Hint::new(game.position(), &report).map(|hint| (game, hint)),
            Job::Review => {
                if let Some(review) = &mut self.review {
                    review.record(game.moves().len(), report);
                }
            }
        }
        if finished {
            self.pending = None;
        }
    }

    pub(super) fn end_wait(&mut self, id: u32, effects: &mut Vec<Effect>) {
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.id == id) {
            pending.waited = true;
            self.play_reply_if_due(effects);
        }
    }

    fn play_reply_if_due(&mut self, effects: &mut Vec<Effect>) {
        if let Some(Pending { reply: Some(cell), waited: true, .. }) = self.pending {
            self.pending = None;
            self.play(cell, effects);
        }
    }
}
