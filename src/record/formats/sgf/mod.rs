//! The Smart Game Format, versions 3 and 4. The `sgf-parse` crate would add 40 KB to the page.

mod read;
mod rule_names;
mod set_up;
mod syntax;
mod write;

pub use read::Games;
pub use syntax::starts_a_game;
