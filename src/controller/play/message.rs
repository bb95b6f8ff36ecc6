use crate::{
    record::{Seat, Starter},
    rules::{Opening, Rules},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    NewGame,
    Rematch,
    /// Undo and Redo, across the start of a new game.
    BringBack,
    GoForward,
    /// One of the named games.
    Game(Rules),
    Variant(Rules, Opening),
    Opponent(Seat),
    Starter(Starter),
}
