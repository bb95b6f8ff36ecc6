//! The Smart Game Format, versions 3 and 4, as a view of the tree. The `sgf-parse` crate would add
//! 40 KB to the page.

mod brackets;
mod collection;
mod go;
mod nodes;
mod read;
mod set_up;
mod syntax;
mod values;
mod write;

pub use brackets::surely_goes_on;
pub use collection::Games;
pub use syntax::{point, read_points, starts_a_game, starts_a_root};
pub use values::{is_of_root, property, write_property};
