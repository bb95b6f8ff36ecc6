//! `marubatsu play`: the terminal front of the controller.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use anyhow::Result;

use super::{board::Pen, input::Lines, locale, output::complain};
use crate::{
    Cell, Engine, Level, Mark, Rules,
    controller::{Controller, Effect, Event, MatchUp, REPLY_DELAY_MS, Starter, Tally},
    record::typed::normalize,
    text::{Console, Lang},
};

#[derive(clap::Args)]
pub struct Options {
    /// tictactoe, four, five, or a board such as 6x5k4g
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
    /// easy, medium, hard or max [default: medium]
    #[arg(long)]
    level: Option<Level>,
    /// Repeat the same lot and the same choices by the computer
    #[arg(long)]
    seed: Option<u64>,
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
    console: Console,
    pen: Pen,
    input: Lines,
}

pub fn run(options: &Options) -> Result<()> {
    let lang = options.lang.unwrap_or_else(locale::language);
    let seed = options
        .seed
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| anyhow::anyhow!("no randomness: {error}"))?;
    let console = Console { lang, rules: options.game };
    let mut session = Session {
        controller: Controller::new(seed),
        engine: Engine::new(),
        console,
        pen: Pen::for_stdout(lang),
        input: Lines::new(io::stdin().lock()),
    };
    let computer = options.computer.or(options.level.map(|_| Mark::X));
    let match_up =
        MatchUp { rules: options.game, computer, level: options.level.unwrap_or_default() };
    let starter = match options.first {
        Some(first) if first == match_up.me() => Starter::Me,
        Some(_) => Starter::Other,
        None if options.game.gravity() => Starter::Random,
        None if match_up.me() == Mark::O => Starter::Me,
        None => Starter::Other,
    };

    say(console.start())?;
    if io::stdin().is_terminal() {
        complain(console.commands());
    }
    session.send(Event::NewGame(match_up, starter))?;
    let mut tally = Tally::default();
    while let Some(outcome) = session.play_to_the_end()? {
        tally.add(&outcome, Mark::O);
        if options.review {
            session.review()?;
        }
        if !options.rematch || !session.wants_rematch(tally)? {
            break;
        }
        session.send(Event::Rematch)?;
    }
    Ok(say(console.end())?)
}

fn say(message: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{message}")
}

impl Session {
    /// `None` if the player leaves first.
    fn play_to_the_end(&mut self) -> io::Result<Option<crate::Outcome>> {
        let console = self.console;
        loop {
            let position = self.controller.record().game.position();
            if let Some(outcome) = position.outcome() {
                say(self.pen.draw(position))?;
                say(console.result(outcome))?;
                return Ok(Some(outcome.clone()));
            }
            self.show_turn()?;
            say(console.prompt())?;
            let Some(line) = self.read_line()? else { return Ok(None) };
            match line.as_str() {
                "quit" | "q" | "exit" | "終了" => return Ok(None),
                "undo" | "u" | "待った" if self.controller.undo_target().is_none() => {
                    say(console.nothing_to_undo())?
                }
                "undo" | "u" | "待った" => self.send(Event::Undo)?,
                "redo" | "r" if self.controller.redo_target().is_none() => {
                    say(console.nothing_to_redo())?
                }
                "redo" | "r" => self.send(Event::Redo)?,
                "hint" | "h" | "ヒント" => {
                    self.send(Event::Hint)?;
                    self.controller
                        .hint()
                        .map_or(Ok(()), |hint| say(console.teacher().hint(hint)))?;
                }
                typed => match read_move(console.rules, typed) {
                    Some(cell) => self.send(Event::Press(cell))?,
                    None => say(console.invalid())?,
                },
            }
        }
    }

    fn show_turn(&self) -> io::Result<()> {
        let position = self.controller.record().game.position();
        say(format_args!("\n{}\n{}", self.console.turn(position.turn()), self.pen.draw(position)))
    }

    /// The next line, normalized and trimmed; `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let line = self.input.next().transpose()?;
        Ok(line.map(|line| normalize(&line.unwrap_or_default()).trim().into()))
    }

    /// Sends an event and carries out all that follows from it.
    fn send(&mut self, event: Event) -> io::Result<()> {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.controller.update(event) {
                match effect {
                    Effect::Search(request) => {
                        let report = self.engine.answer(request.game.position(), request.question);
                        events.push_back(Event::Answer { id: request.id, report });
                    }
                    Effect::Wait { id } => {
                        self.show_turn()?;
                        if io::stdout().is_terminal() {
                            say(self.console.thinking())?;
                            std::thread::sleep(Duration::from_millis(REPLY_DELAY_MS.into()));
                        }
                        events.push_back(Event::Waited { id });
                    }
                    Effect::Moved { cell, mark }
                        if self.controller.record().computer == Some(mark) =>
                    {
                        say(self.console.played(mark, cell))?;
                    }
                    Effect::Refused(cause) => say(self.console.refused(cause))?,
                    Effect::Moved { .. } | Effect::Cancel | Effect::Began | Effect::Changed => {}
                }
            }
        }
        Ok(())
    }

    fn review(&mut self) -> io::Result<()> {
        say(format_args!("\n{}", self.console.review()))?;
        self.send(Event::Review)?;
        let (Some(review), teacher) = (self.controller.review(), self.console.teacher()) else {
            return Ok(());
        };
        review.mistakes().try_for_each(|mistake| say(teacher.mistake(mistake)))?;
        say(teacher.conclusion(review))
    }

    fn wants_rematch(&mut self, tally: Tally) -> io::Result<bool> {
        say(self.console.score(tally))?;
        loop {
            say(self.console.again())?;
            match self.read_line()?.as_deref() {
                Some("y" | "yes" | "はい") => return Ok(true),
                None | Some("n" | "no" | "いいえ" | "q" | "quit") => return Ok(false),
                Some(_) => {}
            }
        }
    }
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
