//! Games that are pasted, dropped, or chosen as a file.

use gloo_file::{Blob, futures::read_as_text};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, File, HtmlInputElement, HtmlTextAreaElement,
    KeyboardEvent,
};

use crate::{
    controller::{Event, screen::Dialog},
    record::error::MAX_TEXT_BYTES,
    web::{dom, id::Id, port::Port},
};

pub fn connect(port: &Port) {
    let submit = |port: &Port, event: &web_sys::Event| {
        event.prevent_default();
        port.send(Event::Paste(Some(dom::get::<HtmlTextAreaElement>(Id::OpenText).value())));
    };
    port.on(Id::OpenForm, "submit", submit);
    port.listen(&dom::element(Id::OpenText), "keydown", move |port, event: &KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            submit(port, event);
        }
    });
    port.on(Id::GameFile, "change", move |port, _| {
        let field: HtmlInputElement = dom::get(Id::GameFile);
        field.files().and_then(|files| files.get(0)).into_iter().for_each(|file| read(port, &file));
        // Otherwise choosing the same file again would send no event.
        field.set_value("");
    });
    port.on(Id::ChoiceList, "click", move |port, event| {
        if let Some(Dialog::Choose(choices)) = &port.screen().dialog {
            dom::value_of_button(event)
                .and_then(|index| choices.games.get(index))
                .inspect(|it| port.send(it.event.clone()));
        }
    });

    let document = dom::document();
    port.listen(&document, "paste", move |port, event: &ClipboardEvent| {
        take(port, event, event.clipboard_data())
    });
    port.listen(&document, "drop", move |port, event: &DragEvent| {
        take(port, event, event.data_transfer())
    });
    port.listen(&document, "dragover", |_, event: &web_sys::Event| event.prevent_default());
}

/// Text that comes to a field stays there.
fn take(port: &Port, event: &web_sys::Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    if let Some(file) = data.files().and_then(|files| files.get(0)) {
        event.prevent_default();
        read(port, &file);
    } else if dom::target(event, "input, textarea").is_none() {
        event.prevent_default();
        port.send(Event::Paste(Some(data.get_data("text/plain").unwrap_or_default())));
    }
}

fn read(port: &Port, file: &File) {
    // In any encoding, this much is enough to be refused as too large.
    let start = file.slice_with_i32_and_i32(0, 4 * MAX_TEXT_BYTES as i32).map(Blob::from);
    let port = port.clone();
    spawn_local(async move {
        let text = async { read_as_text(&start.ok()?).await.ok() };
        port.send(Event::Paste(text.await));
    });
}
