//! How `explain` and `review` speak.

use serde_json::{Value, json};

use super::{locale, position_line::write_moves};
use crate::{
    Game, Rules,
    teacher::Mistake,
    text::{Lang, Naming, Phrase},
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
    pub fn naming(rules: Rules) -> Naming {
        Naming { rules, first_column: 1, is_drawn: false }
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.lang.unwrap_or_else(locale::language).say(phrase)
    }

    pub fn mistake(&self, rules: Rules, mistake: Mistake) -> Value {
        let [played, better] =
            [mistake.played, mistake.better].map(|it| Self::naming(rules).of_move(it));
        json!({
            "number": mistake.number,
            "played": rules.move_name(mistake.played),
            "better": rules.move_name(mistake.better),
            "proven": mistake.cost.is_proven(),
            "kind": <&str>::from(mistake.cost),
            "text": self.say(Phrase::Mistake { mistake, played, better }),
        })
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
