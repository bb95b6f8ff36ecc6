//! What every feature can do. A feature owns its state, its messages and its controls, and knows
//! the others only by their messages.

use super::{
    board_state::BoardState, context::Context, controls::Controls, engine_client::Task,
    event::Event, screen::Screen,
};
use crate::engine::Report;

/// The router calls each method on every feature in turn, so a later one can amend what an earlier
/// one has made.
pub trait Feature {
    /// Takes its own messages, and whatever other events concern it.
    fn update(&mut self, _event: &Event, _cx: &mut Context) {}

    fn amend_board(&self, _board: &mut BoardState, _cx: &Context) {}

    /// Catches up with what other features have changed. It runs after each event, until the board
    /// stays as it is.
    fn follow(&mut self, _cx: &mut Context) {}

    /// What the engine should work on, most urgent first. The first feature that has any gets it.
    fn tasks(&self, _cx: &Context) -> Vec<Task> {
        Vec::new()
    }

    /// What the engine has found so far for one of those.
    fn take_report(&mut self, _task: &Task, _report: &Report) {}

    /// Whether the next two are called while a page stands in place of the board.
    fn shows_on_pages(&self) -> bool {
        false
    }

    fn controls(&self, _controls: &mut Controls, _cx: &Context) {}

    fn show(&self, _screen: &mut Screen, _cx: &Context) {}
}
