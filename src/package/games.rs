//! Making, reading, playing and converting games.

use serde_json::{Map, Value, json};

use super::{error::Error, options::Options};
use crate::{
    game::Game,
    record::{
        Record, RecordError,
        formats::{Document, Found, Wanted, read_games},
        typed::{excerpt, normalize},
    },
    rules::{Cell, Mark, Move, Rules},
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

/// Returns the cell that the piece lands in, or the name of a move that places none.
pub fn play(game: &mut Game, name: &str) -> Result<String, Error> {
    let rules = game.rules();
    let read = rules.read_move(normalize(name).trim());
    let read = read.ok_or_else(|| Error::NotAMove(excerpt(name), rules.to_string()))?;
    let played =
        game.play(read).map_err(|cause| Error::IllegalMove(rules.move_name(read), cause))?;
    Ok(played.cell().map_or_else(|| rules.move_name(played), |cell| cell.to_string()))
}

/// A pass isn't listed, so that a program that picks from these always gets on with the game.
pub fn legal_moves(game: &Game) -> Vec<String> {
    let position = game.position();
    let sides =
        [Mark::O, Mark::X].map(Move::TakeSide).into_iter().filter(|_| position.may_take_side());
    let moves = position.legal_moves().map(Move::Place).chain(sides);
    moves.map(|played| game.rules().move_name(played)).collect()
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
    let write = |Document { record, .. }| {
        Ok(match form.unwrap_or(Form::Record) {
            Form::Record => format!("{record}\n"),
            Form::Sgf => record.to_sgf(),
            Form::Psq => record.to_psq()?,
            Form::Svg => svg(&record.game, &[], Lang::En),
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
