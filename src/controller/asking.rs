//! The controller's dealings with the engine. At most one request is out, and an answer with any
//! other id is dropped. Neither a dead worker nor a stalled book leaves a request unanswered.

use super::{
    effect::{Effect, Request},
    event::Timer,
};
use crate::{Cell, Engine, Game, Level, Question, Report};

/// The least time between a move and the computer's reply, so that both can be seen.
const REPLY_DELAY_MS: u32 = 400;
/// After this, play goes on without the book, which is still taken if it comes.
const BOOK_PATIENCE_MS: u32 = 8000;
const WATCHDOG_MS: u32 = 1000;
/// A worker reports several times a second. One that is silent for this many looks is dead.
const MOST_SILENT_LOOKS: u8 = 4;
/// After this many failures in a row, the page does the searching itself.
const MOST_FAILURES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Reply { level: Level, seed: u64 },
    Hint,
    Analysis,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    Unasked,
    Loading,
    Missing,
    Ready,
}

struct Pending {
    id: u32,
    job: Job,
    game: Game,
    is_sent: bool,
    /// A reply is played once it has both been found and been waited for.
    reply: Option<Cell>,
    waited: bool,
}

pub struct Asker {
    pending: Option<Pending>,
    last_id: u32,
    book: Book,
    book_attempts: u32,
    failures: u8,
    silent_looks: u8,
    /// When the watchdog's next look is due.
    next_look: Option<u64>,
    pub is_visible: bool,
}

impl Asker {
    pub fn new(has_book: bool) -> Self {
        Self {
            pending: None,
            last_id: 0,
            book: if has_book { Book::Ready } else { Book::Unasked },
            book_attempts: 0,
            failures: 0,
            silent_looks: 0,
            next_look: None,
            is_visible: true,
        }
    }

    pub fn book(&self) -> Book {
        self.book
    }

    /// Brings the request that is out into line with what is wanted.
    pub fn ask(&mut self, wanted: Option<(Job, Game)>, now: u64, effects: &mut Vec<Effect>) {
        let is_wanted = |pending: &Pending| {
            wanted.as_ref().is_some_and(|(job, game)| pending.job == *job && pending.game == *game)
        };
        if self.pending.take_if(|pending| !is_wanted(pending)).is_some() {
            effects.push(Effect::Cancel);
        }
        if let Some((job, game)) = wanted.filter(|_| self.pending.is_none()) {
            self.last_id += 1;
            let id = self.last_id;
            if matches!(job, Job::Reply { .. }) {
                effects
                    .push(Effect::Wait { timer: Timer::Reply(id), milliseconds: REPLY_DELAY_MS });
            }
            self.pending =
                Some(Pending { id, job, game, is_sent: false, reply: None, waited: false });
        }
        self.send(effects);
        if self.awaits_worker() && self.next_look.is_none() {
            self.next_look = Some(now + u64::from(WATCHDOG_MS));
            effects.push(Effect::Wait { timer: Timer::Watchdog, milliseconds: WATCHDOG_MS });
        }
    }

    /// What `report` is about, if it answers the request that is out.
    pub fn take_answer(&mut self, id: u32, report: &Report) -> Option<(Job, Game)> {
        let pending = self.pending.as_mut().filter(|pending| pending.id == id)?;
        let about = (pending.job, pending.game.clone());
        self.silent_looks = 0;
        if report.finished {
            self.failures = if self.failures < MOST_FAILURES { 0 } else { self.failures };
            pending.reply = report.choice;
            self.pending.take_if(|pending| !matches!(pending.job, Job::Reply { .. }));
        }
        Some(about)
    }

    pub fn end_wait(&mut self, id: u32) {
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.id == id) {
            pending.waited = true;
        }
    }

    pub fn take_due_reply(&mut self) -> Option<Cell> {
        self.pending.take_if(|pending| pending.waited && pending.reply.is_some())?.reply
    }

    pub fn load_book(&mut self, effects: &mut Vec<Effect>) {
        if matches!(self.book, Book::Unasked | Book::Missing) {
            (self.book, self.book_attempts) = (Book::Loading, self.book_attempts + 1);
            let timer = Timer::Book(self.book_attempts);
            effects
                .extend([Effect::LoadBook, Effect::Wait { timer, milliseconds: BOOK_PATIENCE_MS }]);
        }
    }

    pub fn give_up_on_book(&mut self, attempt: u32) {
        if self.book == Book::Loading && attempt == self.book_attempts {
            self.book = Book::Missing;
        }
    }

    /// Returns whether the book has come after searches had to do without it.
    pub fn take_book(&mut self, is_loaded: bool) -> bool {
        let is_late = is_loaded && (self.book == Book::Missing || self.book_attempts > 1);
        self.book = if is_loaded { Book::Ready } else { Book::Missing };
        self.pending.take_if(|pending| is_late && pending.is_sent && pending.needs_book());
        is_late
    }

    pub fn look_at_worker(&mut self, now: u64, effects: &mut Vec<Effect>) {
        // A phone suspends a hidden page with its worker, which shows as a look that comes late.
        let is_late = self.next_look.take().is_none_or(|due| now > due + u64::from(WATCHDOG_MS));
        let is_silent = self.awaits_worker() && self.is_visible && !is_late;
        self.silent_looks = if is_silent { self.silent_looks + 1 } else { 0 };
        if self.silent_looks >= MOST_SILENT_LOOKS {
            self.replace_worker(effects);
        }
    }

    pub fn replace_worker(&mut self, effects: &mut Vec<Effect>) {
        self.failures = self.failures.saturating_add(1);
        effects.push(Effect::DropWorker);
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.reply.is_none()) {
            pending.is_sent = false;
        }
    }

    fn awaits_worker(&self) -> bool {
        self.failures < MOST_FAILURES
            && self
                .pending
                .as_ref()
                .is_some_and(|pending| pending.is_sent && pending.reply.is_none())
    }

    fn send(&mut self, effects: &mut Vec<Effect>) {
        let Some(pending) = self.pending.as_mut().filter(|pending| !pending.is_sent) else {
            return;
        };
        match self.book {
            Book::Unasked if pending.needs_book() => self.load_book(effects),
            Book::Loading if pending.needs_book() => {}
            _ => {
                (pending.is_sent, self.silent_looks) = (true, 0);
                effects.push(Effect::Search(Box::new(Request {
                    id: pending.id,
                    game: pending.game.clone(),
                    question: pending.question(),
                    in_page: self.failures >= MOST_FAILURES,
                })));
            }
        }
    }
}

impl Pending {
    fn question(&self) -> Question {
        match self.job {
            Job::Reply { level, seed } => Question::Move { level, seed },
            Job::Hint | Job::Review => Question::Advice,
            Job::Analysis => Question::Analysis,
        }
    }

    fn needs_book(&self) -> bool {
        Engine::needs_book(self.game.position(), self.question())
    }
}
