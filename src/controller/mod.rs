//! All that a person can do. An [`Event`] goes in; [`Effect`]s and a [`Screen`] come out. It has no
//! clock and no I/O: the time, a seed and a store are given to it.

mod actions;
mod activity;
mod advice;
mod asking;
mod chores;
mod current;
mod desk;
mod dialog;
mod dispatch;
mod downloads;
mod effect;
mod embedded;
mod event;
mod friends;
mod game_list;
mod gestures;
mod keyboard;
mod learning;
mod notice;
mod pack;
mod pool;
mod present;
pub mod screen;
mod section;
mod state;
mod study;
mod surroundings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use desk::Opening;
pub use dispatch::Controller;
pub use effect::{EXPORT_NAME, Effect, Focus, Request};
pub use embedded::{Attributes, Embedded, Signal};
pub use event::{Button, Contact, Device, Event, Key, KeyPlace, Switch, Timer};
pub use friends::{LineEvent, Order, Socket};
pub use pack::Pack;
pub use screen::Screen;
pub use section::Section;
pub use surroundings::{Site, Surroundings};
