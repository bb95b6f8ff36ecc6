//! A piece of homework: a member's own part in it, and for an organiser everybody's.

use std::cmp::Reverse;

use super::page::{ClubPage, card, columns, list, name_cell, note, row, section, table};
use crate::{
    controller::{
        club::message::Message,
        widget::{Role, Widget},
    },
    live::club::{Command, Homework, Id, Member, Miss, Work},
    record::Record,
    teacher::Sign,
    text::{Naming, t},
};

/// The commonest.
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
        let mut pupils = Vec::from_iter(self.rows.members().filter(|it| !it.is_organiser));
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
            vec![table("work", heads.into(), pupils.into_iter().map(line).collect())],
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

    /// Each with a picture, and with all who made it.
    fn misses(&self, homework: &Homework) -> Option<Widget> {
        let mut misses = Vec::<(&(u16, Miss), Vec<String>)>::new();
        for work in self.rows.group::<Work>(homework.id) {
            for miss in &work.misses {
                match misses.iter_mut().find(|it| it.0 == miss) {
                    Some((_, names)) => names.push(self.name(work.member)),
                    None => misses.push((miss, vec![self.name(work.member)])),
                }
            }
        }
        misses.sort_by_key(|(miss, names)| (Reverse(names.len()), miss.0));
        let lines = misses
            .iter()
            .take(MOST_MISSES_SHOWN)
            .filter_map(|((index, miss), names)| self.miss(*index, miss, names));
        (!misses.is_empty())
            .then(|| section(t!(self.text, "club-where-wrong"), vec![list(lines.collect())]))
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
