//! Redraws the board when something about it changes, and each frame only while pieces move.

use std::cell::{Cell as Slot, RefCell};

use wasm_bindgen::{JsCast, UnwrapThrowExt, closure::Closure};
use web_sys::ResizeObserver;

use super::{app::App, canvas, cells, dom};
use crate::{
    Cell, Rules,
    view::{motion::Motion, palette::Palette, scene::Scene},
};

const DARK: &str = "(prefers-color-scheme: dark)";
const FORCED: &str = "(forced-colors: active)";

#[derive(Default)]
pub struct Board {
    /// Where the mouse or the keyboard points.
    pub hover: Slot<Option<Cell>>,
    /// Where a finger has tapped once, on a board with tiny cells.
    pub aim: Slot<Option<Cell>>,
    rules: Slot<Option<Rules>>,
    motion: RefCell<Motion>,
    frame_is_due: Slot<bool>,
}

pub fn connect(app: &'static App) {
    let resized = Closure::<dyn Fn()>::new(move || app.render()).into_js_value();
    ResizeObserver::new(resized.unchecked_ref()).unwrap_throw().observe(&dom::element("board"));
    for query in
        [DARK, FORCED].map(|query| dom::window().match_media(query)).into_iter().flatten().flatten()
    {
        dom::listen(&query, "change", move |_: &web_sys::Event| app.board.draw(app));
    }
    // A browser may drop the pixels of a page that is out of sight.
    dom::on("board", "contextrestored", move |_| app.board.draw(app));
    watch_pixel_ratio(app);
}

/// Zooming, or moving to another screen, can change the ratio without changing the board's size.
fn watch_pixel_ratio(app: &'static App) {
    let ratio = js_sys::Number::from(dom::window().device_pixel_ratio())
        .to_string_with_radix(10)
        .unwrap_throw();
    if let Ok(Some(query)) =
        dom::window().match_media(&format!("(resolution: {}dppx)", String::from(ratio)))
    {
        gloo_events::EventListener::once(&query, "change", move |_| {
            app.board.draw(app);
            watch_pixel_ratio(app);
        })
        .forget();
    }
}

impl Board {
    pub fn render(&self, app: &'static App) {
        let game = app.controller.borrow().shown();
        if self.rules.replace(Some(game.rules())) != Some(game.rules()) {
            self.hover.take();
            cells::build(game.rules());
        }
        let still = dom::prefers("(prefers-reduced-motion: reduce)");
        self.motion.borrow_mut().show(game.position(), dom::now(), still);
        cells::render(app, game.position());
        self.draw(app);
    }

    /// Milliseconds until the last piece has landed.
    pub fn time_to_land(&self) -> u32 {
        self.motion.borrow().time_to_land(dom::now()).ceil() as u32
    }

    pub fn draw(&self, app: &'static App) {
        let (controller, motion, now) = (app.controller.borrow(), self.motion.borrow(), dom::now());
        let game = controller.shown();
        let better = || Some(controller.review()?.mistake(game.moves().len())?.better);
        let scene = Scene {
            game: &game,
            motion: &motion,
            palette: match (dom::prefers(FORCED), dom::prefers(DARK)) {
                (true, _) => Palette::FORCED,
                (false, true) => Palette::DARK,
                (false, false) => Palette::LIGHT,
            },
            now,
            pointed: self.aim.get().or(self.hover.get()).filter(|_| controller.accepts_moves()),
            aiming: self.aim.get().is_some(),
            advised: controller.hint().map(|hint| hint.cell).or_else(better),
        };
        canvas::paint(game.rules(), &scene.shapes());

        if motion.is_moving(now) && !self.frame_is_due.replace(true) {
            let next_frame = Closure::once_into_js(move || {
                app.board.frame_is_due.set(false);
                app.board.draw(app);
            });
            dom::window().request_animation_frame(next_frame.unchecked_ref()).unwrap_throw();
        }
    }
}
