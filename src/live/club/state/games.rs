//! Offers, the games that they lead to, and their results.

use super::draft::{Draft, require};
use crate::{
    live::{
        club::{
            rows::{
                ClubGame, Counters, Credential, Fixture, GameOffer, Id, MOST_UNFINISHED_GAMES,
                Membership,
            },
            terms::GameTerms,
        },
        referee::{Finished, Referee},
        refusal::Refusal,
    },
    record::GameId,
};

const OFFER_MS: u64 = 30 * 60_000;
/// Past the first no offer is taken. The second lets the largest round robin be played in a day.
const MOST_GAMES_A_DAY: (u32, u32) = (20_000, 100_000);

impl Draft {
    /// Does nothing if that has been done. With nothing `finished`, its room has expired.
    pub fn count(&mut self, number: Id, finished: Option<&Finished>) {
        let Some(game) = self.club.get::<ClubGame>(number).cloned() else { return };
        self.club.remove_if(|it: &ClubGame| it.number == number);
        if let Some(finished) = finished.filter(|it| it.is_rated && !game.is_called_off) {
            self.rate(&game, finished.outcome);
        }
        if let Some(fixture) = game.fixture {
            self.take_result(fixture, finished);
        }
    }

    pub fn drop_old_offers(&mut self) {
        let now = self.now;
        self.club.remove_if(|it: &GameOffer| it.until <= now);
    }

    pub(super) fn offer(
        &mut self,
        from: Id,
        terms: &GameTerms,
        to: Option<Id>,
        starts: Option<bool>,
    ) -> Result<(), Refusal> {
        require(terms.rules().is_some() && to != Some(from), Refusal::BadGame)?;
        require(self.has_time_for_more(from), Refusal::TooManyUnfinished)?;
        if let Some(other) = to {
            self.club.active(other)?;
            let is_that_game = |it: &ClubGame| {
                it.terms == *terms && it.players.contains(&from) && it.players.contains(&other)
            };
            if starts.is_some() && self.club.all().any(is_that_game) {
                // The rematch has begun.
                return Ok(());
            }
            // Two people who ask each other for the same game have agreed.
            let theirs = self.club.get::<GameOffer>(other);
            if let Some(theirs) = theirs.filter(|it| it.to == Some(from) && it.terms == *terms) {
                return self.take_offer(from, theirs.number);
            }
        }
        let is_same = |it: &GameOffer| (&it.terms, it.to, it.starts) == (terms, to, starts);
        let same = self.club.get::<GameOffer>(from).filter(|it| is_same(it)).map(|it| it.number);
        let (number, until) = (same.unwrap_or_else(|| self.next_number()), self.now + OFFER_MS);
        self.club.put(GameOffer { from, number, to, terms: terms.clone(), starts, until });
        Ok(())
    }

    pub(super) fn drop_offer(&mut self, me: Id, number: Id) {
        self.club.remove_if(|it: &GameOffer| {
            it.number == number && (it.from == me || it.to == Some(me))
        });
    }

    pub(super) fn take_offer(&mut self, me: Id, number: Id) -> Result<(), Refusal> {
        let is_open = |it: &&GameOffer| {
            it.number == number && it.from != me && it.to.is_none_or(|to| to == me)
        };
        let offer = self.club.all().find(is_open).cloned().ok_or(Refusal::OfferGone)?;
        require(self.club.is_here(offer.from), Refusal::OfferGone)?;
        require(self.has_time_for_more(me), Refusal::TooManyUnfinished)?;
        let starts = offer.starts.unwrap_or_else(|| self.draw_lot().is_multiple_of(2));
        let players = if starts { [offer.from, me] } else { [me, offer.from] };
        self.start_game(players, &offer.terms, None).map(drop)
    }

    /// Returns its room. If it is refused, nothing has changed.
    pub(super) fn start_game(
        &mut self,
        players: [Id; 2],
        terms: &GameTerms,
        fixture: Option<Fixture>,
    ) -> Result<String, Refusal> {
        let Counters { number, day, games_that_day } = self.counters();
        let games_that_day = if day == self.day { games_that_day + 1 } else { 1 };
        let most = if fixture.is_some() { MOST_GAMES_A_DAY.1 } else { MOST_GAMES_A_DAY.0 };
        require(games_that_day <= most, Refusal::TooManyGames)?;
        let (number, room) = (number + 1, GameId::from_number(self.draw_lot()).to_string());
        let terms = terms.clone();
        let game =
            ClubGame { number, room: room.clone(), players, terms, fixture, is_called_off: false };
        let device = |member| {
            let mut credentials = self.club.all::<Credential>();
            let own = credentials.find(|it| it.membership == Some((member, Membership::Active)));
            own.map(|it| it.token.clone()).unwrap_or_default()
        };
        let referee = Referee::in_club(&self.club, &game, players.map(device), self.now);
        self.rooms.push(referee.ok_or(Refusal::NoLongerPossible)?);
        self.club.put(Counters { number, day: self.day, games_that_day });
        self.club.put(game);
        self.club.remove_if(|it: &GameOffer| players.contains(&it.from));
        Ok(room)
    }

    fn has_time_for_more(&self, member: Id) -> bool {
        let own = self.club.all::<ClubGame>().filter(|it| it.players.contains(&member));
        own.count() < MOST_UNFINISHED_GAMES
    }
}
