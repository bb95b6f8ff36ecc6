//! How well the computer plays: one of four named levels, or a rung of the ladder.

use std::{fmt, str::FromStr};

use super::{
    error::RecordError,
    names::Level,
    typed::{excerpt, normalize},
};

/// A step of the ladder of opponents, from 1 to 12. The top one is [`Level::Max`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rung(u8);

impl Rung {
    pub const BOTTOM: Self = Self(1);
    pub const TOP: Self = Self(12);

    /// `None` unless `number` is from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        (Self::BOTTOM.0..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// From the bottom up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::BOTTOM.0..=Self::TOP.0).map(Self)
    }

    /// The named level that is most like it in four in a row.
    pub fn nearest_level(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4..=6 => Level::Medium,
            7..=11 => Level::Hard,
            _ => Level::Max,
        }
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("the rungs go from 1 to 12")
    }
}

impl From<Rung> for u8 {
    fn from(rung: Rung) -> Self {
        rung.0
    }
}

/// What a record's `level` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Strength {
    Rung(Rung),
    Level(Level),
}

impl Strength {
    pub const MAX: Self = Self::Level(Level::Max);

    /// Its place on the ladder, which of the named levels only the top one has.
    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Rung(rung) => Some(rung),
            Self::Level(level) => (level == Level::Max).then_some(Rung::TOP),
        }
    }
}

impl Default for Strength {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

/// The top rung becomes [`Level::Max`], so that its games count as against one opponent.
impl From<Rung> for Strength {
    fn from(rung: Rung) -> Self {
        if rung == Rung::TOP { Self::MAX } else { Self::Rung(rung) }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rung(Rung(number)) => number.fmt(f),
            Self::Level(level) => level.fmt(f),
        }
    }
}

impl FromStr for Strength {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let name = normalize(text);
        if name.trim().is_empty() || !name.trim().bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().map(Self::Level);
        }
        let rung = name.trim().parse().ok().and_then(Rung::new);
        rung.map(Self::Rung).ok_or_else(|| RecordError::UnknownRung(excerpt(name.trim())))
    }
}
