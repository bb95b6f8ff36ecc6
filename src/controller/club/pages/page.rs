//! What a club's pages are made from, and the parts that they have in common.

use crate::{
    controller::{
        Context, Event,
        club::{
            address::grouped,
            client::Mirror,
            form::Form,
            message::{Message, Question},
            practice::Practice,
            words,
        },
        qr_link::QrLink,
        screen::ClubPlace,
        widget::{Role, Widget},
    },
    live::club::{Club, ClubRequest, Code, Command, Id, Purpose},
    text::{Text, t},
};

pub struct ClubPage<'a> {
    pub mirror: &'a Mirror,
    pub rows: &'a Club,
    pub form: &'a Form,
    pub practice: &'a Practice,
    pub is_lobby: bool,
    /// The page's, as others can reach it.
    pub address: &'a str,
    pub cx: &'a Context,
    pub text: Text,
}

impl ClubPage<'_> {
    pub fn question(&self, Question { words, yes, command }: &Question) -> Widget {
        let no = Widget::button(t!(self.text, "cancel"), Message::Cancel).with_id("club-no");
        let yes =
            self.action(yes.into(), command.clone()).with_id("club-yes").with_class("primary");
        page(
            Vec::new(),
            self.club_name(),
            String::new(),
            vec![Role::Paragraph.saying(words.into()), row(vec![no, yes])],
        )
        .with_key("question")
    }

    pub(super) fn me(&self) -> Option<Id> {
        self.mirror.viewer.member()
    }

    pub(super) fn is_organiser(&self) -> bool {
        self.mirror.viewer.is_organiser()
    }

    pub(super) fn club_name(&self) -> String {
        self.rows.settings().map(|it| it.name.clone()).unwrap_or_default()
    }

    pub(super) fn name(&self, member: Id) -> String {
        words::name(self.rows, member, self.text)
    }

    /// A page that leads back to the club's first.
    pub(super) fn part(&self, title: String, detail: String, body: Vec<Widget>) -> Widget {
        page(vec![back(self.club_name(), ClubPlace::Overview)], title, detail, body)
    }

    pub(super) fn sending(&self, command: Command) -> Event {
        Message::from(ClubRequest::Do(self.mirror.id.clone(), command)).into()
    }

    pub(super) fn action(&self, label: String, command: Command) -> Widget {
        Widget::button(label, self.sending(command))
    }

    /// One that asks first.
    pub(super) fn grave_action(&self, label: String, question: String, command: Command) -> Widget {
        let question = Question { words: question, yes: label.clone(), command };
        Widget::button(label, Message::Confirm(question.into())).with_class("grave")
    }

    /// The code for this purpose as a QR code, as digits and as a link, if there is one.
    pub(super) fn code(&self, purpose: Purpose, id: &'static str, help: String) -> Option<Widget> {
        let (digits, text) =
            (self.rows.all::<Code>().find(|it| it.purpose == purpose)?.digits, self.text);
        let link = QrLink::new(format!("{}#club-code={digits}", self.address));
        let hand_out =
            |label, shares| Widget::button(label, Message::HandOut(link.link.clone(), shares));
        let field = Role::Link
            .saying(link.link.clone())
            .with_id(id)
            .with_label(t!(text, "club-link-label"));
        let mut buttons = vec![field, hand_out(t!(text, "copy-link"), false)];
        buttons.extend(self.cx.environment.can_share.then(|| hand_out(t!(text, "share"), true)));
        let words = vec![Role::Paragraph.saying(grouped(digits)).with_class("digits"), note(help)];
        let (warning, picture) = (note(link.warning(text)), Role::QrCode(link).holding(Vec::new()));
        let parts = vec![
            picture.with_label(t!(text, "qr-code")),
            Role::Group.holding(words),
            row(buttons),
            warning,
        ];
        Some(Role::Group.holding(parts).with_class("club-code"))
    }
}

pub fn page(buttons: Vec<Widget>, title: String, detail: String, body: Vec<Widget>) -> Widget {
    let head = [
        row(buttons).with_class("row ways"),
        Role::Title.saying(title).with_id("club-title"),
        note(detail),
    ];
    Role::Group.holding(head.into_iter().chain(body).collect())
}

pub fn back(label: String, place: ClubPlace) -> Widget {
    link(label, place).with_class("quiet back").with_id("club-up")
}

pub fn link(label: String, place: ClubPlace) -> Widget {
    Widget::button(label, Message::Go(place))
}

pub fn section(heading: String, body: Vec<Widget>) -> Widget {
    let key = heading.clone();
    Role::Section
        .holding([Role::Heading.saying(heading)].into_iter().chain(body).collect())
        .with_key(key)
}

/// Side by side, where there is room.
pub fn columns(sides: [Vec<Widget>; 2]) -> Widget {
    Role::Group.holding(sides.map(|it| Role::Group.holding(it)).into()).with_class("columns")
}

pub fn row(parts: Vec<Widget>) -> Widget {
    Role::Group.holding(parts).with_class("row")
}

pub fn note(text: String) -> Widget {
    Role::Paragraph.saying(text).with_class("help")
}

/// A form with one button.
pub fn form(mut fields: Vec<Widget>, button: Widget, message: Message) -> Widget {
    fields.push(button);
    Role::Form(Event::choose(message)).holding(fields).with_class("row")
}

/// A line of a list, with its buttons.
pub fn entry(title: String, detail: String, buttons: Vec<Widget>) -> Widget {
    let buttons =
        buttons.into_iter().map(|it| Widget { label: format!("{}: {title}", it.text), ..it });
    let buttons = Vec::from_iter(buttons);
    Role::ListItem
        .holding([Role::Group.holding(titled(title, detail))].into_iter().chain(buttons).collect())
}

/// A line of a list that is one button, whose class says what marks it.
pub fn card(title: String, detail: String, class: &'static str, event: impl Into<Event>) -> Widget {
    Role::ListItem.holding(vec![
        Role::Button(Event::choose(event)).holding(titled(title, detail)).with_class(class),
    ])
}

pub fn list(items: Vec<Widget>) -> Widget {
    Role::List.holding(items)
}

/// Each head has a word in full for where it is short.
pub fn table(class: &'static str, heads: Vec<(String, String)>, rows: Vec<Widget>) -> Widget {
    let heads = heads.into_iter().map(|(head, label)| match head.is_empty() {
        true => Role::ColumnHead.holding(vec![Role::Detail.saying(label).with_class("spoken")]),
        false => Role::ColumnHead.saying(head).with_label(label),
    });
    Role::Table
        .holding([Role::TableRow.holding(heads.collect())].into_iter().chain(rows).collect())
        .with_class(class)
}

pub fn name_cell(name: String, detail: String) -> Widget {
    Role::Cell.holding(titled(name, detail)).with_class("name")
}

fn titled(title: String, detail: String) -> Vec<Widget> {
    vec![Role::Name.saying(title), Role::Detail.saying(detail)]
}
