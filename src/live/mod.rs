//! Live play apart from any network: what a page and a server say, and the referee of one game.

#[cfg(not(target_arch = "wasm32"))]
mod clock;
mod messages;
mod network_scope;
#[cfg(not(target_arch = "wasm32"))]
mod referee;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod time_control;

pub use messages::{
    Action, GameVersion, Invitation, MOST_FETCHED, MOST_NAME_CHARACTERS, Offer, Player, ROUTE,
    Refusal, Reply, Request, Secret, Terms, View, decode, encode,
};
pub(crate) use network_scope::NetworkScope;
#[cfg(not(target_arch = "wasm32"))]
pub use referee::Referee;
pub use time_control::TimeControl;
