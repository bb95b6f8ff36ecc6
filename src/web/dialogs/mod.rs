//! What stays out of the way until it is asked for.

mod custom;
mod games;
mod menu;
mod transfer;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{app::App, dom};
pub use custom::open as open_custom;
pub use games::refresh as refresh_games;

pub fn connect(app: &'static App) {
    for id in ["menu", "games", "custom"] {
        dom::listen(&dom::element(id), "click", move |event: &MouseEvent| {
            let dialog = dom::element(id).get_bounding_client_rect();
            let is_inside = (dialog.left()..dialog.right()).contains(&event.client_x().into())
                && (dialog.top()..dialog.bottom()).contains(&event.client_y().into());
            let on_backdrop = !is_inside && event.target() == event.current_target();
            if on_backdrop || dom::target(event, ".close").is_some() {
                close(id);
            }
        });
    }
    menu::connect(app);
    games::connect(app);
    transfer::connect(app);
    custom::connect(app);
}

fn open(id: &str) {
    dom::get::<HtmlDialogElement>(id).show_modal().unwrap_throw();
}

fn close(id: &str) {
    dom::get::<HtmlDialogElement>(id).close();
}
