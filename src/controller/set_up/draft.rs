//! A position that is being set up.

use crate::record::moves::read_set_up;
use crate::rules::{Cell, InvalidSetUp, Mark, Position, Rules};

pub struct Draft {
    pub rules: Rules,
    pub pieces: Vec<(Cell, Mark)>,
    /// What a press places; `None` erases.
    pub brush: Option<Mark>,
    pub turn: Mark,
    /// Whether it has been worked on, so that it is worth keeping.
    pub is_touched: bool,
    /// The side that started the game on which it was begun.
    starter: Mark,
    /// Until the person chooses, the side with fewer pieces is to move.
    is_turn_chosen: bool,
}

impl Draft {
    /// `text` is a set-up as a record writes it, to begin with in place of the position's pieces.
    pub fn new(position: &Position, text: Option<&str>) -> Self {
        let (rules, starter) = (position.rules(), position.starter());
        let (mut pieces, turn) =
            text.and_then(read_set_up).unwrap_or((position.pieces().collect(), position.turn()));
        pieces.retain(|&(cell, _)| rules.contains(cell));
        let mut draft = Self {
            rules,
            pieces,
            brush: Some(turn),
            turn,
            is_touched: text.is_some(),
            starter,
            is_turn_chosen: false,
        };
        draft.is_turn_chosen = turn != draft.natural_turn();
        draft
    }

    pub fn position(&self) -> Result<Position, InvalidSetUp> {
        // With as many pieces each, whoever is to move has started.
        let starter = if self.behind().is_none() && !self.rules.is_renju() {
            self.turn
        } else {
            self.starter
        };
        Position::set_up(self.rules, &self.pieces, starter, self.turn)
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
            .filter(|&mark| self.rules.contains(cell) && !self.pieces.contains(&(cell, mark)));
        self.pieces.retain(|&(other, _)| other != cell);
        self.pieces.extend(placed.map(|mark| (cell, mark)));
        if !self.is_turn_chosen {
            self.turn = self.natural_turn();
        }
    }

    pub fn swap_turn(&mut self) {
        (self.turn, self.is_turn_chosen) = (self.turn.other(), true);
    }

    pub fn clear(&mut self) {
        self.pieces.clear();
        (self.turn, self.is_turn_chosen) = (self.starter, false);
    }

    fn natural_turn(&self) -> Mark {
        self.behind().unwrap_or(self.starter)
    }

    /// The side that has fewer pieces, if one has.
    fn behind(&self) -> Option<Mark> {
        let has_fewer = |&side: &Mark| {
            2 * self.pieces.iter().filter(|it| it.1 == side).count() < self.pieces.len()
        };
        [Mark::O, Mark::X].into_iter().find(has_fewer)
    }
}
