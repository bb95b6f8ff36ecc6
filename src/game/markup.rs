//! What a study draws in a cell.

use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Markup {
    /// Someone's own words.
    Label(String),
    Symbol(Symbol),
    /// A move that this side has in the tree.
    NextMove(Mark, NextMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum NextMove {
    Main,
    Side,
    /// It follows the same position elsewhere in the tree.
    Transposed,
}
