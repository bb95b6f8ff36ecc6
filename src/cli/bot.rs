//! Another program that speaks the lines of `choose`, for one game.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    position_line::write_moves,
    process::{LONGEST_START, Process, TOLERANCE},
};
use crate::{
    game::Game,
    record::typed::{excerpt, normalize},
    rules::Cell,
};

pub struct Bot {
    process: Process,
    move_time: Duration,
    has_answered: bool,
}

impl Bot {
    /// What it writes to standard error is passed on, so that its author sees why it failed.
    pub fn start(words: &[String], move_time: Duration) -> Result<Self> {
        let process = Process::start(Command::new(&words[0]).args(&words[1..]))?;
        Ok(Self { process, move_time, has_answered: false })
    }

    /// Its move, which may be illegal, and the time that it took.
    pub fn choose(&mut self, game: &Game) -> Result<(Cell, Duration)> {
        let slack =
            if std::mem::replace(&mut self.has_answered, true) { TOLERANCE } else { LONGEST_START };
        let (position, asked) = (write_moves(game), Instant::now());
        let answer = normalize(&self.process.ask(&position, self.move_time + slack, &["#"])?);
        let (echo, name) = answer.rsplit_once(' ').unwrap_or((&position, &answer));
        ensure!(
            echo.trim() == position,
            "it answered “{}”, which doesn't start with the position",
            excerpt(&answer)
        );
        let cell = game
            .rules()
            .read_cell(name)
            .with_context(|| format!("“{}” is not a move", excerpt(name)))?;
        Ok((cell, asked.elapsed()))
    }
}
