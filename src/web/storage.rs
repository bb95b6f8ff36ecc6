//! The library's store in the browser.

use wasm_bindgen_futures::spawn_local;
use web_sys::{Storage, StorageEvent};

use super::{app::App, dialogs, dom};
use crate::library::Store;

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

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            // Where removing is refused, so is saving, and the page says that.
            drop(storage.remove_item(key));
        }
    }
}

/// How many games to read or import between two turns of the event loop.
pub const GAMES_PER_SLICE: usize = 100;

pub async fn read_all(app: &'static App) {
    while !app.library.borrow_mut().read_some(GAMES_PER_SLICE) {
        dom::yield_to_events().await;
    }
}

pub fn connect(app: &'static App) {
    spawn_local(async move {
        read_all(app).await;
        app.render();
    });
    // An import in another tab sends thousands of these, so they share one render.
    let is_due: &'static std::cell::Cell<bool> = Box::leak(Box::default());
    dom::listen(&dom::window(), "storage", move |event: &StorageEvent| {
        app.library.borrow_mut().reload(&event.key().unwrap_or_default());
        if !is_due.replace(true) {
            dom::after(100, move || {
                is_due.set(false);
                app.render();
                dialogs::refresh_games(app);
            });
        }
    });
}
