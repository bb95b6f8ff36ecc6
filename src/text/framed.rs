//! What only a board on another page has to say, in no language.

#[derive(Clone, Copy, Debug)]
pub enum Framed<'a> {
    StartAgain,
    PuzzleIsOver,
    /// An attribute's name, its value, and the values that it may have.
    NotOneOf(&'a str, &'a str, &'a [&'a str]),
    /// The same for a count of moves, with the least and the most.
    NotACount(&'a str, &'a str, usize, usize),
}
