//! The board's width, by which a finger's first tap may only aim.

use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::ResizeObserver;

use crate::{
    controller::Event,
    web::{id::Id, port::Port},
};

/// It reports until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(port: &Port) -> Self {
        let (canvas, port) = (port.element(Id::Board), port.clone());
        let report = Closure::<dyn Fn()>::new(move || {
            port.send(Event::Resized(port.element(Id::Board).client_width() as u32))
        });
        let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&canvas);
        Self { observer, _report: report }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
