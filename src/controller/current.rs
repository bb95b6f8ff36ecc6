//! The game on screen.

use std::rc::Rc;

use crate::{
    Game, Record,
    record::{Document, MatchUp, Seats, Starter},
};

/// A game that counts.
#[derive(Clone, Debug)]
pub struct Match {
    /// Its latest version, which has an id. Once the game has ended, Undo leaves this as it is.
    pub version: Record,
    /// The board, with the moves that can be redone.
    pub game: Game,
    pub started_by_lot: bool,
    /// It came finished from a link, so it is someone else's, and isn't saved or counted.
    pub is_guest: bool,
    /// The finished games that this one has branched off from.
    pub endings: Vec<Record>,
    /// The game is over, and help has been used since. That belongs to whatever branches off.
    pub has_hints_after_undo: bool,
    /// The file that it came from, with names and comments that a record doesn't keep.
    pub source: Option<Rc<Document>>,
}

impl Match {
    pub fn new(version: Record, started_by_lot: bool) -> Self {
        Self {
            game: version.game_with_redo(),
            version,
            started_by_lot,
            is_guest: false,
            endings: Vec::new(),
            has_hints_after_undo: false,
            source: None,
        }
    }

    pub fn match_up(&self) -> MatchUp {
        self.version.match_up()
    }

    pub fn seats(&self) -> Seats {
        self.version.seats()
    }

    pub fn starter(&self) -> Starter {
        if self.started_by_lot {
            Starter::Random
        } else {
            Starter::of(self.game.first(), self.seats())
        }
    }

    pub fn document(&self) -> Document {
        let record = self.version.clone();
        match self.source.as_deref() {
            Some(source) => Document { record, ..source.clone() },
            None => record.into(),
        }
    }

    pub fn link(&self) -> Record {
        let link = self.version.showing(&self.game);
        // Under its own id, the start of a guest's game would claim the result after a reload.
        if self.is_guest && link.game != self.version.game { link.bare() } else { link }
    }
}
