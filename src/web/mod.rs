//! The page: wiring between the browser and the controller.

mod address;
mod app;
mod board;
mod canvas;
mod cells;
mod dialogs;
mod dom;
mod engine;
mod keyboard;
mod panel;
mod pointer;
mod review;
mod sound;
mod storage;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `www/loader.js` does for the program.
    pub type Host;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    fn start_worker(this: &Host) -> Result<web_sys::Worker, JsValue>;

    #[wasm_bindgen(method, catch, js_name = loadBook)]
    async fn load_book(this: &Host) -> Result<JsValue, JsValue>;
}

/// Brings the markup of `index.html` to life, for as long as the page is open.
#[wasm_bindgen]
pub fn start(host: Host) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let app = app::App::create(host);
    dom::show("app", true);
    board::connect(app);
    pointer::connect(app);
    keyboard::connect(app);
    panel::connect(app);
    review::connect(app);
    dialogs::connect(app);
    storage::connect(app);
    address::connect(app);
}
