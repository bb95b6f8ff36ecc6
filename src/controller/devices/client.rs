//! This page's connection about its player: what it has asked for, and what the server has said.

use std::collections::VecDeque;

use super::sync::LibrarySync;
use crate::{
    controller::{
        Context, Event,
        connection::{Connection, Heard, Need, TIMEOUT_MS},
        socket::Socket,
    },
    library::Linkage,
    live::{
        Refusal, Reply, Request, Secret,
        player_messages::{Command, PlayerReply, PlayerRequest, Profile},
    },
};

/// How long rows may take at first. It doubles each time that the connection is lost meanwhile.
const ROWS_TIMEOUT_MS: u64 = 15_000;
const MOST_DOUBLINGS: u32 = 4;

/// A command, with any secret still to be proven: the device may have another key by the time it is sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    MakeLink(Secret),
    OpenLink(Secret),
    ConfirmLink(u32),
    CancelLink,
    SetRecovery(Secret),
    Recover(Secret),
    Remove(String),
    /// With this device's id.
    SignOut(String),
    Delete,
}

pub struct PlayerClient {
    pub connection: Connection,
    /// The last one, with the time when it came.
    profile: Option<(Profile, u64)>,
    /// It has come on this connection.
    pub is_connected: bool,
    pub sync: Option<LibrarySync>,
    /// The first is sent again on each new connection, until it is answered.
    pub orders: VecDeque<Order>,
    is_order_sent: bool,
    doublings: u32,
}

impl Default for PlayerClient {
    fn default() -> Self {
        let (profile, is_connected, sync, orders, is_order_sent, doublings) = Default::default();
        let connection = Connection::new(Socket::Player);
        Self { connection, profile, is_connected, sync, orders, is_order_sent, doublings }
    }
}

impl PlayerClient {
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref().map(|(profile, _)| profile)
    }

    pub fn has_recovery(&self) -> bool {
        self.profile().is_some_and(|profile| profile.recovery_key.is_some())
    }

    /// Whether the server has all that is here.
    pub fn is_synced(&self) -> bool {
        self.sync
            .as_ref()
            .is_some_and(|it| !it.is_busy() && it.refused.is_empty() && it.stuck.is_empty())
    }

    pub fn order(&mut self, order: Order) {
        if !self.orders.contains(&order) {
            self.orders.push_back(order);
        }
    }

    /// Drops those of the orders that haven't been sent.
    pub fn drop_orders(&mut self, is_dropped: impl Fn(&Order) -> bool) {
        let mut is_sent = self.is_order_sent;
        self.orders.retain(|order| std::mem::take(&mut is_sent) || !is_dropped(order));
    }

    /// Returns an order that has been answered.
    pub fn update(
        &mut self,
        event: &Event,
        cx: &mut Context,
    ) -> Option<(Order, Result<(), Refusal>)> {
        let result = match self.connection.update(event, cx)? {
            Heard::Reply(Reply::Player(PlayerReply::Done)) => Ok(()),
            Heard::Reply(Reply::Player(PlayerReply::Refused(refusal))) => Err(refusal),
            Heard::Reply(Reply::Player(PlayerReply::Profile(profile))) => {
                self.take_profile(profile, cx);
                return None;
            }
            Heard::Reply(Reply::Player(reply)) => {
                self.doublings = 0;
                if self.sync.as_mut()?.receive(reply, &mut cx.session.library) {
                    cx.session.has_saved = true;
                    cx.session.catch_up();
                }
                return None;
            }
            Heard::Lost => {
                self.note_loss();
                return None;
            }
            Heard::Ready | Heard::Reply(_) => return None,
        };
        self.is_order_sent = false;
        Some((self.orders.pop_front()?, result))
    }

    pub fn follow(&mut self, is_on_screen: bool, cx: &mut Context) {
        let need = match cx.settings().linkage() {
            _ if is_on_screen => Need::Urgent,
            Linkage::Pending | Linkage::Linked | Linkage::Unknown => Need::Background,
            _ if !self.orders.is_empty() => Need::Background,
            _ => Need::None,
        };
        if self.connection.keep_alive(need, cx) {
            self.note_loss();
        }
        if let Some(order) =
            self.orders.front().filter(|_| self.is_connected && !self.is_order_sent)
        {
            let command = PlayerRequest::Command(command(order, cx), device_name(cx));
            // A reload must find out how it went.
            if matches!(cx.settings().linkage(), Linkage::None | Linkage::Removed) {
                cx.settings().set_linkage(Linkage::Pending);
            }
            self.is_order_sent = true;
            self.connection.send(&Request::Player(command), cx);
        }
        let request =
            self.sync.as_mut().and_then(|sync| sync.next_request(&mut cx.session.library));
        let is_waiting = self.sync.as_ref().is_some_and(LibrarySync::is_waiting);
        self.connection.timeout_ms =
            if is_waiting { ROWS_TIMEOUT_MS << self.doublings } else { TIMEOUT_MS };
        request.into_iter().for_each(|request| self.connection.send(&Request::Player(request), cx));

        let link_left = self.profile.as_mut().and_then(|(profile, since)| {
            let end = *since + u64::from(profile.link.as_ref()?.seconds_left) * 1000;
            profile.link.take_if(|_| end <= cx.now);
            end.checked_sub(cx.now + 1)
        });
        self.connection.set_alarm(link_left.map_or(u64::MAX, |left| left + 1), cx);
        self.note_linkage(cx);
    }

    fn take_profile(&mut self, profile: Profile, cx: &mut Context) {
        let last = self.profile().filter(|last| self.is_connected && last.player == profile.player);
        match (last.map(|last| last.bytes), &mut self.sync) {
            (Some(bytes), Some(sync)) if profile.bytes < bytes => sync.retry_refused(),
            (Some(_), _) => {}
            (None, _) => self.sync = profile.player.as_deref().map(LibrarySync::new),
        }
        let linkage = match cx.settings().linkage() {
            _ if profile.player.is_some() => Linkage::Linked,
            // The server may be on the wrong store, so the page goes on asking.
            Linkage::Linked => Linkage::Unknown,
            other => other,
        };
        cx.settings().set_linkage(linkage);
        (self.profile, self.is_connected) = (Some((profile, cx.now)), true);
    }

    /// Nothing has come of a link, and there is no more to wait for.
    fn note_linkage(&self, cx: &mut Context) {
        let is_idle = self.orders.is_empty() && self.profile().is_some_and(|it| it.link.is_none());
        if is_idle && self.is_connected && cx.settings().linkage() == Linkage::Pending {
            cx.settings().set_linkage(Linkage::None);
        }
    }

    fn note_loss(&mut self) {
        let was_waiting = self.sync.take().is_some_and(|sync| sync.is_waiting());
        self.doublings = MOST_DOUBLINGS.min(self.doublings + u32::from(was_waiting));
        (self.is_connected, self.is_order_sent) = (false, false);
    }
}

fn command(order: &Order, cx: &mut Context) -> Command {
    match *order {
        Order::MakeLink(ticket) => Command::MakeLink(ticket.public_key()),
        Order::OpenLink(ticket) => Command::OpenLink(cx.prove_bearer(ticket)),
        Order::ConfirmLink(code) => Command::ConfirmLink(code),
        Order::CancelLink => Command::CancelLink,
        Order::SetRecovery(code) => Command::SetRecovery(code.public_key()),
        Order::Recover(code) => Command::Recover(cx.prove_bearer(code)),
        Order::Remove(ref id) | Order::SignOut(ref id) => Command::RemoveDevice(id.clone()),
        Order::Delete => Command::Delete,
    }
}

/// Browsers name each other too, so the rarer words come first.
fn device_name(cx: &Context) -> String {
    const BROWSERS: &str = "Line/=LINE Edg=Edge OPR/=Opera SamsungBrowser=Samsung Firefox=Firefox \
        FxiOS=Firefox CriOS=Chrome Chrome=Chrome Safari=Safari";
    const SYSTEMS: &str = "iPhone=iPhone iPad=iPad Android=Android CrOS=ChromeOS Windows=Windows \
        Macintosh=Mac Linux=Linux";
    let find = |names: &'static str| {
        let mut pairs = names.split_whitespace().filter_map(|pair| pair.split_once('='));
        pairs.find(|(word, _)| cx.environment.user_agent.contains(word)).map(|(_, name)| name)
    };
    Vec::from_iter([BROWSERS, SYSTEMS].into_iter().filter_map(find)).join(", ")
}
