use super::{controls, keyboard, opening, pointer, window};
use crate::web::{address::AddressBar, port::Port};

pub fn connect(port: &'static Port, address: &'static AddressBar) {
    pointer::connect(port);
    keyboard::connect(port);
    controls::connect(port);
    opening::connect(port);
    window::connect(port, address);
}
