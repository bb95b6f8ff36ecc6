//! What of a record goes into a link.

use std::fmt::{self, Write};

use super::{
    model::Record,
    seats::{Friend, Seats},
};
use crate::{
    game::{Game, Tree},
    rules::Move,
};

/// Chat apps and mail programs break longer links. It leaves room for the address and `study`.
const USABLE_LENGTH: usize = 3000;

/// A record that fits in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub record: Record,
    /// It has every line and comment that the game shows.
    pub is_whole: bool,
}

impl Record {
    /// This version's link while `game` is on the board. If the tree is too large for one, the link
    /// has only the game and `line`.
    pub(crate) fn link(&self, game: &Game, line: &[Move]) -> Link {
        // An empty board is nobody's game yet. With the computer's first move, the id vouches for that.
        if !self.is_begun() && self.game.moves().is_empty() {
            return Link { record: self.bare(), is_whole: true };
        }
        // Whoever opens the link may well be one of the players.
        let mut shown = Self {
            game: game.trimmed(),
            is_guest: false,
            friend_name: String::new(),
            ..self.clone()
        };
        shown.early_end.take_if(|_| game.moves() != self.game.moves());
        let tree = &self.tree;
        let is_small = !tree.has_more_than(USABLE_LENGTH);
        // What was deleted is there only so that the deletion spreads, and its text stays private.
        let with_deletions = [true, false].into_iter().filter(|_| is_small);
        let mut whole = with_deletions.map(|has_deletions| {
            shown.with_tree(tree.extract(|id| match tree[id].is_deleted() {
                true => has_deletions.then(|| tree[id].properties.withheld()),
                false if has_deletions => Some(tree[id].properties.clone()),
                false => Some(tree[id].properties.without_removals()),
            }))
        });
        let whole = whole.find(|record| write!(Budget(USABLE_LENGTH), "{record}").is_ok());
        let lines = || {
            let mut lines = Tree::of(game.moves());
            lines.add(line);
            lines
        };
        Link {
            is_whole: whole.is_some(),
            record: whole.unwrap_or_else(|| shown.with_tree(lines())),
        }
    }

    /// All its lines and comments and nothing of who plays it here, with `line` as the game.
    pub(crate) fn as_study(&self, line: &Game) -> Self {
        let tree = &self.tree;
        Self::new(line.clone()).with_tree(
            tree.extract(|id| {
                (!tree[id].is_deleted()).then(|| tree[id].properties.without_removals())
            }),
        )
    }

    /// What to give somebody else. A friend who plays by message gets their own side of it, with
    /// nothing that was tried or written here; a live game's room is left out.
    pub(crate) fn for_others(&self) -> Self {
        match self.seats.friend() {
            None => self.clone(),
            Some(Friend::ByMessage) => Self {
                id: self.id.clone(),
                seats: Seats::new(self.seats.me().other(), self.seats.opponent()),
                is_taken_over: self.is_taken_over,
                ..self.bare()
            },
            Some(Friend::Live) => self.clone().with_seats(Seats::BOTH_HERE),
        }
    }
}

/// Fails once more than this many bytes are written to it.
struct Budget(usize);

impl Write for Budget {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}
