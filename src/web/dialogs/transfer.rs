//! Export and import.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlInputElement, Url};

use super::games;
use crate::{
    library::{Import, MAX_FILE_BYTES},
    web::{
        app::{App, clock},
        dom,
        storage::GAMES_PER_SLICE,
    },
};

pub fn connect(app: &'static App) {
    dom::on("export", "click", move |_| download(&app.library.borrow().export()).unwrap_throw());
    dom::on("import", "click", |_| dom::element("import-file").click());
    dom::on("import-file", "change", move |_| {
        let input: HtmlInputElement = dom::get("import-file");
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(import(app, file));
        }
        // Otherwise choosing the same file again would send no event.
        input.set_value("");
    });
}

fn download(text: &str) -> Result<(), JsValue> {
    /// Long enough for a browser that first asks where to save.
    const KEPT_MS: u32 = 120_000;
    let options = BlobPropertyBag::new();
    options.set_type("text/plain;charset=utf-8");
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &Array::of1(&text.into()),
        &options,
    )?)?;
    let link = dom::add(&dom::element("games"), "a", "", "");
    dom::set_attribute(&link, "href", Some(&url));
    dom::set_attribute(&link, "download", Some("marubatsu-games.txt"));
    link.click();
    link.remove();
    dom::after(KEPT_MS, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}

async fn import(app: &'static App, file: File) {
    let lang = app.lang();
    if file.size() > MAX_FILE_BYTES as f64 {
        return games::report(lang.label("too-big"));
    }
    games::report(lang.label("importing"));
    let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
        return games::report(lang.label("unreadable"));
    };
    // Two imports at once would each miss what the other adds.
    dom::get::<HtmlInputElement>("import-file").set_disabled(true);
    let mut import =
        Import::new(&Uint8Array::new(&buffer).to_vec(), &app.library.borrow(), clock());
    dom::yield_to_events().await;
    while !import.advance(&mut app.library.borrow_mut(), GAMES_PER_SLICE) {
        dom::yield_to_events().await;
    }
    dom::get::<HtmlInputElement>("import-file").set_disabled(false);

    games::report(&lang.imported(&import));
    for (number, cause) in &import.bad_lines {
        dom::add(&dom::element("import-problems"), "li", "", &lang.bad_line(*number, cause));
    }
    games::refresh(app);
    dom::yield_to_events().await;
    app.render();
}
