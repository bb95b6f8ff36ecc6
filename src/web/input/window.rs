//! What happens around the page: its address, its size, its being seen, and other tabs.

use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::{PageTransitionEvent, ResizeObserver, StorageEvent};

use crate::{
    controller::Event,
    web::{address::AddressBar, dom, id::Id, port::Port},
};

/// Needed from the moment that the store is first read.
pub fn hear_other_tabs(port: &'static Port) {
    dom::listen(&dom::window(), "storage", |event: &StorageEvent| {
        port.send(Event::StoreChanged(event.key()))
    });
    // A page that Back brings out of the browser's cache has heard nothing in the meantime.
    dom::listen(&dom::window(), "pageshow", |event: &PageTransitionEvent| {
        if event.persisted() {
            port.send(Event::StoreChanged(None));
        }
    });
}

pub fn connect(port: &'static Port, address: &'static AddressBar) {
    dom::listen(&dom::window(), "hashchange", |_: &web_sys::Event| {
        port.send(if AddressBar::is_own_entry() { Event::Revisit } else { Event::Link }(
            address.read(),
        ))
    });
    dom::listen(&dom::document(), "visibilitychange", |_: &web_sys::Event| {
        port.send(Event::Visible(!dom::document().hidden()));
    });
    dom::listen(&dom::window(), "online", |_: &web_sys::Event| port.send(Event::Online));
    dom::listen(&dom::window(), "beforeunload", |event: &web_sys::Event| {
        port.send(Event::Leaving);
        if port.screen().has_unsaved_games {
            event.prevent_default();
        }
    });
    let resized = Closure::<dyn Fn()>::new(|| {
        port.send(Event::Resized(dom::element(Id::Board).client_width() as u32))
    });
    ResizeObserver::new(resized.into_js_value().unchecked_ref())
        .unwrap_throw()
        .observe(&dom::element(Id::Board));
}
