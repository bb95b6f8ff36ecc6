//! One thing that the person has done, as one line. A deed never changes, so the progress of two
//! tabs or devices is simply all the deeds of both.

use std::fmt;

use crate::{
    Cell, Game, GameId, Mark, Record, Rules,
    library::time::{read_time, write_time},
    record::typed::normalize,
    teacher::Goal,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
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
    pub moves: String,
}

impl Start {
    pub fn of(game: &Game) -> Self {
        Self { rules: game.rules(), first: game.first(), moves: game.moves_text() }
    }

    pub fn game(&self) -> Option<Game> {
        Game::from_moves(self.rules, self.first, &self.moves).ok()
    }

    fn read(record: &str) -> Option<Self> {
        let Record { game, .. } = record.parse().ok()?;
        (!game.position().is_over()).then(|| Self::of(&game))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={}&moves={}&first={}", self.rules, self.moves, self.first)
    }
}

impl Deed {
    pub fn read(line: &str) -> Option<Self> {
        const LONGEST: usize = 1000;
        let line = normalize(Some(line).filter(|line| line.len() <= LONGEST)?);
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
                    played: start.rules.read_move(played)?,
                    start,
                    goal: goal.parse().ok()?,
                }
            }
            ["searched", id] => Done::Searched(GameId::read(id)?),
            _ => return None,
        };
        Some(Self { time: read_time(words[0])?, done })
    }
}

impl fmt::Display for Deed {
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
        }
    }
}
