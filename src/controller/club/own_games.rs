//! What a member must hear of wherever they are: a game that has begun, a challenge, and a new rating.

use super::{client::Mirror, message::Message, words};
use crate::{
    controller::{Context, Controls, Event, Page, Screen, Tone, live, screen::ClubPlace},
    live::club::{
        ClubGame, ClubRequest, Command, Entrant, GameOffer, Member, Settings, Stage, Tournament,
    },
    record::GameId,
    text::t,
};

#[derive(Default)]
pub struct OwnGames {
    /// The rooms that have been on screen or needn't be; `None` until a club's first rows have come.
    seen: Option<Vec<String>>,
    /// The last club in which the person had a tournament to play. Only the club in use can open a game.
    entered_in: Option<Settings>,
}

impl OwnGames {
    /// Opens a game that has begun, unless the person is in the middle of another.
    pub fn follow(&mut self, mirror: Option<&Mirror>, cx: &mut Context) {
        let Some(mirror) = mirror.filter(|_| cx.session.has_loaded()) else {
            return self.seen = None;
        };
        self.entered_in.take_if(|it| it.id == mirror.id);
        if entries(mirror).any(|(entrant, _)| !entrant.is_withdrawn) {
            self.entered_in = mirror.rows.settings().cloned();
        }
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
        } else if let Some((&Entrant { tournament, member, .. }, _)) =
            missed(mirror, cx).filter(|_| controls.get("decline").is_none())
        {
            controls.add(
                "accept",
                t!(text, "club-enter", is_again = true),
                send(Command::Enter { tournament, member }),
            );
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
        if let Some(other) = self
            .entered_in
            .as_ref()
            .filter(|_| matches!(cx.page, Some(Page::Club(_))))
            .filter(|it| it.id != mirror.id)
        {
            screen.say(t!(text, "club-entered-elsewhere", name = other.name), Tone::Advice);
        }
        if let Some(game) = self.waiting(mirror, cx) {
            screen.say(
                t!(text, "club-game-waits", is_fixture = game.fixture.is_some()),
                Tone::Advice,
            );
        } else if let Some((offer, is_own)) = challenge(mirror, cx) {
            let other = offer.to.filter(|_| is_own).unwrap_or(offer.from);
            let (name, terms) = (words::name(rows, other, text), words::terms(&offer.terms, text));
            screen.say(t!(text, "club-challenge", is_own, name, terms), Tone::Advice);
        } else if let Some((_, tournament)) = missed(mirror, cx) {
            screen.say(t!(text, "club-missed-game", name = tournament.plan.name), Tone::Problem);
        } else if room.is_some()
            && entries(mirror).any(|(own, tournament)| !own.is_withdrawn && tournament.round > 0)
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

/// The member's own, in tournaments that haven't finished.
fn entries(mirror: &Mirror) -> impl Iterator<Item = (&Entrant, &Tournament)> {
    let unfinished = mirror.rows.all::<Tournament>().filter(|it| it.stage != Stage::Finished);
    unfinished.filter_map(|it| Some((mirror.rows.get_in(it.id, mirror.viewer.member()?)?, it)))
}

/// One that was withdrawn for not turning up. That is told in a live game, and on the club's first page.
fn missed<'a>(mirror: &'a Mirror, cx: &Context) -> Option<(&'a Entrant, &'a Tournament)> {
    let is_told =
        cx.page.map_or(cx.session.is_in_room(), |it| it == Page::Club(ClubPlace::Overview));
    entries(mirror).find(|(entrant, _)| is_told && entrant.is_absent)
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
