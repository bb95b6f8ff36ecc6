//! The buttons, checkboxes and choices that are on show, each with what it sends.

use super::event::Event;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Its element's id in the page.
    pub id: &'static str,
    /// Empty where the markup has the words.
    pub label: String,
    pub event: Event,
    pub is_enabled: bool,
    /// For a switch or a checkbox.
    pub is_on: Option<bool>,
    /// For a tab, whether its section is the open one.
    pub is_current: bool,
}

impl Control {
    pub fn enable_if(&mut self, is_enabled: bool) -> &mut Self {
        self.is_enabled = is_enabled;
        self
    }

    pub fn switch(&mut self, is_on: bool) -> &mut Self {
        self.is_on = Some(is_on);
        self
    }
}

#[derive(Default)]
pub struct Controls(Vec<Control>);

impl Controls {
    /// It takes the place of any control with the same id.
    pub fn add(
        &mut self,
        id: &'static str,
        label: String,
        event: impl Into<Event>,
    ) -> &mut Control {
        self.push(id, label, event.into())
    }

    /// Not generic, so that the download holds it once.
    fn push(&mut self, id: &'static str, label: String, event: Event) -> &mut Control {
        self.remove(id);
        let index = self.0.len();
        self.0.push(Control { id, label, event, is_enabled: true, is_on: None, is_current: false });
        &mut self.0[index]
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|control| control.id != id);
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Control> {
        self.0.iter_mut().find(|control| control.id == id)
    }

    pub fn get(&self, id: &str) -> Option<&Control> {
        self.0.iter().find(|control| control.id == id)
    }
}

impl From<Controls> for Vec<Control> {
    fn from(controls: Controls) -> Self {
        controls.0
    }
}

/// One of the choices in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub event: Event,
    /// Its name for scripts, the same in every language.
    pub value: String,
    pub text: String,
    /// The heading that it stands under.
    pub group: Option<String>,
    pub is_enabled: bool,
}

impl Item {
    pub fn new(value: &str, text: String, event: Event) -> Self {
        Self {
            event: Event::choose(event),
            value: value.into(),
            text,
            group: None,
            is_enabled: true,
        }
    }
}
