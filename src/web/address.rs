//! The page's address.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::{dom, port::Port};
use crate::controller::Site;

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
}

impl AddressBar {
    /// The fragment, which from now on may be written over.
    pub fn read(&self) -> String {
        self.known.take();
        fragment()
    }

    pub fn write(&'static self, port: &'static Port) {
        let (wanted, known) = (format!("#{}", port.screen().address), self.known.take());
        // A link that has just been followed must be heard of before anything replaces it.
        if known.as_ref().is_some_and(|known| *known != fragment()) {
            return self.known.set(known);
        }
        if fragment() != wanted {
            let history = dom::window().history();
            drop(history.and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted))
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
