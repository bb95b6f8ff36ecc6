//! A list of moves with a cursor.

use crate::rules::{Cell, IllegalMove, Mark, Position, Rules};

/// A game that can be played, undone and redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    first: Mark,
    /// The moves played, then those that were undone. The cursor is `position.played()`.
    line: Vec<Cell>,
    /// How many of them only set up the position that the game starts from.
    start: usize,
    position: Position,
}

impl Game {
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self { first, line: Vec::new(), start: 0, position: Position::new(rules, first) }
    }

    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led to [`Game::position`].
    pub fn moves(&self) -> &[Cell] {
        &self.line[..self.position.played()]
    }

    /// How many of the moves only set up the position that the game starts from. They can't be undone.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The moves that [`Game::redo`] would play, in order.
    pub fn undone(&self) -> &[Cell] {
        &self.line[self.position.played()..]
    }

    /// Plays in `cell` or, with gravity, in its column, and returns where the piece landed.
    /// Moves that were undone are forgotten.
    pub fn play(&mut self, cell: Cell) -> Result<Cell, IllegalMove> {
        let landed = self.position.aim(cell)?;
        self.line.truncate(self.position.played());
        self.position.play(landed)?;
        self.line.push(landed);
        Ok(landed)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = *self.moves()[self.start..].last()?;
        self.position.take_back(last);
        Some(last)
    }

    /// Plays the move that was undone last and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let next = *self.undone().first()?;
        self.position.play(next).ok()?;
        Some(next)
    }

    /// This game with its cursor after `played` moves, or as near as it goes.
    pub(crate) fn at(&self, played: usize) -> Self {
        let mut game = self.clone();
        while game.moves().len() > played && game.undo().is_some() {}
        while game.moves().len() < played && game.redo().is_some() {}
        game
    }

    /// This game with its first `count` moves as a set-up.
    pub(crate) fn starting_after(self, count: usize) -> Self {
        Self { start: count.min(self.moves().len()), ..self }
    }

    /// The game from the same start with the moves of `path`, as far as they are legal.
    pub(crate) fn along(&self, path: &[Cell]) -> Self {
        let shared = shared_moves(self.moves(), path);
        let mut game = self.at(shared).trimmed();
        path.iter().skip(game.moves().len()).all(|&cell| game.play(cell).is_ok());
        game
    }

    /// This game without the moves that were undone.
    pub(crate) fn trimmed(&self) -> Self {
        Self { line: self.moves().to_vec(), ..self.clone() }
    }

    /// Whether the board, the starter and the length of the set-up are the same.
    pub(crate) fn starts_like(&self, other: &Self) -> bool {
        (self.rules(), self.first, self.start) == (other.rules(), other.first, other.start)
    }

    /// Who plays the move with this index, counted from 0.
    pub(crate) fn mover(&self, index: usize) -> Mark {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

/// How many moves two lines have in common before they part.
pub(crate) fn shared_moves(one: &[Cell], other: &[Cell]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
