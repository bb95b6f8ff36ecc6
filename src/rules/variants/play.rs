//! Plays a move under a variant's rules, and says how the game then stands.

use super::{popout, repetition::repetition_key, ultimate, vanishing, variant_rules::VariantRules};
use crate::rules::{Cell, IllegalMove, Line, Mark, Outcome, Position, Variant};

/// A game whose positions can repeat is drawn after this many moves, which still fit in a record.
const MOST_MOVES: usize = 1000;

impl Variant {
    fn rules(self) -> &'static dyn VariantRules {
        match self {
            Self::Vanishing => &vanishing::Vanishing,
            Self::Ultimate => &ultimate::Ultimate,
            Self::PopOut => &popout::PopOut,
        }
    }

    pub(in crate::rules) fn refusal(self, position: &Position, cell: Cell) -> Option<IllegalMove> {
        self.rules().refusal(position, cell)
    }

    /// Makes a move for the side to move, and leaves the turn as it is.
    pub(in crate::rules) fn advance(self, position: &mut Position, cell: Cell) {
        self.rules().move_pieces(position, cell);
        position.history.push((cell, 0));
        let key = self
            .rules()
            .key(position)
            .map_or(0, |key| repetition_key(key, position.turn().other()));
        position.history.last_mut().into_iter().for_each(|last| last.1 = key);
    }

    /// The lines that `mark` would have after a move in `cell`, whoever's turn it is.
    pub(in crate::rules) fn lines_after(
        self,
        position: &Position,
        cell: Cell,
        mark: Mark,
    ) -> Vec<Line> {
        let mut after = position.with_turn(mark);
        self.rules().move_pieces(&mut after, cell);
        self.rules().lines(&after, mark)
    }

    /// How the game stands after a move. If both sides have a line, the one that has moved wins.
    pub(in crate::rules) fn outcome(self, position: &Position) -> Option<Outcome> {
        let win = |mark| {
            let lines = self.rules().lines(position, mark);
            (!lines.is_empty()).then_some(Outcome::Win { mark, lines })
        };
        let is_drawn = || {
            position.last_cell() == Some(Cell::DRAW)
                || position.is_third_repetition()
                || position.moves_left() == 0
                || position.legal_moves().all(|cell| cell == Cell::DRAW)
        };
        win(position.turn().other())
            .or_else(|| win(position.turn()))
            .or_else(|| is_drawn().then_some(Outcome::Draw))
    }
}

impl Position {
    /// The most moves that the game can still have. Scores go by this, and never by the moves played, which a set-up or a pass would upset.
    pub(crate) fn moves_left(&self) -> usize {
        match self.rules().variant().and_then(|it| it.rules().key(self)) {
            Some(_) => MOST_MOVES - self.played(),
            None => self.rules().cell_count() - self.piece_count(),
        }
    }
}
