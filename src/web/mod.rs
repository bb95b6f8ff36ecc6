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
pub async fn start(host: Host) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    // Reading storage, laying out text and opening a canvas are each slow the first time, so
    // they get a task each.
    dom::yield_to_events().await;
    let app = app::App::create(host);
    dom::yield_to_events().await;
    panel::connect(app);
    let page = dom::element("app");
    dom::set_class(&page, "starting", true);
    dom::show("app", true);
    page.offset_height();
    dom::yield_to_events().await;
    canvas::paint(crate::Rules::TIC_TAC_TOE, &[]);
    dom::yield_to_events().await;

    board::connect(app);
    pointer::connect(app);
    keyboard::connect(app);
    review::connect(app);
    dialogs::connect(app);
    storage::connect(app);
    dom::set_class(&page, "starting", false);
    address::connect(app);
}
