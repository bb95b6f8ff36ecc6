//! Live play apart from any network: what a page and a server say, and the referee of one game.

#[cfg(not(target_arch = "wasm32"))]
mod clock;
mod messages;
mod pace;
mod reach;
#[cfg(not(target_arch = "wasm32"))]
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use messages::{
    Action, Invitation, MOST_NAME_CHARACTERS, MOST_RECALLED, Moment, Offer, Player, ROUTE, Refusal,
    Reply, Request, Secret, Terms, View, decode, encode,
};
pub use pace::Pace;
pub(crate) use reach::Reach;
#[cfg(not(target_arch = "wasm32"))]
pub use table::Table;
