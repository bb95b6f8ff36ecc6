//! `marubatsu play`: the terminal front of the controller.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, IsTerminal, Write},
    rc::Rc,
    time::Duration,
};

use anyhow::{Result, ensure};

use super::{board::Pen, input::Lines, locale, output::complain};
use crate::{
    Cell, Engine, IllegalMove, Mark, Rules, Strength,
    controller::{
        Button, Controller, Device, Effect, Event, Opening, Screen, Surroundings, Timer,
        screen::Tone,
    },
    library::{MemoryStore, Tally},
    record::{MatchUp, Seat, Seats, Starter, swap2::FIRST_PIECES, typed::normalize},
    teacher::Sign,
    text::{Console, Lang, Naming, Phrase},
};

#[derive(clap::Args)]
pub struct Options {
    /// tictactoe, four, five, five-exact, renju, or a board such as 6x5k4g
    #[arg(default_value = "four")]
    game: Rules,
    /// The language [default: the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
    /// Who starts: o or x [default: by lot with gravity, o without]
    #[arg(long)]
    first: Option<Mark>,
    /// The side that the computer plays: o or x [default: two people, or x with --level]
    #[arg(long)]
    computer: Option<Mark>,
    /// easy, medium, hard, max, or a rung from 1 to 12 [default: medium]
    #[arg(long)]
    level: Option<Strength>,
    /// Repeat the same lot and the same choices by the computer
    #[arg(long)]
    seed: Option<u64>,
    /// Open five in a row by swap2
    #[arg(long)]
    swap2: bool,
    /// List the mistakes when a game ends
    #[arg(long)]
    review: bool,
    /// Offer a rematch after each game, and keep the score
    #[arg(long)]
    rematch: bool,
}

struct Session {
    controller: Controller,
    engine: Engine,
    lang: Lang,
    pen: Pen,
    input: Lines,
    has_swap2: bool,
}

/// The original numbers its columns from 0.
const FIRST_COLUMN: u8 = 0;
/// Nothing in a terminal depends on the time, and its games aren't kept.
const TIME: u64 = 0;

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        !options.swap2 || options.game.is_five_in_a_row(),
        "swap2 is an opening for five in a row; name five, five-exact or renju"
    );
    let lang = options.lang.unwrap_or_else(locale::language);
    let seed = options
        .seed
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| anyhow::anyhow!("no randomness: {error}"))?;
    let surroundings = Surroundings {
        first_column: FIRST_COLUMN,
        is_drawn: false,
        ..Surroundings::new(seed, lang)
    };
    let mut session = Session {
        controller: Controller::new(
            Rc::new(MemoryStore::default()),
            surroundings,
            options.opening(),
            TIME,
        ),
        engine: Engine::new(),
        lang,
        pen: Pen::for_stdout(lang),
        input: Lines::new(io::stdin().lock()),
        has_swap2: options.swap2,
    };

    session.tell(Console::Start(options.game))?;
    if io::stdin().is_terminal() {
        complain(lang.console(Console::Commands));
    }
    session.send(Event::Started)?;
    while session.play_to_the_end()? {
        if options.review {
            session.review()?;
        }
        if !options.rematch || !session.wants_rematch()? {
            break;
        }
        session.send(Event::Click(Button::Rematch))?;
    }
    Ok(session.tell(Console::End)?)
}

impl Options {
    fn opening(&self) -> Opening {
        let has_computer = self.computer.is_some() || self.level.is_some();
        let opponent =
            if has_computer { Seat::Computer(self.level.unwrap_or_default()) } else { Seat::Here };
        let seats = Seats::new(self.computer.unwrap_or(Mark::X).other(), opponent);
        Opening::Game(
            MatchUp { rules: self.game, seats, has_swap2: self.swap2 },
            self.first.map(|first| Starter::of(first, seats)),
        )
    }
}

fn say(message: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{message}")
}

impl Session {
    /// `false` if the player leaves first.
    fn play_to_the_end(&mut self) -> io::Result<bool> {
        loop {
            let game = self.controller.screen().board.game;
            let (position, rules) = (game.position(), game.rules());
            if let Some(outcome) = position.outcome() {
                say(self.pen.draw(position))?;
                say(self.headline(outcome.winner().map_or(Console::Drawn, Console::Won)))?;
                return Ok(true);
            }
            self.show_turn()?;
            let last = Cell::new(rules.width() - 1, rules.height() - 1);
            let may_take_side = self.offers(Button::TakeO);
            self.tell(if may_take_side {
                Console::AskSide { may_place: position.played() == FIRST_PIECES }
            } else if rules.gravity() {
                Console::AskColumn { last: last.column }
            } else {
                Console::AskCell { last }
            })?;
            let Some(line) = self.read_line()? else { return Ok(false) };
            match line.as_str() {
                "quit" | "q" | "exit" | "終了" => return Ok(false),
                "undo" | "u" | "待った" => self.step(Event::TakeBack, Console::NothingToUndo)?,
                "o" | "○" if may_take_side => self.send(Event::Click(Button::TakeO))?,
                "x" | "×" if may_take_side => self.send(Event::Click(Button::TakeX))?,
                "redo" | "r" => self.step(Event::Click(Button::Redo), Console::NothingToRedo)?,
                "hint" | "h" | "ヒント" => {
                    self.send(Event::Click(Button::Hint))?;
                    // The first hint names the move, which is what scripts expect of it.
                    if self.controller.screen().board.advised.is_none() {
                        self.send(Event::Click(Button::Hint))?;
                    }
                    let Screen { board, notes, .. } = self.controller.screen();
                    match board.advised {
                        None if self.has_swap2 => self.tell(Console::NoHintYet)?,
                        _ => notes.iter().try_for_each(|note| say(&note.text))?,
                    }
                }
                typed => match read_move(rules, typed) {
                    Some(cell) => {
                        if self.offers(Button::TwoMore) {
                            self.send(Event::Click(Button::TwoMore))?;
                        }
                        self.send(Event::Press(cell, Device::Other))?
                    }
                    None if may_take_side => {}
                    None => self.tell(Console::Invalid)?,
                },
            }
        }
    }

    fn tell(&self, line: Console) -> io::Result<()> {
        say(self.lang.console(line))
    }

    /// The console's own words call ○ player 1, which after swap2 may be false.
    fn headline(&self, line: Console) -> String {
        if self.has_swap2 { self.controller.screen().status } else { self.lang.console(line) }
    }

    fn offers(&self, button: Button) -> bool {
        self.controller.screen().buttons.iter().any(|control| control.button == button)
    }

    fn show_turn(&self) -> io::Result<()> {
        let Screen { board, notes, .. } = self.controller.screen();
        let position = board.game.position();
        let turn = self.headline(Console::Turn(position.turn()));
        say(format_args!("\n{turn}\n{}", self.pen.draw(position)))?;
        let has_remarks = self.has_swap2 || position.rules().is_renju();
        notes
            .iter()
            .filter(|it| has_remarks && it.tone == Tone::Plain)
            .try_for_each(|note| say(&note.text))?;
        let fouls: Vec<Sign> =
            board.signs.into_iter().filter(|it| matches!(it, Sign::Forbidden(..))).collect();
        if fouls.is_empty() {
            Ok(())
        } else {
            say(self.lang.say(Phrase::Signs(naming(position.rules()), &fouls)))
        }
    }

    /// The next line, normalized and trimmed; `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let line = self.input.next().transpose()?;
        Ok(line.map(|line| normalize(&line.unwrap_or_default()).trim().into()))
    }

    /// A terminal has no greyed-out button, so it says when a step goes nowhere.
    fn step(&mut self, event: Event, otherwise: Console) -> io::Result<()> {
        let before = self.controller.screen().board.game;
        self.send(event)?;
        if self.controller.screen().board.game == before { self.tell(otherwise) } else { Ok(()) }
    }

    /// Sends an event and carries out all that follows from it.
    fn send(&mut self, event: Event) -> io::Result<()> {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.controller.handle(event, TIME) {
                events.extend(self.carry_out(effect)?);
            }
        }
        Ok(())
    }

    fn carry_out(&self, effect: Effect) -> io::Result<Option<Event>> {
        match effect {
            Effect::Search(request) => {
                let finding = request.query.answer(&self.engine, request.game.position()).into();
                return Ok(Some(Event::Answer { id: request.id, finding }));
            }
            Effect::Wait { timer: timer @ Timer::Reply(_), milliseconds } => {
                self.show_turn()?;
                if io::stdout().is_terminal() {
                    self.tell(Console::Thinking)?;
                    std::thread::sleep(Duration::from_millis(milliseconds.into()));
                }
                return Ok(Some(Event::Elapsed(timer)));
            }
            Effect::AwaitLanding => return Ok(Some(Event::Landed)),
            Effect::Moved { cell, mark, seat: Seat::Computer(_) } => {
                let rules = self.controller.screen().board.game.rules();
                self.tell(Console::Played(mark, naming(rules).of_move(cell)))?;
            }
            Effect::Refused(cause @ IllegalMove::Forbidden(..)) => {
                say(self.lang.say(Phrase::Refused(cause)))?
            }
            Effect::Refused(IllegalMove::ColumnFull(column)) => {
                self.tell(Console::ColumnFull(column))?
            }
            Effect::Refused(IllegalMove::Taken(cell)) => self.tell(Console::Taken(cell))?,
            Effect::Refused(_) => self.tell(Console::Invalid)?,
            // The rest are for a screen that is redrawn, a worker, a store or a browser.
            _ => {}
        }
        Ok(None)
    }

    fn review(&mut self) -> io::Result<()> {
        say(format_args!("\n{}", self.lang.console(Console::Review)))?;
        self.send(Event::Click(Button::Review))?;
        let Screen { review, moves, .. } = self.controller.screen();
        if let Some(review) = review {
            let mut mistakes = moves.iter().filter(|reviewed| reviewed.better.is_some());
            mistakes.try_for_each(|mistake| say(&mistake.sentence))?;
            say(review.conclusion)?;
        }
        self.send(Event::Click(Button::OpenPlay))
    }

    fn wants_rematch(&mut self) -> io::Result<bool> {
        let Screen { tally, seats, .. } = self.controller.screen();
        if self.has_swap2 && seats.has_computer() {
            // Neither keeps one mark from game to game.
            say(self.lang.say(Phrase::Score { tally, against_computer: true }))?;
        } else {
            let Tally { won, drawn, lost } = tally;
            let (o, x) = if seats.me() == Mark::O { (won, lost) } else { (lost, won) };
            self.tell(Console::Score { o, x, drawn })?;
        }
        loop {
            self.tell(Console::Again)?;
            match self.read_line()?.as_deref() {
                Some("y" | "yes" | "はい") => return Ok(true),
                None | Some("n" | "no" | "いいえ" | "q" | "quit") => return Ok(false),
                Some(_) => {}
            }
        }
    }
}

fn naming(rules: Rules) -> Naming {
    Naming { rules, first_column: FIRST_COLUMN, is_drawn: false }
}

/// One digit from 0 with gravity, and a cell's name without.
fn read_move(rules: Rules, typed: &str) -> Option<Cell> {
    match typed.as_bytes() {
        [digit @ b'0'..=b'9'] if rules.gravity() => Some(Cell::new(digit - b'0', 0)),
        [b'a'..=b'z', ..] if !rules.gravity() => {
            rules.read_move(&(typed[..1].to_owned() + typed[1..].trim_start()))
        }
        _ => None,
    }
}
