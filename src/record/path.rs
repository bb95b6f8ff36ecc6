//! A place in a game or beside it, as text.

use super::moves::move_names;
use crate::{Cell, Game, game::shared_moves};

const STUDY: &str = "&study=";

/// The count of moves that `path` shares with the game, and after a dot the rest, if there is any:
/// beside the game `4452`, the path `4453` is `3.3`.
pub fn write_path(game: &Game, path: &[Cell]) -> String {
    let shared = shared_moves(game.moves(), path);
    let rest: String = path[shared..].iter().map(|&cell| game.rules().move_name(cell)).collect();
    if rest.is_empty() { shared.to_string() } else { format!("{shared}.{rest}") }
}

pub fn read_path(game: &Game, text: &str) -> Option<Vec<Cell>> {
    let (shared, rest) = text.split_once('.').unwrap_or((text, ""));
    let shared =
        shared.parse().ok().filter(|it| (game.start()..=game.moves().len()).contains(it))?;
    let mut line = game.at(shared);
    for name in move_names(rest, game.rules()) {
        line.play(game.rules().read_move(name)?).ok()?;
    }
    Some(line.moves().into())
}

/// The key that makes a link open on the analysis board, at `path`.
pub fn study_key(game: &Game, path: &[Cell]) -> String {
    format!("{STUDY}{}", write_path(game, path))
}

/// That place, from a text with a link to `game`.
pub fn study_path(text: &str, game: &Game) -> Option<Vec<Cell>> {
    let mut words =
        text.split_once(STUDY)?.1.split(|it: char| !it.is_ascii_alphanumeric() && it != '.');
    read_path(game, words.next()?.trim_end_matches('.'))
}
