//! Keeps a controller to one game, one replay or one puzzle, and says what happens in it.

use super::{
    attributes::{Attributes, Mode},
    study::StudyBoard,
};
use crate::{
    controller::{
        BoardState, Context, Controls, Device, Effect, Event, Feature, KeyPlace, Notice, Screen,
        Tone, board,
        environment::Environment,
        keyboard::{Meaning, meaning},
        navigation::FirstGame,
        router::Controller,
    },
    game::{Game, Markup},
    library::{Library, Setting},
    rules::{Cell, Mark, Outcome, Position},
    text::t,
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
    pub fn new(attributes: &Attributes, environment: Environment, now: u64) -> Self {
        let (mut library, link) = (Library::in_memory(now / 1000), attributes.link());
        library.settings.set_colours(attributes.colours);
        library.settings.switch(Setting::Pieces, attributes.has_pieces);
        let study = attributes
            .is_study
            .then(|| Box::new(StudyBoard::new(attributes.record.clone())) as Box<dyn Feature>);
        let cx = Context::new(library, environment, now);
        Self {
            controller: Controller::offline_with(
                study.into_iter().collect(),
                cx,
                FirstGame::Link(link.clone()),
            ),
            mode: attributes.mode,
            link,
            starts_empty: attributes.record.game.position().piece_count() == 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.controller.cx.board.game
    }

    pub fn handle(&mut self, event: Event, now: u64) -> (Vec<Effect>, Vec<Signal>) {
        let before = self.controller.cx.board.clone();
        let (is_key, is_start) = (matches!(event, Event::Key(_)), event == Event::Started);
        let Some(event) = self.admit(event) else { return Default::default() };
        // In a replay, the controller never sees the key itself.
        let mut effects =
            Vec::from_iter((is_key && !matches!(event, Event::Key(_))).then_some(Effect::Consume));
        for effect in self.controller.handle(event, now) {
            match effect {
                // A pack of puzzles would only add a rating, which isn't shown here.
                Effect::Load(pack) if pack.is_text() => {
                    effects.extend(self.controller.handle(Event::PackRead(pack, "".into()), now))
                }
                effect => effects.push(effect),
            }
        }
        // These are about saved games, and a board by itself has none.
        self.controller.cx.session.set_aside = None;
        self.controller
            .cx
            .session
            .notice
            .take_if(|notice| matches!(notice, Notice::ResultStays | Notice::SetAside));
        let signals = if is_start { Vec::new() } else { self.signals(&before, &effects) };
        (effects, signals)
    }

    pub fn screen(&self) -> Screen {
        let mut screen = self.controller.screen();
        let (text, position) = (screen.text, screen.board.game.position());
        // Small print is about ratings and legends that a board by itself doesn't have.
        screen.notes.retain(|note| note.tone != Tone::Aside);
        let mut controls = Controls::default();
        if let Mode::Replay(_) = self.mode {
            if !position.is_over() {
                screen.status =
                    t!(text, "at-move", played = position.played(), side = position.turn());
            }
            let is_next =
                |cell| screen.board.markup.iter().any(|it| is_next_move(it, cell, position));
            screen.board.pointed = screen.board.pointed.filter(|&cell| is_next(cell));
            screen.board.is_playable = screen.board.pointed.is_some();
            for control in &mut screen.controls {
                control.label =
                    if control.id == "undo" { t!(text, "earlier") } else { t!(text, "later") };
            }
        } else {
            let is_new_game = self.starts_empty && self.mode == Mode::Play;
            let label = if is_new_game { t!(text, "new-game") } else { t!(text, "start-again") };
            controls.add("new-game", label, Event::Link(self.link.clone()));
        }
        screen.controls.retain(|control| self.has(control.id) && control.id != "new-game");
        screen.controls.extend(Vec::from(controls));
        screen
    }

    fn has(&self, id: &str) -> bool {
        let is_replay = matches!(self.mode, Mode::Replay(_));
        matches!(id, "undo" | "redo")
            || !is_replay
                && matches!(
                    id,
                    "new-game"
                        | "hint"
                        | "step-back"
                        | "step-on"
                        | "again"
                        | "reload-book"
                        | "take-draw"
                )
    }

    /// What an event means in this frame, if anything.
    fn admit(&self, event: Event) -> Option<Event> {
        match (event, self.mode) {
            (Event::Click(id), _) if !self.has(&id) => None,
            (Event::Click(id), _) if id == "new-game" => Some(Event::Link(self.link.clone())),
            (Event::Started, Mode::Replay(played)) | (Event::Show(played), Mode::Replay(_)) => {
                Some(board::Message::StepTo(played).into())
            }
            // One tap is enough, since it can only be meant for one of a few cells.
            (Event::Press(cell, _), Mode::Replay(_)) => {
                let markup = self.controller.screen().board.markup;
                markup
                    .iter()
                    .any(|it| is_next_move(it, cell, self.game().position()))
                    .then_some(Event::Press(cell, Device::Other))
            }
            (Event::Show(_), _) => None,
            (Event::Key(key), mode) => {
                let is_replay = matches!(mode, Mode::Replay(_));
                match meaning(&key, is_replay, &self.controller.cx) {
                    Some(Meaning::Click(id)) if !self.has(id) => None,
                    _ if !is_replay => Some(Event::Key(key)),
                    _ if key.place == KeyPlace::Field => None,
                    Some(Meaning::Click(id)) => Some(Event::click(id)),
                    Some(Meaning::Back) => Some(Event::TakeBack),
                    Some(Meaning::Play(cell)) => self.admit(Event::Press(cell, Device::Other)),
                    // On the board itself, the arrows stay with the cursor, for screen readers to read it by.
                    Some(Meaning::GoTo(_)) if key.place == KeyPlace::Board => Some(Event::Key(key)),
                    _ => None,
                }
            }
            (event, _) => Some(event),
        }
    }

    fn signals(&self, before: &BoardState, effects: &[Effect]) -> Vec<Signal> {
        let BoardState { game, is_solved, .. } = &self.controller.cx.board;
        let moved = |effect: &Effect| match *effect {
            Effect::Moved { cell, mark, by_computer } => {
                Some(Signal::Move { name: game.rules().move_name(cell), side: mark, by_computer })
            }
            _ => None,
        };
        let mut signals: Vec<Signal> = effects.iter().filter_map(moved).collect();
        let has_ended = match self.mode {
            Mode::Puzzle(_) => *is_solved && !before.is_solved,
            _ => !signals.is_empty() && game.position().is_over(),
        };
        let winner = game.position().outcome().and_then(Outcome::winner);
        signals.extend((game.moves() != before.game.moves()).then_some(Signal::Change));
        signals.extend(has_ended.then_some(Signal::End { winner }));
        signals
    }
}

fn is_next_move((cell, markup): &(Cell, Markup), pressed: Cell, position: &Position) -> bool {
    matches!(markup, Markup::NextMove { .. }) && position.aim(pressed) == Ok(*cell)
}
