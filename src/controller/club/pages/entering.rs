//! The ways into a club.

use super::page::{back, card, form, list, note, page, row, section};
use crate::{
    controller::{
        Context, Event,
        club::{form::Form, message::Message},
        screen::ClubPlace,
        widget::{Role, Widget},
    },
    live::{
        MOST_NAME_CHARACTERS,
        club::{Entry, Invitation, Purpose, Settings},
    },
    text::t,
};

pub struct Directory {
    pub own: Vec<Settings>,
    pub lobby: Option<Settings>,
}

pub fn waiting(cx: &Context) -> Widget {
    page(
        vec![back(t!(cx.text, "club-all"), ClubPlace::Home)],
        String::new(),
        t!(cx.text, "connecting"),
        Vec::new(),
    )
}

pub fn home(directory: Option<&Directory>, typed: &Form, cx: &Context) -> Widget {
    let text = cx.text;
    let own = directory.iter().flat_map(|it| &it.own).map(|club| {
        let visit = Message::Visit(club.id.clone(), ClubPlace::Overview);
        card(club.name.clone(), String::new(), "", visit).with_key(&club.id)
    });
    let lobby = directory.and_then(|it| it.lobby.as_ref().filter(|lobby| !it.own.contains(lobby)));
    let lobby = lobby.map(|it| {
        card(it.name.clone(), t!(text, "club-open-lobby"), "", Message::Enter(Entry::Lobby))
    });
    let code = typed.field("club-code", t!(text, "club-code-label"), "", Role::DigitField);
    let use_code = Widget::button(t!(text, "continue"), Message::UseCode).with_id("use-code");
    let create = Widget::button(t!(text, "club-create"), Message::Create).with_id("create-club");
    // The list comes last, since it arrives later and mustn't move a button from under the finger.
    let mut body = vec![
        section(t!(text, "club-join-heading"), vec![form(vec![code], use_code, Message::UseCode)]),
        section(
            t!(text, "club-create-heading"),
            vec![note(t!(text, "club-create-help")), row(vec![create])],
        ),
    ];
    let clubs = Vec::from_iter(own.chain(lobby));
    body.extend((!clubs.is_empty()).then(|| section(t!(text, "club-yours"), vec![list(clubs)])));
    page(Vec::new(), t!(text, "club-all"), String::new(), body).with_class("narrow")
}

/// Its button is the page's own Join, which follows it.
pub fn invitation(invitation: Option<&Invitation>, typed: &Form, cx: &Context) -> Widget {
    let (Some(Invitation { club, purpose, name, .. }), text) = (invitation, cx.text) else {
        return waiting(cx);
    };
    let ask = match purpose {
        Purpose::Return(_) => Role::Paragraph.saying(t!(text, "club-return-offered", name)),
        _ => {
            let field = typed.field(
                "member-name",
                t!(text, "club-your-name"),
                &cx.own_name(),
                Role::Field(MOST_NAME_CHARACTERS),
            );
            Role::Form(Event::choose(Message::Join)).holding(vec![field]).with_class("row")
        }
    };
    let mut body = vec![ask, Role::Paragraph.saying(t!(text, "club-what-is-seen"))];
    if cx.session.library.settings.has_unsaved_key() {
        body.push(Role::Paragraph.saying(t!(text, "club-key-unsaved")).with_class("problem"));
    }
    let ways = vec![back(t!(text, "club-all"), ClubPlace::Home)];
    page(ways, club.name.clone(), String::new(), body).with_class("narrow invitation")
}
