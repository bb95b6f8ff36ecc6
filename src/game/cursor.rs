//! A list of moves with a cursor.

use crate::rules::{Cell, IllegalMove, Mark, Move, Opening, Position, Rules};

/// A game that can be played, undone and redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    origin: Position,
    /// The moves played, then those that were undone.
    line: Vec<Move>,
    start: usize,
    cursor: usize,
    position: Position,
}

impl From<Position> for Game {
    fn from(origin: Position) -> Self {
        Self { position: origin.clone(), origin, line: Vec::new(), start: 0, cursor: 0 }
    }
}

/// The demo's tic-tac-toe, before its first move.
impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::TIC_TAC_TOE, Mark::O)
    }
}

impl Game {
    pub fn new(rules: Rules, first: Mark) -> Self {
        Position::new(rules, first).into()
    }

    pub fn rules(&self) -> Rules {
        self.origin.rules()
    }

    /// The side that moves first from the empty board.
    pub fn first(&self) -> Mark {
        self.origin.starter()
    }

    /// The position before any move: the empty board, or a set-up.
    pub fn origin(&self) -> &Position {
        &self.origin
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led from [`Game::origin`] to [`Game::position`].
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.cursor]
    }

    /// The cells of the pieces that those moves placed, in order.
    pub fn placed(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.moves().iter().filter_map(|played| played.cell())
    }

    /// The same for those after the first `count`.
    pub(crate) fn placed_after(&self, count: usize) -> Vec<Cell> {
        self.moves().iter().skip(count).filter_map(|played| played.cell()).collect()
    }

    /// How many of the moves can't be undone: a finished opening, or those that lead to an exercise.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The moves that [`Game::redo`] would play, in order.
    pub fn undone(&self) -> &[Move] {
        &self.line[self.cursor..]
    }

    /// Plays a move and returns it as it was made: with gravity, any cell stands for its column.
    /// Moves that were undone are forgotten.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<Move, IllegalMove> {
        let played = self.position.resolve(played.into())?;
        self.line.truncate(self.cursor);
        self.line.push(played);
        self.redo();
        Ok(played)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves()[self.start..].last()?;
        self.seek(self.cursor - 1);
        Some(last)
    }

    /// Plays the move that was undone last and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.undone().first()?;
        self.position.apply(next);
        self.cursor += 1;
        if matches!(next, Move::TakeSide(_)) {
            self.start = self.cursor;
        }
        Some(next)
    }

    fn seek(&mut self, count: usize) {
        self.cursor = count.clamp(self.start, self.line.len());
        self.position = self.position_after(self.cursor);
    }

    /// The position after the first `count` moves, undone ones included.
    pub(crate) fn position_after(&self, count: usize) -> Position {
        let mut position = self.origin.clone();
        if let Some((&last, before)) = self.line[..count].split_last() {
            before.iter().for_each(|&played| position.advance(played));
            position.apply(last);
        }
        position
    }

    /// This game with its cursor after `count` moves, or as near as it goes.
    pub(crate) fn at(&self, count: usize) -> Self {
        let mut game = self.clone();
        game.seek(count);
        game
    }

    /// This game with its first `count` moves as given, so that they can't be undone.
    pub(crate) fn starting_after(self, count: usize) -> Self {
        Self { start: count.clamp(self.start, self.cursor), ..self }
    }

    /// The reverse, for a game with no opening.
    pub(crate) fn without_start(&self) -> Self {
        Self { start: 0, ..self.clone() }
    }

    /// The game from the same start with the moves of `path`, as far as they are legal.
    pub(crate) fn along(&self, path: &[Move]) -> Self {
        let mut game = self.at(shared_moves(self.moves(), path)).trimmed();
        path.iter().skip(game.cursor).all(|&played| game.play(played).is_ok());
        game
    }

    /// This game without the moves that were undone.
    pub(crate) fn trimmed(&self) -> Self {
        Self { line: self.moves().to_vec(), ..self.clone() }
    }

    /// This game before its players' first move, which with swap2 is before the opening.
    pub(crate) fn restarted(&self) -> Self {
        Self::from(self.origin.clone()).along(self.given()).starting_after(self.given().len())
    }

    /// The moves that came with the game, and that its players didn't make.
    fn given(&self) -> &[Move] {
        &self.line[..if self.origin.opening() == Opening::Free { self.start } else { 0 }]
    }

    /// Whether its players began from anything but the empty board.
    pub(crate) fn is_set_up(&self) -> bool {
        !self.given().is_empty() || self.origin.is_set_up()
    }

    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        (&self.origin, self.given().len()) == (&other.origin, other.given().len())
    }

    /// How many turns the first `count` moves take. Taking a side in an opening takes none.
    pub(crate) fn turns_in(&self, count: usize) -> usize {
        let is_take = |played: &&Move| matches!(played, Move::TakeSide(_));
        count - self.line.iter().take(count.min(self.start)).filter(is_take).count()
    }

    /// The side whose turn it is at the move with this index, counted from 0.
    pub(crate) fn mover(&self, index: usize) -> Mark {
        let first = self.origin.turn();
        if self.turns_in(index).is_multiple_of(2) { first } else { first.other() }
    }
}

/// How many moves two lines have in common before they part.
pub(crate) fn shared_moves<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
