//! How `explain` and `review` speak.

use serde_json::Value;

use super::{locale, position_line::write_moves};
use crate::{
    game::Game,
    summary::Narrator,
    text::{Lang, Text},
};

#[derive(Clone, clap::Args)]
pub struct Voice {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    /// The language of the sentences [default: the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
}

impl Voice {
    pub fn narrator(&self) -> Narrator {
        Narrator(Text(self.lang.unwrap_or_else(locale::language)))
    }

    /// `object` for a program, or for a person the game's moves with `sentences` under them.
    pub fn output<'a>(
        &self,
        game: &Game,
        object: &Value,
        sentences: impl Iterator<Item = &'a str>,
    ) -> String {
        if self.json {
            object.to_string()
        } else {
            sentences.fold(write_moves(game), |text, sentence| format!("{text}\n  {sentence}"))
        }
    }
}
