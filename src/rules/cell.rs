use std::fmt;

/// A side, and the piece that it plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Mark {
    O,
    X,
}

impl Mark {
    pub const fn other(self) -> Self {
        match self {
            Self::O => Self::X,
            Self::X => Self::O,
        }
    }

    /// `○` or `×`.
    pub const fn symbol(self) -> char {
        match self {
            Self::O => '○',
            Self::X => '×',
        }
    }
}

/// The letter that records use: `o` or `x`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::O => "o",
            Self::X => "x",
        })
    }
}

/// A place on a board, counted from 0 at the bottom left.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// What stands for [taking a draw](super::Move::TakeDraw) where a move is known by its cell.
    pub const DRAW: Self = Self::below(u8::MAX);

    /// The place under a column, which stands for [a pop](super::Move::Pop) where a move is known by its cell.
    pub const fn below(column: u8) -> Self {
        Self { column, row: u8::MAX }
    }

    /// Whether it is one of those two, and so on no board.
    pub const fn is_below(self) -> bool {
        self.row == u8::MAX
    }

    /// What any cell of its column stands for under gravity.
    pub(crate) const fn of_column(self) -> Self {
        if self.is_below() { self } else { Self { row: 0, ..self } }
    }

    /// How many steps away `other` is, where a step may be diagonal.
    pub(crate) fn steps_to(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    pub(crate) fn column_letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }
}

/// The cell's name, with `a1` at the bottom left. One below the board has its move's name.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::DRAW => f.write_str("draw"),
            _ if self.is_below() => write!(f, "p{}", self.column + 1),
            _ => write!(f, "{}{}", self.column_letter(), u32::from(self.row) + 1),
        }
    }
}
