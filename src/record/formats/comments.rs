//! `{Comments}` in a list of moves, which may go on over several lines.

use std::collections::VecDeque;

use super::{
    document::Document,
    move_list::{COMMENT, count_moves},
};
use crate::record::error::MAX_BYTES;

#[derive(Default)]
pub struct Comments {
    /// Those that have been taken out of their lines, and not yet been given to a game.
    texts: VecDeque<String>,
    /// The line of one that is yet to be closed, and its text so far.
    open: Option<(usize, String)>,
}

impl Comments {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Gives up an open one that is past the limit, or any if the text `has_ended`, and returns its line.
    pub fn take_unclosed(&mut self, has_ended: bool) -> Option<usize> {
        self.open.take_if(|it| has_ended || it.1.len() > MAX_BYTES).map(|it| it.0)
    }

    /// The line with [`COMMENT`] in place of each comment that ends in it.
    pub fn take_from(&mut self, number: usize, line: &str) -> String {
        let (mut rest, mut has_link) = (String::new(), false);
        for character in line.chars().filter(|&it| it != COMMENT).chain(['\n']) {
            match (&mut self.open, character) {
                (Some(_), '}' | '｝') => {
                    self.texts.extend(self.open.take().map(|it| it.1.trim().into()));
                    rest.push(COMMENT);
                }
                (Some((_, text)), _) => text.push(character),
                (None, '{' | '｛') if !has_link => self.open = Some((number, String::new())),
                (None, _) => {
                    has_link |= matches!(character, '=' | '#');
                    rest.push(character);
                }
            }
        }
        rest
    }

    /// Writes each comment of `list` on the move before it, in every reading of that list.
    pub fn give_to(&mut self, list: &str, readings: &mut [Document]) {
        let places = list.match_indices(COMMENT).map(|(at, _)| count_moves(&list[..at]));
        let comments = Vec::from_iter(places.filter_map(|count| {
            Some((count, self.texts.pop_front().filter(|it| !it.is_empty())?))
        }));
        for group in comments.chunk_by(|one, other| one.0 == other.0) {
            let text = Vec::from_iter(group.iter().map(|it| &*it.1)).join("\n\n");
            for Document { record, .. } in readings.iter_mut() {
                let line = record.tree().line_through(&[], |_| true);
                record.edit_tree(|tree| {
                    let id = tree.add(&line[..group[0].0.min(line.len())]);
                    tree[id].properties.set("C", vec![text.clone()]);
                });
            }
        }
    }
}
