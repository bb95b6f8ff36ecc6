//! The dialog in which two devices agree to be one player.

use super::{
    client::{Order, PlayerClient},
    list::{connection_problem, name_of},
    message::Message,
};
use crate::{
    controller::{Context, Controls, Event, Modal, connection::refused, qr_link::QrLink, screen},
    live::{
        Refusal,
        player_messages::{LINK_MINUTES, Link, LinkEnd},
    },
    text::t,
};

#[derive(Default)]
pub struct Linking {
    /// This device has made the link, and not opened it.
    is_own: bool,
    pub link: Option<QrLink>,
    /// The other device, as the server last had it.
    other: Option<LinkEnd>,
    is_open: bool,
    /// How it has ended.
    outcome: Option<Result<(), Refusal>>,
}

impl Linking {
    pub fn start(&mut self, order: Option<Order>, client: &mut PlayerClient, cx: &mut Context) {
        let is_own = matches!(order, Some(Order::MakeLink(_)));
        *self = Self {
            is_own,
            outcome: order.is_none().then_some(Err(Refusal::NoSuchLink)),
            ..Self::default()
        };
        order.into_iter().for_each(|order| client.order(order));
        cx.open_dialog(Modal::Linking);
    }

    pub fn confirm(&self, client: &mut PlayerClient) {
        self.other.iter().for_each(|other| client.order(Order::ConfirmLink(other.code)));
    }

    pub fn take_answer(&mut self, order: &Order, result: Result<(), Refusal>, page: &str) {
        match (order, result) {
            (Order::MakeLink(ticket), Ok(())) => {
                self.link = Some(QrLink::new(format!("{page}#device={}", ticket.to_hex())))
            }
            // A confirmation that is sent again finds its link used, which the profile tells apart.
            (Order::ConfirmLink(_), Err(Refusal::NoSuchLink)) => {}
            (Order::MakeLink(_) | Order::OpenLink(_) | Order::ConfirmLink(_), Err(refusal)) => {
                _ = self.outcome.get_or_insert(Err(refusal))
            }
            _ => {}
        }
    }

    /// Keeps up with the server's link, and opens the dialog when that needs the person.
    pub fn follow(&mut self, client: &mut PlayerClient, cx: &mut Context) {
        let is_changing =
            |it: &Order| matches!(it, Order::MakeLink(_) | Order::OpenLink(_) | Order::CancelLink);
        if cx.dialog != Some(Modal::Linking) {
            client.drop_orders(|it| matches!(it, Order::MakeLink(_) | Order::OpenLink(_)));
        }
        let Some(profile) = client.profile().filter(|_| !client.orders.iter().any(is_changing))
        else {
            return;
        };
        match &profile.link {
            _ if self.outcome.is_some() && cx.dialog == Some(Modal::Linking) => {}
            Some(Link { is_own, other, .. }) => {
                let is_news = other.is_some() && *other != self.other;
                (self.is_own, self.other, self.is_open) = (*is_own, other.clone(), true);
                if is_news {
                    self.outcome = None;
                    cx.open_dialog(Modal::Linking);
                } else if !is_own
                    && cx.dialog != Some(Modal::Linking)
                    && other.iter().any(|it| !it.is_confirmed)
                {
                    // The new device has closed the question, which is a no.
                    client.order(Order::CancelLink);
                }
            }
            None if std::mem::take(&mut self.is_open) => {
                let other = self.other.take().map(|other| other.id);
                let is_linked =
                    profile.devices.iter().any(|device| Some(&device.id) == other.as_ref());
                self.outcome = Some(is_linked.then_some(()).ok_or(Refusal::NoSuchLink));
            }
            None => {}
        }
    }

    pub fn controls(&self, client: &PlayerClient, controls: &mut Controls, cx: &Context) {
        let text = cx.text;
        if self.outcome.is_some() {
            let label =
                if self.outcome == Some(Ok(())) { t!(text, "done") } else { t!(text, "close") };
            controls.add("cancel-link", label, Event::CloseDialog);
            return;
        } else if self.shown_link().is_some() {
            controls.add("copy-device-link", t!(text, "copy-link"), Message::Copy);
        }
        if let Some(other) = &self.other {
            let is_turn = other.is_confirmed == self.is_own && client.orders.is_empty();
            controls
                .add("confirm-device", t!(text, "confirm-device"), Message::ConfirmLink)
                .enable_if(is_turn && client.is_connected);
        }
        controls.add("cancel-link", t!(text, "cancel"), Message::CancelLink);
    }

    pub fn screen(&self, client: &PlayerClient, cx: &Context) -> screen::Linking {
        let (text, link, is_own) = (cx.text, self.shown_link(), self.is_own);
        let title = if is_own || self.outcome.is_some() {
            t!(text, "link-device")
        } else {
            t!(text, "link-this-device")
        };
        let mut shown = screen::Linking { title, ..Default::default() };
        match (self.outcome, &self.other) {
            (Some(Ok(())), _) => shown.help = t!(text, "linked"),
            (Some(Err(refusal)), _) => shown.problem = refused(refusal, text),
            (None, Some(other)) => {
                let name = name_of(&other.name, text);
                shown.help = t!(text, "link-shares", name, is_own);
                shown.code = format!("{:03} {:03}", other.code / 1000, other.code % 1000);
                shown.step = t!(text, "link-step", is_own, is_confirmed = other.is_confirmed);
                if other.leaves_player {
                    shown.warning = t!(text, "link-leaves-player", is_own);
                }
            }
            (None, None) if let Some(link) = link => {
                shown.help = t!(text, "link-help", minutes = LINK_MINUTES);
                shown.warning = link.warning(text);
            }
            (None, None) if client.connection.problem.is_none() => {
                shown.help = t!(text, "connecting")
            }
            (None, None) => {}
        }
        if self.outcome.is_none() {
            shown.problem = connection_problem(client, cx);
        }
        screen::Linking { link: link.cloned(), share_result: cx.share_result.clone(), ..shown }
    }

    fn shown_link(&self) -> Option<&QrLink> {
        let is_used = self.outcome.is_some() || self.other.iter().any(|other| other.is_confirmed);
        self.link.as_ref().filter(|_| self.is_own && !is_used)
    }
}
