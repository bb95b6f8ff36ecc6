//! The dialogs, and which of them is open.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlDialogElement;

use crate::{
    controller::screen::{Card, Choices, Dialog, Invite, Menu},
    web::{
        dom::{self, set_texts, show_problems},
        id::{DIALOGS, Id},
    },
};

pub fn show(dialog: Option<&Dialog>) {
    let open = dialog.map(|dialog| match dialog {
        Dialog::Menu(menu) => {
            show_menu(menu);
            Id::Menu
        }

        Dialog::Custom => Id::Custom,
        Dialog::Invite(invite) => {
            show_invite(invite);
            Id::Inviting
        }
        Dialog::Choose(choices) => {
            show_choices(choices);
            Id::Choose
        }
    });
    for (id, _) in DIALOGS {
        let element: HtmlDialogElement = dom::get(id);
        if open != Some(id) {
            element.close();
        } else if !element.open() {
            element.show_modal().unwrap_throw();
        }
    }
}

fn show_menu(menu: &Menu) {
    dom::set_value(Id::ShareText, &menu.text_to_share);
    dom::set_value(Id::Snippet, &menu.snippet);
    set_texts(&[
        (Id::ShareWarning, &menu.share_warning),
        (Id::SnippetLabel, &menu.snippet_label),
        (Id::ShareResult, &menu.share_result),
        (Id::OpenError, &menu.open_error),
        (Id::OfflineWarning, &menu.offline_warning),
    ]);
}

fn show_invite(invite: &Invite) {
    set_texts(&[
        (Id::InviteHelp, &invite.help),
        (Id::InviteWarning, &invite.warning),
        (Id::InviteResult, &invite.share_result),
    ]);
    dom::element(Id::Terms).set_hidden(!invite.has_terms);
}

fn show_choices(Choices { title, games, problems }: &Choices) {
    set_texts(&[(Id::ChooseTitle, title)]);
    let items = dom::fill(&dom::element(Id::ChoiceList), Id::ChoiceTemplate, games.len());
    for (index, (item, Card { title: name, detail: details, .. })) in
        items.iter().zip(games).enumerate()
    {
        let [button, heading, small_print] = &dom::parts(item);
        dom::set_attribute(button, "value", Some(&index.to_string()));
        dom::set_text(heading, name);
        dom::set_text(small_print, details);
    }
    show_problems(Id::ChoiceProblems, problems);
}
