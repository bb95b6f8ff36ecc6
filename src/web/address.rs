//! The page's address.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::{dom, port::Port};
use crate::controller::environment::Site;

pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// `None` for a local file.
pub fn site() -> Option<Site> {
    let location = dom::window().location();
    let address = location.href().ok().filter(|address| address.starts_with("http"))?;
    Some(Site { address: address.split('#').next()?.into(), host: location.hostname().ok()? })
}

#[derive(Default)]
pub struct AddressBar {
    /// The fragment that the controller knows to be there.
    known: Cell<Option<String>>,
    is_retry_due: Cell<bool>,
    is_restarting: Cell<bool>,
}

impl AddressBar {
    /// The fragment, which from now on may be written over.
    pub fn read(&self) -> String {
        self.known.take();
        fragment()
    }

    /// Whether this page has written the entry of the history that is on show.
    pub fn is_own_entry() -> bool {
        dom::window()
            .history()
            .and_then(|history| history.state())
            .is_ok_and(|state| state == JsValue::TRUE)
    }

    /// Leaves the address in the history, for Back. Where that is refused, Back only skips it.
    pub fn keep_place() {
        drop(dom::window().history().and_then(|history| history.push_state(&JsValue::TRUE, "")));
    }

    /// Loads the page again, with no game in its address.
    pub fn restart(&self) {
        self.is_restarting.set(true);
        let location = dom::window().location();
        drop(location.replace(&location.pathname().unwrap_or_default()));
    }

    pub fn write(&'static self, port: &'static Port) {
        if self.is_restarting.get() {
            return;
        }
        let (wanted, known) = (format!("#{}", port.screen().address), self.known.take());
        // A link that has just been followed must be heard of before anything replaces it.
        if known.as_ref().is_some_and(|known| *known != fragment()) {
            return self.known.set(known);
        }
        if fragment() != wanted || !Self::is_own_entry() {
            let history = dom::window().history();
            drop(history.and_then(|history| {
                history.replace_state_with_url(&JsValue::TRUE, "", Some(&wanted))
            }));
        }
        self.known.set(Some(fragment()));
        // Safari refuses when this is called too often, and Chromium ignores the call.
        if fragment() != wanted && !self.is_retry_due.replace(true) {
            dom::after(1000, move || {
                self.is_retry_due.set(false);
                self.write(port);
            });
        }
    }
}
