//! The buttons of a live game, and the dialog that invites a friend.

use super::{
    message::Message,
    room::{Problem, RoomClient},
    status::refused,
};
use crate::{
    controller::{
        Context, Controls, Modal, Screen,
        screen::{Dialog, Invite, Item, List},
        session::Role,
    },
    live::{Action, NetworkScope, Offer, Terms, TimeControl},
    rules::Mark,
    text::t,
};

pub fn add(client: Option<&RoomClient>, controls: &mut Controls, cx: &Context) {
    let (current, text, is_waiting) =
        (cx.current(), cx.text, client.is_some_and(RoomClient::is_waiting));
    let is_player = current.role() == Some(Role::Player) && cx.session.is_playing();
    if cx.dialog == Some(Modal::Invite) {
        if client.is_some_and(|client| client.invitation.is_some()) {
            controls.add("copy-invite", t!(text, "copy-link"), Message::CopyLink);
            if cx.environment.can_share {
                controls.add("share-invite", t!(text, "share"), Message::ShareLink);
            }
        }
        if !current.is_refereed() || is_waiting && is_player {
            let is_possible = client.is_none_or(|client| client.is_connected || !is_waiting);
            controls
                .add("by-message", t!(text, "play-by-message"), Message::SwitchToLinks)
                .enable_if(is_possible);
        }
    }
    let Some(client) = client.filter(|_| cx.session.is_in_room()) else { return };
    let mut act = |id, label, action: Action| {
        let is_possible = if let Action::Offer(offer) = action {
            client.may_offer(offer)
        } else {
            client.is_connected
        };
        controls.add(id, label, Message::Act(action)).enable_if(is_possible);
    };
    if cx.session.is_playing() {
        act(
            "undo",
            if current.is_refereed() { t!(text, "take-back") } else { t!(text, "undo") },
            Action::Offer(Offer::TakeBack),
        );
    }
    match client.offer() {
        Some((offer, true)) => act("decline", t!(text, "withdraw"), Action::Decline(offer)),
        Some((offer, false)) => {
            act("accept", t!(text, "accept"), Action::Accept(offer));
            act("decline", t!(text, "decline"), Action::Decline(offer));
        }
        None if is_player && cx.has_result() => {
            act("rematch", t!(text, "rematch"), Action::Offer(Offer::Rematch))
        }
        None => {}
    }
    if is_player && is_waiting {
        act("cancel-invite", t!(text, "cancel-invite"), Action::Cancel);
    } else if is_player && current.is_refereed() {
        act("offer-draw", t!(text, "offer-draw"), Action::Offer(Offer::Draw));
        controls.add(
            "resign",
            if client.resigning.is_some() { t!(text, "resign-now") } else { t!(text, "resign") },
            Message::Resign,
        );
        if let Some((_, false)) = client.resigning {
            controls.add("play-on", t!(text, "play-on"), Message::PlayOn);
        }
    }
    // Unlike a move, the choice of a side doesn't wait for a connection.
    for id in ["take-o", "take-x"] {
        controls.get_mut(id).map(|control| control.enable_if(client.is_connected));
    }
}

pub fn show_dialog(client: Option<&RoomClient>, screen: &mut Screen, cx: &Context) {
    let (invitation, text) = (client.and_then(|client| client.invitation.as_ref()), cx.text);
    let terms = client.and_then(RoomClient::terms);
    screen.dialog = Some(Dialog::Invite(Invite {
        help: match client.and_then(|client| client.problem) {
            _ if invitation.is_some() && client.is_some_and(RoomClient::is_waiting) => {
                t!(text, "invite-help")
            }
            _ if invitation.is_some() => t!(text, "watch-help"),
            Some(Problem::NoAnswer) => t!(text, "no-server"),
            Some(Problem::Refused(refusal)) => refused(refusal, text),
            None => t!(text, "connecting"),
        },
        warning: match invitation.map(|it| NetworkScope::of(&it.host)) {
            Some(NetworkScope::ThisDevice) => t!(text, "invite-only-this-device"),
            Some(NetworkScope::ThisNetwork) => t!(text, "invite-only-this-network"),
            _ => String::new(),
        },
        share_result: cx.share_result.clone(),
        has_terms: invitation.is_some() && terms.is_some(),
    }));
    let Some(terms) = terms else { return };
    let side = |side: Mark| {
        let name = t!(text, "side-to-move", side, is_to_move = side == cx.current().actor());
        Item::new(&side.to_string(), name, Message::SetTerms(Terms { side, ..terms }).into())
    };
    let clock = |time_control: Option<TimeControl>| {
        let (value, name) = match time_control {
            Some(it) => (
                it.to_string(),
                t!(text, "time-control", minutes = it.seconds / 60, increment = it.increment),
            ),
            None => ("none".into(), t!(text, "no-clock")),
        };
        Item::new(&value, name, Message::SetTerms(Terms { time_control, ..terms }).into())
    };
    let clocks = [None].into_iter().chain(TimeControl::USUAL.map(Some)).map(clock).collect();
    screen.lists.extend([
        List::new("side", vec![side(Mark::O), side(Mark::X)], Message::SetTerms(terms).into()),
        List::new("pace", clocks, Message::SetTerms(terms).into()),
    ]);
}
