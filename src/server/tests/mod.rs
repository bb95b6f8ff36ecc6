//! Real pages' controllers against the real players' service and its SQL, and against the rules of clubs, with no sockets and no timers.

mod club_support;
mod clubs;
mod devices;
mod simulation;
mod support;
