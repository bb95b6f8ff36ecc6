//! Keeps a controller to one game, one replay or one puzzle, and says what happens in it.

use std::rc::Rc;

use super::attributes::{Attributes, Mode};
use crate::{
    Game, Mark,
    controller::{
        desk::Opening,
        dispatch::Controller,
        effect::Effect,
        event::{Button, Event, Key, KeyPlace},
        keyboard::{self, Meaning},
        learning::Phase,
        notice::Notice,
        screen::{Control, Screen, Tone},
        surroundings::Surroundings,
    },
    library::{Library, MemoryStore, Setting},
    record::Seat,
    text::{Framed, Label, Phrase},
};

/// What the page around the board is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A piece was played. The name is in record notation.
    Move { name: String, side: Mark, by_computer: bool },
    /// The moves on the board are others now, for whatever reason.
    Change,
    /// The game has ended, or the puzzle is solved.
    End { winner: Option<Mark> },
}

pub struct Embedded {
    controller: Controller,
    mode: Mode,
    link: String,
    /// Whether starting again leads to an empty board.
    starts_empty: bool,
}

impl Embedded {
    /// It keeps nothing: its store lives and dies with it.
    pub fn new(attributes: &Attributes, surroundings: Surroundings, now: u64) -> Self {
        let (store, link) = (Rc::new(MemoryStore::default()), attributes.link());
        let mut settings = Library::new(store.clone(), now / 1000).settings;
        settings.set_colours(attributes.colours);
        settings.switch(Setting::Pieces, attributes.has_pieces);
        Self {
            controller: Controller::new(store, surroundings, Opening::Link(link.clone()), now),
            mode: attributes.mode,
            link,
            starts_empty: attributes.record.game.moves().is_empty(),
        }
    }

    pub fn game(&self) -> Game {
        self.controller.state.desk.activity.shown()
    }

    pub fn handle(&mut self, event: Event, now: u64) -> (Vec<Effect>, Vec<Signal>) {
        let (before, phase_before) = (self.game(), self.phase());
        let (is_key, is_start) = (matches!(event, Event::Key(_)), event == Event::Started);
        let Some(event) = self.admit(event) else { return Default::default() };
        let mut effects = Vec::new();
        // In a replay, the controller never sees the key itself.
        effects.extend((is_key && !matches!(event, Event::Key(_))).then_some(Effect::Consume));
        for effect in self.controller.handle(event, now) {
            match effect {
                // A pack of puzzles would only add a rating, which isn't shown here.
                Effect::Load(pack) if pack.is_text() => {
                    effects.extend(self.controller.handle(Event::PackRead(pack, "".into()), now))
                }
                effect => effects.push(effect),
            }
        }
        self.controller.state.desk.notice.take_if(|notice| *notice == Notice::ResultStays);
        let signals = if is_start {
            Vec::new()
        } else {
            self.signals(&before, phase_before.as_ref(), &effects)
        };
        (effects, signals)
    }

    pub fn screen(&self) -> Screen {
        let mut screen = self.controller.screen();
        let (lang, game) = (screen.lang, &screen.board.game);
        screen.buttons.retain(|control| self.has(control.button));
        // Small print is about ratings and legends that a board by itself doesn't have.
        screen.notes.retain(|note| note.tone != Tone::Aside);
        if let Mode::Replay(_) = self.mode {
            if !game.position().is_over() {
                let (played, turn) = (game.moves().len(), game.position().turn());
                screen.status = lang.say(Phrase::AtMove { played, turn });
            }
            (screen.board.is_playable, screen.board.pointed) = (false, None);
            for control in &mut screen.buttons {
                let label =
                    if control.button == Button::Undo { Label::Earlier } else { Label::Later };
                control.label = lang.label(label).into();
            }
        } else {
            let is_new_game = self.starts_empty && self.mode == Mode::Play;
            screen.buttons.retain(|control| control.button != Button::NewGame);
            screen.buttons.push(Control {
                button: Button::NewGame,
                label: match is_new_game {
                    true => lang.label(Label::NewGame).into(),
                    false => lang.framed(Framed::StartAgain),
                },
                is_enabled: true,
                is_on: None,
                is_current: false,
            });
        }
        screen
    }

    fn has(&self, button: Button) -> bool {
        match button {
            Button::Undo | Button::Redo => true,
            Button::NewGame | Button::Hint | Button::Again | Button::RetryDownloads => {
                !matches!(self.mode, Mode::Replay(_))
            }
            _ => false,
        }
    }

    /// What an event means in this frame, if anything.
    fn admit(&self, event: Event) -> Option<Event> {
        match (event, self.mode) {
            (Event::Click(button), _) if !self.has(button) => None,
            (Event::Click(Button::NewGame), _) => Some(Event::Link(self.link.clone())),
            (Event::Started, Mode::Replay(played)) | (Event::Show(played), Mode::Replay(_)) => {
                Some(Event::StepTo(played.max(self.game().start())))
            }
            (Event::Key(key), Mode::Replay(_)) => self.step_for(&key),
            (Event::Press(..), Mode::Replay(_)) | (Event::Show(_), _) => None,
            (Event::Key(key), _) => {
                let is_lacking =
                    matches!(self.meaning(&key), Some(Meaning::Click(it)) if !self.has(it));
                (!is_lacking).then_some(Event::Key(key))
            }
            (event, _) => Some(event),
        }
    }

    fn meaning(&self, key: &Key) -> Option<Meaning> {
        let (state, is_reviewing) = (&self.controller.state, matches!(self.mode, Mode::Replay(_)));
        let (rules, cursor) = (state.rules(), state.gestures.cursor(state.rules()));
        keyboard::meaning(
            key,
            &keyboard::Context { rules, cursor, is_reviewing, has_shortcuts: true },
        )
    }

    /// On the board itself, the arrows stay with the cursor, for screen readers to read it by.
    fn step_for(&self, key: &Key) -> Option<Event> {
        match self.meaning(key).filter(|_| key.place != KeyPlace::Field)? {
            Meaning::Click(button) if self.has(button) => Some(Event::Click(button)),
            Meaning::GoTo(_) if key.place == KeyPlace::Board => Some(Event::Key(key.clone())),
            _ => None,
        }
    }

    /// Only a puzzle has one.
    fn phase(&self) -> Option<Phase> {
        self.controller.state.desk.activity.attempt().map(|it| it.phase.clone())
    }

    fn signals(
        &self,
        before: &Game,
        phase_before: Option<&Phase>,
        effects: &[Effect],
    ) -> Vec<Signal> {
        let game = self.game();
        let moved = |effect: &Effect| match *effect {
            Effect::Moved { cell, mark, seat } => Some(Signal::Move {
                name: game.rules().move_name(cell),
                side: mark,
                // A wrong answer is refuted by playing on for both sides.
                by_computer: phase_before.map_or(seat != Seat::Here, |it| *it != Phase::Asking),
            }),
            _ => None,
        };
        let mut signals: Vec<Signal> = effects.iter().filter_map(moved).collect();
        let has_ended = match self.mode {
            Mode::Puzzle(_) => {
                self.phase() == Some(Phase::Solved) && phase_before != Some(&Phase::Solved)
            }
            _ => !signals.is_empty() && game.position().is_over(),
        };
        let winner = game.position().outcome().and_then(|outcome| outcome.winner());
        signals.extend((game.moves() != before.moves()).then_some(Signal::Change));
        signals.extend(has_ended.then_some(Signal::End { winner }));
        signals
    }
}
