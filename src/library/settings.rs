//! The choices that outlast a game. Each has a key of its own, so that two tabs can each change one.

use strum::{IntoStaticStr, VariantArray};

use super::{keys, store::Shared};
use crate::{
    Record, Rules,
    record::{Starter, value_of},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    Lang,
    Starter,
    Sound,
    /// Whether the analysis board is open.
    Analysis,
    Threats,
    /// Whether single keys work when the board doesn't have the focus.
    Shortcuts,
    /// The last board of the player's own.
    Board,
    Coach,
    /// Discs and stones in place of ○ and ×.
    Pieces,
    Colours,
    /// What others see in a live game.
    Name,
    /// The clock of the last invitation.
    Pace,
    /// The rules that five in a row was last given, and whether it opened by swap2.
    Five,
    Swap2,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Colours {
    #[default]
    System,
    Light,
    Dark,
}

impl Setting {
    fn key(self) -> String {
        format!("{}{}", keys::SETTING, <&str>::from(self))
    }
}

/// Whatever is missing or unreadable has its default.
pub struct Settings {
    store: Shared,
    /// Keys and values that the store has refused.
    unsaved: Vec<(String, String)>,
}

impl Settings {
    pub(super) fn new(store: Shared) -> Self {
        Self { store, unsaved: Vec::new() }
    }

    /// A tag such as `ja`; empty to follow the browser.
    pub fn lang(&self) -> String {
        self.text(Setting::Lang)
    }

    /// `None` follows the game's custom.
    pub fn starter(&self) -> Option<Starter> {
        self.text(Setting::Starter).parse().ok()
    }

    pub fn board(&self) -> Option<Rules> {
        self.text(Setting::Board).parse().ok()
    }

    pub fn five(&self) -> Rules {
        self.text(Setting::Five)
            .parse()
            .ok()
            .filter(|it: &Rules| it.freestyle() == Rules::FIVE)
            .unwrap_or(Rules::FIVE)
    }

    pub fn colours(&self) -> Colours {
        self.text(Setting::Colours).parse().unwrap_or_default()
    }

    pub fn set_colours(&mut self, colours: Colours) {
        self.set(Setting::Colours, colours.into());
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        let text = self.text(setting);
        text == "on" || setting == Setting::Shortcuts && text != "off"
    }

    pub fn switch(&mut self, setting: Setting, on: bool) {
        self.set(setting, if on { "on" } else { "off" });
    }

    pub fn toggle(&mut self, setting: Setting) {
        self.switch(setting, !self.is_on(setting));
    }

    pub fn set_lang(&mut self, tag: &str) {
        self.set(Setting::Lang, tag);
    }

    pub fn set_starter(&mut self, starter: Starter) {
        self.set(Setting::Starter, starter.into());
    }

    pub fn set_board(&mut self, rules: Rules) {
        self.set(Setting::Board, &rules.to_string());
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        self.write(&setting.key(), value);
    }

    /// This browser's secret, which `fresh` becomes if there is none yet.
    pub fn secret(&mut self, fresh: [u8; 16]) -> [u8; 16] {
        let saved =
            self.read(keys::SECRET).and_then(|text| hex::decode(text).ok()?.try_into().ok());
        saved.unwrap_or_else(|| {
            self.write(keys::SECRET, &hex::encode(fresh));
            fresh
        })
    }

    /// The game that was on screen last.
    pub fn last_shown(&self) -> Option<Record> {
        self.read(keys::CURRENT).or_else(|| self.read(keys::OLD_CURRENT))?.parse().ok()
    }

    /// The game that the one on screen last took the place of.
    pub fn last_set_aside(&self) -> Option<Record> {
        self.read(keys::SET_ASIDE)?.parse().ok()
    }

    pub fn set_last_shown(&mut self, record: &Record, set_aside: Option<&Record>) {
        self.write(keys::CURRENT, &record.to_string());
        match set_aside {
            Some(record) => self.write(keys::SET_ASIDE, &record.to_string()),
            None => {
                self.unsaved.retain(|(key, _)| key != keys::SET_ASIDE);
                self.store.remove(keys::SET_ASIDE);
            }
        }
    }

    /// A tab of format 1 writes all its settings at once, so only those that differ from what it
    /// wrote before are the player's choices.
    pub(super) fn follow_format_1(&mut self) {
        const DEFAULTS: &str = "lang=&starter=&sound=off&analysis=off&shortcuts=on";
        let Some(now) = self.read(keys::OLD_SETTINGS) else { return };
        let before = self.read(keys::FOLLOWS_SETTINGS).unwrap_or(DEFAULTS.into());
        for &setting in Setting::VARIANTS {
            let [before, now] =
                [&before, &now].map(|text| value_of(text, setting.into()).ok().flatten());
            if let Some(value) = now.filter(|_| now != before) {
                self.set(setting, value);
            }
        }
        if now != before {
            self.write(keys::FOLLOWS_SETTINGS, &now);
        }
    }

    /// Saves what is waiting, in order, until the store refuses again.
    pub(super) fn retry(&mut self) {
        let saved =
            self.unsaved.iter().take_while(|(key, value)| self.store.set(key, value)).count();
        self.unsaved.drain(..saved);
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn text(&self, setting: Setting) -> String {
        self.read(&setting.key()).unwrap_or_default()
    }

    fn read(&self, key: &str) -> Option<String> {
        let waiting = self.unsaved.iter().find(|(other, _)| other == key);
        waiting.map(|(_, value)| value.clone()).or_else(|| self.store.get(key))
    }

    fn write(&mut self, key: &str, value: &str) {
        self.unsaved.retain(|(other, _)| other != key);
        self.unsaved.push((key.into(), value.into()));
        self.retry();
    }
}
