use std::fmt;

use crate::{controller::Starter, record::value_of, text::Lang};

/// The choices that outlast a game. `None` follows the browser, or the game's custom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub lang: Option<Lang>,
    pub starter: Option<Starter>,
    pub sound: bool,
    pub analysis: bool,
    /// Whether single keys work when the board doesn't have the focus.
    pub shortcuts: bool,
}

impl Settings {
    /// Whatever is missing or unreadable has its default.
    pub fn read(text: &str) -> Self {
        let value = |key| value_of(text, key).ok().flatten().unwrap_or_default();
        Self {
            lang: Lang::from_tag(value("lang")),
            starter: Starter::from_name(value("starter")),
            sound: value("sound") == "on",
            analysis: value("analysis") == "on",
            shortcuts: value("shortcuts") != "off",
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lang, starter) =
            (self.lang.map_or("", Lang::tag), self.starter.map_or("", Starter::name));
        let [sound, analysis, shortcuts] =
            [self.sound, self.analysis, self.shortcuts].map(|on| if on { "on" } else { "off" });
        write!(
            f,
            "lang={lang}&starter={starter}&sound={sound}&analysis={analysis}&shortcuts={shortcuts}"
        )
    }
}
