//! `marubatsu explain`: says why each position is won, drawn or lost.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{
    batch::{ensure_none_failed, for_each_line},
    games::Source,
    teaching::Voice,
};
use crate::{
    Cell, Engine, Game, Verdict,
    record::{
        Document,
        typed::{excerpt, normalize},
    },
    teacher::{Explanation, Mistake, explain},
    text::Phrase,
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    voice: Voice,
    /// Also judge this move, and explain the position after it
    #[arg(long = "move", value_name = "MOVE")]
    tried: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let (engine, voice) = (Engine::new(), &options.voice);
    let failures =
        for_each_line(options.source.games()?, &ProgressBar::hidden(), |found: Document| {
            let game = &found.record.game;
            let tried = options.tried.as_deref().map(|name| after_move(game, name)).transpose()?;
            let explanation = explain(&engine, game.position());
            let mut answer = describe(voice, game, &explanation);
            let mut text = vec![answer["text"].clone()];
            if let Some((cell, after)) = tried {
                let reply = explain(&engine, after.position());
                let best = (explanation.line[0], explanation.score);
                let mistake = Mistake::of(game.position(), best, (cell, reply.score.flipped()));
                answer["move"] = json!({
                    "played": game.rules().move_name(cell),
                    "verdict": verdict(reply.score.flipped().verdict()),
                    "mistake": mistake.map(|mistake| voice.mistake(game.rules(), mistake)),
                    "reply": describe(voice, &after, &reply),
                });
                let no_mistake = || {
                    voice.say(Phrase::NoMistake(Voice::naming(game.rules()).of_move(cell))).into()
                };
                text.push(
                    mistake.map_or_else(no_mistake, |_| answer["move"]["mistake"]["text"].clone()),
                );
                text.push(answer["move"]["reply"]["text"].clone());
            }
            Ok(writeln!(
                io::stdout(),
                "{}",
                voice.output(game, &answer, text.iter().filter_map(Value::as_str))
            )?)
        })?;
    ensure_none_failed(failures, "game", "explained")
}

fn after_move(game: &Game, name: &str) -> Result<(Cell, Game)> {
    let (mut after, cell) = (game.clone(), game.rules().read_move(normalize(name).trim()));
    let cell =
        cell.ok_or_else(|| anyhow!("“{}” is not a move in {}", excerpt(name), game.rules()))?;
    let cell = after.play(cell).map_err(|cause| anyhow!("{name} can't be played: {cause}"))?;
    Ok((cell, after))
}

fn describe(voice: &Voice, game: &Game, explanation: &Explanation) -> Value {
    let Explanation { score, best, line, idea } = explanation;
    let names =
        |cells: &[Cell]| cells.iter().map(|&it| game.rules().move_name(it)).collect::<Vec<_>>();
    let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
    let lines = idea.iter().flat_map(|idea| &idea.lines).map(|line| cells(&[line.from, line.to]));
    let plan = idea.as_ref().and_then(|idea| idea.plan.as_ref());
    json!({
        "game": game.rules().to_string(),
        "moves": game.moves_text(),
        "verdict": verdict(score.verdict()),
        "score": score.exact(),
        "best": names(best),
        "line": names(line).concat(),
        "idea": idea.as_ref().map(|idea| <&str>::from(idea.kind)),
        "at": idea.as_ref().map(|idea| idea.at),
        "cells": cells(idea.as_ref().map_or(&[], |idea| &idea.cells)),
        "side": idea.as_ref().map(|idea| idea.side.to_string()),
        "lines": lines.collect::<Vec<_>>(),
        "claimed": cells(&plan.map(|plan| plan.claims(game.position())).unwrap_or_default()),
        "text": voice.say(Phrase::Explanation(Voice::naming(game.rules()), game.position(), explanation)),
    })
}

fn verdict(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win) => "win",
        Some(Verdict::Draw) => "draw",
        Some(Verdict::Loss) => "loss",
        None => "unknown",
    }
}
