use web_sys::EventTarget;

use super::{controls, keyboard, opening, pointer, widgets, window};
use crate::{
    controller::Event,
    web::{address::AddressBar, dom, port::Port},
};

pub fn connect(port: &Port, address: &'static AddressBar) {
    connect_board(port, &dom::document());
    controls::connect(port);
    opening::connect(port);
    widgets::connect(port);
    window::connect(port, address);
}

/// Pointers and keys are heard anywhere on `surface`, and nowhere else.
pub fn connect_board(port: &Port, surface: &EventTarget) {
    pointer::connect(port, surface);
    keyboard::connect(port, surface);
    port.listen(&dom::document(), "visibilitychange", |port, _: &web_sys::Event| {
        port.send(Event::Visible(!dom::document().hidden()));
    });
}
