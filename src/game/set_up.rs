//! Games that start from a position. A position is possible only if some order of moves leads to
//! it, so a set-up is kept as such an order.

use std::hash::BuildHasher;

use fnv::{FnvBuildHasher, FnvHashSet};

use super::cursor::Game;
use crate::rules::{Cell, DIRECTIONS, Mark, Rules, sorted};

/// Why no game could reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("{0} is off the board, or has two pieces")]
    NoRoom(Cell),
    #[error("the piece in {0} has nothing under it")]
    Floating(Cell),
    #[error("the sides take turns, so ○ can’t have {o} and × {x}")]
    Uneven { o: usize, x: usize },
    #[error("{} has one piece more, so it can’t be to move", .0.symbol())]
    WrongTurn(Mark),
    #[error("{} already has a line", .0.symbol())]
    AlreadyWon(Mark),
    #[error("the board is full")]
    Full,
    #[error("no order of legal moves leads to it")]
    NoOrder,
    #[error("no order of legal moves that leads to it was found in time")]
    OrderNotFound,
}

impl Game {
    /// A game that starts with these pieces on the board and `turn` to move.
    pub(crate) fn set_up(
        rules: Rules,
        pieces: &[(Cell, Mark)],
        turn: Mark,
    ) -> Result<Self, Impossible> {
        let mut marks = vec![None; rules.cell_count()];
        for &(cell, mark) in pieces {
            if !rules.contains(cell) || marks[rules.index(cell)].replace(mark).is_some() {
                return Err(Impossible::NoRoom(cell));
            }
        }
        let at = |cell| marks[rules.index(cell)];
        let floats = |cell: Cell| rules.ray(cell, (0, -1)).any(|under| at(under).is_none());
        let count = |side| pieces.iter().filter(|(_, mark)| *mark == side).count();
        let (o, x) = (count(Mark::O), count(Mark::X));
        let first = if o == x { turn } else { turn.other() };
        let starts_line = |&&(cell, mark): &&(Cell, Mark)| {
            let run =
                |step| rules.ray(cell, step).take_while(|&next| at(next) == Some(mark)).count();
            DIRECTIONS.into_iter().any(|(right, up)| {
                let length = run((right, up)) + run((-right, -up)) - 1;
                length == usize::from(rules.line())
                    || length > usize::from(rules.line()) && !rules.is_exact_for(mark == first)
            })
        };
        if let Some(&(cell, _)) = pieces.iter().find(|(cell, _)| rules.gravity() && floats(*cell)) {
            return Err(Impossible::Floating(cell));
        } else if o.abs_diff(x) > 1 {
            return Err(Impossible::Uneven { o, x });
        } else if count(turn) > count(turn.other()) {
            return Err(Impossible::WrongTurn(turn));
        } else if let Some(&(_, mark)) = pieces.iter().find(starts_line) {
            return Err(Impossible::AlreadyWon(mark));
        } else if pieces.len() == rules.cell_count() {
            return Err(Impossible::Full);
        }

        let mut game = Self::new(rules, first);
        // Without gravity each step has far more moves to look at.
        let most_dead_ends = if rules.gravity() { 20_000 } else { 500 };
        let mut order = Order { pieces, dead_ends: FnvHashSet::default(), most_dead_ends };
        match order.complete(&mut game) {
            true => Ok(game.starting_after(pieces.len())),
            false if order.has_given_up() => Err(Impossible::OrderNotFound),
            false => Err(Impossible::NoOrder),
        }
    }
}

/// The search for an order of moves. With no gravity and no exact lines, the first that it tries will do.
struct Order<'a> {
    pieces: &'a [(Cell, Mark)],
    /// Each is the hash of a set of pieces.
    dead_ends: FnvHashSet<u64>,
    most_dead_ends: usize,
}

impl Order<'_> {
    fn complete(&mut self, game: &mut Game) -> bool {
        let hash = |cell: &Cell| FnvBuildHasher::default().hash_one(cell).wrapping_pow(3);
        let placed = game.moves().iter().map(hash).fold(0, u64::wrapping_add);
        if game.position().is_over() {
            return false;
        } else if game.moves().len() == self.pieces.len() {
            return true;
        } else if self.has_given_up() || self.dead_ends.contains(&placed) {
            return false;
        }
        let position = game.position();
        let is_next = |&&(cell, mark): &&(Cell, Mark)| {
            mark == position.turn() && position.aim(cell) == Ok(cell)
        };
        // A tall stack that is left till last leaves no choice of moves.
        let moves = sorted(self.pieces.iter().filter(is_next).map(|&(cell, _)| {
            let is_above =
                |(other, _): &&(Cell, Mark)| other.column == cell.column && *other > cell;
            (usize::MAX - self.pieces.iter().filter(is_above).count(), cell)
        }));
        for (_, cell) in moves {
            if game.play(cell).is_ok() && self.complete(game) {
                return true;
            }
            game.undo();
        }
        self.dead_ends.insert(placed);
        false
    }

    fn has_given_up(&self) -> bool {
        self.dead_ends.len() >= self.most_dead_ends
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IteratorRandom};

    use super::*;

    /// Columns from the left, each from the bottom, with `.` for a gap.
    fn set_up(columns: &str, turn: Mark) -> Result<Game, Impossible> {
        let mut pieces = Vec::new();
        for (column, marks) in (0..).zip(columns.split(' ')) {
            for (row, mark) in (0..).zip(marks.chars()) {
                pieces.extend(mark.to_string().parse().map(|mark| (Cell::new(column, row), mark)));
            }
        }
        Game::set_up(Rules::FOUR, &pieces, turn)
    }

    #[test]
    fn an_impossible_position_is_refused_with_its_reason() {
        for (columns, turn, reason) in [
            ("o .x", Mark::O, Impossible::Floating(Cell::new(1, 1))),
            ("oo o x", Mark::X, Impossible::Uneven { o: 3, x: 1 }),
            ("oo x", Mark::O, Impossible::WrongTurn(Mark::O)),
            ("oooo xxx", Mark::X, Impossible::AlreadyWon(Mark::O)),
            ("xo", Mark::O, Impossible::NoOrder),
            ("ooxx", Mark::O, Impossible::NoOrder),
        ] {
            assert_eq!(set_up(columns, turn), Err(reason), "{columns}");
        }
    }

    #[test]
    fn every_position_of_a_game_can_be_set_up_and_not_undone() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for rules in [Rules::TIC_TAC_TOE, Rules::FOUR, "9x9k6g".parse().unwrap()].repeat(20) {
            let (mut game, mut pieces) = (Game::new(rules, Mark::X), Vec::new());
            while let Some(cell) = game.position().legal_moves().choose(&mut random) {
                let turn = game.position().turn();
                let mut set_up = Game::set_up(rules, &pieces, turn).unwrap();
                assert_eq!((set_up.undo(), set_up.position()), (None, game.position()));
                pieces.push((game.play(cell).unwrap(), turn));
            }
        }
    }
}
