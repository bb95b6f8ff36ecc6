//! Making, reading, playing and converting games.

use serde_json::{Map, Value, json};

use super::{error::Error, options::Options};
use crate::{
    Cell, Game, Mark, Record, RecordError, Rules,
    record::{
        Document, Found, Wanted, read_games,
        typed::{excerpt, normalize},
    },
    summary::svg,
    text::Lang,
};

pub fn create(given: Map<String, Value>) -> Result<Game, Error> {
    let options = Options::new(given, &["game", "moves", "first"])?;
    let rules = options.parsed("game")?.unwrap_or(Rules::TIC_TAC_TOE);
    let first = options.parsed("first")?.unwrap_or(Mark::O);
    Ok(Game::from_moves(rules, first, &options.text("moves")?.unwrap_or_default())?)
}

/// The one game of a text, in any form that the page opens.
pub fn read(text: &str, options: &Options) -> Result<Game, Error> {
    let [document] = <[_; 1]>::try_from(read_all(text, options)?)
        .map_err(|documents| Error::SeveralGames(documents.len()))?;
    Ok(document.record.game)
}

/// Returns the cell that the piece lands in.
pub fn play(game: &mut Game, name: &str) -> Result<Cell, Error> {
    let cell = game.rules().read_move(normalize(name).trim());
    let cell = cell.ok_or_else(|| Error::NotAMove(excerpt(name), game.rules().to_string()))?;
    game.play(cell).map_err(|cause| Error::IllegalMove(game.rules().move_name(cell), cause))
}

/// Rows from the top, as they are drawn.
pub fn board(game: &Game) -> Value {
    let (rules, mark) =
        (game.rules(), |cell| game.position().mark_at(cell).map(|it| it.to_string()));
    let row = |row| Vec::from_iter((0..rules.width()).map(|column| mark(Cell::new(column, row))));
    json!(Vec::from_iter((0..rules.height()).rev().map(row)))
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Form {
    Record,
    Sgf,
    Psq,
    Svg,
}

pub fn convert(text: &str, given: Map<String, Value>) -> Result<String, Error> {
    let options = Options::new(given, &["to", "game"])?;
    let form = options.read("to", "record, sgf, psq or svg", |it| it.as_str()?.parse().ok())?;
    let write = |document: Document| {
        Ok(match form.unwrap_or(Form::Record) {
            Form::Record => format!("{}\n", document.record),
            Form::Sgf => document.to_sgf(),
            Form::Psq => document.to_psq()?,
            Form::Svg => svg(&document.record.game, &[], Lang::En),
        })
    };
    read_all(text, &options)?.into_iter().map(write).collect()
}

fn read_all(text: &str, options: &Options) -> Result<Vec<Document>, Error> {
    let rules = options.parsed("game")?;
    if let Some(rules) = rules.filter(|_| text.trim().is_empty()) {
        return Ok(vec![Record::new(Game::new(rules, Mark::O)).into()]);
    }
    let found = read_games(text, rules.map_or(Wanted::Preferably(Rules::FOUR), Wanted::Exactly))?;
    let read = |found: Found| match the_one_reading(found.readings?)? {
        // A program sees no warning, and would take a verdict under other rules for the file's.
        Document { other_rules: Some(name), .. } if rules.is_none() => Err(Error::OtherRules(name)),
        document => Ok(document),
    };
    found.into_iter().map(read).collect()
}

fn the_one_reading(mut readings: Vec<Document>) -> Result<Document, Error> {
    if readings.len() > 1 {
        let names = readings.iter().map(|it| it.record.game.rules().to_string());
        return Err(Error::AmbiguousGame(Vec::from_iter(names).join(" or ")));
    }
    Ok(readings.pop().ok_or(RecordError::NoGame)?)
}
