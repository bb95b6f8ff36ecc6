//! A piece of homework: a member's own part in it, and for an organiser everybody's.

use std::cmp::Reverse;

use super::page::{ClubPage, card, columns, list, name_cell, note, row, section, table};
use crate::{
    controller::{
        club::message::Message,
        widget::{Role, Widget},
    },
    live::club::{Command, Homework, Id, Member, Miss, Task, Work},
    record::Record,
    teacher::Sign,
    text::{Naming, t},
};

const MOST_MISSES_SHOWN: usize = 60;

impl ClubPage<'_> {
    pub(super) fn homework(&self, id: Id) -> Option<Widget> {
        let (homework, text) = (self.rows.get::<Homework>(id)?, self.text);
        let (title, all) = (homework.assignment.title.clone(), homework.assignment.exercises.len());
        let left = self.practice.left(self.mirror, homework).len();
        let start = |label| Widget::button(label, Message::Practise(id)).with_id("do-homework");
        if !self.is_organiser() {
            let start = start(t!(text, "club-do-homework", done = all - left, left))
                .with_class(if left > 0 { "primary" } else { "" });
            let body = [row(vec![start]), note(t!(text, "club-homework-is-seen"))]
                .into_iter()
                .chain(self.misses(homework));
            return Some(
                self.part(
                    title,
                    t!(text, "club-homework-progress", done = all - left, all, left),
                    body.collect(),
                )
                .with_class("narrow"),
            );
        }
        let line = |member: &Member| {
            let work = self.rows.get_in::<Work>(id, member.id);
            let (done, misses) = work.map_or((0, 0), |it| (it.done.len(), it.misses.len()));
            let done = Role::Cell.saying(format!("{done}/{all}")).with_class(if done == all {
                "points complete"
            } else {
                "points"
            });
            let misses = Role::Cell.saying(work.map(|_| misses.to_string()).unwrap_or_default());
            Role::TableRow
                .holding(vec![name_cell(member.name.clone(), String::new()), done, misses])
                .with_key(member.id)
        };
        let mut pupils = Vec::from_iter(self.rows.members().filter(|it| {
            !it.is_organiser
                || self.me() != Some(it.id) && self.rows.get_in::<Work>(id, it.id).is_some()
        }));
        pupils.sort_by_key(|it| it.name.clone());
        let finished = pupils
            .iter()
            .filter_map(|it| self.rows.get_in::<Work>(id, it.id))
            .filter(|it| it.done.len() == all)
            .count();
        let detail = t!(text, "club-finished-by", finished, members = pupils.len());
        let heads = [t!(text, "club-name-label"), t!(text, "club-done"), t!(text, "club-mistakes")]
            .map(|it| (it, String::new()));
        let progress = section(
            t!(text, "club-members"),
            vec![
                table("work", heads.into(), pupils.into_iter().map(line).collect()),
                note(if matches!(homework.assignment.task, Task::Study(_)) {
                    t!(text, "club-study-done-help")
                } else {
                    String::new()
                }),
            ],
        );
        let delete = self.grave_action(
            t!(text, "club-delete-item"),
            t!(text, "club-delete-homework-question"),
            Command::DeleteHomework(id),
        );
        let body = vec![
            columns([vec![progress], Vec::from_iter(self.misses(homework))]),
            row(vec![start(t!(text, "club-try-homework")), delete.with_id("delete-homework")]),
        ];
        Some(self.part(title, detail, body))
    }

    /// The commonest, each with a picture and with all who made it. An organiser can pick one member's.
    fn misses(&self, homework: &Homework) -> Option<Widget> {
        let (text, mut body) = (self.text, Vec::new());
        let mut works = Vec::from_iter(self.rows.group::<Work>(homework.id));
        if self.is_organiser() && !works.is_empty() {
            let items = works.iter().map(|it| (it.member.to_string(), self.name(it.member)));
            let whose = self.form.choice(
                "whose-work",
                [("all".into(), t!(text, "club-everybody"))].into_iter().chain(items).collect(),
                "",
            );
            body.push(row(vec![whose.widget(t!(text, "club-whose"))]));
            if let Some(work) = whose.index().checked_sub(1).map(|index| works[index]) {
                let left = (0..homework.assignment.exercises.len() as u16)
                    .filter(|it| !work.done.contains(it));
                let numbers =
                    Vec::from_iter(left.map(|it| (it + 1).to_string())).join(&t!(text, "comma"));
                body.extend(
                    (!numbers.is_empty()).then(|| note(t!(text, "club-still-to-do", numbers))),
                );
                works = vec![work];
            }
        }
        let mut all = Vec::from_iter(
            works.iter().flat_map(|work| work.misses.iter().map(|miss| (miss, work.member))),
        );
        all.sort_by_key(|((index, miss), _)| (*index, miss.is_hint, &miss.record));
        let mut alike = Vec::from_iter(all.chunk_by(|one, other| one.0 == other.0));
        alike.sort_by_key(|it| Reverse(it.len()));
        let line = |alike: &&[(&(u16, Miss), Id)]| {
            let (index, miss) = alike[0].0;
            self.miss(*index, miss, &Vec::from_iter(alike.iter().map(|it| self.name(it.1))))
        };
        body.extend(
            (!alike.is_empty())
                .then(|| list(alike.iter().take(MOST_MISSES_SHOWN).filter_map(line).collect())),
        );
        body.extend(
            (alike.len() > MOST_MISSES_SHOWN)
                .then(|| note(t!(text, "club-commonest", count = MOST_MISSES_SHOWN))),
        );
        (!body.is_empty()).then(|| section(t!(text, "club-where-wrong"), body))
    }

    fn miss(&self, index: u16, miss: &Miss, names: &[String]) -> Option<Widget> {
        let (Record { game, .. }, text, number) = (miss.record.parse().ok()?, self.text, index + 1);
        let (title, signs) = match game.placed().next_back().filter(|_| !miss.is_hint) {
            Some(cell) => {
                let place = Naming { rules: game.rules(), ..self.cx.naming() }.of_move(cell);
                (
                    t!(text, "club-wrong-move", number, place),
                    vec![Sign::Mistake(cell, game.position().turn().other())],
                )
            }
            None => (t!(text, "club-took-hint", number), Vec::new()),
        };
        let names =
            if self.is_organiser() { names.join(&t!(text, "comma")) } else { String::new() };
        let mut line = card(title, names, "miss", Message::Examine(miss.clone()));
        line.children[0].children.insert(0, Role::Picture(game.into(), signs).holding(Vec::new()));
        Some(line.with_key(format!("{index} {}", miss.record)))
    }
}
