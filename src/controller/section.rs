//! The parts of the site. Back moves between them, and the address says which is open.

use super::{
    game_list::GameList,
    learning::{Stream, Wish},
};
use crate::{
    Game, GameId, Record, Rules,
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
    Lesson(Wish),
    Puzzle(Box<Game>, Goal, Stream),
    /// It names a puzzle or a lesson, but is cut short or misspelt.
    Nowhere,
    /// A live game's room, with the link's keys, and whether My games stands before it.
    Room {
        room: GameId,
        keys: String,
        has_games: bool,
    },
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
        let has_games = value("view") == Some("games");
        // A saved record names its friend, and is opened as any other.
        if let Some(room) =
            value("live").and_then(GameId::read).filter(|_| value("friend").is_none())
        {
            Some(Self::Room { room, keys: keys.into(), has_games })
        } else if let Some(goal) = value("puzzle") {
            let Record { game, .. } = keys.parse().ok()?;
            let stream = match value("from") {
                Some("mistakes") => Stream::Mistakes,
                from => from.and_then(|it| it.parse().ok()).map_or(Stream::Rated, Stream::Theme),
            };
            let goal = goal.parse().ok().filter(|_| !game.position().is_over());
            Some(
                goal.map_or(Self::Nowhere, |goal| {
                    Self::Puzzle(game.trimmed().into(), goal, stream)
                }),
            )
        } else if let Some(rules) = value("learn").filter(|_| value("game").is_none()) {
            let Ok(rules) = rules.parse() else { return Some(Self::Nowhere) };
            let step =
                value("step").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            Some(value("lesson").map_or(Self::Learn(rules), |name| {
                Self::Lesson(Wish::Lesson(
                    rules,
                    name.into(),
                    step.map(|step| (step, value("played").unwrap_or_default().into())),
                ))
            }))
        } else {
            has_games.then_some(Self::MyGames)
        }
    }
}
