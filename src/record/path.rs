//! A place in a game or beside it, as text.

use super::moves::move_names;
use crate::{
    game::{Game, shared_moves},
    rules::Move,
};

const STUDY: &str = "&study=";

/// The key that makes a link open on the analysis board, at `path`. Its value is the count of turns
/// that `path` shares with the game, and after a dot the rest, if there is any: beside the game
/// `4452`, the path `4453` is `3.3`.
pub fn study_key(game: &Game, path: &[Move]) -> String {
    // A count of turns doesn't say whether a set-up after them is shared too.
    let shared = &path[..shared_moves(game.moves(), path)];
    let shared = shared.iter().rposition(|played| !played.is_set_up()).map_or(0, |last| last + 1);
    let rest: String =
        path[shared..].iter().map(|&played| game.rules().move_name(played)).collect();
    format!("{STUDY}{}{}{rest}", game.turns_in(shared), if rest.is_empty() { "" } else { "." })
}

/// That place, from a text with a link to `game`.
pub fn study_path(text: &str, game: &Game) -> Option<Vec<Move>> {
    let mut words =
        text.split_once(STUDY)?.1.split(|it: char| !it.is_ascii_alphanumeric() && it != '.');
    Some(read_path(game, words.next()?.trim_end_matches('.'))?.moves().into())
}

/// The game that leads to a place that is written in that way.
pub(super) fn read_path(game: &Game, text: &str) -> Option<Game> {
    let (shared, rest) = text.split_once('.').unwrap_or((text, ""));
    let turns: usize = shared.parse().ok()?;
    let shared = (game.start()..=game.moves().len()).find(|&it| game.turns_in(it) == turns)?;
    let mut line = game.at(shared);
    for name in move_names(rest, game.rules()) {
        line.play(game.rules().read_move(name)?).ok()?;
    }
    Some(line)
}
