//! `marubatsu convert`: writes games in another form.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use anyhow::Result;
use indicatif::ProgressBar;

use super::{
    batch::{ensure_none_failed, for_each_line},
    games::Source,
    locale,
    output::complain,
};
use crate::{engine::Engine, game::Game, record::formats::Document, summary, teacher::explain};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// One line, as in a link
    Record,
    /// With side lines, names and comments
    Sgf,
    /// Piskvork's, for five in a row
    Psq,
    /// A picture of the last position, with its explanation drawn
    Svg,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The form to write
    #[arg(long, value_enum, value_name = "FORM", default_value = "record")]
    to: Form,
    /// With --to svg, draw only the pieces
    #[arg(long)]
    plain: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut left_out, engine) = (BTreeSet::new(), Engine::new());
    let write = |Document { record, .. }| {
        let text = match options.to {
            Form::Record => format!("{record}\n"),
            Form::Sgf => record.to_sgf(),
            Form::Svg => svg(&engine, &record.game, options.plain),
            Form::Psq => {
                let text = record.to_psq()?;
                left_out.extend(record.not_in_psq());
                text
            }
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    };
    let failures = for_each_line(options.source.games()?, &ProgressBar::hidden(), write)?;
    if !left_out.is_empty() {
        let parts = Vec::from_iter(left_out.iter().map(ToString::to_string)).join("; ");
        complain(format_args!("marubatsu: .psq leaves out {parts}. Use --to sgf to keep them"));
    }
    ensure_none_failed(failures, "game", "converted")
}

/// The last position, with its explanation drawn unless it is `plain`.
fn svg(engine: &Engine, game: &Game, plain: bool) -> String {
    let steps = if plain { Vec::new() } else { explain(engine, game.position()).steps };
    let signs = steps.into_iter().next().map(|step| step.signs).unwrap_or_default();
    summary::svg(game, &signs, locale::language())
}
