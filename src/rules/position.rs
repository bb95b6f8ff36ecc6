use super::{
    cell::{Cell, Mark},
    pieces::{Line, Pieces},
    renju::{Foul, FoulLines, foul_at},
    variant::Rules,
};

/// Why a move was refused. The position is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The column counts from 0 here, and from 1 in the message.
    #[error("column {} is full", u32::from(*.0) + 1)]
    ColumnFull(u8),
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("{0} has nothing under it")]
    Floating(Cell),
    #[error("that is off the board")]
    OffBoard,
    #[error("the game is over")]
    GameOver,
    #[error("{0} is forbidden, since it makes {1}")]
    Forbidden(Cell, Foul),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// `lines` has every line that the last move completed.
    Win { mark: Mark, lines: Vec<Line> },
    /// The board is full or, in renju, every empty cell is forbidden to the side to move.
    Draw,
}

impl Outcome {
    pub fn winner(&self) -> Option<Mark> {
        match self {
            Self::Win { mark, .. } => Some(*mark),
            Self::Draw => None,
        }
    }
}

/// The pieces on a board and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pieces: Pieces,
    turn: Mark,
    played: u16,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board, with `first` to move.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self { pieces: Pieces::new(rules), turn: first, played: 0, outcome: None }
    }

    /// These pieces, with `turn` to move, whether or not a game could lead to them. A line that is
    /// already there doesn't count.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn arranged(rules: Rules, pieces: &[(Cell, Mark)], turn: Mark) -> Self {
        let mut position = Self { played: pieces.len() as u16, ..Self::new(rules, turn) };
        pieces.iter().for_each(|&(cell, mark)| position.pieces.set(cell, Some(mark)));
        position
    }

    pub fn rules(&self) -> Rules {
        self.pieces.rules
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// How many moves have been played.
    pub fn played(&self) -> usize {
        self.played.into()
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The piece in `cell`; `None` if it is empty or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.pieces.at(cell)
    }

    /// The move meant by pointing at `cell`: the cell itself or, with gravity, the lowest free
    /// cell of its column.
    pub fn aim(&self, cell: Cell) -> Result<Cell, IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if !self.rules().contains(cell) {
            Err(IllegalMove::OffBoard)
        } else if self.rules().gravity() {
            self.rules()
                .ray(Cell::new(cell.column, 0), (0, 1))
                .find(|&cell| self.mark_at(cell).is_none())
                .ok_or(IllegalMove::ColumnFull(cell.column))
        } else if self.mark_at(cell).is_some() {
            Err(IllegalMove::Taken(cell))
        } else if self.turn == self.starter()
            && let Some((foul, _)) = self.foul_at(cell)
        {
            Err(IllegalMove::Forbidden(cell, foul))
        } else {
            Ok(cell)
        }
    }

    /// Every legal move, in the order of [`Rules::cells`].
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + '_ {
        self.rules().cells().filter(|&cell| self.aim(cell) == Ok(cell))
    }

    /// The legal moves from the centre outwards, which is roughly from the best to the worst.
    pub(crate) fn central_moves(&self) -> Vec<Cell> {
        let mut moves: Vec<Cell> = self.legal_moves().collect();
        moves.sort_by_cached_key(|&cell| self.rules().distance_from_centre(cell));
        moves
    }

    /// Plays exactly `cell`. With gravity, [`Position::aim`] finds a column's cell.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.aim(cell)? != cell {
            let taken = self.mark_at(cell).is_some();
            return Err(if taken { IllegalMove::Taken(cell) } else { IllegalMove::Floating(cell) });
        }
        let mark = self.turn;
        self.pieces.set(cell, Some(mark));
        self.played += 1;
        self.turn = mark.other();
        let lines: Vec<Line> = self.lines_through(cell, mark).collect();
        if !lines.is_empty() {
            self.outcome = Some(Outcome::Win { mark, lines });
        } else if self.played() == self.rules().cell_count()
            || self.rules().is_renju() && self.legal_moves().next().is_none()
        {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell).expect("the caller chose a legal move");
        next
    }

    /// The position after moves that are known to be legal.
    pub(crate) fn after_all(&self, moves: &[Cell]) -> Self {
        moves.iter().fold(self.clone(), |position, &cell| position.after(cell))
    }

    /// Removes the piece that was played last, which the caller remembers.
    pub(crate) fn take_back(&mut self, last: Cell) {
        self.pieces.set(last, None);
        self.played -= 1;
        self.turn = self.turn.other();
        self.outcome = None;
    }

    /// The moves that would win at once if it were `mark`'s turn.
    pub(crate) fn winning_moves(&self, mark: Mark) -> impl Iterator<Item = Cell> + '_ {
        let is_playable = |&cell: &Cell| {
            !self.is_over() && (!self.rules().gravity() || self.aim(cell) == Ok(cell))
        };
        self.rules().cells().filter(is_playable).filter(move |&cell| self.would_win(cell, mark))
    }

    /// The empty cells, playable or not, that would complete a line for `mark`.
    pub(crate) fn threats(&self, mark: Mark) -> impl Iterator<Item = Cell> + '_ {
        self.rules().cells().filter(move |&cell| self.would_win(cell, mark))
    }

    fn would_win(&self, cell: Cell, mark: Mark) -> bool {
        self.mark_at(cell).is_none() && self.lines_through(cell, mark).next().is_some()
    }

    /// The winning lines that `mark` has, or would have, with a piece in `cell`.
    pub(crate) fn lines_through(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Line> + '_ {
        let (length, is_exact) =
            (self.rules().line(), self.rules().is_exact_for(mark == self.starter()));
        let wins = move |run: &Line| run.length() == length || run.length() > length && !is_exact;
        self.pieces.runs_through(cell, mark).filter(wins)
    }

    /// The side that moved first.
    pub(crate) fn starter(&self) -> Mark {
        if self.played.is_multiple_of(2) { self.turn } else { self.turn.other() }
    }

    /// The empty cells that are forbidden to the starter, whoever is to move.
    pub(crate) fn fouls(&self) -> impl Iterator<Item = (Cell, Foul)> + '_ {
        self.rules().cells().filter_map(|cell| Some((cell, self.foul_at(cell)?.0)))
    }

    /// The legal moves that stop a win which the other side could make with its next move.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Cell> + '_ {
        self.winning_moves(self.turn.other()).filter(|&cell| self.aim(cell).is_ok())
    }

    /// Why the starter may not play in this empty cell, whoever is to move, and the lines that show it.
    pub(crate) fn foul_at(&self, cell: Cell) -> Option<FoulLines> {
        let is_possible = self.rules().is_renju() && self.mark_at(cell).is_none();
        is_possible.then(|| foul_at(&self.pieces, cell, self.starter()))?
    }
}
