//! Another program that speaks the protocol, for one game.

use std::{
    io::{BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};

use super::notation::{read_cell, rule_number, write_cell};
use crate::{cli::input::Lines, game::Game, rules::Cell};

const LONGEST_START: Duration = Duration::from_secs(10);
/// How far past its time a move may be, as in the Gomocup.
const TOLERANCE: Duration = Duration::from_secs(1);
/// Some programs ignore a command that comes straight after their own move.
const PAUSE: Duration = Duration::from_millis(5);

pub struct Program {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    move_time: Duration,
    has_board: bool,
}

impl Program {
    /// It runs in its own folder, where such programs keep their files.
    pub fn start(path: &Path, game: &Game, move_time: Duration) -> Result<Self> {
        let (path, rules) = (std::path::absolute(path)?, game.rules());
        let mut command = Command::new(&path);
        command
            .current_dir(path.parent().unwrap_or(&path))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = command.stderr(Stdio::null()).spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("it has no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = Lines::new(BufReader::new(output)).map_while(Result::ok).flatten();
            lines.try_for_each(|line| sender.send(line.trim().to_string()))
        });
        let mut program = Self { process, input, lines, move_time, has_board: false };
        let start = match (rules.width(), rules.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        let answer = program.ask(&start, LONGEST_START)?;
        ensure!(answer == "OK", "it answered {start} with {answer:?}");
        let (rule, milliseconds) = (rule_number(rules), move_time.as_millis());
        writeln!(
            program.input,
            "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {milliseconds}"
        )?;
        Ok(program)
    }

    /// Its move, which may be illegal, and the time that it took.
    pub fn choose(&mut self, game: &Game) -> Result<(Cell, Duration)> {
        let (rules, position) = (game.rules(), game.position());
        let command = match game.placed().next_back() {
            _ if position.piece_count() == 0 => "BEGIN".into(),
            Some(last) if self.has_board => format!("TURN {}", write_cell(last, rules)),
            _ => {
                let piece = |cell| {
                    let is_own = position.mark_at(cell) == Some(position.turn());
                    format!("{},{}\n", write_cell(cell, rules), if is_own { 1 } else { 2 })
                };
                let cells = game.origin().pieces().map(|it| it.0).chain(game.placed());
                format!("BOARD\n{}DONE", String::from_iter(cells.map(piece)))
            }
        };
        self.has_board = true;
        thread::sleep(PAUSE);
        let asked = Instant::now();
        let answer = self.ask(&command, self.move_time + TOLERANCE)?;
        Ok((read_cell(&answer, rules)?, asked.elapsed()))
    }

    fn ask(&mut self, command: &str, timeout: Duration) -> Result<String> {
        writeln!(self.input, "{command}").context("it has stopped")?;
        let deadline = Instant::now() + timeout;
        loop {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            match line {
                Err(RecvTimeoutError::Disconnected) => return Err(anyhow!("it has stopped")),
                _ if Instant::now() >= deadline => return Err(anyhow!("it ran out of time")),
                Ok(line)
                    if !line.is_empty()
                        && !["MESSAGE", "DEBUG"].iter().any(|it| line.starts_with(it)) =>
                {
                    return Ok(line);
                }
                _ => {}
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = writeln!(self.input, "END");
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
