//! `marubatsu convert`: writes games in another form.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use super::{batch::for_each_line, games::Source, output::complain};
use crate::record::Document;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// One line, as in a link
    Record,
    /// With side lines, names and comments
    Sgf,
    /// Piskvork's, for five in a row
    Psq,
}

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The form to write
    #[arg(long, value_enum, value_name = "FORM", default_value = "record")]
    to: Form,
}

pub fn run(options: &Options) -> Result<()> {
    let mut has_lost_notes = false;
    let write = |document: Document| {
        let text = match options.to {
            Form::Record => format!("{}\n", document.record),
            Form::Sgf => document.to_sgf(),
            Form::Psq => {
                let text = document.to_psq()?;
                has_lost_notes |= document.loses_in_psq();
                text
            }
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    };
    let failures = for_each_line(options.source.games()?, &ProgressBar::hidden(), write)?;
    if has_lost_notes {
        complain(
            "marubatsu: .psq has no side lines or comments, and writes a set-up as moves; --to sgf keeps them",
        );
    }
    ensure!(
        failures == 0,
        "{failures} game{} not converted",
        if failures == 1 { " was" } else { "s were" }
    );
    Ok(())
}
