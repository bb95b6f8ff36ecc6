//! The library's synchronous store.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

use crate::{library::Store, web::dom};

/// `None` where the browser blocks storage.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn new() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| js_sys::Object::keys(storage).to_vec());
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            // Where removing is refused, so is saving, and the page says that.
            drop(storage.remove_item(key));
        }
    }
}

/// The browser may say no, and then the games are kept as before.
pub fn ask_to_keep() {
    if dom::navigator_has("storage")
        && let Ok(answer) = dom::window().navigator().storage().persist()
    {
        spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}
