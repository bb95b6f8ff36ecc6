//! A file that a person has chosen, dropped or pasted.

use std::cell::Cell;

use gloo_file::{Blob, futures::read_as_bytes};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlDialogElement};

use super::{dom, id::Id, port::Port};
use crate::controller::Event;

thread_local!(static CHOSEN: Cell<Option<File>> = const { Cell::new(None) });

/// Whatever is outside an open dialog is inert, so the menu has a file input of its own.
pub fn pick() {
    dom::element(if dom::get::<HtmlDialogElement>(Id::Menu).open() {
        Id::GameFile
    } else {
        Id::ImportFile
    })
    .click();
}

pub fn choose(port: &Port, file: File) {
    let bytes = file.size() as u64;
    CHOSEN.set(Some(file));
    port.send(Event::FileChosen { bytes });
}

pub fn read_chosen(port: &'static Port) {
    let Some(file) = CHOSEN.take() else { return };
    spawn_local(async move {
        let name = file.name();
        port.send(Event::FileRead(
            name,
            read_as_bytes(&Blob::from(file)).await.ok().map(Into::into),
        ))
    });
}
