//! `marubatsu repertoire`: lists the cards of the first-player win, plays by them, or makes them.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use serde_json::json;

use super::{
    batch::{ensure_none_failed, for_each_line, lines_of_words},
    input::read_text,
    memory,
    output::{complain, write_whole},
    position_line::{EMPTY_BOARD, read_game, write_moves},
};
use crate::{
    rules::Rules,
    teacher::repertoire::{
        Card, Repertoire,
        generator::{Generator, Progress},
    },
};

const TABLE_MB: u32 = 1024;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Options {
    /// A pack to read or, with --generate, to write or improve [default: the built-in one; with
    /// --generate, repertoire.txt]
    file: Option<PathBuf>,
    /// Print one JSON object for each card
    #[arg(long, conflicts_with_all = ["follow", "generate"])]
    json: bool,
    /// Answer each position on standard input with the move of someone who knows every card, or ?
    #[arg(long, conflicts_with = "generate")]
    follow: bool,
    /// Search for a repertoire with fewer cards
    #[arg(long)]
    generate: bool,
    /// With --generate, stop after this long; running again goes on from the checkpoint
    #[arg(long, default_value_t = 120, requires = "generate")]
    minutes: u32,
}

pub fn run(options: &Options) -> Result<()> {
    if options.generate {
        let path = options.file.as_deref().unwrap_or(Path::new("repertoire.txt"));
        return generate(path, Duration::from_secs(u64::from(options.minutes) * 60));
    }
    let repertoire = read(options.file.as_deref())?;
    if options.follow {
        return follow(&repertoire);
    }
    let mut output = io::BufWriter::new(io::stdout());
    for Card { moves, column, plan, .. } in repertoire.cards() {
        let (play, diagram) = ((column + 1).to_string(), plan.map(|it| it.to_string()));
        let kind = if plan.is_some() { "plan" } else { "move" };
        if options.json {
            let card = json!({ "moves": moves, "kind": kind, "play": play, "diagram": diagram });
            writeln!(output, "{card}")?;
        } else {
            let words = [if moves.is_empty() { EMPTY_BOARD } else { moves }, kind, &play];
            writeln!(output, "{}", [&words, diagram.as_deref().as_slice()].concat().join(" "))?;
        }
    }
    Ok(output.flush()?)
}

fn read(file: Option<&Path>) -> Result<Repertoire> {
    let text = file.map(read_text).transpose()?;
    let name = file.unwrap_or(Path::new("the built-in pack")).display();
    Repertoire::read(text.as_deref().unwrap_or(Repertoire::SHIPPED))
        .map_err(|line| anyhow!("line {line} of {name} is not a card"))
}

fn follow(repertoire: &Repertoire) -> Result<()> {
    let lines = lines_of_words(Path::new("-"))?;
    let failures = for_each_line(lines, &ProgressBar::hidden(), |words| {
        let game = read_game(Rules::FOUR, &words)?;
        let play = repertoire.next_move(&game).map_or("?".into(), |it| (it.column + 1).to_string());
        Ok(writeln!(io::stdout(), "{} {play}", write_moves(&game))?)
    })?;
    ensure_none_failed(failures, "position", "followed")
}

fn generate(path: &Path, time: Duration) -> Result<()> {
    let (deadline, checkpoint) = (Instant::now() + time, path.with_added_extension("checkpoint"));
    let context = || format!("can't use the checkpoint {}", checkpoint.display());
    let saved =
        checkpoint.exists().then(|| fs::read(&checkpoint)).transpose().with_context(context)?;
    let table_bytes = memory::bytes(memory::table_mb_that_fits(TABLE_MB));
    let mut generator = Generator::new(saved.as_deref(), table_bytes).with_context(context)?;
    let earlier = if path.exists() { read(Some(path))? } else { Repertoire::default() };
    generator.adopt(&earlier);

    let mut saved_at = Instant::now();
    while Instant::now() < deadline {
        let Progress { pass, cards, open, has_ended_a_pass } = generator.step();
        if has_ended_a_pass || saved_at.elapsed() > BETWEEN_CHECKPOINTS {
            complain(format_args!("pass {}: about {cards} cards, {open} positions open", pass + 1));
            write_whole(&checkpoint, &generator.checkpoint()?)?;
            saved_at = Instant::now();
        }
    }
    write_whole(&checkpoint, &generator.checkpoint()?)?;

    let cards = generator.cards().unwrap_or_default();
    ensure!(
        !cards.is_empty(),
        "time ran out before the repertoire was whole; run this again to go on"
    );
    let fewest = Some(earlier.cards().len()).filter(|&count| (1..cards.len()).contains(&count));
    if fewest.is_none() {
        let text: String = cards.iter().map(|card| format!("{card}\n")).collect();
        write_whole(path, text.as_bytes())?;
    }
    complain(format_args!("{}: {} cards", path.display(), fewest.unwrap_or(cards.len())));
    Ok(())
}
