//! Finds the games of an SGF text.

use super::{
    read::read,
    syntax::{starts_a_game, starts_a_root, take_tree},
};
use crate::record::{
    error::RecordError,
    formats::document::{Found, Wanted},
};

/// The games of a collection. Text between them is skipped.
pub struct Games<'a> {
    rest: &'a str,
    line: usize,
    wanted: Wanted,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str, first_line: usize, wanted: Wanted) -> Self {
        Self { rest: text, line: first_line, wanted }
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        self.rest = &self.rest[length..];
    }

    fn find_start(&self) -> Option<usize> {
        let mut brackets = self.rest.match_indices('(').map(|(at, _)| at);
        brackets.find(|&at| starts_a_game(&self.rest[at..]))
    }

    /// After broken brackets, only a root's properties tell the next game from a side line.
    fn skip_to_next_root(&mut self) {
        while let Some(start) = self.find_start() {
            self.advance(start);
            if starts_a_root(self.rest.as_bytes()) {
                return;
            }
            self.advance(1);
        }
        self.rest = "";
    }
}

impl Iterator for Games<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        self.advance(self.find_start()?);
        let (line, mut after) = (self.line, self.rest);
        let tree = take_tree(&mut after);
        self.advance(self.rest.len() - after.len());
        match tree {
            Err(RecordError::Unclosed) => self.rest = "",
            Err(_) => self.skip_to_next_root(),
            Ok(_) => {}
        }
        Some(Found::one(line, tree.and_then(|tokens| read(&tokens, self.wanted))))
    }
}
