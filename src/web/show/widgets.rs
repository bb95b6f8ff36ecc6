//! A tree of widgets as elements, one for each.

use std::mem::discriminant;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::{canvas::Thumbnails, controls, dialogs};
use crate::{
    controller::widget::{Role, Widget},
    web::{dom, id::Id},
};

/// `before` is what the element holds, unless it is to be drawn afresh.
pub fn show(
    root: &HtmlElement,
    widget: Option<&Widget>,
    before: Option<&Widget>,
    thumbnails: Thumbnails,
) {
    let has_focus = || root.matches(":focus-within").unwrap_or_default();
    let had_focus = has_focus();
    if before.is_none() {
        root.set_text_content(None);
    }
    let [widget, before] =
        [widget, before].map(|it| it.map(std::slice::from_ref).unwrap_or_default());
    show_children(root, widget, before, thumbnails);
    root.set_hidden(widget.is_empty());
    // The keyboard's place must not vanish with a button.
    if had_focus && !has_focus() && !widget.is_empty() {
        dom::focus(root);
    }
}

/// The widget that an element within `root` stands for.
pub fn find<'a>(root: &Element, widget: &'a Widget, element: &Element) -> Option<&'a Widget> {
    let parent = element.parent_element()?;
    if parent == *root {
        return Some(widget);
    }
    let index = dom::children(&parent).iter().position(|it| **it == *element)?;
    find(root, widget, &parent)?.children.get(index)
}

fn show_children(parent: &Element, widgets: &[Widget], before: &[Widget], thumbnails: Thumbnails) {
    let mut old = Vec::from_iter(dom::children(parent).into_iter().zip(before));
    let kept = widgets.iter().map(|widget| {
        let is_same = |(_, other): &(_, &Widget)| {
            (discriminant(&other.role), &other.key, other.id)
                == (discriminant(&widget.role), &widget.key, widget.id)
        };
        old.iter().position(is_same).map(|index| old.remove(index))
    });
    let kept = Vec::from_iter(kept);
    old.into_iter().for_each(|(element, _)| element.remove());
    let mut next = parent.first_element_child();
    for (widget, kept) in widgets.iter().zip(kept) {
        let (element, before) =
            kept.map_or_else(|| (create(parent, &widget.role), None), |it| (it.0, Some(it.1)));
        // Moving an element would take its focus away.
        if next.as_ref() != Some(&*element) {
            parent.insert_before(&element, next.as_deref()).unwrap_throw();
        }
        next = element.next_element_sibling();
        update(&element, widget, before, thumbnails);
    }
}

fn create(parent: &Element, role: &Role) -> HtmlElement {
    let (tag, attributes): (_, &[_]) = match role {
        Role::Group => ("div", &[]),
        Role::Section => ("section", &[]),
        Role::Title => ("h2", &[]),
        Role::Heading => ("h3", &[]),
        Role::Paragraph => ("p", &[]),
        Role::Name => ("bdi", &[]),
        Role::Detail => ("small", &[]),
        Role::List => ("ul", &[]),
        Role::ListItem => ("li", &[]),
        Role::Table => ("table", &[]),
        Role::TableRow => ("tr", &[]),
        Role::ColumnHead => ("th", &[("scope", "col")]),
        Role::Cell => ("td", &[]),
        Role::Label => ("label", &[]),
        Role::Button(_) => ("button", &[("type", "button")]),
        Role::Form(_) => ("form", &[]),
        Role::Field(_) => {
            ("input", &[("type", "text"), ("autocomplete", "off"), ("spellcheck", "false")])
        }
        Role::DigitField => {
            ("input", &[("type", "text"), ("autocomplete", "off"), ("inputmode", "numeric")])
        }
        Role::Link => ("input", &[("type", "text"), ("readonly", "")]),
        Role::Choice(..) => ("select", &[]),
        Role::Picture(..) => ("canvas", &[("aria-hidden", "true")]),
        Role::QrCode(_) => {
            // The markup's own is in the right namespace.
            let picture: HtmlElement =
                dom::element(Id::Code).clone_node_with_deep(true).unwrap_throw().unchecked_into();
            dom::set_attribute(&picture, "data-label", None);
            return picture;
        }
    };
    let element = dom::add(parent, tag, "", "");
    attributes.iter().for_each(|(name, value)| dom::set_attribute(&element, name, Some(value)));
    element
}

fn update(element: &HtmlElement, widget: &Widget, before: Option<&Widget>, thumbnails: Thumbnails) {
    if before == Some(widget) {
        return;
    }
    let class = if let Role::QrCode(_) = widget.role { "qr-code" } else { widget.class };
    for (name, value) in [("id", widget.id), ("class", class), ("aria-label", &widget.label)] {
        dom::set_attribute(element, name, Some(value).filter(|it| !it.is_empty()));
    }
    match &widget.role {
        Role::Field(_) | Role::DigitField | Role::Link => {
            let field: &HtmlInputElement = element.unchecked_ref();
            if let Role::Field(most) = widget.role {
                dom::set_attribute(field, "maxlength", Some(&most.to_string()));
            }
            if field.value() != widget.text {
                field.set_value(&widget.text);
            }
        }
        Role::Choice(items, chosen) => {
            let has_same_words = |old: &[_]| {
                old.iter().map(controls::words_of).eq(items.iter().map(controls::words_of))
            };
            if !matches!(before.map(|it| &it.role), Some(Role::Choice(old, _)) if has_same_words(old))
            {
                controls::fill(element, items);
            }
            element.unchecked_ref::<HtmlSelectElement>().set_selected_index(*chosen as i32);
        }
        Role::QrCode(link) => dialogs::show_code(element, link),
        Role::Picture(game, signs) => thumbnails.paint(element, Some(game), signs),
        _ => {
            let old = before.map_or(&[][..], |it| &it.children);
            if old.is_empty() || widget.children.is_empty() {
                element.set_text_content(Some(&widget.text));
            }
            if !widget.children.is_empty() {
                show_children(element, &widget.children, old, thumbnails);
            }
        }
    }
}
