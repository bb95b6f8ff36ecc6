//! Makes the network's weights and the search's margins from the engine's own games.

mod fit;
mod games;
mod model;
mod samples;
mod tuning;

pub use fit::fit;
pub use games::{Played, Player, TRAINED_RULES};
pub use tuning::tune;
