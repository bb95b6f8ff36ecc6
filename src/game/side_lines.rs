//! The moves that were tried beside those that were played. Together they make a tree.
//!
//! A place in the tree is a *path*: the moves that lead there from the empty board.

use crate::rules::Cell;

/// Each method takes the moves that were `played`, because a game goes on while its side lines stay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideLines {
    /// The paths to the ends of the lines, the most important first. None is the start of another.
    ends: Vec<Vec<Cell>>,
    /// How many of them have been promoted above the game itself.
    ahead: usize,
}

impl SideLines {
    /// The reverse of [`SideLines::ranked`].
    pub fn from_ranked(ranked: impl IntoIterator<Item = Option<Vec<Cell>>>) -> Self {
        let mut lines = Self::default();
        for end in ranked {
            match end {
                Some(end) => lines.add(&[], &end),
                None => lines.ahead = lines.ends.len(),
            }
        }
        lines
    }

    /// The end of each line, the most important first. `None` stands for the game itself.
    pub fn ranked(&self) -> impl Iterator<Item = Option<&[Cell]>> {
        let (ahead, behind) = self.ends.split_at(self.ahead);
        let some = |end| Some(Vec::as_slice(end));
        ahead.iter().map(some).chain([None]).chain(behind.iter().map(some))
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The moves that have been played or tried after `path`, the main one first.
    pub fn next_moves(&self, played: &[Cell], path: &[Cell]) -> Vec<Cell> {
        let mut moves = Vec::new();
        for end in self.ranked() {
            let next = end.unwrap_or(played).strip_prefix(path).and_then(<[Cell]>::first);
            moves.extend(next.filter(|next| !moves.contains(*next)));
        }
        moves
    }

    /// `path`, and then the main move each time.
    pub fn line_through(&self, played: &[Cell], path: &[Cell]) -> Vec<Cell> {
        let mut line = path.to_vec();
        while let Some(&next) = self.next_moves(played, &line).first() {
            line.push(next);
        }
        line
    }

    pub fn contains(&self, played: &[Cell], path: &[Cell]) -> bool {
        self.ranked().any(|end| end.unwrap_or(played).starts_with(path))
    }

    pub fn add(&mut self, played: &[Cell], path: &[Cell]) {
        if self.contains(played, path) {
            return;
        }
        match self.ends.iter_mut().find(|end| path.starts_with(end)) {
            Some(end) => *end = path.into(),
            None => self.ends.push(path.into()),
        }
    }

    /// Makes `path` part of the main line.
    pub fn promote(&mut self, played: &[Cell], path: &[Cell]) {
        let (through, others): (Vec<_>, Vec<_>) =
            self.ranked().partition(|end| end.unwrap_or(played).starts_with(path));
        *self = Self::from_ranked(through.into_iter().chain(others).map(|end| end.map(Vec::from)));
    }

    /// Removes the last move of `path`, and all that follows it. The game's own moves stay.
    pub fn delete(&mut self, played: &[Cell], path: &[Cell]) {
        let Some((_, parent)) = path.split_last() else { return };
        let mut rest = self.clone();
        rest.ends.retain(|end| !end.starts_with(path));
        // What is left of the line keeps its rank.
        let heir = (!played.starts_with(parent)).then(|| rest.line_through(played, parent));
        let cut = |end: Option<&[Cell]>| match end {
            Some(end) if end.starts_with(path) => heir.clone().map(Some),
            end => Some(end.map(Vec::from)),
        };
        *self = Self::from_ranked(self.ranked().filter_map(cut).collect::<Vec<_>>());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mark, Rules};

    fn path(moves: &str) -> Vec<Cell> {
        Game::from_moves(Rules::FOUR, Mark::O, moves).unwrap().moves().into()
    }

    fn beside_4453(paths: &[&str]) -> (SideLines, Vec<Cell>) {
        let (mut lines, played) = (SideLines::default(), path("4453"));
        paths.iter().for_each(|moves| lines.add(&played, &path(moves)));
        (lines, played)
    }

    #[test]
    fn the_game_is_the_main_line_until_another_is_promoted() {
        let (mut lines, played) = beside_4453(&["41", "412", "413", "44531", "44"]);
        assert_eq!(lines.line_through(&played, &[]), path("44531"));
        assert_eq!(lines.next_moves(&played, &path("4")), [path("44")[1], path("41")[1]]);
        lines.promote(&played, &path("413"));
        assert_eq!(lines.line_through(&played, &[]), path("413"));
        assert_eq!(lines.line_through(&played, &path("44")), path("44531"));
        lines.promote(&played, &path("44"));
        assert_eq!(lines.line_through(&played, &[]), path("44531"));
    }

    #[test]
    fn deleting_a_move_takes_what_follows_it_and_nothing_else() {
        let (mut lines, played) = beside_4453(&["4122", "4123", "47"]);
        lines.delete(&played, &path("412"));
        assert_eq!(lines, beside_4453(&["41", "47"]).0);
        lines.delete(&played, &path("41"));
        lines.delete(&played, &path("47"));
        assert_eq!(lines, SideLines::default());
    }
}
