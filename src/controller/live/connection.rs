//! A connection to the server that mends itself. A dead one often looks just like a quiet one.

use crate::{
    controller::{
        Effect,
        socket::{Socket, SocketOrder},
    },
    live::{Request, encode},
};

/// How long the server may be quiet before it is asked for a sign of life.
const QUIET_MS: u64 = 5000;
/// How long connecting may take, and then any answer.
const TIMEOUT_MS: u64 = 6000;
/// Between attempts. The first is made almost at once, since a load balancer may find another server.
const BACKOFF_MS: [u64; 4] = [100, 500, 1000, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    BackingOff { for_ms: u64 },
    Connecting,
    AwaitingReply,
    Idle,
}

pub struct Connection {
    phase: Phase,
    since: u64,
    failures: usize,
    pub orders: Vec<SocketOrder>,
}

impl Connection {
    pub fn new(now: u64) -> Self {
        Self { phase: Phase::BackingOff { for_ms: 0 }, since: now, failures: 0, orders: Vec::new() }
    }

    pub fn send(&mut self, request: &Request, now: u64) {
        self.orders.push(SocketOrder::Send(encode(request)));
        if self.phase != Phase::AwaitingReply {
            self.enter(Phase::AwaitingReply, now);
        }
    }

    pub fn flush(&mut self, effects: &mut Vec<Effect>) {
        effects.extend(self.orders.drain(..).map(|order| Effect::Socket(Socket::Room, order)));
    }

    pub fn note_answer(&mut self, now: u64) {
        self.failures = 0;
        self.enter(Phase::Idle, now);
    }

    /// `lot` spreads out the pages that have all lost one server at once.
    pub fn note_loss(&mut self, now: u64, lot: u64) {
        let rest = BACKOFF_MS[self.failures.min(BACKOFF_MS.len() - 1)];
        self.failures += 1;
        self.orders.push(SocketOrder::Close);
        self.enter(Phase::BackingOff { for_ms: rest / 2 + lot % (rest / 2) }, now);
    }

    /// After a sleep or a change of network, there is no point in waiting.
    pub fn hurry(&mut self, now: u64) {
        match self.phase {
            Phase::BackingOff { .. } | Phase::Connecting => {
                self.enter(Phase::BackingOff { for_ms: 0 }, now)
            }
            Phase::Idle => self.send(&Request::Refresh, now),
            Phase::AwaitingReply => {}
        }
    }

    /// Does whatever is due. Returns `false` if the server has been silent for too long.
    pub fn keep_alive(&mut self, now: u64) -> bool {
        match self.phase {
            _ if self.time_to_next(now) > 0 => {}
            Phase::BackingOff { .. } => {
                self.orders.push(SocketOrder::Connect);
                self.enter(Phase::Connecting, now);
            }
            Phase::Idle => self.send(&Request::Refresh, now),
            Phase::Connecting | Phase::AwaitingReply => return false,
        }
        true
    }

    pub fn time_to_next(&self, now: u64) -> u64 {
        let length = match self.phase {
            Phase::BackingOff { for_ms } => for_ms,
            Phase::Connecting | Phase::AwaitingReply => TIMEOUT_MS,
            Phase::Idle => QUIET_MS,
        };
        // The device's clock may be put back.
        length.saturating_sub(now.abs_diff(self.since))
    }

    fn enter(&mut self, phase: Phase, now: u64) {
        (self.phase, self.since) = (phase, now);
    }
}
