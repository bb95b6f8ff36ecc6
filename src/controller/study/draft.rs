//! A position that is being set up.

use crate::{Cell, Game, Mark, Position, Rules, game::Impossible};

#[derive(Clone, Debug)]
pub struct Draft {
    rules: Rules,
    pieces: Vec<(Cell, Mark)>,
    /// What a press places; `None` erases.
    pub brush: Option<Mark>,
    /// Who is to move when both sides have as many pieces.
    starter: Mark,
    /// The game that it would start, which can take a search to find.
    game: Result<Game, Impossible>,
}

impl Draft {
    pub fn new(position: &Position) -> Self {
        let (rules, turn) = (position.rules(), position.turn());
        let pieces: Vec<_> =
            rules.cells().filter_map(|it| Some((it, position.mark_at(it)?))).collect();
        Self {
            game: Game::set_up(rules, &pieces, turn),
            rules,
            pieces,
            brush: Some(turn),
            starter: turn,
        }
    }

    pub fn pieces(&self) -> &[(Cell, Mark)] {
        &self.pieces
    }

    pub fn game(&self) -> Result<&Game, Impossible> {
        self.game.as_ref().map_err(|&cause| cause)
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.pieces.iter().find(|(other, _)| *other == cell).map(|&(_, mark)| mark)
    }

    /// The pieces are laid over this.
    pub fn empty_board(&self) -> Game {
        Game::new(self.rules, self.brush.unwrap_or(self.starter))
    }

    /// The side that has fewer pieces, if one has.
    pub fn behind(&self) -> Option<Mark> {
        let has_fewer = |&side: &Mark| {
            2 * self.pieces.iter().filter(|it| it.1 == side).count() < self.pieces.len()
        };
        [Mark::O, Mark::X].into_iter().find(has_fewer)
    }

    pub fn turn(&self) -> Mark {
        self.behind().unwrap_or(self.starter)
    }

    /// With gravity, a piece goes on top of its column or comes off it. Without, pressing a piece
    /// with its own kind removes it.
    pub fn press(&mut self, mut cell: Cell) {
        if self.rules.gravity() {
            let height = self.pieces.iter().filter(|it| it.0.column == cell.column).count() as u8;
            cell.row = if self.brush.is_some() { height } else { height.saturating_sub(1) };
        }
        let placed = self
            .brush
            .filter(|&mark| self.rules.contains(cell) && self.mark_at(cell) != Some(mark));
        self.pieces.retain(|&(other, _)| other != cell);
        self.pieces.extend(placed.map(|mark| (cell, mark)));
        self.check();
    }

    pub fn swap_turn(&mut self) {
        self.starter = self.starter.other();
        self.check();
    }

    pub fn clear(&mut self) {
        self.pieces.clear();
        self.check();
    }

    fn check(&mut self) {
        self.game = Game::set_up(self.rules, &self.pieces, self.turn());
    }
}
