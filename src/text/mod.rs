//! Every message, in English and Japanese. Each is written with both, so none can lack one.

/// Formats the English or the Japanese template, with variables named in place.
macro_rules! say {
    ($lang:expr, $english:literal, $japanese:literal) => {
        match $lang {
            $crate::text::Lang::En => format!($english),
            $crate::text::Lang::Ja => format!($japanese),
        }
    };
}

#[cfg(target_arch = "wasm32")]
mod labels;
mod lessons;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(target_arch = "wasm32")]
mod problems;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;

use crate::{Cell, Mark, Rules};
pub use lessons::Teacher;
#[cfg(not(target_arch = "wasm32"))]
pub use terminal::Console;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Lang {
    En,
    Ja,
}

impl Lang {
    /// The first of the user's languages, such as `ja-JP` or `en_US.UTF-8`, that is spoken here.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or(Self::En)
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        [Self::En, Self::Ja].into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "ja")
    }

    pub fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::En => english,
            Self::Ja => japanese,
        }
    }

    /// A move in a sentence. `first_column` is the number that the front shows on the left.
    pub fn place(self, rules: Rules, cell: Cell, first_column: u8) -> String {
        let column = cell.column + first_column;
        if rules.gravity() {
            say!(self, "column {column}", "{column}の列")
        } else {
            cell.to_string()
        }
    }

    fn moves(self, count: i32) -> String {
        let s = if count == 1 { "" } else { "s" };
        say!(self, "{count} move{s}", "{count}手")
    }
}

/// A side as the console original names it.
fn player(mark: Mark) -> String {
    format!("player{}[{}]", mark as u8 + 1, mark.symbol())
}
