//! Where a link leads, if that isn't simply to its game.

use crate::{
    controller::{
        club, devices,
        event::Event,
        learn::{self, Exercise, PuzzleSource},
        live, repertoire,
    },
    game::Game,
    library::progress::Start,
    live::Secret,
    record::{GameId, Record, keys::value_of, typed::decode_link},
    rules::{Mark, Rules},
};

pub enum Destination {
    Learn(Rules),
    /// An exercise, a live game, a club or the linking of a device, with the message that opens it.
    Feature(Event),
    /// It names a puzzle or a lesson, but is cut short or misspelt.
    Nowhere,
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
            Some(Self::Feature(live::Message::Enter { room, keys: keys.into(), has_games }.into()))
        } else if let Some(ticket) = value("device").filter(|_| value("game").is_none()) {
            Some(Self::Feature(devices::Message::OpenLink(Secret::in_link(ticket)).into()))
        } else if value("club").or(value("club-code")).is_some() && value("game").is_none() {
            Some(Self::Feature(club::Message::FollowLink(keys.into()).into()))
        } else if let Some(goal) = value("puzzle") {
            let game = Start::of(&keys.parse::<Record>().ok()?.game).game()?;
            let source = match value("from") {
                Some("mistakes") => PuzzleSource::Mistakes,
                from => from
                    .and_then(|it| it.parse().ok())
                    .map_or(PuzzleSource::Rated, PuzzleSource::Theme),
            };
            let goal = goal
                .parse()
                .ok()
                .filter(|_| !game.position().is_over() && game.position().is_regular());
            Some(goal.map_or(Self::Nowhere, |goal| {
                Self::Feature(learn::Message::OpenPuzzle(game.into(), goal, source).into())
            }))
        } else if let Some(rules) = value("learn").filter(|_| value("game").is_none()) {
            let Ok(rules) = rules.parse() else { return Some(Self::Nowhere) };
            if let Some(moves) = value("repertoire").filter(|_| rules == Rules::FOUR) {
                let game = Game::from_moves(rules, Mark::O, moves.trim_start_matches('-'));
                let message = match game {
                    _ if moves == "train" => repertoire::Message::Train,
                    Ok(game) => repertoire::Message::Look(game.into()),
                    Err(_) => return Some(Self::Nowhere),
                };
                return Some(Self::Feature(message.into()));
            }
            let step =
                value("step").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            let step = step.map(|step| (step, value("played").unwrap_or_default().into()));
            let lesson = value("lesson")
                .map(|name| learn::Message::Start(Exercise::Lesson(rules, name.into(), step)));
            Some(lesson.map_or(Self::Learn(rules), |it| Self::Feature(it.into())))
        } else {
            has_games.then_some(Self::MyGames)
        }
    }
}
