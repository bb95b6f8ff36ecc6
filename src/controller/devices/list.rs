//! The dialog of a player's devices, with the recovery code and the ways to leave.

use super::{
    client::{Order, PlayerClient},
    message::{Message, Question},
};
use crate::{
    controller::{
        Context, Controls, Event, Modal,
        connection::{Problem, refused},
        screen::{self, DeviceRow, RowButton},
    },
    library::Linkage,
    live::{Refusal, Secret, player_messages::Device},
    text::{Text, t},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Recovered,
    Deleted,
    NotACode,
    NotErased,
    Refused(Refusal),
}

#[derive(Default)]
pub struct DeviceList {
    pub question: Option<Question>,
    /// One that has just been made, with its public key. It is never shown again.
    recovery_code: Option<(Secret, String)>,
    pub report: Option<Report>,
}

impl DeviceList {
    pub fn take_answer(&mut self, order: &Order, result: Result<(), Refusal>, cx: &mut Context) {
        self.report = match (order, result) {
            (&Order::SetRecovery(code), Ok(())) => {
                // The old code is gone now, so the new one must be seen.
                self.recovery_code = Some((code, code.public_key().to_string()));
                return cx.open_dialog(Modal::Devices);
            }
            (Order::Recover(_), Ok(())) => Some(Report::Recovered),
            (Order::Delete, Ok(())) => {
                cx.settings().set_linkage(Linkage::None);
                Some(Report::Deleted)
            }
            (Order::SetRecovery(_) | Order::Recover(_), Err(refusal)) => {
                Some(Report::Refused(refusal))
            }
            _ => return,
        };
        self.recovery_code.take_if(|_| result.is_ok());
    }

    /// Another device may have replaced it since.
    pub fn shown_code(&self, client: &PlayerClient) -> Option<Secret> {
        let (code, key) = self.recovery_code.as_ref()?;
        client.profile().is_none_or(|it| it.recovery_key.as_ref() == Some(key)).then_some(*code)
    }

    pub fn controls(&self, client: &PlayerClient, controls: &mut Controls, cx: &Context) {
        let (text, is_free) = (cx.text, client.is_connected && client.orders.is_empty());
        if let Some(question) = &self.question {
            let label = match question {
                Question::MakeRecovery => t!(text, "replace-recovery"),
                Question::Remove(..) => t!(text, "remove-device"),
                Question::SignOut => t!(text, "sign-out"),
                Question::Delete => t!(text, "delete"),
            };
            controls
                .add("devices-yes", label, Message::Answer(true))
                .enable_if(is_free || *question == Question::SignOut);
            controls.add("devices-no", t!(text, "cancel"), Message::Answer(false));
            return;
        }
        let has_recovery = client.has_recovery();
        let label =
            if has_recovery { t!(text, "replace-recovery") } else { t!(text, "make-recovery") };
        controls.add("link-another", t!(text, "link-device"), Message::MakeLink).enable_if(is_free);
        match self.shown_code(client) {
            Some(_) => controls.add("copy-recovery", t!(text, "copy"), Message::Copy),
            None => controls
                .add("make-recovery", label, Message::Ask(Question::MakeRecovery))
                .enable_if(is_free),
        };
        if !matches!(cx.session.library.settings.linkage(), Linkage::None | Linkage::Pending) {
            controls.add("sign-out", t!(text, "sign-out"), Message::Ask(Question::SignOut));
        }
        controls
            .add("delete-player", t!(text, "delete-player"), Message::Ask(Question::Delete))
            .enable_if(is_free);
    }

    pub fn screen(&self, client: &PlayerClient, cx: &Context) -> screen::Devices {
        let (text, profile) = (cx.text, client.profile());
        let has_recovery = client.has_recovery();
        let devices = profile.iter().flat_map(|profile| &profile.devices);
        let (own, others): (Vec<&Device>, Vec<_>) = devices.partition(|device| device.is_this);
        let has_way_back = has_recovery || !others.is_empty();
        let has_namesake =
            |device: &Device| others.iter().any(|it| it.name == device.name && it.id != device.id);
        screen::Devices {
            question: match &self.question {
                None => String::new(),
                Some(Question::MakeRecovery) => t!(text, "ask-replace-recovery"),
                Some(Question::Remove(_, name)) => {
                    t!(text, "ask-remove", name, has_recovery)
                }
                Some(Question::SignOut) => {
                    ask_sign_out(profile.is_some() && !has_way_back, client, cx)
                }
                Some(Question::Delete) => t!(text, "ask-delete"),
            },
            status: match self.report {
                Some(Report::Deleted) => t!(text, "player-deleted"),
                Some(Report::Recovered) => {
                    format!("{} {}", t!(text, "recovered"), status(client, cx))
                }
                _ => status(client, cx),
            },
            problem: match self.report {
                Some(Report::NotErased) => t!(text, "not-erased"),
                _ => connection_problem(client, cx),
            },
            rows: own.iter().chain(&others).map(|it| row(it, has_namesake(it), text)).collect(),
            recovery_help: match self.shown_code(client) {
                Some(_) => t!(text, "keep-recovery"),
                None => t!(text, "recovery-help", has_recovery),
            },
            recovery_code: self.shown_code(client).map(grouped).unwrap_or_default(),
            recover_problem: match self.report {
                Some(Report::NotACode) => t!(text, "not-a-code"),
                Some(Report::Refused(refusal)) => refused(refusal, text),
                _ => String::new(),
            },
            is_recovered: self.report == Some(Report::Recovered),
            share_result: cx.share_result.clone(),
        }
    }
}

fn ask_sign_out(is_for_good: bool, client: &PlayerClient, cx: &Context) -> String {
    let (text, library) = (cx.text, &cx.session.library);
    let question = match is_for_good {
        true => t!(text, "ask-sign-out-for-good"),
        false if client.is_synced() => t!(text, "ask-sign-out"),
        false => t!(text, "ask-sign-out-unsynced"),
    };
    let is_lost = library.settings.is_lost();
    match library.games().any(|it| it.room.is_some() && it.ending.is_none() && !is_lost(it)) {
        true => format!("{question} {}", t!(text, "sign-out-in-game")),
        false => question,
    }
}

fn status(client: &PlayerClient, cx: &Context) -> String {
    let text = cx.text;
    match (cx.session.library.settings.linkage(), &client.sync, client.profile()) {
        (_, Some(sync), _) if sync.is_busy() => t!(text, "syncing"),
        (_, Some(sync), Some(profile)) => {
            let megabytes = |bytes: u64| bytes.div_ceil(1_000_000).max(1);
            let (used, quota) = (megabytes(profile.bytes), megabytes(profile.quota));
            match (sync.refused.len(), sync.stuck.len()) {
                (0, 0) => t!(text, "synced", used, quota),
                (0, count) => t!(text, "sync-stuck", count),
                (count, _) => t!(text, "sync-full", count, quota),
            }
        }
        (Linkage::Linked, ..) if client.connection.problem.is_none() => t!(text, "connecting"),
        (Linkage::Linked, ..) => t!(text, "sync-offline"),
        (Linkage::Unknown, ..) => t!(text, "player-unknown"),
        (Linkage::Removed, ..) => t!(text, "device-removed"),
        (Linkage::None | Linkage::Pending, ..) => t!(text, "not-linked"),
    }
}

pub fn connection_problem(client: &PlayerClient, cx: &Context) -> String {
    match client.connection.problem {
        Some(Problem::NoAnswer) if client.profile().is_none() => t!(cx.text, "devices-no-server"),
        Some(Problem::NoAnswer) => t!(cx.text, "reconnecting"),
        Some(Problem::Refused(Refusal::Removed)) => String::new(),
        Some(Problem::Refused(refusal)) => refused(refusal, cx.text),
        None if cx.session.library.settings.has_unsaved_key() => t!(cx.text, "key-unsaved"),
        None => String::new(),
    }
}

fn row(device: &Device, has_namesake: bool, text: Text) -> DeviceRow {
    let Device { id, name, is_this, days_unseen } = device;
    // Each device shows its own tag, by which the others' lists can be read.
    let name = match id.get(..4).filter(|_| has_namesake || *is_this) {
        Some(tag) => format!("{} · {tag}", name_of(name, text)),
        None => name_of(name, text),
    };
    let remove = || RowButton {
        label: t!(text, "remove-device"),
        event: Event::choose(Message::Ask(Question::Remove(id.clone(), name.clone()))),
    };
    DeviceRow {
        name: name.clone(),
        detail: if *is_this {
            t!(text, "this-device")
        } else {
            t!(text, "last-seen", days = days_unseen)
        },
        remove: (!is_this).then(remove),
    }
}

pub fn name_of(name: &str, text: Text) -> String {
    if name.is_empty() { t!(text, "unnamed-device") } else { name.into() }
}

pub fn grouped(code: Secret) -> String {
    Vec::from_iter(code.0.chunks(2).map(hex::encode)).join(" ")
}
