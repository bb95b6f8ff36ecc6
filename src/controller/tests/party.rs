//! Several browsers on one network.

use std::rc::Rc;

use super::{
    network::{Network, hosted},
    tab::Tab,
};
use crate::controller::{Device, Event, KeyPlace, screen::Dialog};

pub const HOST: usize = 0;
pub const FRIEND: usize = 1;

#[derive(Default)]
pub struct Party {
    pub network: Network,
    pub tabs: Vec<Tab>,
    /// The host's invitation, from its `#`.
    pub invitation: String,
}

impl Party {
    pub fn inviting(link: &str) -> Self {
        let mut party = Self::default();
        party.open(link);
        party.invite();
        party
    }

    pub fn of_two(link: &str) -> Self {
        let mut party = Self::inviting(link);
        party.admit();
        party
    }

    pub fn invite(&mut self) -> &mut Self {
        self.invitation = self.click(HOST, "invite").shown_link(HOST);
        self
    }

    /// The link in this tab's dialog, from its `#`.
    pub fn shown_link(&self, who: usize) -> String {
        let link = match &self.tabs[who].screen.dialog {
            Some(Dialog::Invite(dialog)) => &dialog.link,
            Some(Dialog::Linking(dialog)) => &dialog.link,
            other => panic!("{other:?} has no link"),
        };
        link.as_ref().unwrap().link.split_once('#').unwrap().1.into()
    }

    /// Opens a link in a new browser.
    pub fn open(&mut self, link: &str) -> &mut Tab {
        self.tabs.push(hosted(&Rc::default(), link));
        self.wait(500).tabs.last_mut().unwrap()
    }

    /// The same for the invitation, with a press on Join if there is a seat.
    pub fn admit(&mut self) -> &mut Tab {
        self.open(&self.invitation.clone()).click("join");
        self.wait(500).tabs.last_mut().unwrap()
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.network.run(&mut Vec::from_iter(&mut self.tabs), milliseconds);
        self.tabs.iter_mut().for_each(|tab| drop(tab.send(Event::Landed)));
        self
    }

    /// Presses buttons, with spaces between their ids.
    pub fn click(&mut self, who: usize, buttons: &str) -> &mut Self {
        for button in buttons.split(' ') {
            assert!(self.tabs[who].offers(button), "{button:?} isn't offered");
            self.tabs[who].click(button);
            self.wait(500);
        }
        self
    }

    /// Everybody presses each column, and only the right press counts.
    pub fn play(&mut self, columns: &str) -> &mut Self {
        for column in columns.chars() {
            self.tabs
                .iter_mut()
                .for_each(|tab| drop(tab.press(&column.to_string(), Device::Other)));
            self.wait(500);
        }
        self
    }

    pub fn press(&mut self, who: usize, name: &str) -> &mut Self {
        self.tabs[who].press(name, Device::Other);
        self.wait(500)
    }

    pub fn reload(&mut self, who: usize) -> &mut Self {
        self.tabs[who] = hosted(&self.tabs[who].store, &self.tabs[who].link());
        self.wait(500)
    }

    pub fn all<T>(&self, read: impl Fn(&Tab) -> T) -> Vec<T> {
        self.tabs.iter().map(read).collect()
    }

    pub fn statuses(&self) -> Vec<String> {
        self.all(|tab| tab.screen.status.clone())
    }

    /// How each of this person's games is listed.
    pub fn rows(&mut self, who: usize) -> Vec<String> {
        let rows = self.click(who, "open-games").tabs[who].games().rows.clone();
        self.tabs[who].key("Escape", KeyPlace::Elsewhere);
        rows.into_iter().map(|row| format!("{}: {}", row.title, row.progress)).collect()
    }
}
