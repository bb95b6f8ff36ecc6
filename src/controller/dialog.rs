//! What stays out of the way until it is asked for. What a dialog has to say goes when it closes.

use super::notice::Notice;
use crate::{RecordError, Rules, record::Document, text::Label};

pub enum Dialog {
    Menu {
        share_result: Option<Label>,
        open_error: Option<Notice>,
    },

    /// A board of the player's own, as chosen so far.
    Custom(Rules),
    Choose(Choices),
    Invite {
        share_result: Option<Label>,
    },
}

/// What a text holds that isn't plainly one game.
#[derive(Default)]
pub struct Choices {
    /// The documents are then ways to read that game.
    pub is_one_game: bool,
    pub documents: Vec<Document>,
    /// The games that couldn't be read, by the line that they start on.
    pub problems: Vec<(usize, RecordError)>,
}
