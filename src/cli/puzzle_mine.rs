//! `marubatsu puzzles --generate`. The pack is its own checkpoint: its first line says how many
//! games of which series have been mined.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{
    input::read_text,
    output::{complain, write_whole},
};
use crate::{
    engine::Engine,
    rules::Rules,
    teacher::puzzles::{
        Puzzle, Puzzles,
        mining::{Variety, candidates_in_game},
        proving::{Candidate, prove},
        rating::rate,
    },
};

/// Games between two checkpoints. It is fixed, so that the pack doesn't depend on the machine.
const ROUND: u64 = 64;
/// After this many games with nothing new, the board is taken to have no more.
const MOST_GAMES_WITHOUT_A_FIND: u64 = 40 * ROUND;

pub fn generate(path: &Path, game: Rules, seed: u64, count: usize) -> Result<()> {
    let heading = format!("# Marubatsu puzzles, format 1: {game}, seed {seed}, games ");
    let (mut puzzles, mut mined) = resume(path, game, &heading)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} puzzles, {eta} left")?;
    let bar = ProgressBar::new(count as u64).with_style(style).with_position(puzzles.len() as u64);
    let mut last_find = mined;
    while puzzles.len() < count && mined - last_find < MOST_GAMES_WITHOUT_A_FIND {
        let found = mine_round(game, seed, mined, &puzzles);
        mined += ROUND;
        if !found.is_empty() {
            last_find = mined;
        }
        puzzles.extend(found);
        let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        write_whole(path, format!("{heading}{mined}\n{lines}").as_bytes())?;
        bar.set_position(puzzles.len() as u64);
        if bar.is_hidden() && mined % (16 * ROUND) == 0 {
            complain(format_args!("{} of {count} puzzles", puzzles.len()));
        }
    }
    bar.finish_and_clear();
    let shortfall = if puzzles.len() < count { "; further games gave no new ones" } else { "" };
    complain(format_args!(
        "{}: {} puzzles from {mined} games{shortfall}",
        path.display(),
        puzzles.len()
    ));
    Ok(())
}

/// The puzzles so far, and how many games they came from.
fn resume(path: &Path, game: Rules, heading: &str) -> Result<(Vec<Puzzle>, u64)> {
    if !path.exists() {
        return Ok((Vec::new(), 0));
    }
    let text = read_text(path)?;
    let mined = text.lines().next().and_then(|line| line.strip_prefix(heading)?.parse().ok());
    let mined = mined.with_context(|| {
        format!("{} isn't a pack of this game and seed; name another file", path.display())
    })?;
    Ok((read_pack(path, &text, game)?.0, mined))
}

pub fn read_pack(path: &Path, text: &str, game: Rules) -> Result<Puzzles> {
    let path = path.display();
    let pack = Puzzles::read(text).map_err(|line| {
        anyhow!("line {line} of {path} isn't `moves goal theme rating solutions`")
    })?;
    for puzzle in &pack.0 {
        let start = puzzle
            .game(game)
            .with_context(|| format!("{path} has a puzzle that isn't of {game}"))?;
        ensure!(!start.position().is_over(), "{path} has a finished game, {}", puzzle.moves);
    }
    Ok(pack)
}

fn mine_round(game: Rules, seed: u64, first: u64, earlier: &[Puzzle]) -> Vec<Puzzle> {
    // A small table is quick to clear.
    let engine = || Engine::with_table(4 << 20, true);
    let games = (first..first + ROUND).into_par_iter();
    let finds: Vec<_> = games
        .map_init(engine, |engine, number| candidates_in_game(engine, game, seed, number))
        .collect();
    let mut variety = Variety::default();
    earlier.iter().filter_map(|puzzle| puzzle.find(game)).for_each(|find| _ = variety.note(&find));
    let picked: Vec<Candidate> =
        finds.into_iter().filter_map(|finds| variety.pick(finds)).collect();
    let finish = |engine: &mut Engine, find: Candidate| {
        engine.clear();
        let proof = prove(engine, &find)?;
        let Candidate { game: start, goal, theme } = find;
        let (rating, solutions) = (rate(engine, goal, &proof), proof.solutions_text(game));
        Some(Puzzle { moves: start.moves_text(), goal, theme, rating, solutions })
    };
    picked.into_par_iter().map_init(engine, finish).flatten().collect()
}
