//! Buttons, lists and switches.

use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::{
    controller::{
        Button, Screen,
        screen::{Control, List, ListName},
    },
    text::Lang,
    web::{dom, port::Port},
};

pub fn show(port: &Port, screen: &Screen, before: Option<&Screen>) {
    if before.is_none_or(|before| before.buttons != screen.buttons) {
        show_buttons(port, Button::VARIANTS, screen);
    }
    for list in &screen.lists {
        let select: HtmlSelectElement = dom::get(list.name);
        let has_same_items = |old: &List| old.name == list.name && old.items == list.items;
        if !before.is_some_and(|before| before.lists.iter().any(has_same_items)) {
            fill(&select, list, screen.lang);
        }
        // The browser has moved it already, also where the controller took another choice or none.
        if select.selected_index() != list.chosen as i32 {
            select.set_selected_index(list.chosen as i32);
        }
        // The style sheet makes the list as wide as this, so that no name is cut off.
        if let Some(field) = select.parent_element() {
            dom::set_attribute(&field, "data-chosen", Some(&list.items[list.chosen].text));
        }
    }
    if let Some(field) = dom::element(ListName::Variant).parent_element() {
        let is_shown = screen.lists.iter().any(|list| list.name == ListName::Variant);
        dom::set_attribute(&field, "hidden", (!is_shown).then_some(""));
    }
    for check in &screen.switches {
        let input: HtmlInputElement = dom::get(check.switch);
        input.set_checked(check.is_on);
        input.set_disabled(!check.is_enabled);
    }
}

pub fn show_buttons(port: &Port, buttons: &[Button], screen: &Screen) {
    for &button in buttons {
        let control = screen.buttons.iter().find(|control| control.button == button);
        show_button(&port.element(button), control);
    }
}

fn show_button(button: &HtmlElement, control: Option<&Control>) {
    button.set_hidden(control.is_none());
    let Some(control) = control else { return };
    dom::set_marked_text(dom::all(button, "svg + span").first().unwrap_or(button), &control.label);
    dom::set_attribute(button, "aria-current", control.is_current.then_some("page"));
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    dom::set_attribute(button, "aria-disabled", (!control.is_enabled).then_some("true"));
    dom::set_attribute(
        button,
        "aria-checked",
        control.is_on.map(|on| if on { "true" } else { "false" }),
    );
}

fn fill(select: &HtmlElement, list: &List, lang: Lang) {
    select.set_text_content(None);
    for items in list.items.chunk_by(|one, other| one.group == other.group) {
        let parent = items[0].group.map_or(select.clone().unchecked_into(), |heading| {
            let group = dom::add(select, "optgroup", "", "");
            dom::set_attribute(&group, "label", Some(lang.label(heading)));
            group
        });
        for item in items {
            let option = dom::add(&parent, "option", "", &item.text);
            dom::set_attribute(&option, "value", Some(&item.value));
            dom::set_attribute(&option, "disabled", (!item.is_enabled).then_some(""));
        }
    }
}
