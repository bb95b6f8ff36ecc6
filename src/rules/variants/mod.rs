//! Games in which more happens than pieces being added until a line stands.

pub(crate) mod popout;
pub(crate) mod ultimate;
pub(crate) mod vanishing;

use super::{
    cell::{Cell, Mark},
    pieces::Line,
    position::{IllegalMove, Outcome, Position},
};

/// A game whose positions can repeat is drawn after this many moves, which still fit in a record.
const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Variant {
    Vanishing,
    Ultimate,
    PopOut,
}

/// Where a variant differs from the plain game on its board.
trait VariantRules {
    /// Why the side to move may not make a move that has room on the board.
    fn refusal(&self, _: &Position, cell: Cell) -> Option<IllegalMove> {
        cell.is_below().then_some(IllegalMove::OffBoard)
    }

    /// What a move by the side to move does to the pieces.
    fn move_pieces(&self, position: &mut Position, cell: Cell) {
        position.overwrite(cell, Some(position.turn()));
    }

    /// The lines by which `mark` has won.
    fn lines(&self, position: &Position, mark: Mark) -> Vec<Line> {
        position.whole_lines(mark)
    }

    /// What is the same when a position repeats, apart from the turn: 0 for the empty board. `None` if none ever does.
    fn key(&self, position: &Position) -> Option<u64>;
}

impl Variant {
    fn rules(self) -> &'static dyn VariantRules {
        match self {
            Self::Vanishing => &vanishing::Vanishing,
            Self::Ultimate => &ultimate::Ultimate,
            Self::PopOut => &popout::PopOut,
        }
    }

    pub(super) fn refusal(self, position: &Position, cell: Cell) -> Option<IllegalMove> {
        self.rules().refusal(position, cell)
    }

    /// Makes a move for the side to move, and leaves the turn as it is.
    pub(super) fn advance(self, position: &mut Position, cell: Cell) {
        self.rules().move_pieces(position, cell);
        position.history.push((cell, 0));
        let key = self
            .rules()
            .key(position)
            .map_or(0, |key| repetition_key(key, position.turn().other()));
        position.history.last_mut().into_iter().for_each(|last| last.1 = key);
    }

    /// The lines that `mark` would have after a move in `cell`, whoever's turn it is.
    pub(super) fn lines_after(self, position: &Position, cell: Cell, mark: Mark) -> Vec<Line> {
        let mut after = position.with_turn(mark);
        self.rules().move_pieces(&mut after, cell);
        self.rules().lines(&after, mark)
    }

    /// How the game stands after a move. If both sides have a line, the one that has moved wins.
    pub(super) fn outcome(self, position: &Position) -> Option<Outcome> {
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

/// Never 0.
pub(crate) fn repetition_key(key: u64, turn: Mark) -> u64 {
    key << 2 | 2 | turn as u64
}

impl Position {
    /// The most moves that the game can still have. Scores go by this, and never by the moves played, which a set-up or a pass would upset.
    pub(crate) fn moves_left(&self) -> usize {
        match self.rules().variant().and_then(|it| it.rules().key(self)) {
            Some(_) => MOST_MOVES - self.played(),
            None => self.rules().cell_count() - self.piece_count(),
        }
    }

    /// In a variant, the moves that have led here. They are part of its position.
    pub(crate) fn history(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.history.iter().map(|it| it.0)
    }

    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.history().next_back()
    }

    /// The keys of the positions so far, the empty board's included.
    fn keys(&self) -> impl Iterator<Item = u64> + '_ {
        let keys = self.history.iter().map(|it| it.1).filter(|&key| key != 0);
        keys.chain([repetition_key(0, self.starter())])
    }

    pub(crate) fn is_third_repetition(&self) -> bool {
        self.history
            .last()
            .is_some_and(|&(_, last)| self.keys().filter(|&key| key == last).count() >= 3)
    }

    /// The keys, in order, of the other positions that have stood twice. Reaching one of them draws.
    pub(crate) fn repeated_keys(&self) -> Vec<u64> {
        let own = self.history.last().map(|it| it.1);
        let keys = super::sorted(self.keys().filter(|&key| Some(key) != own));
        keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
    }
}
