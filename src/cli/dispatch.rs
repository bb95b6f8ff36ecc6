//! Reads the arguments, runs the command that they name, and gives the exit status.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(feature = "server")]
use super::{backup, serve};
use super::{
    bench, book, choose, convert, explain, gomocup, matches,
    output::{complain, is_closed_pipe},
    play, puzzles, repertoire, review, solve, train, tune,
};

/// Tic-tac-toe, four in a row and five in a row, with a perfect opponent that teaches.
///
/// With no command, it serves the page and opens it in a browser.
#[derive(Parser)]
#[command(name = "marubatsu", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

const USUAL_COMMAND: &str = if cfg!(feature = "server") { "serve" } else { "help" };

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal
    Play(play::Options),
    /// Score positions, one a line
    Solve(solve::Options),
    /// Answer positions with moves, one a line
    Choose(choose::Options),
    /// Write games as records, SGF, .psq or SVG pictures
    Convert(convert::Options),
    /// Say why positions are won, drawn or lost
    Explain(explain::Options),
    /// Find the mistakes in games
    Review(review::Options),
    /// List, generate or verify puzzles
    Puzzles(puzzles::Options),
    /// List, follow or generate the cards that win four in a row for the first player
    Repertoire(repertoire::Options),
    /// Check files of `moves score…`, and report time and nodes
    Bench(bench::Options),
    /// Generate or verify an opening book
    Book(book::Options),
    /// Play two levels, rungs or programs against each other
    Match(matches::Options),
    /// Play five in a row for a Gomocup manager
    Brain,
    /// Train the five-in-a-row engine on its own games
    Train(train::Options),
    /// Serve the page, and host live games
    #[cfg(feature = "server")]
    Serve(serve::Options),
    /// Copy a server's SQLite store, also while the server runs
    #[cfg(feature = "server")]
    Backup(backup::Options),
    /// Tune the gravity solver's move order or ultimate's estimates, and print the weights
    #[command(hide = true)]
    Tune(tune::Options),
}

pub fn main() -> ExitCode {
    let usual = || Arguments::parse_from(["marubatsu", USUAL_COMMAND]).command;
    let Some(command) = Arguments::parse().command.or_else(usual) else { return ExitCode::FAILURE };
    let result = match command {
        Command::Play(options) => play::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Choose(options) => choose::run(&options),
        Command::Convert(options) => convert::run(&options),
        Command::Explain(options) => explain::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Repertoire(options) => repertoire::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Match(options) => matches::run(&options),
        #[cfg(feature = "server")]
        Command::Serve(options) => serve::run(options),
        #[cfg(feature = "server")]
        Command::Backup(options) => backup::run(&options),
        Command::Brain => gomocup::run(),
        Command::Train(options) => train::run(&options),
        Command::Tune(options) => tune::run(&options),
    };
    status_of(result)
}

/// `pbrain-marubatsu`. Gomocup managers know a program by that prefix, and give it no arguments.
pub fn brain() -> ExitCode {
    status_of(gomocup::run())
}

fn status_of(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            complain(format_args!("marubatsu: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
