//! The buttons, lists and fields of a club's page.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use crate::{
    controller::{Event, deferred::if_loaded, widget::Role},
    web::{dom, id::Id, port::Port, show::find_widget},
};

pub fn connect(port: &Port) {
    for kind in ["click", "change", "input", "submit", "focus"] {
        port.on(Id::Club, kind, |port, event| {
            if_loaded(port.screen().club.is_some(), || _ = take(port, event));
        });
    }
}

fn take(port: &Port, event: &web_sys::Event) -> Option<()> {
    let (screen, element) = (port.screen(), dom::target(event, "button, select, input, form")?);
    let widget = find_widget(&dom::element(Id::Club), screen.club.as_ref()?, &element)?;
    let field: &HtmlInputElement = element.unchecked_ref();
    match (&*event.type_(), &widget.role) {
        ("click", Role::Button(action)) | ("submit", Role::Form(action)) => {
            event.prevent_default();
            port.send(action.clone())
        }
        ("change", Role::Choice(items, _)) => {
            let index = element.unchecked_ref::<HtmlSelectElement>().selected_index();
            port.send(items.get(index as usize)?.event.clone())
        }
        ("input", Role::Field(_) | Role::DigitField) => {
            port.send(Event::Type(widget.id.into(), field.value()))
        }
        ("focus", Role::Link) => field.select(),
        _ => {}
    }
    Some(())
}
