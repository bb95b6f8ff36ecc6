//! Keeps the address and the game the same, in both directions.

use wasm_bindgen::JsValue;

use super::{
    app::{App, Notice},
    dom,
};
use crate::{Record, RecordError, controller::Event};

/// Opens the game in the address, or else the one that was on screen last.
pub fn connect(app: &'static App) {
    let link = read();
    let fallback = || {
        app.library
            .borrow()
            .last_shown()
            .unwrap_or_else(|| app.controller.borrow().record().clone())
    };
    let record = link.clone().and_then(Result::ok).unwrap_or_else(fallback);
    app.send(Event::Open(Box::new(record)));
    if app.settings().analysis {
        app.send(Event::Analyse(true));
    }
    if let Some(Err(error)) = link {
        app.notify(Notice::BadLink(error));
    }

    dom::listen(&dom::window(), "hashchange", move |_: &web_sys::Event| {
        match read() {
            Some(Ok(record)) => app.send(Event::Open(Box::new(record))),
            Some(Err(error)) => app.notify(Notice::BadLink(error)),
            None => {}
        }
        write(app);
    });
}

fn read() -> Option<Result<Record, RecordError>> {
    let fragment = dom::window().location().hash().ok()?;
    fragment.strip_prefix('#').filter(|keys| !keys.is_empty()).map(str::parse)
}

pub fn write(app: &'static App) {
    let fragment = format!("#{}", app.controller.borrow().record());
    let window = dom::window();
    if window.location().hash().is_ok_and(|shown| shown == fragment) {
        return;
    }
    let written = window
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&fragment)));
    // Safari refuses when this is called too often, and Chromium ignores the call.
    let is_shown = written.is_ok() && window.location().hash().is_ok_and(|shown| shown == fragment);
    if !is_shown && !app.address_is_due.replace(true) {
        dom::after(1000, move || {
            app.address_is_due.set(false);
            write(app);
        });
    }
}

/// A link that others can open; `None` for a local file.
pub fn link(record: &Record) -> Option<String> {
    let address =
        dom::window().location().href().ok().filter(|address| address.starts_with("http"))?;
    Some(format!("{}#{record}", address.split('#').next()?))
}
