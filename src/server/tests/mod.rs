//! Real pages' controllers against the real players' service and its SQL, with no sockets and no timers.

mod devices;
mod simulation;
mod support;
