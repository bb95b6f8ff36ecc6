//! Asks the server how the saved live games stand, which may have gone on or ended.

use crate::{
    controller::{
        Context, Effect, Page,
        socket::{Socket, SocketEvent, SocketOrder},
    },
    library::Entry,
    live::{MOST_FETCHED, Reply, Request, Secret, decode, encode},
    record::Friend,
};

#[derive(Default)]
pub struct Fetcher {
    /// Whether My games was open when it last asked. It asks at the start, and whenever that opens.
    was_listing: Option<bool>,
}

impl Fetcher {
    pub fn follow(&mut self, cx: &mut Context) {
        let is_listing = cx.page == Some(Page::Games);
        if cx.session.has_loaded()
            && self
                .was_listing
                .replace(is_listing)
                .is_none_or(|was_listing| is_listing && !was_listing)
            && cx.environment.site.is_some()
            && !rooms(cx).is_empty()
        {
            cx.effects.push(Effect::Socket(Socket::Fetch, SocketOrder::Connect));
        }
    }
}

pub fn take(event: &SocketEvent, cx: &mut Context) {
    match event {
        SocketEvent::Opened => {
            let request = Request::FetchGames { secret: secret(cx), rooms: rooms(cx) };
            cx.effects.push(Effect::Socket(Socket::Fetch, SocketOrder::Send(encode(&request))));
        }
        SocketEvent::Received(bytes) if let Some(Reply::Games(records)) = decode(bytes) => {
            for record in records.iter().filter_map(|record| record.parse().ok()) {
                cx.session.library.save(&record, cx.session.now);
            }
        }
        _ => {}
    }
}

pub fn secret(cx: &mut Context) -> Secret {
    Secret(cx.session.library.settings.secret(cx.environment.fresh_secret))
}

/// Of the latest unfinished live games that aren't on screen.
fn rooms(cx: &Context) -> Vec<String> {
    let shown = cx.current().room.as_ref().map(|(room, _)| room);
    let open = cx
        .session
        .library
        .games()
        .filter(|it| it.ending.is_none() && it.match_up.seats.friend() == Some(Friend::Live));
    let latest = Entry::latest(open, MOST_FETCHED).into_iter();
    latest
        .filter_map(|entry| {
            Some(entry.record().room().filter(|&it| Some(it) != shown)?.to_string())
        })
        .collect()
}
