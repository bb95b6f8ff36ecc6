//! What the page says of a room: its players, their clocks, and how things stand.

use super::room::{Problem, RoomClient};
use crate::{
    controller::{Context, Screen, Tone, screen::Player},
    library::Setting,
    live::{Offer, Refusal},
    rules::Mark,
    text::{Text, t},
};

const SHORT_OF_TIME_MS: u64 = 15_000;

pub fn show(client: &RoomClient, screen: &mut Screen, cx: &Context) {
    screen.invitation = client.invitation.clone();
    if cx.session.is_refereed() && cx.board.is_my_move() && !client.is_waiting() {
        screen.title = format!("{} · {}", t!(cx.text, "your-turn"), screen.title);
    }
    if cx.session.is_refereed() && client.view().is_none() {
        screen.status = t!(cx.text, "connecting");
    }
    if cx.session.is_playing() {
        let first = client.view().and_then(|view| view.you).unwrap_or(Mark::O);
        screen.players = vec![player(first, client, cx), player(first.other(), client, cx)];
    }
    remark(client, cx)
        .into_iter()
        .filter(|_| cx.page.is_none())
        .for_each(|(remark, tone)| screen.say(remark, tone));
}

fn player(side: Mark, client: &RoomClient, cx: &Context) -> Player {
    let (view, text) = (client.view(), cx.text);
    let (you, seated) = (
        view.and_then(|view| view.you),
        view.and_then(|view| view.players[side as usize].as_ref()),
    );
    let (is_own, is_connected) =
        (you == Some(side), client.is_connected && seated.is_some_and(|it| it.is_connected));
    let presence = match seated {
        _ if !client.is_connected => is_own.then(|| t!(text, "not-connected")),
        None => Some(t!(text, "not-here-yet")),
        Some(_) if is_connected => Some(t!(text, "connected")),
        Some(_) => Some(t!(text, "not-connected")),
    };
    let has_rematch = view.is_some_and(|view| view.game_version.round > 0);
    let wins = seated.filter(|_| has_rematch).map(|it| t!(text, "games-won", count = it.wins));
    let left = client.milliseconds_left(side, cx.now);
    let seconds = left.div_ceil(1000) as u32;
    Player {
        side,
        name: match seated.filter(|player| !player.name.is_empty()) {
            _ if is_own => cx.session.library.settings.text(Setting::Name),
            Some(player) => player.name.clone(),
            None if you.is_some() => t!(text, "friend"),
            None => t!(text, "player"),
        },
        is_own,
        presence: Vec::from_iter(presence.into_iter().chain(wins)).join(" · "),
        is_connected,
        clock: view
            .and_then(|view| view.time_control)
            .map(|_| format!("{}:{:02}", seconds / 60, seconds % 60))
            .unwrap_or_default(),
        is_to_move: view.is_some() && cx.current().is_refereed() && cx.current().actor() == side,
        is_short_of_time: client.running() == Some(side) && left < SHORT_OF_TIME_MS,
    }
}

/// The one thing that matters most now.
fn remark(client: &RoomClient, cx: &Context) -> Option<(String, Tone)> {
    let (is_on, view, text) = (cx.current().is_refereed(), client.view(), cx.text);
    let words = match (client.problem, client.offer()) {
        (Some(_), _) if !is_on => return None,
        (Some(Problem::NoAnswer), _) if cx.environment.site.is_none() => {
            t!(text, "file-has-no-server")
        }
        (Some(Problem::NoAnswer), _) if view.is_none() => t!(text, "still-trying"),
        (Some(_), _) if client.unconfirmed_move.is_some() || client.resigning.is_some() => {
            t!(text, "not-sent-yet")
        }
        (Some(Problem::NoAnswer), _) if view?.running.is_some() => t!(text, "clock-may-run"),
        (Some(Problem::NoAnswer | Problem::Refused(Refusal::Stopping)), _) => {
            t!(text, "reconnecting")
        }
        (Some(Problem::Refused(refusal)), _) => refused(refusal, text),
        _ if client.resigning.is_some() => return Some((t!(text, "resigning"), Tone::Advice)),
        (_, Some((Offer::Draw, false))) => return Some((t!(text, "offered-draw"), Tone::Advice)),
        (_, Some((Offer::TakeBack, false))) => {
            return Some((t!(text, "offered-take-back"), Tone::Advice));
        }
        (_, Some((Offer::Rematch, false))) => {
            return Some((t!(text, "offered-rematch"), Tone::Advice));
        }
        (_, Some((Offer::Draw, true))) => t!(text, "offering-draw"),
        (_, Some((Offer::TakeBack, true))) => t!(text, "offering-take-back"),
        (_, Some((Offer::Rematch, true))) => t!(text, "offering-rematch"),
        _ => match view?.declined {
            Some(Offer::Draw) => t!(text, "declined-draw"),
            Some(Offer::TakeBack) => t!(text, "declined-take-back"),
            Some(Offer::Rematch) => t!(text, "declined-rematch"),
            None if view?.you.is_none() && cx.session.is_playing() => t!(text, "watching"),
            None if is_on && client.is_waiting() => t!(text, "waiting-for-friend"),
            None if is_on
                && !cx.session.is_opening()
                && view?.time_control.is_some()
                && view?.running.is_none() =>
            {
                t!(text, "clocks-wait")
            }
            None => return None,
        },
    };
    Some((words, if client.problem.is_some() { Tone::Problem } else { Tone::Plain }))
}

pub fn refused(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::Off | Refusal::Stopping => t!(text, "live-is-off"),
        Refusal::TooManyConnections | Refusal::TooFast => t!(text, "server-busy"),
        Refusal::TooManyGames => t!(text, "too-many-games"),
        Refusal::NoSuchGame => t!(text, "no-such-room"),
        Refusal::Cancelled => t!(text, "cancelled"),
        Refusal::TooLate => t!(text, "too-late"),
        _ => t!(text, "not-understood"),
    }
}
