//! The parts of the site. Back moves between them, and the address says which is open.

use super::game_list::GameList;
use crate::{
    Game, Record, Rules,
    record::{typed::decode_link, value_of},
    teacher::Goal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Section {
    Play,
    Learn,
    /// A puzzle or a lesson.
    Exercise,
    Analyse,
    Games,
}

/// What stands in place of the board.
pub enum Page {
    Learn(Rules),
    Games(GameList),
}

pub const MY_GAMES_KEY: &str = "&view=games";

/// Where a link leads, if that isn't simply to its game.
pub enum Destination {
    Learn(Rules),
    /// The step counts from 0.
    Lesson(Rules, String, Option<usize>),
    Puzzle(Game, Goal),
    /// With the link's game behind it.
    MyGames,
}

impl Destination {
    /// `link` is an address, or its fragment.
    pub fn of(link: &str) -> Option<Self> {
        let link = decode_link(link).ok()?;
        let keys = link.rsplit('#').next()?.trim();
        // Messaging apps put punctuation after a link.
        let value = |key| {
            value_of(keys, key)
                .ok()??
                .split(|it: char| !it.is_ascii_alphanumeric() && it != '-')
                .next()
        };
        if let Some(goal) = value("puzzle").and_then(|goal| goal.parse().ok()) {
            let Record { game, .. } = keys.parse().ok()?;
            (!game.position().is_over()).then(|| Self::Puzzle(game.trimmed(), goal))
        } else if let Some(rules) = value("learn").and_then(|rules| rules.parse().ok()) {
            let step =
                value("step").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            Some(
                value("lesson")
                    .map_or(Self::Learn(rules), |name| Self::Lesson(rules, name.into(), step)),
            )
        } else {
            (value("view") == Some("games")).then_some(Self::MyGames)
        }
    }
}
