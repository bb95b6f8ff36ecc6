use crate::library::{Colours, Setting};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open,
    Copy,
    Share,
    CopySnippet,
    SaveSgf,
    SavePsq,
    SavePicture,
    Toggle(Setting),
    Colours(Colours),
    /// Discs and stones, or else ○ and ×.
    Pieces(bool),
}
