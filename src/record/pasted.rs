//! Whatever a player might paste for a game.

use super::{
    error::RecordError, keys::value_of, moves::move_names, text_form::Record, typed::decode_link,
};
use crate::{Game, Mark, Rules};

impl Record {
    /// Reads a link, a record, another solver's `?pos=4453` address, or a bare move list, which
    /// is read for `current` if it can be.
    pub(crate) fn from_pasted(text: &str, current: Rules) -> Result<Self, RecordError> {
        let text = decode_link(text)?;
        if let Some(start) = text.find('#').filter(|&at| text[at..].contains('=')) {
            return Self::from_keys(&text[start + 1..]);
        }
        let keys = text.split_once('?').map_or(text.as_str(), |(_, query)| query);
        let keys = keys.split('#').next().unwrap_or_default();
        if let (Some(moves), None) = (value_of(keys, "pos")?, value_of(keys, "game")?) {
            Game::from_moves(Rules::FOUR, Mark::O, moves).map(Self::new)
        } else if text.trim().is_empty() || text.contains(['=', '/']) {
            Self::from_keys(keys)
        } else {
            read_bare_moves(&text, current).map(Self::new)
        }
    }
}

/// Normalized moves that came without a game's name belong to `current` if they are all on its
/// board, and otherwise to the smallest named game that has them.
fn read_bare_moves(moves: &str, current: Rules) -> Result<Game, RecordError> {
    let readable = |rules: Rules| {
        move_names(moves, rules).take_while(|name| rules.read_move(name).is_some()).count()
    };
    let candidates = [current, Rules::FOUR, Rules::TIC_TAC_TOE, Rules::FIVE];
    let best = candidates.into_iter().rev().max_by_key(|&rules| readable(rules));
    match best.filter(|&rules| readable(rules) > 0) {
        Some(rules) => Game::from_moves(rules, Mark::O, moves),
        None => Err(RecordError::NoGame),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_pasted_opens() {
        for (text, record) in [
            (
                " https://example.org/a/index.html?x=1#game=four&moves=44&first=x ",
                "game=four&moves=44&first=x",
            ),
            ("game=five&moves=H8", "game=five&moves=h8&first=o"),
            ("https://example.org/en/?pos=4453", "game=four&moves=4453&first=o"),
            ("https://example.org/?lang=en&pos=4453#top", "game=four&moves=4453&first=o"),
            ("４ ４ ５ ３", "game=four&moves=4453&first=o"),
            ("b2, a3", "game=tictactoe&moves=b2a3&first=o"),
            ("b2 h8", "game=five&moves=b2h8&first=o"),
        ] {
            assert_eq!(Record::from_pasted(text, Rules::TIC_TAC_TOE).unwrap().to_string(), record);
        }
        assert_eq!(Record::from_pasted("b2", Rules::FIVE).unwrap().game.rules(), Rules::FIVE);
        assert_eq!(
            Record::from_pasted("4444444", Rules::FIVE).unwrap_err().to_string(),
            "move 7 (4): column 4 is full"
        );
    }
}
