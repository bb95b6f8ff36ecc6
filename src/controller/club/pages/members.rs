//! The members, and each one's page.

use std::cmp::Reverse;

use super::page::{ClubPage, card, form, list, name_cell, note, row, section, table};
use crate::{
    controller::{
        club::{message::Message, words},
        screen::ClubPlace,
        widget::{Role, Widget},
    },
    live::{
        MOST_NAME_CHARACTERS,
        club::{Command, Id, Member, Purpose, Rating},
    },
    text::t,
};

impl ClubPage<'_> {
    /// Those who are here first, and the best at this game first among them.
    pub(super) fn member_list(&self, game: &str, most: usize) -> Vec<Widget> {
        let (mut members, text) = (Vec::from_iter(self.rows.members()), self.text);
        members.sort_by_key(|it| {
            Reverse((self.rows.is_here(it.id), it.rating(game).map(|it| it.rating)))
        });
        let line = |member: &&Member| {
            let detail =
                words::joined(&[words::rating(self.rows, member.id, game), self.about(member)]);
            let class = if self.rows.is_here(member.id) { "member here" } else { "member" };
            card(member.name.clone(), detail, class, Message::Go(ClubPlace::Member(member.id)))
                .with_key(member.id)
        };
        let rated =
            game.parse().ok().filter(|_| members.iter().any(|it| it.rating(game).is_some()));
        let help = rated.map(|rules| t!(text, "club-ratings-of", game = text.game_name(rules)));
        vec![list(members.iter().take(most).map(line).collect()), note(help.unwrap_or_default())]
    }

    pub(super) fn all_members(&self) -> Widget {
        let members = self.member_list(&self.form.terms(false, self.cx).0.game, usize::MAX);
        self.part(t!(self.text, "club-members"), String::new(), members).with_class("narrow")
    }

    pub(super) fn member(&self, id: Id) -> Option<Widget> {
        let (member, text) = (self.rows.get::<Member>(id).filter(|it| it.is_active)?, self.text);
        let (is_me, mut body) = (self.me() == Some(id), Vec::new());
        if self.me().is_some() && !is_me && self.rows.is_here(id) {
            let (terms, mut choices) = self.form.terms(false, self.cx);
            let offer = self.action(
                t!(text, "club-challenge-button"),
                Command::Offer { terms, to: Some(id), starts: None },
            );
            choices.push(offer.with_id("challenge").with_class("primary"));
            body.push(section(t!(text, "club-play"), vec![row(choices)]));
        }
        body.push(self.ratings(member));
        if self.is_organiser() || is_me && !member.has_fixed_name {
            let field = self.form.field(
                "member-name",
                t!(text, "club-name-label"),
                &member.name,
                Role::Field(MOST_NAME_CHARACTERS),
            );
            let rename = Widget::button(t!(text, "club-rename"), Message::Submit).with_id("rename");
            body.push(form(vec![field], rename, Message::Submit));
        }
        if is_me {
            body.push(note(t!(text, "club-what-is-seen")));
            let leave = self.grave_action(
                t!(text, "club-leave"),
                t!(text, "club-leave-question"),
                Command::Remove(id),
            );
            body.push(match self.rows.members().any(|it| it.is_organiser && it.id != id) {
                true => row(vec![leave.with_id("leave-club")]),
                false => note(t!(text, "club-last-organiser")),
            });
        } else if self.is_organiser() {
            body.extend(self.for_organiser(member));
        }
        Some(self.part(member.name.clone(), self.about(member), body).with_class("narrow"))
    }

    fn for_organiser(&self, &Member { id, ref name, is_organiser, .. }: &Member) -> [Widget; 2] {
        let (text, purpose) = (self.text, Purpose::Return(id));
        let giving_back =
            match self.code(purpose, "return-link", t!(text, "club-return-code-help", name)) {
                Some(code) => vec![
                    code,
                    row(vec![self.action(t!(text, "club-drop-code"), Command::DropCode(purpose))]),
                ],
                None => {
                    let button = self
                        .action(t!(text, "club-give-back"), Command::NewCode(purpose))
                        .with_id("give-back");
                    vec![note(t!(text, "club-give-back-help")), row(vec![button])]
                }
            };
        let (label, command) = (
            t!(text, "club-set-organiser", is_organiser),
            Command::SetOrganiser(id, !is_organiser),
        );
        let promote = match is_organiser {
            true => self.action(label, command),
            false => self
                .grave_action(label, t!(text, "club-organiser-question", name), command)
                .with_class(""),
        };
        let remove = self.grave_action(
            t!(text, "club-remove"),
            t!(text, "club-remove-question", name),
            Command::Remove(id),
        );
        [
            section(t!(text, "club-lost-place"), giving_back),
            row(vec![promote.with_id("set-organiser"), remove.with_id("remove-member")])
                .with_key("roles"),
        ]
    }

    fn ratings(&self, member: &Member) -> Widget {
        let text = self.text;
        let line = |it: &Rating| {
            let game = it.game.parse().map(|rules| text.game_name(rules)).unwrap_or_default();
            let numbers =
                [it.shown().to_string(), it.games.to_string()].map(|it| Role::Cell.saying(it));
            Role::TableRow
                .holding([name_cell(game, String::new())].into_iter().chain(numbers).collect())
        };
        let heads = [t!(text, "game"), t!(text, "club-rating"), t!(text, "club-game-count")]
            .map(|it| (it, String::new()));
        let body = match &member.ratings[..] {
            [] => vec![note(t!(text, "club-no-ratings"))],
            ratings => vec![
                table("", heads.into(), ratings.iter().map(line).collect()),
                note(t!(text, "club-ratings-help")),
            ],
        };
        section(t!(text, "club-ratings"), body)
    }

    fn about(&self, member: &Member) -> String {
        let text = self.text;
        let presence = match self.me() == Some(member.id) {
            true => t!(text, "club-you"),
            false => t!(text, "club-presence", is_here = self.rows.is_here(member.id)),
        };
        words::joined(&[
            presence,
            if member.is_organiser { t!(text, "club-organiser") } else { String::new() },
        ])
    }
}
