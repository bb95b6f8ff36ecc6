//! Sharing, opening a pasted game, and the settings.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

use crate::{
    Mark, Record,
    controller::Event,
    web::{address, app::App, dom},
};

fn field(id: &str) -> HtmlInputElement {
    dom::get(id)
}

/// Sharing and the clipboard exist only on some systems, and only at secure addresses.
fn navigator_has(name: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &name.into()).is_ok_and(|feature| feature.is_truthy())
}

pub fn connect(app: &'static App) {
    dom::on("open-menu", "click", move |_| open(app));
    dom::on("share-text", "focus", |_| field("share-text").select());
    dom::on("copy", "click", move |_| spawn_local(copy(app)));
    dom::on("share", "click", |_| {
        let (data, text) = (ShareData::new(), field("share-text").value());
        if text.starts_with("http") {
            data.set_url(&text)
        } else {
            data.set_text(&text)
        }
        let sharing = JsFuture::from(dom::window().navigator().share_with_data(&data));
        // Closing the system's sheet counts as a failure, and needs no word.
        spawn_local(async { drop(sharing.await) });
    });
    dom::on("open-form", "submit", move |event| {
        event.prevent_default();
        match Record::from_pasted(&field("open-text").value(), app.match_up().rules) {
            Ok(record) => {
                field("open-text").set_value("");
                super::close("menu");
                app.send(Event::Open(Box::new(record)));
            }
            Err(error) => {
                dom::set_text(&dom::element("open-error"), &app.lang().cannot_open(&error))
            }
        }
    });
    dom::on("sound", "change", move |_| {
        app.change_settings(|settings| settings.sound = field("sound").checked());
        if app.settings().sound {
            // A sample, which also opens the audio device while a gesture allows it.
            app.sound.play(Mark::O, None);
        }
    });
    dom::on("shortcuts", "change", move |_| {
        app.change_settings(|settings| settings.shortcuts = field("shortcuts").checked());
    });
}

fn open(app: &App) {
    let record = app.controller.borrow().record().clone();
    let link = address::link(&record);
    dom::show("record-help", link.is_none());
    dom::show("share", navigator_has("share"));
    dom::set_text(
        &dom::element("copy"),
        app.lang().label(if link.is_some() { "copy-link" } else { "copy-record" }),
    );
    field("share-text").set_value(&link.unwrap_or_else(|| record.to_string()));
    field("sound").set_checked(app.settings().sound);
    field("shortcuts").set_checked(app.settings().shortcuts);
    dom::emptied("share-result");
    dom::emptied("open-error");
    super::open("menu");
}

async fn copy(app: &App) {
    let text = field("share-text");
    let write = || JsFuture::from(dom::window().navigator().clipboard().write_text(&text.value()));
    let copied = navigator_has("clipboard") && write().await.is_ok() || {
        dom::focus(&text);
        text.select();
        dom::document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or_default()
    };
    dom::set_text(
        &dom::element("share-result"),
        app.lang().label(if copied { "copied" } else { "copy-by-hand" }),
    );
}
