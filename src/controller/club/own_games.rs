//! What a member must hear of wherever they are: a game that has begun, a challenge, and a new rating.

use super::{client::Mirror, message::Message, words};
use crate::{
    controller::{Context, Controls, Event, Page, Screen, Tone, live, screen::ClubPlace},
    live::club::{ClubGame, ClubRequest, Command, Entrant, GameOffer, Member, Stage, Tournament},
    record::GameId,
    text::t,
};

#[derive(Default)]
pub struct OwnGames {
    /// The rooms that have been on screen or needn't be; `None` until a club's first rows have come.
    seen: Option<Vec<String>>,
}

impl OwnGames {
    /// Opens a game that has begun, unless the person is in the middle of another.
    pub fn follow(&mut self, mirror: Option<&Mirror>, cx: &mut Context) {
        let Some(mirror) = mirror.filter(|_| cx.session.has_loaded()) else {
            return self.seen = None;
        };
        // After a reload, the person stays wherever they had gone from a game.
        let is_known = |it: &&ClubGame| {
            GameId::read(&it.room)
                .is_some_and(|room| cx.session.library.games_in(&room).next().is_some())
        };
        let seen = self.seen.get_or_insert_with(|| {
            own(mirror).filter(is_known).map(|it| it.room.clone()).collect()
        });
        let shown = cx.current().room.as_ref().map(|it| it.0.to_string());
        seen.retain(|room| own(mirror).any(|it| it.room == *room));
        let Some(game) = own(mirror).find(|it| !seen.contains(&it.room)) else { return };
        if shown.as_ref() == Some(&game.room) {
            seen.push(game.room.clone());
        } else if !is_playing_live(cx) {
            seen.push(game.room.clone());
            (cx.dialog, cx.keeps_place) = (None, cx.page.is_some());
            cx.start_action();
            cx.gestures.shift();
            cx.send(entering(&game.room, &game.terms.game));
        }
    }

    pub fn controls(&self, mirror: &Mirror, controls: &mut Controls, cx: &Context) {
        let (text, send) =
            (cx.text, |command| Message::from(ClubRequest::Do(mirror.id.clone(), command)));
        if let Some(game) = self.waiting(mirror, cx) {
            controls.add(
                "visit-room",
                t!(text, "visit-room"),
                entering(&game.room, &game.terms.game),
            );
        } else if let Some((offer, is_own)) =
            challenge(mirror, cx).filter(|_| controls.get("decline").is_none())
        {
            controls.remove("rematch");
            if !is_own {
                controls.add("accept", t!(text, "accept"), send(Command::TakeOffer(offer.number)));
            }
            let label = if is_own { t!(text, "withdraw") } else { t!(text, "decline") };
            controls.add("decline", label, send(Command::DropOffer(offer.number)));
        }
    }

    pub fn show(&self, mirror: &Mirror, screen: &mut Screen, cx: &Context) {
        let (rows, text) = (&mirror.rows, cx.text);
        let Some(me) = mirror.viewer.member().and_then(|id| rows.get::<Member>(id)) else { return };
        let room = cx.current().room.as_ref().filter(|_| cx.page.is_none() && cx.has_result());
        let room = room.map(|it| it.0.to_string());
        if let Some(rating) = me.ratings.iter().find(|it| Some(&it.room) == room.as_ref()) {
            let (sign, change) = (if rating.change < 0 { "−" } else { "+" }, rating.change.abs());
            screen.say(
                t!(text, "club-new-rating", rating = rating.shown().to_string(), sign, change),
                Tone::Plain,
            );
        }
        let is_running = |it: &Tournament| it.round > 0 && it.stage != Stage::Finished;
        let mut entries = rows.all::<Entrant>().filter(|it| it.member == me.id && !it.is_withdrawn);
        if self.waiting(mirror, cx).is_some() {
            screen.say(t!(text, "club-game-waits"), Tone::Advice);
        } else if let Some((offer, is_own)) = challenge(mirror, cx) {
            let other = offer.to.filter(|_| is_own).unwrap_or(offer.from);
            let (name, terms) = (words::name(rows, other, text), words::terms(&offer.terms, text));
            screen.say(t!(text, "club-challenge", is_own, name, terms), Tone::Advice);
        } else if room.is_some()
            && entries.any(|it| rows.get(it.tournament).is_some_and(is_running))
        {
            screen.say(t!(text, "club-next-game-opens"), Tone::Plain);
        }
    }

    /// One that would have opened, or a tournament's that the person has left.
    fn waiting<'a>(&self, mirror: &'a Mirror, cx: &Context) -> Option<&'a ClubGame> {
        let shown = cx.current().room.as_ref().map(|it| it.0.to_string());
        let is_here = cx.page.is_none() && cx.session.is_in_room();
        own(mirror).find(|game| match shown.as_ref() == Some(&game.room) {
            true => game.fixture.is_some() && !is_here && cx.current().is_refereed(),
            false => {
                game.fixture.is_some() || self.seen.iter().any(|seen| !seen.contains(&game.room))
            }
        })
    }
}

pub fn entering(room: &str, game: &str) -> Event {
    let (keys, room) =
        (format!("live={room}&game={game}"), GameId::read(room).unwrap_or(GameId::from_number(0)));
    live::Message::Enter { room, keys, has_games: false }.into()
}

fn own(mirror: &Mirror) -> impl Iterator<Item = &ClubGame> {
    let me = mirror.viewer.member();
    mirror.rows.all::<ClubGame>().filter(move |it| me.is_some_and(|me| it.players.contains(&me)))
}

fn is_playing_live(cx: &Context) -> bool {
    cx.page.is_none() && cx.session.is_refereed() && cx.current().record.room().is_some()
}

/// An offer between this member and one other, and whether it is their own. The club's first page lists it instead.
fn challenge<'a>(mirror: &'a Mirror, cx: &Context) -> Option<(&'a GameOffer, bool)> {
    let is_free = !is_playing_live(cx) && cx.page != Some(Page::Club(ClubPlace::Overview));
    let me = mirror.viewer.member().filter(|_| is_free)?;
    let to_me = mirror.rows.all::<GameOffer>().find(|it| it.to == Some(me));
    let own = mirror
        .rows
        .get::<GameOffer>(me)
        .filter(|it| it.to.is_some() && cx.page.is_none() && cx.has_result());
    to_me.or(own).map(|offer| (offer, offer.from == me))
}
