//! The Smart Game Format, versions 3 and 4, as a view of the tree. The `sgf-parse` crate would add
//! 40 KB to the page.

mod collection;
mod game_info;
mod read;
mod rule_names;
mod set_up;
mod syntax;
mod values;
mod write;

pub use collection::Games;
pub use syntax::starts_a_game;
