//! A connection to the server that mends itself. A dead one often looks just like a quiet one.

use crate::live::{Request, encode};

/// How long the server may be quiet before it is asked for a sign of life.
const QUIET_MS: u64 = 5000;
/// How long connecting may take, and then any answer.
const PATIENCE_MS: u64 = 6000;
/// Between attempts. The first is made almost at once, since a load balancer may find another server.
const RESTS_MS: [u64; 4] = [100, 500, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Socket {
    Room,
    /// For one question about the rooms that aren't on screen.
    Errand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEvent {
    Opened,
    Heard(Vec<u8>),
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Resting { for_ms: u64 },
    Dialling,
    Asking,
    Listening,
}

/// What the front must do with the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// In place of any earlier connection.
    Dial,
    Send(Vec<u8>),
    HangUp,
}

pub struct Line {
    phase: Phase,
    since: u64,
    failures: usize,
    pub orders: Vec<Order>,
}

impl Line {
    pub fn new(now: u64) -> Self {
        Self { phase: Phase::Resting { for_ms: 0 }, since: now, failures: 0, orders: Vec::new() }
    }

    pub fn send(&mut self, request: &Request, now: u64) {
        self.orders.push(Order::Send(encode(request)));
        if self.phase != Phase::Asking {
            self.enter(Phase::Asking, now);
        }
    }

    pub fn note_answer(&mut self, now: u64) {
        self.failures = 0;
        self.enter(Phase::Listening, now);
    }

    /// `lot` spreads out the pages that have all lost one server at once.
    pub fn note_loss(&mut self, now: u64, lot: u64) {
        let rest = RESTS_MS[self.failures.min(RESTS_MS.len() - 1)];
        self.failures += 1;
        self.orders.push(Order::HangUp);
        self.enter(Phase::Resting { for_ms: rest / 2 + lot % (rest / 2) }, now);
    }

    /// After a sleep or a change of network, there is no point in waiting.
    pub fn hurry(&mut self, now: u64) {
        match self.phase {
            Phase::Resting { .. } | Phase::Dialling => {
                self.enter(Phase::Resting { for_ms: 0 }, now)
            }
            Phase::Listening => self.send(&Request::Look, now),
            Phase::Asking => {}
        }
    }

    /// Does whatever is due. Returns `false` if the server has been silent for too long.
    pub fn keep_up(&mut self, now: u64) -> bool {
        match self.phase {
            _ if self.time_to_next(now) > 0 => {}
            Phase::Resting { .. } => {
                self.orders.push(Order::Dial);
                self.enter(Phase::Dialling, now);
            }
            Phase::Listening => self.send(&Request::Look, now),
            Phase::Dialling | Phase::Asking => return false,
        }
        true
    }

    pub fn time_to_next(&self, now: u64) -> u64 {
        let length = match self.phase {
            Phase::Resting { for_ms } => for_ms,
            Phase::Dialling | Phase::Asking => PATIENCE_MS,
            Phase::Listening => QUIET_MS,
        };
        // The device's clock may be put back.
        length.saturating_sub(now.abs_diff(self.since))
    }

    fn enter(&mut self, phase: Phase, now: u64) {
        (self.phase, self.since) = (phase, now);
    }
}
