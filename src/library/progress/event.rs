//! One thing that the person has done, as one line. An event never changes, so the progress of two
//! tabs or devices is simply all the events of both.

use std::fmt;

use crate::{
    game::Game,
    library::time::{read_time, write_time},
    record::{GameId, Record, error::MAX_BYTES, moves::read_origin, typed::normalize},
    rules::{Cell, Mark, Rules},
    teacher::{Cost, Goal, Mistake},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressEvent {
    /// Seconds since 1970.
    pub time: u64,
    pub done: Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    /// Only a puzzle from a pack has a rating.
    Puzzle { start: Start, result: Solving, rating: Option<u16> },
    /// The puzzle of this day since 1970 was played to its end.
    Daily(Rules, u64),
    /// Steps count from 1.
    Step { rules: Rules, lesson: String, number: usize },
    /// The person went wrong here, which makes it a puzzle of their own. With gravity, the move is
    /// the bottom cell of its column.
    Mistake { start: Start, goal: Goal, played: Cell },
    /// This game has been searched for such mistakes.
    Searched(GameId),
    /// A card of the repertoire or of a study came up in play: from memory, or with the card on show. It is named
    /// by two words, for its position and for what it plays.
    Card { card: String, is_recalled: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Solving {
    Solved,
    /// With a wrong move or a hint.
    Failed,
    /// With a move that couldn't be settled, which counts neither way.
    Unsettled,
    /// Its goal couldn't be proven again, so it is dropped.
    Void,
}

/// A puzzle's position. It stays text, since there may be thousands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub rules: Rules,
    pub first: Mark,
    /// The set-up that the moves follow, as a record has it; empty for the empty board.
    pub position: String,
    pub moves: String,
}

impl Done {
    /// The puzzle that a mistake in `game` makes, unless it rests on estimates.
    pub fn mistake(game: &Game, mistake: Mistake) -> Option<Self> {
        let goal = match mistake.cost {
            Cost::WinToDraw | Cost::WinToLoss => Goal::Win,
            Cost::DrawToLoss | Cost::AllowsWin => Goal::Save,
            Cost::LosesFaster { .. } => Goal::Hold,
            Cost::Estimated => return None,
        };
        let game = game.at(mistake.index);
        let played =
            if game.rules().gravity() { mistake.played.of_column() } else { mistake.played };
        Some(Self::Mistake { start: Start::of(&game), goal, played })
    }
}

impl Start {
    pub fn of(game: &Game) -> Self {
        let (position, moves) = (game.set_up_text().unwrap_or_default(), game.moves_text());
        Self { rules: game.rules(), first: game.first(), position, moves }
    }

    pub fn game(&self) -> Option<Game> {
        Game::from(read_origin(&self.position, self.rules, self.first).ok()?)
            .with_moves(&self.moves)
            .ok()
    }

    fn read(record: &str) -> Option<Self> {
        let Record { game, .. } = record.parse().ok()?;
        (!game.position().is_over()).then(|| Self::of(&game))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, first, position, moves } = self;
        let key = if position.is_empty() { "" } else { "&position=" };
        write!(f, "game={rules}{key}{position}&moves={moves}&first={first}")
    }
}

impl ProgressEvent {
    pub fn read(line: &str) -> Option<Self> {
        let line = normalize(Some(line).filter(|line| line.len() <= MAX_BYTES)?);
        let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
        let done = match *words.get(1..)? {
            ["puzzle", start, result, ref rating @ ..] if rating.len() <= 1 => Done::Puzzle {
                start: Start::read(start)?,
                result: result.parse().ok()?,
                rating: rating.first().map(|rating| rating.parse()).transpose().ok()?,
            },
            ["daily", rules, day] => Done::Daily(rules.parse().ok()?, day.parse().ok()?),
            ["step", rules, lesson, number] => Done::Step {
                rules: rules.parse().ok()?,
                lesson: lesson.into(),
                number: number.parse().ok()?,
            },
            ["mistake", start, goal, played] => {
                let start = Start::read(start)?;
                Done::Mistake {
                    played: start.rules.read_cell(played)?,
                    start,
                    goal: goal.parse().ok()?,
                }
            }
            ["searched", id] => Done::Searched(GameId::read(id)?),
            ["card", moves, play, result @ ("recalled" | "shown")] => {
                Done::Card { card: format!("{moves} {play}"), is_recalled: result == "recalled" }
            }
            _ => return None,
        };
        Some(Self { time: read_time(words[0])?, done })
    }
}

impl fmt::Display for ProgressEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", write_time(self.time))?;
        match &self.done {
            Done::Puzzle { start, result, rating } => {
                write!(f, "puzzle {start} {}", <&str>::from(result))?;
                rating.map_or(Ok(()), |rating| write!(f, " {rating}"))
            }
            Done::Daily(rules, day) => write!(f, "daily {rules} {day}"),
            Done::Step { rules, lesson, number } => write!(f, "step {rules} {lesson} {number}"),
            Done::Mistake { start, goal, played } => write!(
                f,
                "mistake {start} {} {}",
                <&str>::from(goal),
                start.rules.move_name(*played)
            ),
            Done::Searched(id) => write!(f, "searched {id}"),
            Done::Card { card, is_recalled } => {
                write!(f, "card {card} {}", if *is_recalled { "recalled" } else { "shown" })
            }
        }
    }
}
