use std::rc::Rc;

use crate::{library::Entry, rules::Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open(Box<Entry>),
    Delete(Box<Entry>),
    Restore(Box<Entry>),
    ShowMore,
    /// The filters. `None` is every board.
    Board(Option<Rules>),
    Standing(Standing),
    Export {
        wants_to_share: bool,
    },
    /// Whether only games that have the position on the board are listed.
    TogglePosition,
    SearchSlice,
    /// The text of an export.
    Import(Rc<str>),
    /// Why a file that was opened here couldn't be.
    Refuse(String),
    ImportSlice,
    /// Whether a file that names another player is the person's own.
    ClaimImport(bool),
}

/// Which games are listed, by how they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    #[default]
    Any,
    /// In a game with a friend.
    MyTurn,
    Unfinished,
    /// By the one person who played here.
    Won,
    Lost,
    Drawn,
}
