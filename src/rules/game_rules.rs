//! One game of the family: its board, and what wins on it.

use std::{fmt, ops::RangeInclusive};

use super::cell::Cell;

/// The four ways a line can run, as steps in column and row.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A board size and a way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
    gravity: bool,
    lines: Lines,
    variant: Option<Variant>,
}

/// A game in which more happens than pieces being added. `variants/` has their rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Variant {
    Vanishing,
    Ultimate,
    PopOut,
}

/// Which lines win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Lines {
    OrLonger,
    Exact,
    Renju,
    /// Those of a file's own rules, which we can't tell.
    Unknown,
}

/// Why a board can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidRules {
    #[error("a board has 3 to 20 cells a side, and with gravity at most 15")]
    Side,
    #[error("a board with gravity has at most 9 columns")]
    TooWideForGravity,
    #[error("a line is 3 to 6 cells long")]
    LineLength,
    #[error("a line of {0} doesn't fit on that board")]
    LineDoesNotFit(u8),
    #[error("renju has a line of five, and no gravity")]
    NotForRenju,
}

impl Rules {
    pub const TIC_TAC_TOE: Self = Self::plain(3, 3, 3, false);
    pub const FOUR: Self = Self::plain(7, 6, 4, true);
    pub const FIVE: Self = Self::plain(15, 15, 5, false);
    /// Five in a row in which six or more don't win.
    pub const FIVE_EXACT: Self = Self::FIVE.exact();
    /// Five in a row with [moves that the first player may not make](super::Foul).
    pub const RENJU: Self = Self { lines: Lines::Renju, ..Self::FIVE };

    /// Tic-tac-toe with three marks each, of which the oldest goes.
    pub const VANISHING: Self = Self { variant: Some(Variant::Vanishing), ..Self::TIC_TAC_TOE };
    /// Nine boards of tic-tac-toe, where each move picks the other side's board.
    pub const ULTIMATE: Self =
        Self { variant: Some(Variant::Ultimate), ..Self::plain(9, 9, 3, false) };
    /// Four in a row in which a side may [pop](super::Move::Pop) its own piece from the bottom row.
    pub const POP_OUT: Self = Self { variant: Some(Variant::PopOut), ..Self::FOUR };
    /// Five in a row on the board of programs' tournaments.
    pub(crate) const LARGEST: Self = Self::plain(Self::MAX_SIDE, Self::MAX_SIDE, 5, false);

    pub(crate) const SIDES: RangeInclusive<u8> = 3..=Self::MAX_SIDE;
    pub(crate) const MAX_SIDE: u8 = 20;
    pub(crate) const LINES: RangeInclusive<u8> = 3..=6;
    pub(crate) const MAX_CELLS: usize = (Self::MAX_SIDE as usize).pow(2);
    /// A record writes each move under gravity as one digit.
    const MAX_GRAVITY_WIDTH: u8 = 9;
    const MAX_GRAVITY_SIDE: u8 = 15;

    /// A board on which `line` or more in a row win. With `gravity`, pieces fall.
    pub fn new(width: u8, height: u8, line: u8, gravity: bool) -> Result<Self, InvalidRules> {
        let fits =
            |side| Self::SIDES.contains(&side) && (!gravity || side <= Self::MAX_GRAVITY_SIDE);
        if !fits(width) || !fits(height) {
            Err(InvalidRules::Side)
        } else if gravity && width > Self::MAX_GRAVITY_WIDTH {
            Err(InvalidRules::TooWideForGravity)
        } else if !Self::LINES.contains(&line) {
            Err(InvalidRules::LineLength)
        } else if line > width.max(height) {
            Err(InvalidRules::LineDoesNotFit(line))
        } else {
            Ok(Self::plain(width, height, line, gravity))
        }
    }

    const fn plain(width: u8, height: u8, line: u8, gravity: bool) -> Self {
        Self { width, height, line, gravity, lines: Lines::OrLonger, variant: None }
    }

    /// The same board, on which a longer line doesn't win.
    #[must_use]
    pub const fn exact(self) -> Self {
        Self { lines: Lines::Exact, variant: None, ..self }
    }

    /// The same board under renju's rules.
    pub fn renju(self) -> Result<Self, InvalidRules> {
        self.is_five_in_a_row()
            .then_some(Self { lines: Lines::Renju, ..self })
            .ok_or(InvalidRules::NotForRenju)
    }

    /// The same board, on which a longer line wins too.
    pub(crate) const fn freestyle(self) -> Self {
        Self { lines: Lines::OrLonger, ..self }
    }

    /// The same board under rules that we don't have. Nothing ends a game there, and nothing is judged.
    pub(crate) const fn unknown(self) -> Self {
        Self { lines: Lines::Unknown, variant: None, ..self }
    }

    /// The same board, on which pieces are only added.
    pub(crate) const fn without_variant(self) -> Self {
        Self { variant: None, ..self }
    }

    /// False for a game from a file under other rules than ours, such as Caro's. An
    /// [`Engine`](crate::Engine) has no verdict and no move for it.
    pub const fn is_known(self) -> bool {
        !matches!(self.lines, Lines::Unknown)
    }

    /// These rules or, if we don't have them, the plain ones on their board.
    pub(crate) const fn playable(self) -> Self {
        if self.is_known() { self } else { self.freestyle() }
    }

    /// The same board under the rules of `other`, as far as they can hold there.
    pub(crate) fn ruled_like(self, other: Self) -> Self {
        if other.is_renju() {
            self.renju().unwrap_or(self)
        } else {
            Self { lines: other.playable().lines, ..self }
        }
    }

    /// Tic-tac-toe and its variants, which are always played with ○ and ×.
    pub(crate) fn is_on_paper(self) -> bool {
        self == Self::TIC_TAC_TOE || self.variant().is_some() && !self.gravity
    }

    /// Whether its real pieces are black and white stones.
    pub(crate) fn has_stones(self) -> bool {
        !self.gravity && !self.is_on_paper()
    }

    /// On any board and under any of its rules.
    pub(crate) const fn is_five_in_a_row(self) -> bool {
        !self.gravity && self.line == Self::FIVE.line
    }

    /// Whether pieces fall and stay, and any line that is long enough wins, as the gravity solver assumes.
    pub(crate) const fn is_plain_gravity(self) -> bool {
        self.gravity && matches!(self.playable().lines, Lines::OrLonger) && self.variant.is_none()
    }

    /// Whether a longer line fails to win for both sides.
    pub const fn is_exact(self) -> bool {
        matches!(self.lines, Lines::Exact)
    }

    pub const fn is_renju(self) -> bool {
        matches!(self.lines, Lines::Renju)
    }

    /// Whether a longer line fails to win for the side that started, or else for the other.
    pub(crate) const fn is_exact_for(self, has_started: bool) -> bool {
        self.is_exact() || self.is_renju() && has_started
    }

    /// `None` for a game in which pieces are only added, anywhere that there is room.
    pub(crate) const fn variant(self) -> Option<Variant> {
        self.variant
    }

    /// Whether a game may start from any pieces. In a variant, those alone needn't say what is legal.
    pub(crate) const fn has_set_ups(self) -> bool {
        self.variant.is_none()
    }

    /// Whether it has moves [below](Cell::below) the board.
    pub(crate) const fn has_pops(self) -> bool {
        matches!(self.variant, Some(Variant::PopOut))
    }

    /// Whether this move does more than put a piece where one points, so that a finger should see what it does first.
    pub(crate) fn needs_preview(self, cell: Cell) -> bool {
        cell.is_below() || self == Self::ULTIMATE
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many in a row win.
    pub const fn line(self) -> u8 {
        self.line
    }

    pub const fn gravity(self) -> bool {
        self.gravity
    }

    pub const fn cell_count(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The middle cell, or the nearest above it and to its right.
    pub(crate) const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Every cell, column by column from the bottom left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width)
            .flat_map(move |column| (0..self.height).map(move |row| Cell { column, row }))
    }

    /// What stands for each pop and for taking a draw, if it has those.
    pub(crate) fn cells_below(self) -> impl Iterator<Item = Cell> {
        let count = if self.has_pops() { usize::MAX } else { 0 };
        (0..self.width).map(Cell::below).chain([Cell::DRAW]).take(count)
    }

    /// What a player points at, in rows from the top: each cell or, with gravity, each column, and then any pops.
    pub(crate) fn targets(self) -> Vec<Vec<Cell>> {
        let rows = (0..if self.gravity { 1 } else { self.height }).rev();
        let rows = rows.chain(self.has_pops().then_some(Cell::below(0).row));
        rows.map(|row| (0..self.width).map(|column| Cell { column, row }).collect()).collect()
    }

    /// Every cell that may stand for a move, in order.
    pub(crate) fn move_cells(self) -> impl Iterator<Item = Cell> {
        let (width, rows) =
            (u16::from(self.width), u16::from(self.height) + u16::from(self.has_pops()));
        (0..width * rows + u16::from(self.has_pops())).map(move |index| {
            match ((index / rows) as u8, (index % rows) as u8) {
                (column, _) if column == self.width => Cell::DRAW,
                (column, row) if row == self.height => Cell::below(column),
                (column, row) => Cell { column, row },
            }
        })
    }

    /// Where `cell` comes in [`Rules::cells`].
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.column as usize * self.height as usize + cell.row as usize
    }

    /// The cells of each place where a line could stand.
    pub(crate) fn windows(self) -> impl Iterator<Item = Vec<Cell>> {
        let from = move |start| DIRECTIONS.map(|step| self.ray(start, step).take(self.line.into()));
        self.cells()
            .flat_map(from)
            .map(Vec::from_iter)
            .filter(move |it| it.len() == usize::from(self.line))
    }

    /// Grows with the distance from the centre, which with gravity is a column.
    pub(crate) fn distance_from_centre(self, cell: Cell) -> u32 {
        let off_centre = |at: u8, size: u8| (2 * u32::from(at) + 1).abs_diff(size.into()).pow(2);
        let up =
            if self.gravity && !cell.is_below() { 0 } else { off_centre(cell.row, self.height) };
        off_centre(cell.column, self.width) + up
    }

    /// The cells from `start`, itself included, to the edge of the board.
    pub(crate) fn ray(self, start: Cell, (right, up): (i8, i8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |cell| {
            Some(Cell::new(
                cell.column.checked_add_signed(right)?,
                cell.row.checked_add_signed(up)?,
            ))
        })
        .take_while(move |&cell| self.contains(cell))
    }
}

/// The name that records use: `four`, or `6x5k4g` for a board without one.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TIC_TAC_TOE => f.write_str("tictactoe"),
            Self::FOUR => f.write_str("four"),
            Self::FIVE => f.write_str("five"),
            Self::FIVE_EXACT => f.write_str("five-exact"),
            Self::RENJU => f.write_str("renju"),
            Self { variant: Some(variant), .. } => f.write_str(variant.into()),
            Self { width, height, line, gravity, lines, .. } => {
                let lines = match lines {
                    Lines::OrLonger => "",
                    Lines::Exact => "e",
                    Lines::Renju => "r",
                    Lines::Unknown => "u",
                };
                write!(f, "{width}x{height}k{line}{}{lines}", if gravity { "g" } else { "" })
            }
        }
    }
}
