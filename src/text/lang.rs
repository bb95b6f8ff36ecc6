use strum::VariantArray;

use super::{
    english,
    framed::Framed,
    japanese,
    learning::Learning,
    messages::{Console, Label, Phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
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
        Self::VARIANTS.iter().copied().find(|lang| lang.tag().eq_ignore_ascii_case(language))
    }

    /// The language that the page's button changes to.
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ja => "ja",
        }
    }

    pub fn label(self, label: Label) -> &'static str {
        match self {
            Self::En => english::label(label),
            Self::Ja => japanese::label(label),
        }
    }

    pub fn say(self, phrase: Phrase) -> String {
        match self {
            Self::En => english::say(phrase),
            Self::Ja => japanese::say(phrase),
        }
    }

    pub fn tell(self, learning: Learning) -> String {
        match self {
            Self::En => english::tell(learning),
            Self::Ja => japanese::tell(learning),
        }
    }

    pub fn framed(self, phrase: Framed) -> String {
        match self {
            Self::En => english::framed(phrase),
            Self::Ja => japanese::framed(phrase),
        }
    }

    pub fn console(self, line: Console) -> String {
        match self {
            Self::En => english::console(line),
            Self::Ja => japanese::console(line),
        }
    }
}
