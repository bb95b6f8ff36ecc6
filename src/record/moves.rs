//! Move lists: column digits from 1 with gravity, and cell names without.

use super::{
    error::{MAX_BYTES, RecordError},
    typed::{excerpt, normalize},
};
use crate::{Cell, Game, Mark, Rules};

impl Rules {
    /// One move as records write it: `4`, or `b2`.
    pub(crate) fn move_name(self, cell: Cell) -> String {
        if self.gravity() { (cell.column + 1).to_string() } else { cell.to_string() }
    }

    /// Reads one normalized move. With gravity, the result is the bottom cell of the column.
    pub(crate) fn read_move(self, name: &str) -> Option<Cell> {
        let from_one = |digits: &str| {
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<u8>().ok().filter(|_| is_plain)?.checked_sub(1)
        };
        let cell = if self.gravity() {
            Cell::new(from_one(name)?, 0)
        } else {
            let column = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
            Cell::new(column, from_one(&name[1..])?)
        };
        self.contains(cell).then_some(cell)
    }
}

impl Game {
    /// Plays a move list such as `4453` or `b2a3c1`. Upper case, full-width characters, and
    /// spaces or commas between moves read the same.
    pub fn from_moves(rules: Rules, first: Mark, moves: &str) -> Result<Self, RecordError> {
        if moves.len() > MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        let mut game = Self::new(rules, first);
        for (name, number) in move_names(&normalize(moves), rules).zip(1..) {
            let cell = rules
                .read_move(name)
                .ok_or_else(|| RecordError::NotAMove { number, text: excerpt(name) })?;
            game.play(cell).map_err(|cause| RecordError::Illegal {
                number,
                text: name.into(),
                cause,
            })?;
        }
        Ok(game)
    }

    /// The moves played, as [`Game::from_moves`] reads them.
    pub fn moves_text(&self) -> String {
        self.moves().iter().map(|&cell| self.rules().move_name(cell)).collect()
    }
}

/// Cuts a list into one piece a move, whether or not the pieces are moves.
pub(super) fn move_names(moves: &str, rules: Rules) -> impl Iterator<Item = &str> {
    let mut rest = moves;
    std::iter::from_fn(move || {
        // A form writes a space in an address as `+`.
        rest = rest.trim_start_matches([' ', ',', '+']);
        let mut length = rest.chars().next()?.len_utf8();
        if !rules.gravity() {
            length += rest[length..].bytes().take_while(u8::is_ascii_digit).count();
        }
        let name;
        (name, rest) = rest.split_at(length);
        Some(name)
    })
}
