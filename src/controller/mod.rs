//! What happens next: an event goes in and effects come out. It has no clock and no I/O, and its
//! only randomness is the seed that it is given.

// The page uses all of this, and the terminal a part.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod asking;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    Cell, Game, IllegalMove, Level, Mark, Record, Report,
    teacher::{Hint, Review},
};
pub use asking::Request;
use asking::{Job, Pending};
pub use setup::{MatchUp, Starter, Tally};

/// The least time between a move and the computer's reply, so that both can be seen.
pub const REPLY_DELAY_MS: u32 = 400;

#[derive(Clone, Debug)]
pub enum Event {
    Press(Cell),
    Undo,
    Redo,
    Open(Box<Record>),
    NewGame(MatchUp, Starter),
    Rematch,
    Hint,
    Analyse(bool),
    /// Play both sides on a copy of the game.
    TryMoves,
    Review,
    /// In a review, show the board after this many moves.
    Show(usize),
    /// In a review, start a game against the computer with another go at the move on show.
    Retry,
    BackToGame,
    Answer {
        id: u32,
        report: Report,
    },
    Waited {
        id: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Work on this instead of any earlier request, and send [`Event::Answer`]s.
    Search(Box<Request>),
    Cancel,
    /// Send [`Event::Waited`] after [`REPLY_DELAY_MS`].
    Wait {
        id: u32,
    },
    Moved {
        cell: Cell,
        mark: Mark,
    },
    Refused(IllegalMove),
    /// Another game has taken the place of the last one.
    Began,
    /// The game has gained or lost moves.
    Changed,
}

#[derive(Clone, Debug)]
enum Mode {
    Playing,
    Trying(Box<Game>),
    /// Until the player steps, the board follows the deciding mistake.
    Reviewing {
        stepped_to: Option<usize>,
    },
}

pub struct Controller {
    record: Record,
    mode: Mode,
    random: Pcg32,
    game_seed: u64,
    analysing: bool,
    wants_hint: bool,
    /// Results, with the game that they are about.
    hint: Option<(Game, Hint)>,
    analysis: Option<(Game, Report)>,
    review: Option<Review>,
    pending: Option<Pending>,
    last_id: u32,
}

impl Controller {
    /// Starts on an empty tic-tac-toe board for two people.
    pub fn new(seed: u64) -> Self {
        Self {
            record: Record::new(Game::new(crate::Rules::TIC_TAC_TOE, Mark::O)),
            mode: Mode::Playing,
            random: Pcg32::seed_from_u64(seed),
            game_seed: 0,
            analysing: false,
            wants_hint: false,
            hint: None,
            analysis: None,
            review: None,
            pending: None,
            last_id: 0,
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        let (shown_before, played_before) = (self.shown(), self.record.game.moves().len());
        match event {
            Event::Press(cell) if self.accepts_moves() => self.play(cell, &mut effects),
            Event::Undo => self.step(self.undo_target()),
            Event::Redo => self.step(self.redo_target()),
            Event::Open(record) => self.begin(*record, &mut effects),
            Event::NewGame(match_up, starter) => {
                let record = match_up.record(starter, &mut self.random);
                self.begin(record, &mut effects);
            }
            Event::Rematch => {
                let game = Game::new(self.record.game.rules(), self.record.game.first().other());
                self.begin(Record { game, ..self.record }, &mut effects);
            }
            Event::Hint => self.wants_hint = self.can_hint(),
            Event::Analyse(on) => {
                self.analysing = on;
                if !on && self.is_trying() {
                    self.mode = Mode::Playing;
                }
            }
            Event::TryMoves => self.mode = Mode::Trying(Box::new(shown_before.trimmed())),
            Event::Review if self.record.game.position().is_over() => {
                if self.review.as_ref().is_none_or(|review| *review.game() != self.record.game) {
                    self.review = Some(Review::new(&self.record.game));
                }
                self.mode = Mode::Reviewing { stepped_to: None };
            }
            Event::Show(played) if self.review().is_some() => self.step(Some(played)),
            Event::Retry if self.review().is_some() => self.begin(self.retry(), &mut effects),
            Event::BackToGame => self.mode = Mode::Playing,
            Event::Answer { id, report } => self.take_answer(id, report, &mut effects),
            Event::Waited { id } => self.end_wait(id, &mut effects),
            Event::Press(_) | Event::Review | Event::Show(_) | Event::Retry => {}
        }
        if played_before != self.record.game.moves().len() && !effects.contains(&Effect::Began) {
            effects.push(Effect::Changed);
        }
        self.wants_hint &= self.shown() == shown_before && self.can_hint();
        self.ask(&mut effects);
        effects
    }

    /// The real game, whatever is on show.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game on the board: the real one, a trial, or a moment in a review.
    pub fn shown(&self) -> Game {
        match &self.mode {
            Mode::Playing => self.record.game.clone(),
            Mode::Trying(trial) => Game::clone(trial),
            Mode::Reviewing { stepped_to } => {
                let deciding = || Some(self.review()?.deciding_mistake()?.number);
                self.record.game.at(stepped_to.or_else(deciding).unwrap_or(usize::MAX))
            }
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let position = self.record.game.position();
        matches!(self.mode, Mode::Playing)
            && !position.is_over()
            && self.record.computer == Some(position.turn())
    }

    pub fn accepts_moves(&self) -> bool {
        self.review().is_none() && !self.is_computers_turn()
    }

    pub fn is_trying(&self) -> bool {
        matches!(self.mode, Mode::Trying(_))
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing
    }

    pub fn can_hint(&self) -> bool {
        self.accepts_moves() && !self.shown().position().is_over()
    }

    pub fn awaits_hint(&self) -> bool {
        self.wants_hint && self.hint().is_none()
    }

    pub fn hint(&self) -> Option<Hint> {
        let (game, hint) = self.hint.as_ref().filter(|_| self.wants_hint)?;
        (game.position() == self.shown().position()).then_some(*hint)
    }

    pub fn analysis(&self) -> Option<&Report> {
        let (game, report) = self.analysis.as_ref().filter(|_| self.analysing)?;
        (game.position() == self.shown().position()).then_some(report)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| matches!(self.mode, Mode::Reviewing { .. }))
    }

    /// Where undo would go, in moves played: against the computer, to the player's last turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.shown().moves().len()).rfind(|&played| self.may_rest_at(played))
    }

    /// Where redo would go: past the computer's reply too, if it had made one.
    pub fn redo_target(&self) -> Option<usize> {
        let shown = self.shown();
        let (now, last) = (shown.moves().len(), shown.moves().len() + shown.undone().len());
        (now + 1..=last).find(|&played| played == last || self.may_rest_at(played))
    }

    fn may_rest_at(&self, played: usize) -> bool {
        !matches!(self.mode, Mode::Playing)
            || self.record.computer != Some(self.record.game.mover(played))
    }

    fn step(&mut self, target: Option<usize>) {
        let Some(played) = target else { return };
        match &mut self.mode {
            Mode::Playing => self.record.game = self.record.game.at(played),
            Mode::Trying(trial) => **trial = trial.at(played),
            Mode::Reviewing { stepped_to } => *stepped_to = Some(played),
        }
    }

    fn play(&mut self, cell: Cell, effects: &mut Vec<Effect>) {
        let game =
            if let Mode::Trying(trial) = &mut self.mode { trial } else { &mut self.record.game };
        let mark = game.position().turn();
        effects.push(
            game.play(cell).map_or_else(Effect::Refused, |cell| Effect::Moved { cell, mark }),
        );
    }

    fn begin(&mut self, record: Record, effects: &mut Vec<Effect>) {
        (self.record, self.mode, self.wants_hint) = (record, Mode::Playing, false);
        self.game_seed = self.random.random();
        effects.push(Effect::Began);
    }

    fn retry(&self) -> Record {
        let (game, shown) = (&self.record.game, self.shown());
        let last = shown.moves().len().saturating_sub(1);
        let computer = self.record.computer.unwrap_or(game.mover(last).other());
        // After the computer's move it is already the player's turn, unless that move ended it.
        let played = match (game.mover(last) == computer, shown.position().is_over()) {
            (false, _) => last,
            (true, false) => shown.moves().len(),
            (true, true) => last - 1,
        };
        let level = if self.record.computer.is_some() { self.record.level } else { Level::Max };
        Record { game: game.at(played).trimmed(), computer: Some(computer), level }
    }

    /// The one thing that the engine should be doing now, most urgent first.
    fn wanted(&self) -> Option<(Job, Game)> {
        let shown = self.shown().trimmed();
        if self.is_computers_turn() {
            Some((Job::Reply { level: self.record.level, seed: self.game_seed }, shown))
        } else if self.awaits_hint() {
            Some((Job::Hint, shown))
        } else if self.analysing
            && !shown.position().is_over()
            && self.analysis().is_none_or(|report| !report.finished)
        {
            Some((Job::Analysis, shown))
        } else {
            Some((Job::Review, self.record.game.at(self.review()?.next_to_assess()?).trimmed()))
        }
    }
}
