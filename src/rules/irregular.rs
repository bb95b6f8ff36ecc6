//! What files have and no player may do: set-ups within a line, and moves that break the rules.

use super::{
    cell::{Cell, Mark},
    moves::Move,
    position::{IllegalMove, Outcome, Position},
};

/// Such a line could go on for ever. This many of its moves still fit in a record.
const LONGEST_LINE: u16 = 480;

impl Position {
    /// Whether only players' moves, under rules that we have, have led here.
    pub(crate) fn is_regular(&self) -> bool {
        self.irregular_moves == 0 && self.rules().is_known()
    }

    pub(super) fn resolve_irregular(&self, played: Move) -> Result<Move, IllegalMove> {
        let rules = self.rules();
        match played {
            _ if self.is_opening() || !rules.has_set_ups() => Err(IllegalMove::NotNow),
            Move::SetCell(cell, _) | Move::Illegal(cell, _) if !rules.contains(cell) => {
                Err(IllegalMove::OffBoard)
            }
            Move::Illegal(cell, side) if rules.gravity() => {
                Ok(Move::Illegal(self.landing(cell.column)?, side))
            }
            Move::SetTurn(_) => match self.pieces().find(|&(cell, _)| self.is_floating(cell)) {
                Some((cell, _)) => Err(IllegalMove::Floating(cell)),
                None => Ok(played),
            },
            _ => Ok(played),
        }
    }

    /// Refuses what can't follow the moves that have led here, whatever the board is.
    pub(super) fn check_sequence(&self, played: Move) -> Result<(), IllegalMove> {
        let is_limited = !self.is_regular() || !played.is_regular();
        if is_limited && self.played + self.irregular_moves >= LONGEST_LINE {
            Err(IllegalMove::LineTooLong)
        } else if self.is_being_set_up && !played.is_set_up() {
            Err(IllegalMove::NotNow)
        } else {
            Ok(())
        }
    }

    pub(super) fn overwrite(&mut self, cell: Cell, mark: Option<Mark>) {
        self.piece_count -= u16::from(self.mark_at(cell).is_some());
        self.piece_count += u16::from(mark.is_some());
        self.pieces.set(cell, mark);
    }

    /// Works out from the whole board whether the game is over. A side that had won still has.
    pub(super) fn settle(&mut self) {
        if self.rules().gravity() {
            self.starter = Self::starter_by_count(self.piece_count(), self.turn);
        }
        let first = self.outcome().and_then(Outcome::winner).unwrap_or(self.turn.other());
        let win = |mark| {
            let lines = self.whole_lines(mark);
            (!lines.is_empty()).then_some(Outcome::Win { mark, lines })
        };
        let win = [first, first.other()].into_iter().find_map(win);
        self.outcome = win.or_else(|| self.has_no_move().then_some(Outcome::Draw));
    }
}
