//! What the attributes of a `<marubatsu-board>` ask for. `present/snippet.rs` writes them.

use std::str::FromStr;

use crate::{
    Game, Mark, Record, RecordError, Rules, Strength,
    library::Colours,
    record::typed::{excerpt, normalize},
    teacher::Goal,
    text::{Framed, Lang, Phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Play,
    /// With how many moves are on the board at first.
    Replay(usize),
    Puzzle(Goal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attributes {
    pub record: Record,
    pub mode: Mode,
    pub colours: Colours,
    pub has_pieces: bool,
}

enum Fault {
    Record(RecordError),
    Other(String),
}

impl<E: Into<RecordError>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Record(error.into())
    }
}

struct Reader<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    lang: Lang,
}

impl Attributes {
    /// The error is a sentence to show in the board's place.
    pub fn read(get: &dyn Fn(&str) -> Option<String>, lang: Lang) -> Result<Self, String> {
        Reader { get, lang }.read().map_err(|fault| match fault {
            Fault::Record(error) => lang.say(Phrase::CannotOpen(&error)),
            Fault::Other(sentence) => sentence,
        })
    }

    /// The link that opens the same on the full page.
    pub fn link(&self) -> String {
        match self.mode {
            Mode::Puzzle(goal) => format!("{}&puzzle={}", self.record, <&str>::from(goal)),
            _ => self.record.to_string(),
        }
    }
}

impl Reader<'_> {
    fn read(&self) -> Result<Attributes, Fault> {
        let rules = self.parsed("game")?.unwrap_or(Rules::TIC_TAC_TOE);
        let first = self.parsed("first")?.unwrap_or(Mark::O);
        let game = Game::from_moves(rules, first, &self.text("moves").unwrap_or_default())?;
        let most_set_up = game.moves().len() - usize::from(game.position().is_over());
        let game = game.starting_after(self.count("setup", 0, most_set_up)?.unwrap_or(0));
        let strength: Option<Strength> = self.parsed("level")?;
        // As in the terminal, a level alone is enough to ask for the computer.
        let computer = self.parsed("computer")?.or(strength.map(|_| Mark::X));
        let mode = self.mode(&game)?;
        let mut record = Record::new(game);
        if mode == Mode::Play && computer.is_some() {
            record = record.with_strength(strength.unwrap_or_default());
            record.computer = computer;
        }
        let colours =
            [("system", Colours::System), ("light", Colours::Light), ("dark", Colours::Dark)];
        Ok(Attributes {
            record,
            mode,
            colours: self.one_of("colours", &colours)?.unwrap_or_default(),
            has_pieces: (self.get)("pieces").is_some(),
        })
    }

    fn mode(&self, game: &Game) -> Result<Mode, Fault> {
        let (length, is_over) = (game.moves().len(), game.position().is_over());
        let is_replay = self.one_of("mode", &[("play", false), ("replay", true)])?;
        let at = self.count("at", game.start(), length)?;
        if (self.get)("puzzle").is_none() {
            let is_replay = is_replay.unwrap_or(is_over || at.is_some());
            return Ok(if is_replay { Mode::Replay(at.unwrap_or(length)) } else { Mode::Play });
        } else if is_over {
            return Err(Fault::Other(self.lang.framed(Framed::PuzzleIsOver)));
        }
        let goal = self.one_of("puzzle", &[("win", Goal::Win), ("save", Goal::Save)])?;
        Ok(Mode::Puzzle(goal.unwrap_or(Goal::Win)))
    }

    /// A template that leaves a value empty has given none.
    fn text(&self, name: &str) -> Option<String> {
        (self.get)(name).filter(|text| !normalize(text).trim().is_empty())
    }

    fn parsed<T: FromStr<Err = RecordError>>(&self, name: &str) -> Result<Option<T>, Fault> {
        Ok(self.text(name).map(|text| text.parse()).transpose()?)
    }

    fn one_of<T: Copy>(&self, name: &str, values: &[(&str, T)]) -> Result<Option<T>, Fault> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let found = values.iter().find(|(word, _)| *word == normalize(&text).trim());
        found.map(|&(_, value)| Some(value)).ok_or_else(|| {
            let words: Vec<&str> = values.iter().map(|&(word, _)| word).collect();
            Fault::Other(self.lang.framed(Framed::NotOneOf(name, &excerpt(&text), &words)))
        })
    }

    fn count(&self, name: &str, least: usize, most: usize) -> Result<Option<usize>, Fault> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let count = normalize(&text).trim().parse().ok().filter(|it| (least..=most).contains(it));
        count.map(Some).ok_or_else(|| {
            Fault::Other(self.lang.framed(Framed::NotACount(name, &excerpt(&text), least, most)))
        })
    }
}
