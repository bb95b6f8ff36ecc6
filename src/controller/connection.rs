//! A connection to the server that proves the device's key, and mends itself. A dead one often looks
//! just like a quiet one.

use super::{
    context::Context,
    effect::Effect,
    event::Event,
    socket::{Socket, SocketEvent, SocketOrder},
};
use crate::{
    live::{Refusal, Reply, Request, Secret, Statement, decode, encode},
    text::{Text, t},
};

/// How long connecting may take, and as a rule an answer.
pub const TIMEOUT_MS: u64 = 6000;
/// Between attempts. The first is made almost at once, since a load balancer may find another server.
const BACKOFF_MS: [u64; 4] = [100, 500, 1000, 2000];
/// While nobody is waiting for it, each further failure adds this, up to the next.
const IDLE_BACKOFF_MS: (u64, u64) = (500, 30_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Closed,
    BackingOff { for_ms: u64 },
    Connecting,
    AwaitingReply,
    Idle,
}

/// How much a feature needs its connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    None,
    Background,
    /// The person is looking at what it is for.
    Urgent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoAnswer,
    Refused(Refusal),
}

pub enum Heard {
    /// The key is proven. The server knows nothing of earlier connections.
    Ready,
    Reply(Reply),
    Lost,
}

pub struct Connection {
    socket: Socket,
    phase: Phase,
    since: u64,
    need: Need,
    failures: u64,
    /// When the earliest timer that is running will end.
    alarm: Option<u64>,
    /// The one that this connection has proven.
    key: Option<Secret>,
    pub timeout_ms: u64,
    /// The page's address for links, once a server has said.
    pub page: String,
    /// Why there is no connection.
    pub problem: Option<Problem>,
}

impl Connection {
    pub fn new(socket: Socket) -> Self {
        let (since, failures, alarm, key, page, problem) = Default::default();
        Self {
            socket,
            phase: Phase::Closed,
            since,
            need: Need::None,
            failures,
            alarm,
            key,
            timeout_ms: TIMEOUT_MS,
            page,
            problem,
        }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.phase, Phase::AwaitingReply | Phase::Idle)
    }

    pub fn send(&mut self, request: &Request, cx: &mut Context) {
        self.order(SocketOrder::Send(encode(request)), cx);
        if self.phase == Phase::Idle && !matches!(request, Request::Unfollow(_)) {
            self.enter(Phase::AwaitingReply, cx.now);
        }
    }

    /// Takes whatever concerns the connection, and returns what is news to its feature.
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<Heard> {
        match event {
            Event::Socket(socket, _) if *socket != self.socket => {}
            &Event::Socket(_, SocketEvent::Alarm(time)) => _ = self.alarm.take_if(|it| *it == time),
            Event::Socket(_, _) if self.phase != Phase::Connecting && !self.is_ready() => {}
            Event::Socket(_, SocketEvent::Closed) => return Some(self.lose(Problem::NoAnswer, cx)),
            Event::Socket(_, SocketEvent::Received(bytes)) => {
                return self.receive(decode(bytes), cx);
            }
            // After a sleep or a change of network, there is no point in waiting.
            Event::Online | Event::Visible(true) => match self.phase {
                Phase::BackingOff { .. } | Phase::Connecting => self.enter(Phase::Closed, cx.now),
                Phase::Idle => self.send(&Request::Ping, cx),
                Phase::Closed | Phase::AwaitingReply => {}
            },
            _ => {}
        }
        None
    }

    /// Does whatever is due, and returns whether that has ended the connection.
    pub fn keep_alive(&mut self, need: Need, cx: &mut Context) -> bool {
        let (was_ready, was_urgent) = (self.is_ready(), self.need == Need::Urgent);
        self.need = need;
        match self.phase {
            Phase::Closed if need == Need::None => self.problem = None,
            _ if need == Need::None => {
                self.order(SocketOrder::Close, cx);
                (self.phase, self.problem, self.failures) = (Phase::Closed, None, 0);
            }
            _ if cx.environment.site.is_none() => self.problem = Some(Problem::NoAnswer),
            // Another tab has changed the key.
            _ if was_ready && self.key != cx.settings().device_key() => self.connect(cx),
            Phase::BackingOff { .. } if need == Need::Urgent && !was_urgent => self.connect(cx),
            _ if self.time_to_next(cx.now) > 0 => {}
            Phase::Closed | Phase::BackingOff { .. } => self.connect(cx),
            Phase::Idle => self.send(&Request::Ping, cx),
            Phase::Connecting | Phase::AwaitingReply => _ = self.lose(Problem::NoAnswer, cx),
        }
        was_ready && !self.is_ready()
    }

    /// Has an event come when there is something to do, or after `at_most` milliseconds.
    pub fn set_alarm(&mut self, at_most: u64, cx: &mut Context) {
        let (now, wait) = (cx.now, self.time_to_next(cx.now).min(at_most).max(1));
        if self.phase != Phase::Closed
            && self.alarm.is_none_or(|it| !(now..=now + wait).contains(&it))
        {
            self.alarm = Some(now + wait);
            cx.send_after(wait as u32, Event::Socket(self.socket, SocketEvent::Alarm(now + wait)));
        }
    }

    fn receive(&mut self, reply: Option<Reply>, cx: &mut Context) -> Option<Heard> {
        match reply.unwrap_or(Reply::Refused(Refusal::Malformed)) {
            Reply::Challenge(challenge) => {
                let proof =
                    self.key.insert(cx.device_key()).prove(Statement::Connection(challenge));
                let page = cx.environment.site.as_ref()?.address.clone();
                self.send(&Request::Prove { proof, page }, cx);
                None
            }
            Reply::Welcome(page) => {
                (self.page, self.problem) = (page, None);
                self.enter(Phase::Idle, cx.now);
                Some(Heard::Ready)
            }
            Reply::Refused(refusal) => {
                if refusal == Refusal::Removed && self.key == cx.settings().device_key() {
                    cx.settings().note_removal();
                }
                Some(self.lose(Problem::Refused(refusal), cx))
            }
            reply => {
                self.failures = 0;
                self.enter(Phase::Idle, cx.now);
                Some(Heard::Reply(reply))
            }
        }
    }

    fn connect(&mut self, cx: &mut Context) {
        self.order(SocketOrder::Connect, cx);
        self.enter(Phase::Connecting, cx.now);
    }

    fn lose(&mut self, problem: Problem, cx: &mut Context) -> Heard {
        let mut rest = BACKOFF_MS[(self.failures as usize).min(BACKOFF_MS.len() - 1)];
        if self.need == Need::Background {
            rest = rest.max(self.failures * IDLE_BACKOFF_MS.0).min(IDLE_BACKOFF_MS.1);
        }
        (self.failures, self.problem) = (self.failures + 1, Some(problem));
        self.order(SocketOrder::Close, cx);
        // The lot spreads out the pages that have all lost one server at once.
        let for_ms = rest / 2 + cx.session.draw_lots() % (rest / 2);
        self.enter(Phase::BackingOff { for_ms }, cx.now);
        Heard::Lost
    }

    fn time_to_next(&self, now: u64) -> u64 {
        let length = match self.phase {
            Phase::Closed => 0,
            Phase::BackingOff { for_ms } => for_ms,
            Phase::AwaitingReply => self.timeout_ms,
            Phase::Connecting => TIMEOUT_MS,
            // How long the server may be quiet before it is asked for a sign of life.
            Phase::Idle if self.need == Need::Urgent => 5000,
            Phase::Idle => 25_000,
        };
        // The device's clock may be put back.
        length.saturating_sub(now.abs_diff(self.since))
    }

    fn order(&self, order: SocketOrder, cx: &mut Context) {
        cx.effects.push(Effect::Socket(self.socket, order));
    }

    fn enter(&mut self, phase: Phase, now: u64) {
        (self.phase, self.since) = (phase, now);
    }
}

pub fn refused(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::Off | Refusal::Stopping => t!(text, "live-is-off"),
        Refusal::StoreInUse => t!(text, "store-in-use"),
        Refusal::TooManyConnections | Refusal::TooFast => t!(text, "server-busy"),
        Refusal::TooManyGames => t!(text, "too-many-games"),
        Refusal::NoSuchGame => t!(text, "no-such-room"),
        Refusal::Cancelled => t!(text, "cancelled"),
        Refusal::NotSeated | Refusal::NotYourTurn | Refusal::IllegalMove | Refusal::TooLate => {
            t!(text, "too-late")
        }
        Refusal::SeatTaken => t!(text, "seat-taken"),
        Refusal::Removed => t!(text, "device-removed"),
        Refusal::NoSuchLink => t!(text, "no-such-link"),
        Refusal::OwnLink => t!(text, "own-link"),
        Refusal::NoSuchCode => t!(text, "no-such-code"),
        Refusal::TooManyDevices => t!(text, "too-many-devices"),
        Refusal::TooManyPlayers => t!(text, "too-many-players"),
        _ => t!(text, "not-understood"),
    }
}
