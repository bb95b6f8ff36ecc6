//! A page as a tree of plain parts, for one whose make-up varies too much for fixed markup.

use super::{controls::Item, event::Event, qr_link::QrLink};
use crate::{game::Game, teacher::Sign};

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    pub role: Role,
    /// Tells it from its siblings, so that it keeps the focus while they come and go.
    pub key: String,
    /// For scripts. Either may be empty.
    pub id: &'static str,
    pub class: &'static str,
    /// Always shown as it is. A widget has this or children.
    pub text: String,
    /// For screen readers, where the text alone doesn't say enough.
    pub label: String,
    pub children: Vec<Widget>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Group,
    Section,
    Title,
    Heading,
    Paragraph,
    /// Someone's own words, which may run from right to left.
    Name,
    Detail,
    List,
    ListItem,
    Table,
    TableRow,
    ColumnHead,
    Cell,
    Label,
    Button(Event),
    /// With what Enter in its field sends.
    Form(Event),
    /// Its text is its value. It sends `Type` with its id, and takes up to so many characters.
    Field(usize),
    /// The same for digits.
    DigitField,
    /// Its text is there to be copied.
    Link,
    /// With the index of the chosen one.
    Choice(Vec<Item>, usize),
    QrCode(QrLink),
    Picture(Box<Game>, Vec<Sign>),
}

impl Role {
    pub fn saying(self, text: String) -> Widget {
        let (key, id, class, label, children) = Default::default();
        Widget { role: self, key, id, class, text, label, children }
    }

    pub fn holding(self, children: Vec<Widget>) -> Widget {
        Widget { children, ..self.saying(String::new()) }
    }
}

impl Widget {
    pub fn button(text: String, event: impl Into<Event>) -> Self {
        Role::Button(Event::choose(event)).saying(text)
    }

    pub fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    pub fn with_class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn with_key(self, key: impl ToString) -> Self {
        Self { key: key.to_string(), ..self }
    }

    pub fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }
}
