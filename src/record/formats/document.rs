//! What the readers give.

use super::remark::Remark;
use crate::{
    record::{error::RecordError, model::Record},
    rules::Rules,
};

/// A game, with what its reader has to say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub record: Record,
    pub notation: Notation,
    pub remarks: Vec<Remark>,
}

impl From<Record> for Document {
    fn from(record: Record) -> Self {
        Self { record, notation: Notation::Record, remarks: Vec::new() }
    }
}

/// How a text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Record,
    ColumnsFromOne,
    ColumnsFromZero,
    ColumnLetters,
    Cells,
    /// Any of another program's formats.
    File,
}

/// The board for moves that come without one. A text that names its own keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// This board and no other.
    Exactly(Rules),
    /// This board, or a named game if the moves suit that.
    Preferably(Rules),
}

impl Wanted {
    /// A board for a text that names no rules, which in five in a row are the wanted ones.
    pub(super) fn ruling(self, board: Rules) -> Rules {
        let are_alike = board.is_five_in_a_row() && self.rules().is_five_in_a_row();
        if are_alike { board.ruled_like(self.rules()) } else { board }
    }

    pub fn rules(self) -> Rules {
        let (Self::Exactly(rules) | Self::Preferably(rules)) = self;
        rules
    }
}

/// Never an empty list. Of two readings, the one with gravity comes first.
pub type Readings = Result<Vec<Document>, RecordError>;

/// One game of a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// More than one means that the text is ambiguous.
    pub readings: Readings,
}

impl Found {
    pub(super) fn one(line: usize, document: Result<Document, RecordError>) -> Self {
        Self { line, readings: document.map(|document| vec![document]) }
    }
}
