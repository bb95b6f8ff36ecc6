use crate::{
    game::Game,
    rules::{Mark, Move},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Play the line that is most in need of it, from the empty board.
    Train,
    /// The same for the line of the card with this index.
    Practise(usize),
    /// Show the card for this game's position, and play on from there with every card on show.
    Look(Box<Game>),
    /// Train one side of the study on screen, from the end of this path.
    Drill(Mark, Vec<Move>),
    /// Go on with whichever is being trained.
    NextLine,
}
