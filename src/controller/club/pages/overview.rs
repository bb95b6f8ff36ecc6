//! A club's first page: offers, games, tournaments, homework, and who is here.

use std::cmp::Reverse;

use super::page::{ClubPage, back, card, columns, entry, link, list, note, page, row, section};
use crate::{
    controller::{
        club::{message::Message, own_games::entering, words},
        screen::ClubPlace,
        widget::Widget,
    },
    live::club::{
        ClubGame, Command, Entrant, GameOffer, GameTerms, Homework, Id, Purpose, Stage, Tournament,
    },
    text::t,
};

const MOST_MEMBERS_SHOWN: usize = 40;

impl ClubPage<'_> {
    pub(super) fn overview(&self) -> Widget {
        let (text, (terms, choices)) = (self.text, self.form.terms(false, self.cx));
        let (members, here) = (
            self.rows.members().count(),
            self.rows.members().filter(|it| self.rows.is_here(it.id)).count(),
        );
        let mut ways = vec![back(t!(text, "club-all"), ClubPlace::Home)];
        ways.extend(self.is_organiser().then(|| {
            link(t!(text, "club-settings"), ClubPlace::Settings)
                .with_id("club-settings")
                .with_class("quiet")
        }));
        let mut people = self.member_list(&terms.game, MOST_MEMBERS_SHOWN);
        if members > MOST_MEMBERS_SHOWN {
            people.push(row(vec![link(t!(text, "club-all-members", members), ClubPlace::Members)]));
        }
        let invite = self.code(Purpose::Join, "club-link", t!(text, "club-invite-help"));
        let invite = invite.map(|it| section(t!(text, "club-invite"), vec![it]));
        // A new club's first business is to get members.
        let is_new = self.rows.all::<Tournament>().count() + self.rows.all::<Homework>().count()
            == 0
            && self.rows.members().all(|it| it.ratings.is_empty());
        let (first, later) = if is_new { (invite, None) } else { (None, invite) };
        let left = [
            first,
            self.games(true),
            self.offers(terms, choices),
            self.games(false),
            self.tournaments(),
            self.homework_list(),
        ];
        let right = [later, Some(section(t!(text, "club-members"), people))];
        let sides = [left.into_iter().flatten().collect(), right.into_iter().flatten().collect()];
        page(
            ways,
            self.club_name(),
            t!(text, "club-attendance", here, members),
            vec![columns(sides)],
        )
    }

    /// The member's own, or else those of others that somebody is at.
    fn games(&self, are_own: bool) -> Option<Widget> {
        let text = self.text;
        let is_listed = |game: &&ClubGame| {
            self.me().is_some_and(|me| game.players.contains(&me)) == are_own
                && game.players.iter().any(|&it| self.rows.is_here(it))
        };
        let line = |game: &ClubGame| {
            let (label, class) = if are_own {
                (t!(text, "visit-room"), "primary")
            } else {
                (t!(text, "club-watch"), "watch-game")
            };
            let button =
                Widget::button(label, entering(&game.room, &game.terms.game)).with_class(class);
            entry(
                game.players.map(|it| self.name(it)).join(" – "),
                words::terms(&game.terms, text),
                vec![button],
            )
            .with_key(game.number)
        };
        let games = Vec::from_iter(self.rows.all().filter(is_listed).map(line));
        let heading = if are_own { t!(text, "club-your-games") } else { t!(text, "club-games") };
        (!games.is_empty()).then(|| section(heading, vec![list(games)]))
    }

    fn offers(&self, terms: GameTerms, mut choices: Vec<Widget>) -> Option<Widget> {
        let (me, text) = (self.me()?, self.text);
        let offer =
            self.action(t!(text, "club-offer"), Command::Offer { terms, to: None, starts: None });
        choices.push(offer.with_id("offer-game").with_class("primary"));
        let mut offers = Vec::from_iter(
            self.rows.all::<GameOffer>().filter(|it| it.from == me || self.rows.is_here(it.from)),
        );
        offers.sort_by_key(|it| it.number);
        let lines =
            Vec::from_iter(offers.into_iter().map(|it| self.offer(it, me).with_key(it.number)));
        let rest = if lines.is_empty() { note(t!(text, "club-no-offers")) } else { list(lines) };
        Some(section(t!(text, "club-play"), vec![row(choices), rest]))
    }

    fn offer(&self, offer: &GameOffer, me: Id) -> Widget {
        let (text, terms) = (self.text, words::terms(&offer.terms, self.text));
        let drop =
            |label| self.action(label, Command::DropOffer(offer.number)).with_class("drop-offer");
        if offer.from == me {
            let title = offer.to.map_or(t!(text, "club-waiting-for-anybody"), |to| {
                t!(text, "club-waiting-for", name = self.name(to))
            });
            return entry(title, terms, vec![drop(t!(text, "withdraw"))]);
        }
        let take = self
            .action(t!(text, "club-take"), Command::TakeOffer(offer.number))
            .with_class("take-offer primary");
        let (name, detail) = (
            self.name(offer.from),
            words::joined(&[words::rating(self.rows, offer.from, &offer.terms.game), terms]),
        );
        match offer.to {
            Some(_) => entry(
                t!(text, "club-challenges-you", name),
                detail,
                vec![drop(t!(text, "decline")), take],
            ),
            None => entry(name, detail, vec![take]),
        }
    }

    fn tournaments(&self) -> Option<Widget> {
        let text = self.text;
        let mut all = Vec::from_iter(self.rows.all::<Tournament>());
        all.sort_by_key(|it| (it.stage == Stage::Finished, Reverse(it.number)));
        let line = |it: &Tournament| {
            let own = self
                .me()
                .and_then(|me| self.rows.get_in::<Entrant>(it.id, me))
                .filter(|_| it.stage != Stage::Finished);
            let own = own
                .map(|it| t!(text, "club-own-entry", is_withdrawn = it.is_withdrawn))
                .unwrap_or_default();
            let detail = words::joined(&[words::game(&it.plan.terms, text), self.stage(it), own]);
            card(
                it.plan.name.clone(),
                detail,
                "tournament",
                Message::Go(ClubPlace::Tournament(it.id, None)),
            )
            .with_key(it.id)
        };
        let add = link(t!(text, "club-new-tournament"), ClubPlace::NewTournament)
            .with_id("new-tournament");
        self.organised(t!(text, "club-tournaments"), all.into_iter().map(line).collect(), add)
    }

    fn homework_list(&self) -> Option<Widget> {
        let text = self.text;
        let mut all = Vec::from_iter(self.rows.all::<Homework>());
        all.sort_by_key(|it| Reverse(it.number));
        let line = |it: &Homework| {
            let (all, left) =
                (it.assignment.exercises.len(), self.practice.left(self.mirror, it).len());
            let detail = if self.is_organiser() {
                String::new()
            } else {
                t!(text, "club-done-of", done = all - left, all)
            };
            let class =
                if left == 0 && !self.is_organiser() { "homework done" } else { "homework" };
            card(
                it.assignment.title.clone(),
                detail,
                class,
                Message::Go(ClubPlace::Homework(it.id)),
            )
            .with_key(it.id)
        };
        let add =
            link(t!(text, "club-new-homework"), ClubPlace::NewHomework).with_id("new-homework");
        self.organised(t!(text, "club-homework"), all.into_iter().map(line).collect(), add)
    }

    /// A list to which only an organiser can add, so that others don't see it while it is empty.
    fn organised(&self, heading: String, lines: Vec<Widget>, add: Widget) -> Option<Widget> {
        let is_shown = self.is_organiser() || !lines.is_empty();
        let add = self.is_organiser().then(|| row(vec![add]));
        is_shown.then(|| section(heading, [list(lines)].into_iter().chain(add).collect()))
    }
}
