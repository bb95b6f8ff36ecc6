//! One search for every board. Where `gravity` can solve it, this only estimates.
//!
//! All of it works on one incremental [`Board`]. `prove` is exact, `threats` finds forced wins,
//! and `lookahead` estimates the rest. The searches are `async` only so that they can pause.

mod board;
mod cells;
mod choose;
mod judge;
mod lookahead;
mod prove;
mod tactics;
mod threats;

pub use board::Board;
pub use choose::{
    Style, choose, defences, estimate_moves, forced_win, sensible_moves, winning_chain,
};
pub use prove::{Proven, Prover};
