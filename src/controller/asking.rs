//! The controller's dealings with the engine. Each worker has at most one request, and an answer
//! with any other id is dropped. Neither a dead worker nor a stalled book leaves one unanswered.

use super::{
    downloads::{Downloads, Progress},
    effect::{Effect, Request},
    event::Timer,
    pack::Pack,
    pool::{MOST_WORKERS, Pool},
};
use crate::{Cell, Game, Mark, Question, Report, Rules, Strength, teacher::Query};

/// The least time between a move and the computer's reply, so that both can be seen.
const REPLY_DELAY_MS: u32 = 400;
const WATCHDOG_MS: u32 = 1000;
/// A worker reports several times a second. One that is silent for this many looks is dead.
const MOST_SILENT_LOOKS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Reply {
        level: Strength,
        seed: u64,
    },
    /// The computer's next step in a swap2 opening.
    Opening {
        seed: u64,
    },
    Explanation,
    Analysis(Question),
    Review(Query),
    /// The coach's look at the last move.
    Coaching(Query),
    /// The search of a saved game for the person's mistakes.
    Searching(Query),
}

/// A job, about the position that `game` has reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub job: Job,
    pub game: Game,
}

#[derive(Clone, Copy)]
pub enum Reply {
    Move {
        cell: Cell,
        is_proven_best: bool,
    },
    /// A side, in a swap2 opening.
    Take(Mark),
}

struct Pending {
    id: u32,
    task: Task,
    is_sent: bool,
    silent_looks: u8,
    /// A reply is played once it has both been found and been waited for.
    reply: Option<Reply>,
    waited: bool,
}

pub struct Asker {
    pub downloads: Downloads,
    pub pool: Pool,
    /// By worker.
    pending: [Option<Pending>; MOST_WORKERS],
    /// Which worker has proven each verdict of the analysis in hand.
    verdicts_by: Vec<(usize, Game)>,
    last_id: u32,
    /// When the watchdog's next look is due.
    next_look: Option<u64>,
    pub is_visible: bool,
}

impl Asker {
    pub fn new(has_packs: bool, cores: usize) -> Self {
        Self {
            downloads: Downloads::new(has_packs),
            pool: Pool::new(cores),
            pending: Default::default(),
            verdicts_by: Vec::new(),
            last_id: 0,
            next_look: None,
            is_visible: true,
        }
    }

    /// Whether there is work that can't start until the engine has loaded after all.
    pub fn lacks_engine(&self) -> bool {
        self.pending[0].is_some() && self.downloads.is_missing(Pack::Engine)
    }

    /// Brings the requests that are out into line with what is wanted, most urgent first. A lone
    /// task, such as a reply, therefore always goes to the first worker and finds its table.
    pub fn ask(&mut self, mut wanted: Vec<Task>, now: u64, effects: &mut Vec<Effect>) {
        let has_several = wanted.len() > 1;
        // A review can wait, so it gets only the workers that nothing else wants.
        let urgent = wanted
            .iter()
            .filter(|task| !matches!(task.job, Job::Review(_) | Job::Searching(_)))
            .count();
        wanted.truncate(urgent.max(self.pool.size()));
        self.cancel(|pending| !wanted.contains(&pending.task), effects);
        if let Some(task) = wanted.first() {
            self.pool.turn_to(task.game.rules(), effects);
        }
        let is_at_work = self.pending[0].as_ref().is_none_or(|pending| pending.is_sent);
        self.pool.note_backlog(is_at_work && has_several, now, effects);
        wanted.retain(|task| self.pending.iter().flatten().all(|pending| pending.task != *task));
        for worker in 0..self.pool.size() {
            if self.pending[worker].is_none() && !wanted.is_empty() {
                let task = wanted.remove(self.best_suited(worker, &wanted));
                self.assign(worker, task, effects);
            }
            self.send(worker, effects);
        }
        let awaits_worker = self.pending.iter().flatten().any(Pending::awaits_answer);
        if awaits_worker && !self.pool.is_in_page() && self.next_look.is_none() {
            self.next_look = Some(now + u64::from(WATCHDOG_MS));
            effects.push(Effect::Wait { timer: Timer::Watchdog, milliseconds: WATCHDOG_MS });
        }
    }

    /// What `report` is about, if it answers a request that is out.
    pub fn take_answer(&mut self, id: u32, report: &Report) -> Option<Task> {
        let worker =
            self.pending.iter().position(|it| it.as_ref().is_some_and(|it| it.id == id))?;
        let pending = self.pending[worker].as_mut()?;
        let task = pending.task.clone();
        pending.silent_looks = 0;
        if report.finished {
            self.pool.note_success(worker);
            let play =
                |is_proven_best| report.choice.map(|cell| Reply::Move { cell, is_proven_best });
            match task.job {
                Job::Reply { level, .. } => {
                    pending.reply = play(level == Strength::MAX && report.score.exact().is_some())
                }
                Job::Opening { .. } => {
                    let turn = task.game.position().turn();
                    let side = if report.score.is_welcome() { turn } else { turn.other() };
                    pending.reply = play(false).or(Some(Reply::Take(side)));
                }
                _ => self.pending[worker] = None,
            }
        }
        Some(task)
    }

    pub fn end_wait(&mut self, id: u32) {
        if let Some(pending) = self.pending[0].as_mut().filter(|pending| pending.id == id) {
            pending.waited = true;
        }
    }

    pub fn take_due_reply(&mut self) -> Option<Reply> {
        self.pending[0].take_if(|pending| pending.waited && pending.reply.is_some())?.reply
    }

    /// Drops the searches that began without this book, so that they are asked for again.
    pub fn take_late_book(&mut self, rules: Rules, effects: &mut Vec<Effect>) {
        self.cancel(|pending| pending.is_sent && pending.task.book() == Some(rules), effects);
    }

    pub fn reject_book(&mut self, rules: Rules) {
        self.downloads.reject(Pack::knowledge_of(rules));
        self.pool.forget_book();
    }

    pub fn look_at_workers(&mut self, now: u64, effects: &mut Vec<Effect>) {
        // A phone suspends a hidden page with its workers, which shows as a look that comes late.
        let is_late = self.next_look.take().is_none_or(|due| now > due + u64::from(WATCHDOG_MS));
        let can_tell = self.is_visible && !is_late && !self.pool.is_in_page();
        for worker in 0..MOST_WORKERS {
            let Some(pending) = &mut self.pending[worker] else { continue };
            let is_silent = can_tell && pending.awaits_answer();
            pending.silent_looks = if is_silent { pending.silent_looks + 1 } else { 0 };
            if pending.silent_looks >= MOST_SILENT_LOOKS {
                self.replace_worker(worker, effects);
            }
        }
    }

    pub fn replace_worker(&mut self, worker: usize, effects: &mut Vec<Effect>) {
        // The page's own thread is the last resort, so only a fresh download can help.
        if self.pool.is_in_page() {
            self.downloads.reject(Pack::Engine);
        }
        self.pool.note_failure(worker, effects);
        self.pending[1..].fill_with(|| None);
        if let Some(pending) = self.pending[worker].as_mut().filter(|it| it.reply.is_none()) {
            pending.is_sent = false;
        }
    }

    fn cancel(&mut self, is_unwanted: impl Fn(&Pending) -> bool, effects: &mut Vec<Effect>) {
        for (worker, pending) in self.pending.iter_mut().enumerate() {
            if pending.take_if(|pending| is_unwanted(pending)).is_some_and(|it| it.is_sent) {
                effects.push(Effect::Cancel(worker));
            }
        }
    }

    /// The most urgent task or, among its equals, one that this worker's table has a start on.
    fn best_suited(&self, worker: usize, tasks: &[Task]) -> usize {
        let is_begun =
            |task: &Task| self.verdicts_by.iter().any(|it| it.0 == worker && it.1 == task.game);
        tasks.iter().position(|task| task.job == tasks[0].job && is_begun(task)).unwrap_or_default()
    }

    fn assign(&mut self, worker: usize, task: Task, effects: &mut Vec<Effect>) {
        self.last_id += 1;
        let id = self.last_id;
        match task.job {
            Job::Reply { .. } | Job::Opening { .. } => {
                effects.push(Effect::Wait { timer: Timer::Reply(id), milliseconds: REPLY_DELAY_MS })
            }
            Job::Analysis(Question::Verdict) => self.verdicts_by.push((worker, task.game.clone())),
            Job::Analysis(Question::Score) => {}
            _ => self.verdicts_by.clear(),
        }
        self.pending[worker] =
            Some(Pending { id, task, is_sent: false, silent_looks: 0, reply: None, waited: false });
    }

    fn send(&mut self, worker: usize, effects: &mut Vec<Effect>) {
        let Some(pending) = self.pending[worker].as_mut().filter(|pending| !pending.is_sent) else {
            return;
        };
        let Pending { id, task, .. } = pending;
        let engine = self.downloads.need(Pack::Engine, effects);
        let book = task.book().map(|rules| self.downloads.need(Pack::knowledge_of(rules), effects));
        if engine != Progress::Ready || book == Some(Progress::Loading) {
            return;
        }
        self.pool.prepare(worker, task.book().filter(|_| book == Some(Progress::Ready)), effects);
        let request = Request { id: *id, worker, game: task.game.clone(), query: task.query() };
        effects.push(Effect::Search(Box::new(request)));
        (pending.is_sent, pending.silent_looks) = (true, 0);
    }
}

impl Task {
    fn query(&self) -> Query {
        match self.job {
            Job::Reply { level, seed } => Query::Engine(Question::move_at(level, seed)),
            Job::Opening { seed } => Query::Engine(Question::Placement { seed }),
            Job::Explanation => Query::Explanation,
            Job::Review(query) | Job::Coaching(query) | Job::Searching(query) => query,
            Job::Analysis(question) => Query::Engine(question),
        }
    }

    /// The board whose book it needs, if it needs one.
    fn book(&self) -> Option<Rules> {
        self.query().needs_book(self.game.position()).then(|| self.game.rules())
    }
}

impl Pending {
    fn awaits_answer(&self) -> bool {
        self.is_sent && self.reply.is_none()
    }
}
