//! Text out of the page: the clipboard, the system's share sheet, and files.

use gloo_file::{File, ObjectUrl};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, HtmlDocument, HtmlElement, HtmlInputElement, ShareData};

use super::{dom, port::Port};
use crate::controller::{Event, effect::EXPORT_NAME, event::ShareResult};

pub fn copy(port: &'static Port, text: String) {
    let written = dom::navigator_has("clipboard")
        .then(|| dom::window().navigator().clipboard().write_text(&text));
    spawn_local(async move {
        // Plain HTTP on a home network has no clipboard, only the command that copies a selection.
        let copy_selection = || {
            let focused = dom::document().active_element();
            let field = dom::add(&reachable_parent(), "input", "spoken", "")
                .unchecked_into::<HtmlInputElement>();
            field.set_read_only(true);
            field.set_value(&text);
            dom::focus(&field);
            field.select();
            let is_copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
            field.remove();
            focused.iter().for_each(|focused| dom::focus(focused.unchecked_ref()));
            is_copied.unwrap_or_default()
        };
        let is_written = match written {
            Some(written) => JsFuture::from(written).await.is_ok(),
            None => false,
        };
        let result = if is_written || copy_selection() {
            ShareResult::Copied
        } else {
            ShareResult::NotCopied
        };
        port.send(Event::Shared(result));
    });
}

pub fn share(port: &'static Port, fill: impl FnOnce(&ShareData)) {
    let data = ShareData::new();
    fill(&data);
    report_failure(port, dom::window().navigator().share_with_data(&data));
}

fn report_failure(port: &'static Port, sharing: Promise) {
    spawn_local(async move {
        let Err(error) = JsFuture::from(sharing).await else { return };
        // That is how closing the system's sheet is told.
        if error.dyn_ref::<DomException>().is_none_or(|error| error.name() != "AbortError") {
            port.send(Event::Shared(ShareResult::NotShared));
        }
    });
}

fn export_file(text: &str) -> File {
    File::new_with_options(EXPORT_NAME, text, Some("text/plain"), None)
}

pub fn attach(data: &ShareData, text: &str) {
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&export_file(text))));
}

pub fn can_share_files() -> bool {
    let data = ShareData::new();
    dom::navigator_has("canShare") && {
        attach(&data, "");
        dom::window().navigator().can_share_with_data(&data)
    }
}

pub fn download(name: &str, text: &str) {
    /// Long enough for a browser that first asks where to save.
    const KEPT_MS: u32 = 120_000;
    // A browser would add `.txt` to another name of that type.
    let kind = if name.ends_with(".txt") { "text/plain" } else { "application/octet-stream" };
    let url = ObjectUrl::from(File::new_with_options(name, text, Some(kind), None));
    save(name, &url);
    dom::after(KEPT_MS, move || drop(url));
}

/// Everything outside an open dialog is inert.
fn reachable_parent() -> HtmlElement {
    dom::all(&dom::root(), "body, dialog[open]").pop().unwrap_throw()
}

pub fn save(name: &str, address: &str) {
    let link = dom::add(&reachable_parent(), "a", "", "");
    dom::set_attribute(&link, "href", Some(address));
    dom::set_attribute(&link, "download", Some(name));
    link.click();
    link.remove();
}
