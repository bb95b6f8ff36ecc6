use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    address, app::App, dom, host::Host, id::Id, input, machinery::clock, sharing,
    storage::LocalStore,
};
use crate::{
    controller::{Controller, Event, Opening, Surroundings},
    text::Lang,
};

/// Brings the markup of `index.html` to life, for as long as the page is open.
#[cfg_attr(feature = "export-page", wasm_bindgen)]
pub async fn start(host: Host) {
    dom::log_panics();
    // Reading storage, laying out text and opening a canvas are each slow the first time, so
    // they get a task each.
    dom::yield_to_events().await;
    let link = address::fragment();
    let controller = Controller::new(
        Rc::new(LocalStore::new()),
        surroundings(),
        Opening::Link(link.clone()),
        clock(),
    );
    let app = App::create(controller, host.clone());
    let port = &app.machinery.port;
    input::hear_other_tabs(port);
    dom::yield_to_events().await;
    let page = dom::element(Id::App);
    dom::set_class(&page, "starting", true);
    page.set_hidden(false);
    app.page.show_all_but_the_canvas(port.screen());
    page.offset_height();
    dom::yield_to_events().await;
    app.page.connect();
    dom::yield_to_events().await;

    input::connect(port, &app.address);
    dom::set_class(&page, "starting", false);
    let latest = app.address.read();
    port.send(if latest == link { Event::Started } else { Event::Link(latest) });
    spawn_local(async move {
        if host.keep_offline().await.is_ok_and(|are_altered| are_altered.is_truthy()) {
            port.send(Event::FilesAltered);
        }
    });
}

fn surroundings() -> Surroundings {
    let mut fresh_secret = [0; 16];
    let seed = getrandom::fill(&mut fresh_secret).and_then(|()| getrandom::u64());
    let seed = seed.ok().expect_throw("the browser has no randomness");
    let languages = dom::window().navigator().languages();
    Surroundings {
        fresh_secret,
        site: address::site(),
        has_packs: false,
        cores: dom::window().navigator().hardware_concurrency() as usize,
        can_share: dom::navigator_has("share"),
        can_share_files: sharing::can_share_files(),
        // Only a home-screen app on iOS has this, and there a download does nothing.
        can_download: !dom::navigator_has("standalone"),
        ..Surroundings::new(
            seed,
            Lang::preferred(languages.iter().filter_map(|tag| tag.as_string())),
        )
    }
}
