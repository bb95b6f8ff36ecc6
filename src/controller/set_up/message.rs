use crate::rules::{Cell, Mark};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// With the pieces that an address has kept, or else those on the board.
    Open(Option<String>),
    Press(Cell),
    /// What a press places; `None` erases.
    Brush(Option<Mark>),
    SwapTurn,
    Clear,
    Use,
    Cancel,
}
