use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What `www/loader.js` does for the program.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, catch, js_name = startWorker)]
    pub(super) fn start_worker(this: &Host) -> Result<web_sys::Worker, JsValue>;

    #[wasm_bindgen(method, catch, js_name = loadBook)]
    pub(super) async fn load_book(this: &Host) -> Result<JsValue, JsValue>;

    /// `true` if the site's changes to the files stop offline play.
    #[wasm_bindgen(method, catch, js_name = keepOffline)]
    pub(super) async fn keep_offline(this: &Host) -> Result<JsValue, JsValue>;
}
